import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { Refusal } from "@/lib/platform/refusal";

/**
 * Returns a function that says whom a request counts against. X-Forwarded-For is believed only as far as trusted
 * proxies wrote it. An IPv6 client is its /64, since one household has that many addresses.
 */
export function clientAddressReader(trustedProxies: string[]): (request: IncomingMessage) => string {
  let trusted: ReturnType<typeof proxyAddr.compile>;
  try {
    trusted = proxyAddr.compile(trustedProxies);
  } catch {
    throw new Refusal("invalid", "STAGEDOOR_TRUSTED_PROXIES: give addresses or ranges, such as 127.0.0.1,10.0.0.0/8");
  }
  return (request) => {
    const text = proxyAddr(request, trusted);
    if (!ipaddr.isValid(text)) return "unknown";
    const address = ipaddr.process(text);
    return address.kind() === "ipv6"
      ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString()
      : address.toString();
  };
}
