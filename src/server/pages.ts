import { existsSync } from "node:fs";
import { extname } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { packagePath } from "../domain/resources.js";
import type { Env } from "./context.js";

const FOLDER = packagePath("dist/web");

/** The built web application. Any path of its own, such as `/reviews`, gets its one page. */
export function addPages(app: Pick<Hono<Env>, "get">): void {
  if (!existsSync(FOLDER)) return;
  const files = serveStatic({ root: FOLDER });
  const page = serveStatic({ root: FOLDER, path: "index.html" });
  const nothing = async () => {};

  app.get("/*", async (context) => {
    const { path } = context.req;
    if (/^\/(api|auth)(\/|$)/.test(path)) return context.notFound();
    // The files are small, and `serveStatic` throws on a range that lies past the end.
    context.req.raw.headers.delete("range");
    const isAsset = path.startsWith("/assets/");
    const response = await (isAsset || extname(path) ? files : page)(context, nothing);
    if (!response) return context.notFound();
    // An asset's name holds the hash of its content.
    response.headers.set("Cache-Control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
    return response;
  });
}
