import type { CardSource } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";

export interface Prompt {
  /** Recorded with every generation. Any change of wording needs a new one. */
  version: string;
  /** Never holds any of a proposal's text. */
  instructions(policy: CardPolicy): string;
  user(source: CardSource): string;
}
