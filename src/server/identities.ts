import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { ServerSettings } from "../app/settings/server.js";
import type { SignIn, Site } from "../app/types/site.js";
import type { Actor } from "../domain/access/access.js";
import { isBackground, type RequestContext } from "./context.js";

/** One cookie, which no script reads. Behind https, its prefix binds it to this host and to encrypted requests. */
export class Cookie {
  readonly name: string;
  readonly #options: CookieOptions;

  constructor(name: string, { publicUrl }: ServerSettings, options: CookieOptions) {
    const secure = publicUrl?.startsWith("https:") ?? false;
    this.name = secure ? `__Host-${name}` : name;
    this.#options = { httpOnly: true, path: "/", secure, ...options };
  }

  read(context: RequestContext): string | undefined {
    return getCookie(context, this.name);
  }

  write(context: RequestContext, value: string): void {
    setCookie(context, this.name, value, this.#options);
  }

  clear(context: RequestContext): void {
    deleteCookie(context, this.name, this.#options);
  }
}

/** Who a request is from. */
export class Identities {
  readonly cookie: Cookie;
  #hasAccounts = false;

  constructor(
    private readonly site: Site,
    private readonly settings: ServerSettings,
  ) {
    this.cookie = new Cookie("oncoagent", settings, { sameSite: "Strict" });
  }

  /** Once false, it stays so, whatever becomes of the accounts. */
  async isSoleUser(): Promise<boolean> {
    if (this.settings.oidc) return false;
    this.#hasAccounts ||= await this.site.signIns.hasAccounts();
    return !this.#hasAccounts;
  }

  async actorOf(context: RequestContext, { isActivity }: { isActivity: boolean }): Promise<Actor | null> {
    const { signIns, soleUser } = this.site;
    if (await this.isSoleUser()) return soleUser;
    const [, token] = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "") ?? [];
    if (token) return signIns.actorOfToken(token);
    const secret = this.cookie.read(context);
    if (!secret) return null;
    return signIns.actorOf(secret, { isActivity: isActivity && !isBackground(context) });
  }

  /** A sign-in takes the place of any that the browser had. */
  async begin(context: RequestContext, { secret }: SignIn): Promise<void> {
    await this.#signOut(context);
    this.cookie.write(context, secret);
  }

  async end(context: RequestContext): Promise<void> {
    await this.#signOut(context);
    this.cookie.clear(context);
  }

  async #signOut(context: RequestContext): Promise<void> {
    const secret = this.cookie.read(context);
    if (secret) await this.site.signIns.signOut(secret);
  }
}
