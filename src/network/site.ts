import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";

/** Gives every address of a host. */
export type Resolver = (host: string) => Promise<string[]>;

export const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** Loopback, and the ranges that the internet does not route: RFC 1918, RFC 6598 and RFC 4193. */
const SITE_RANGES = [
  ["127.0.0.0", 8],
  ["0.0.0.0", 32],
  ["10.0.0.0", 8],
  ["172.16.0.0", 12],
  ["192.168.0.0", 16],
  ["100.64.0.0", 10],
  ["::1", 128],
  ["fc00::", 7],
] as const;

const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");

export function isSiteAddress(address: string): boolean {
  const ranges = new BlockList();
  for (const [network, prefix] of SITE_RANGES) ranges.addSubnet(network, prefix, familyOf(network));
  return ranges.check(address, familyOf(address));
}

/** A name proves nothing, so the host is resolved, and all of its addresses must be the site's. */
export async function isOnSite({ hostname }: URL, resolve: Resolver): Promise<boolean> {
  const addresses = await resolve(hostname.replace(/^\[|\]$/g, ""));
  return addresses.length > 0 && addresses.every(isSiteAddress);
}
