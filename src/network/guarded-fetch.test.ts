import { expect, test } from "vitest";
import { serve } from "../../test/fixtures/models/loopback-server.js";
import { createGuardedFetch } from "./guarded-fetch.js";

const REFUSED = { code: "request_refused" };
const answering = () => serve((_, response) => response.end("hello"));
const redirectingTo = (location: string) => serve((_, response) => response.writeHead(307, { location }).end());

test("reaches an allowed origin, and not another port of the same host", async () => {
  const [allowed, other] = [await answering(), await answering()];
  const guardedFetch = createGuardedFetch({ origins: [`${allowed.address}/v1`] });
  expect(await (await guardedFetch(`${allowed.address}/any`)).text()).toBe("hello");
  await expect(guardedFetch(other.address)).rejects.toMatchObject(REFUSED);
  expect(other.requests).toEqual([]);
});

test("refuses what is not an http address, and a password, which it does not repeat", async () => {
  const { address, requests } = await answering();
  const guardedFetch = createGuardedFetch({ origins: [address] });
  for (const wrong of ["data:text/plain,hello", "no address", address.replace("//", "//user:secret@")]) {
    await expect(guardedFetch(wrong)).rejects.toMatchObject({
      ...REFUSED,
      message: expect.not.stringContaining("secret"),
    });
  }
  expect(requests).toEqual([]);
});

test("keeps the headers on a redirect within the origin", async () => {
  const { address, requests } = await serve(({ path }, response) =>
    path === "/old" ? response.writeHead(307, { location: "/new" }).end() : response.end(),
  );
  await createGuardedFetch({ origins: [address] })(`${address}/old`, { headers: { authorization: "key" } });
  expect(requests[1]).toMatchObject({ path: "/new", headers: { authorization: "key" } });
});

test("lets a download follow a redirect elsewhere, without its headers and without allowing that origin", async () => {
  const storage = await answering();
  const hub = await redirectingTo(storage.address);
  const guardedFetch = createGuardedFetch({ origins: [hub.address], followDownloads: true });
  expect(await (await guardedFetch(hub.address, { headers: { authorization: "key" } })).text()).toBe("hello");
  expect(storage.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  await expect(guardedFetch(storage.address)).rejects.toMatchObject(REFUSED);
});

test.each([
  { followDownloads: false, request: {} },
  { followDownloads: true, request: { method: "POST" as const, body: "a case" } },
])("refuses any other redirect elsewhere: %j", async ({ followDownloads, request }) => {
  const other = await answering();
  const { address } = await redirectingTo(other.address);
  const guardedFetch = createGuardedFetch({ origins: [address], followDownloads });
  await expect(guardedFetch(address, request)).rejects.toMatchObject(REFUSED);
  expect(other.requests).toEqual([]);
});

test("ends a loop of redirects", async () => {
  const { address } = await redirectingTo("/again");
  await expect(createGuardedFetch({ origins: [address] })(address)).rejects.toMatchObject(REFUSED);
});
