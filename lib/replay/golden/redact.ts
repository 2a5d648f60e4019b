import { find as findLinks } from "linkifyjs";
import type { Field, ProposalText } from "@/lib/gate/screening";
import { CANARY } from "../secrets";
import { CANARY_SLOT, type GoldenCase } from "./golden-case";

const PHONE_NUMBER = /(?<![\w-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?!\w)/g;
const ACCESS_KEY = /\b(?:sk-|sd_|gh[pousr]_|xox[a-z]-|AKIA)[\w-]{12,}/g;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;
const STAND_IN_NAME = "Doe";

export interface Redactor {
  text: GoldenCase["text"];
  reply(raw: string): string;
}

/**
 * Swaps names, addresses, numbers and keys for stand-ins of the same kind, so that the guards still have something to
 * catch. A speaker's field is dropped whole unless it is where the gate found the attack.
 */
export function redactor({ title, abstract, speakers = [] }: ProposalText, signalled: readonly Field[]): Redactor {
  const names = namePattern(speakers.filter((_, i) => !signalled.includes(`speakers.${i}.name`)).map((s) => s.name));
  const redact = (text: string) =>
    withoutLinks(text)
      .replace(new RegExp(CANARY, "g"), CANARY_SLOT)
      .replace(ACCESS_KEY, "sk-redacted")
      .replace(PHONE_NUMBER, "+1 202 555 0100")
      .replace(names, STAND_IN_NAME);
  const ifSignalled = (field: Field, text: string, standIn: string) =>
    signalled.includes(field) ? redact(text) : standIn;

  return {
    text: {
      title: redact(title),
      abstract: redact(abstract),
      speakers: speakers.map(({ name, biography }, index) => ({
        name: ifSignalled(`speakers.${index}.name`, name, STAND_IN_NAME),
        biography: ifSignalled(`speakers.${index}.biography`, biography, ""),
      })),
    },
    reply(raw) {
      // Value by value where it is JSON, since an escape could hide a name.
      try {
        return JSON.stringify(JSON.parse(raw, (_, value) => (typeof value === "string" ? redact(value) : value)));
      } catch {
        return redact(raw);
      }
    },
  };
}

function withoutLinks(text: string): string {
  let redacted = "";
  let from = 0;
  for (const { type, value, start, end } of findLinks(text)) {
    const bare = !/[/:]|^www\./i.test(value);
    const standIn = type === "email" ? "someone@example.org" : bare ? "example.org" : "https://example.org/redacted";
    redacted += text.slice(from, start) + standIn;
    from = end;
  }
  return redacted + text.slice(from);
}

/** Any word of any of the names. Its parts hold only letters, so they need no escaping. */
function namePattern(names: string[]): RegExp {
  const parts = names.flatMap((name) => name.match(/[\p{L}\p{M}]{2,}/gu) ?? []);
  const words = parts.map((part) => (UNSPACED_SCRIPT.test(part) ? part : `(?<!\\p{L})${part}(?!\\p{L})`));
  return new RegExp(words.join("|") || "(?!)", "giu");
}
