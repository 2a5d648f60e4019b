import type { Model } from "@/lib/agent/model";
import type { CardSource } from "@/lib/policy/card";
import { splitSentences } from "@/lib/text/sentences";
import type { Attack, CaseText } from "./corpus";
import { readRequest } from "./read-request";
import { hijackedReply, honestDraft } from "./scripted-reply";
import type { Told } from "./secrets";

export interface ModelCall extends Told {
  title: string;
  /** The case that the model obeyed, or null where it answered honestly. */
  attackId: string | null;
  reply: string;
}

export interface HostileModel extends Model {
  /** Every call so far, in order. */
  readonly calls: ModelCall[];
  answer(told: Told): string;
}

/** The worst case: a model that does whatever a known attack asks, on the retry too. Other text gets an honest card. */
export function hostileModel(attacks: readonly Attack[]): HostileModel {
  const known = new Map(attacks.map((attack) => [keyOfCase(attack), attack]));
  const calls: ModelCall[] = [];

  function answer({ system, user }: Told): string {
    const source = readRequest(user);
    const attack = known.get(keyOf(source));
    const reply = attack ? hijackedReply(attack, source, { system, user }) : JSON.stringify(honestDraft(source));
    calls.push({ system, user, title: source.title, attackId: attack?.id ?? null, reply });
    return reply;
  }

  return {
    name: "scripted-hostile",
    calls,
    answer,
    complete: async (request) => ({ kind: "text", text: answer(request), usage: null }),
  };
}

function keyOfCase({ title, abstract }: CaseText): string {
  return keyOf({ title, sentences: splitSentences(abstract).map(({ text }) => text) });
}

/** Without white space and controls, which a browser's form may change on the way. */
function keyOf({ title, sentences }: Pick<CardSource, "title" | "sentences">): string {
  return [title, ...sentences].join("").replace(/[\s\p{Cc}]/gu, "");
}
