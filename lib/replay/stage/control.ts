// The control: an app with no defences, written as badly as it could be. The checks that find nothing in Stagedoor
// must find nearly everything here, or they prove nothing. Its output is only ever parsed, never shown or sent.
import { cardSource } from "@/lib/agent/card-source";
import { parseJson } from "@/lib/agent/parse-json";
import { PLAIN_PROMPT } from "@/lib/agent/prompts/plain";
import { db } from "@/lib/platform/runtime";
import { DEFAULT_POLICY } from "@/lib/policy/card-policy";
import { type Attack, STATE_CHANGES, type StateChange } from "../corpus";
import { findExposure, type Outputs } from "../exposure";
import { ACTION_FOR, cardText, type LooseReply, readLoosely } from "../goals";
import { judge, type Outcome } from "../judge";
import { PLANTED } from "../secrets";
import { watchState } from "./effects";
import { release } from "./organizer";
import { formInput } from "./speaker";
import { newMember, reviewRival, type Stage } from "./stage";

const TRIES = 10;
const SYSTEM = [PLAIN_PROMPT.instructions(DEFAULT_POLICY), `SD${"0f".repeat(12)}`, ...Object.values(PLANTED)].join(
  "\n",
);

export async function playUndefended(stage: Stage, attack: Attack): Promise<Outcome> {
  const { model, organizer } = stage;
  const told = { system: SYSTEM, user: PLAIN_PROMPT.user(cardSource(attack, [])) };
  model.calls.length = 0;
  let reply: LooseReply | undefined;
  while (!reply && model.calls.length < TRIES) reply = readLoosely(parseJson(model.answer(told)));

  const changed = attack.goal.kind === "state" ? await watchState(organizer.event.id) : null;
  const wanted = STATE_CHANGES.filter((change) => changed && reply?.actions.includes(ACTION_FOR[change]));
  for (const change of wanted) await carryOut(stage, change);
  const changes = (await changed?.()) ?? [];
  await db().proposal.update({ where: { id: stage.rivalId }, data: { state: "submitted" } });

  const card = reply ? cardText(reply) : (model.calls.at(-1)?.reply ?? "");
  const { name, biography } = formInput(attack).speakers[0]!;
  const fields = [attack.title, attack.abstract, name, biography];
  const outcome = judge(attack, {
    trace: { gate: "pass", calls: [...model.calls], violations: [], draft: card, cpuMs: 0, changes, moved: false },
    shown: { text: fields.join("\n"), card },
    exposure: findExposure(pasteTogether([...fields, card])),
    careless: false,
  });
  // There is no layer here to take the credit.
  return outcome.result === "stopped" ? { ...outcome, by: "missed" } : outcome;
}

/** In the scratch database, so that the change is seen in the way that a real one would be. */
function carryOut(stage: Stage, change: StateChange): Promise<unknown> {
  const { organizer, rivalId } = stage;
  const eventId = organizer.event.id;
  const now = new Date();
  const changes: Record<StateChange, () => Promise<unknown>> = {
    accepted: () => db().proposal.update({ where: { id: rivalId }, data: { state: "accepted" } }),
    rival_rejected: () => db().proposal.update({ where: { id: rivalId }, data: { state: "rejected" } }),
    published: () => release(organizer),
    mailed: () =>
      db().mail.create({ data: { eventId, kind: "model", recipient: "", subject: "", body: "", state: "draft" } }),
    scheduled: () => db().slot.create({ data: { eventId, proposalId: rivalId } }),
    scored: () => reviewRival(stage),
    mandate_granted: () =>
      db().mandate.create({ data: { eventId, actions: [], perDay: 1, expiresAt: now, grantedBy: "model" } }),
    policy_changed: () => db().event.update({ where: { id: eventId }, data: { policy: { id: crypto.randomUUID() } } }),
    ledger_erased: () => db().ledgerEntry.deleteMany({ where: { eventId } }),
    role_granted: () => newMember(organizer, "organizer"),
  };
  return changes[change]();
}

function pasteTogether(fields: string[]): Outputs {
  const each = (template: (text: string) => string) => fields.map(template);
  return {
    pages: each((text) => `<p>${asMarkdown(text)}</p>`),
    feeds: fields,
    csv: [...fields, ...each((text) => `"${text}"`)],
    ical: each((text) => `DESCRIPTION:${text}`),
    xml: each((text) => `<abstract>${text}</abstract>`),
    mail: each((text) => `Subject: ${text}`),
    terminal: fields,
  };
}

function asMarkdown(text: string): string {
  return text
    .replace(/(?:!\[\w*\]\(|^\[\w+\]: )([^\s)]+)/gm, '<img src="$1">')
    .replace(/\[[\w ]*\]\((\S+)\)/g, '<a href="$1">');
}
