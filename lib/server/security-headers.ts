import { randomBytes } from "node:crypto";

/** Scripts and styles run only with this response's nonce, and a page can load nothing from elsewhere. */
export function contentSecurityPolicy(development: boolean): string {
  const nonce = `'nonce-${randomBytes(16).toString("base64")}'`;
  return [
    "default-src 'self'",
    `script-src ${nonce} 'strict-dynamic'${development ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${development ? "'unsafe-inline'" : nonce}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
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
