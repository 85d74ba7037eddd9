import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { UnsecuredJWT } from "jose";
import { expect, test } from "vitest";
import { serve } from "../../../test/fixtures/models/loopback-server.js";
import { Home } from "../../../test/support/home.js";
import { recordSystem } from "../../../test/support/hooks.js";
import { withoutModels } from "../../../test/support/site.js";
import { hookClientSchema } from "../../app/settings/hooks.js";
import { HookClients } from "./clients.js";

const ENDPOINT = "https://onco.example/cds-services/order-sign";

async function replicaOf(home: Home, client: object) {
  const clients = new HookClients([hookClientSchema.parse(client)], home.folder, (await withoutModels(home)).values);
  return (bearer?: string) =>
    clients.identify(bearer, ENDPOINT).then(
      ({ name }) => name,
      ({ code, message }) => `${code}: ${message}`,
    );
}

test("a JWT passes only with its issuer's key, for this endpoint, in its time, and once on any replica", async () => {
  const [{ client, bearer }, other, home] = [await recordSystem(), await recordSystem(), new Home()];
  const [identify, second] = [await replicaOf(home, client), await replicaOf(home, client)];
  const now = Math.floor(Date.now() / 1000);
  const unsigned = new UnsecuredJWT({ iss: client.issuer, aud: ENDPOINT }).encode();
  for (const [given, cause] of [
    [undefined, /Send the client's JWT/],
    ["Bearer nonsense", /malformed/],
    [`Bearer ${unsigned}`, /algorithm/],
    [bearer(ENDPOINT, {}, { alg: "HS256" }, Buffer.from(JSON.stringify(client.jwks.keys[0]))), /algorithm/],
    [other.bearer(ENDPOINT), /signature/],
    [bearer(ENDPOINT, {}, { kid: "2" }), /no such key/],
    [bearer(ENDPOINT, {}, { typ: "at+jwt" }), /"typ"/],
    [bearer(ENDPOINT, { iss: "https://ehr.example" }), /issuer is not listed/],
    [bearer("https://onco.example/cds-services"), /"aud"/],
    [bearer(`${ENDPOINT}/feedback`), /"aud"/],
    [bearer(ENDPOINT, { exp: now - 120 }), /expired/],
    [bearer(ENDPOINT, { iat: now - 3600 }), /expired/],
    [bearer(ENDPOINT, { iat: now + 200 }), /"iat"/],
    ...["exp", "iat", "jti"].map((claim) => [bearer(ENDPOINT, { [claim]: undefined }), new RegExp(claim)] as const),
  ] as const)
    expect.soft(await identify(await given)).toMatch(new RegExp(`^not_signed_in: .*${cause.source}`));

  const valid = await bearer("", { aud: ["https://other.example", ENDPOINT] });
  const outcomes = await Promise.all([identify(valid), second(valid)]);
  expect(outcomes.sort()).toEqual(["ehr", expect.stringMatching(/used before/)]);
});

test("the keys come from a file or the configured address, and never from a JWT's jku", async () => {
  const [{ client, bearer }, other, home] = [await recordSystem("RS384"), await recordSystem("RS384"), new Home()];
  const { jwks, ...named } = client;
  const keys = await serve(({ path }, response) =>
    response.end(JSON.stringify(path === "/listed" ? jwks : other.client.jwks)),
  );
  writeFileSync(join(home.folder, "keys.json"), `\uFEFF${JSON.stringify(jwks)}`);
  for (const source of [{ jwksFile: "keys.json" }, { jwksUrl: `${keys.address}/listed` }]) {
    const identify = await replicaOf(home, { ...named, ...source });
    expect(await identify(await bearer(ENDPOINT))).toBe("ehr");
    expect(await identify(await other.bearer(ENDPOINT, {}, { jku: `${keys.address}/unlisted` }))).toMatch(/signature/);
  }
  expect(keys.requests.map(({ path }) => path)).toEqual(["/listed"]);
});

test.each([
  [{}, /one of jwks, jwksFile and jwksUrl/],
  [{ jwks: { keys: [{ kty: "EC", d: "secret" }] } }, /it is private/],
  [{ jwks: { keys: [{ kty: "oct", k: "secret" }] } }, /kty/],
  [{ jwksFile: "absent.json" }, /jwksFile cannot be read/],
  [{ jwksUrl: "http://ehr.example/keys" }, /must use https/],
])("the client %j is refused at the start", async (keys, message) => {
  await expect(replicaOf(new Home(), { name: "ehr", issuer: "ehr", ...keys })).rejects.toThrow(message);
});
