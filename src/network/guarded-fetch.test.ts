import { expect, test } from "vitest";
import { serve } from "../../test/fixtures/models/loopback-server.js";
import { createGuardedFetch } from "./guarded-fetch.js";
import { isSiteAddress } from "./site.js";

const REFUSED = { code: "request_refused" };
const CASE = { method: "POST", body: "a case" } as const;
const answering = () => serve((_, response) => response.end("hello"));
const redirectingTo = (location: string) => serve((_, response) => response.writeHead(307, { location }).end());

test("reaches an allowed origin, and not another port of the same host", async () => {
  const [allowed, other] = [await answering(), await answering()];
  const guardedFetch = createGuardedFetch({ endpoint: `${allowed.address}/v1` });
  expect(await (await guardedFetch(`${allowed.address}/any`)).text()).toBe("hello");
  await expect(guardedFetch(other.address)).rejects.toMatchObject(REFUSED);
  expect(other.requests).toEqual([]);
});

test("refuses what is not an http address, and a password, which it does not repeat", async () => {
  const { address, requests } = await answering();
  const guardedFetch = createGuardedFetch({ endpoint: address });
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
  await createGuardedFetch({ endpoint: address })(`${address}/old`, { headers: { authorization: "key" } });
  expect(requests[1]).toMatchObject({ path: "/new", headers: { authorization: "key" } });
});

test("lets a download follow a redirect elsewhere, without its headers and without allowing that origin", async () => {
  const storage = await answering();
  const hub = await redirectingTo(storage.address);
  const guardedFetch = createGuardedFetch({ download: hub.address });
  expect(await (await guardedFetch(hub.address, { headers: { authorization: "key" } })).text()).toBe("hello");
  expect(storage.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  await expect(guardedFetch(storage.address)).rejects.toMatchObject(REFUSED);
});

test("refuses an endpoint's redirect elsewhere", async () => {
  const other = await answering();
  const { address } = await redirectingTo(other.address);
  await expect(createGuardedFetch({ endpoint: address })(address, CASE)).rejects.toMatchObject(REFUSED);
  expect(other.requests).toEqual([]);
});

test("lets a download send nothing", async () => {
  const { address, requests } = await answering();
  await expect(createGuardedFetch({ download: address })(address, CASE)).rejects.toMatchObject(REFUSED);
  expect(requests).toEqual([]);
});

test("sends to an endpoint outside the site only where its setting says so", async () => {
  // The server is on loopback. Only the guard is told that it has a public address too.
  const { address, requests } = await answering();
  const resolve = async () => ["127.0.0.1", "192.0.2.1"];
  await expect(createGuardedFetch({ endpoint: address }, resolve)(address, CASE)).rejects.toMatchObject({
    ...REFUSED,
    message: expect.stringContaining('"outsideSite": true'),
  });
  expect(requests).toEqual([]);
  await createGuardedFetch({ endpoint: address, outsideSite: true }, resolve)(address, CASE);
  expect(requests).toMatchObject([{ body: CASE.body }]);
});

test.each([
  ["::1", true],
  ["10.20.30.40", true],
  ["172.31.255.1", true],
  ["::ffff:192.168.1.9", true],
  ["fd12:3456::1", true],
  ["172.32.0.1", false],
  ["::ffff:192.0.2.1", false],
  ["2001:db8::1", false],
])("%s is the site's: %s", (address, expected) => expect(isSiteAddress(address)).toBe(expected));

test("ends a loop of redirects", async () => {
  const { address } = await redirectingTo("/again");
  await expect(createGuardedFetch({ endpoint: address })(address)).rejects.toMatchObject(REFUSED);
});
