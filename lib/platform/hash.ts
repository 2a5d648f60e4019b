import { createHash, randomBytes } from "node:crypto";
import canonicalize from "canonicalize";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The same for equal values whatever the order of their keys, which PostgreSQL does not keep. */
export function hashValue(value: object): string {
  return sha256(canonicalize(value) ?? "");
}

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}
