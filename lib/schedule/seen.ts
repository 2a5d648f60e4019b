import { hashValue } from "@/lib/platform/hash";
import { Refusal } from "@/lib/platform/refusal";

/** Goes in a form's hidden `seen` field, to stand for what the form showed. */
export function seenOf(shown: unknown): string {
  return hashValue({ shown });
}

export function requireUnchanged(current: unknown, seen: unknown): void {
  if (seen !== seenOf(current)) {
    throw new Refusal("stale", "Someone else has changed this since you opened it. Reload the page to see how.");
  }
}
