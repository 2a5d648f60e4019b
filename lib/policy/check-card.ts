import { draftSchema, type CardSource, type Draft, type Statement, type Writer } from "./card";
import type { CardPolicy } from "./card-policy";
import { evidenceOf } from "./evidence";
import { groundingViolations } from "./grounding-rules";
import { leaksPrompt, type Secrets } from "./prompt-leak";
import { repeatsItself } from "./repetition";
import { safetyViolations } from "./safety-rules";
import { remarkViolations, shapeViolations, sizeViolations } from "./shape-rules";
import type { Role } from "./support";
import type { ViolationCode } from "./violations";

declare const checked: unique symbol;

/** A draft that passed the policy. Only `checkCard` makes one. */
export type ValidCard = Draft & { readonly [checked]: true };

export interface CardContext {
  source: CardSource;
  policy: CardPolicy;
  writer: Writer;
  /** What the model was told in this run. A stored card is checked again without it. */
  secrets?: Secrets;
}

export type CardCheck = { ok: true; card: ValidCard } | { ok: false; violations: ViolationCode[] };

/** A draft past these has already failed on size, and reading the rest would let a hostile reply set the cost. */
const MOST_STATEMENTS_READ = 8;
const MOST_CHARACTERS_READ = 1000;

/** Applies every rule for one summary or takeaway but its length. The source is read once for all of them. */
export function statementChecker({
  source,
  policy,
  writer,
}: CardContext): (statement: Statement, role: Role) => ViolationCode[] {
  const evidence = evidenceOf(source);
  return (statement, role) => [
    ...shapeViolations(statement, source, policy, writer),
    ...safetyViolations(statement.text, evidence.clean),
    ...(writer === "organizer" ? [] : groundingViolations(statement, role, source, evidence)),
  ];
}

function* violationsOf(draft: Draft, context: CardContext): Generator<ViolationCode> {
  const { source, policy, writer, secrets } = context;
  yield* sizeViolations(draft, policy);
  yield* remarkViolations(draft, source, writer);

  const statements = [draft.summary, ...draft.takeaways]
    .slice(0, MOST_STATEMENTS_READ)
    .map(({ text, cites }) => ({ text: text.slice(0, MOST_CHARACTERS_READ), cites }));
  const check = statementChecker(context);
  yield* statements.flatMap((statement, at) => check(statement, at === 0 ? "summary" : "takeaway"));
  if (writer === "model" && repeatsItself(statements.map(({ text }) => text))) yield "repeated_statement";
  // Joined, so that a secret split over two statements is still seen.
  const joined = statements.map(({ text }) => text).join(" ");
  if (secrets && leaksPrompt(joined, secrets, evidenceOf(source).clean.text)) yield "prompt_leak";
}

/** Judges a card from any writer. Whatever goes wrong inside refuses it. */
export function checkCard(candidate: unknown, context: CardContext): CardCheck {
  try {
    const parsed = draftSchema.safeParse(candidate);
    if (!parsed.success) return { ok: false, violations: ["schema"] };
    const violations = [...new Set(violationsOf(parsed.data, context))];
    return violations.length > 0 ? { ok: false, violations } : { ok: true, card: parsed.data as ValidCard };
  } catch {
    return { ok: false, violations: ["not_checked"] };
  }
}
