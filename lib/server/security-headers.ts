import { randomBytes } from "node:crypto";

/** Which inline scripts and styles a page may run, as nonce or hash sources. */
export interface Trusted {
  scripts: readonly string[];
  styles: readonly string[];
}

export function freshNonce(): string {
  return randomBytes(16).toString("hex");
}

export function trustNonce(nonce: string): Trusted {
  const sources = [`'nonce-${nonce}'`];
  return { scripts: sources, styles: sources };
}

/** Only the trusted scripts run, with those that they load, and a page can load nothing from elsewhere. */
export function contentSecurityPolicy(
  { scripts, styles }: Trusted,
  { development = false, framed = false } = {},
): string {
  const scriptSources = scripts.length > 0 ? [...scripts, "'strict-dynamic'"] : ["'none'"];
  return [
    "default-src 'self'",
    ["script-src", ...scriptSources, ...(development ? ["'unsafe-eval'"] : [])].join(" "),
    ["style-src 'self'", ...(development ? ["'unsafe-inline'"] : styles)].join(" "),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${framed ? "*" : "'none'"}`,
  ].join("; ");
}

export function securityHeaders(publicUrl: string): Map<string, string> {
  return new Map([
    // Private links are in the path, so a referrer holds only the origin. With none at all, forms would lose their Origin.
    ["referrer-policy", "strict-origin"],
    ["x-content-type-options", "nosniff"],
    ["cross-origin-opener-policy", "same-origin"],
    ...(publicUrl.startsWith("https:") ? [["strict-transport-security", "max-age=31536000"] as const] : []),
  ]);
}
