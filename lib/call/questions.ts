import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { type Change, changeEvent } from "@/lib/ledger/change-event";
import { Audience, QuestionKind } from "@/lib/generated/sqlite/enums";
import type { Queries, Question } from "@/lib/platform/database/types";
import { invalidFields, linesSchema, parseInput, requiredLine, storableText } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { audiencesWithin } from "./question-kinds";

export const MAX_QUESTIONS = 40;

const ticked = z.unknown().optional().transform(Boolean);

const wordingSchema = z.object({
  label: requiredLine(200),
  hint: storableText(500).default(""),
  options: linesSchema.pipe(z.array(requiredLine(200)).max(300, "Give at most 300 options.")),
  audience: z.enum(Audience, "Choose who may read the answers."),
  required: ticked,
  retired: ticked,
});

const newQuestionSchema = wordingSchema.extend({
  kind: z.enum(QuestionKind, "Choose a kind of answer."),
  perSpeaker: ticked,
});

/** Every question in the form's order, the retired ones included. */
export function questionsOf(eventId: string, queries: Queries = db()): Promise<Question[]> {
  return queries.question.findMany({ where: { eventId }, orderBy: { position: "asc" } });
}

export async function addQuestion(scope: Scope, input: unknown): Promise<Question> {
  const { options, ...fields } = parseInput(newQuestionSchema, input);
  return changeEvent(scope, async (change) => {
    const others = await questionsOf(change.event.id, change.tx);
    if (others.length >= MAX_QUESTIONS) throw new Refusal("invalid", `A call has at most ${MAX_QUESTIONS} questions.`);
    const position = (others.at(-1)?.position ?? -1) + 1;
    const question = await change.tx.question.create({
      data: { ...fields, options: storedOptions(fields.kind, options), eventId: change.event.id, position },
    });
    await noteChange(change, question, "added");
    return question;
  });
}

/** Its kind, and whom it is about, stay as they are: the answers so far were given to those. */
export async function updateQuestion(scope: Scope, id: string, input: unknown): Promise<void> {
  const { options, ...fields } = parseInput(wordingSchema, input);
  await changeEvent(scope, async (change) => {
    const { kind, audience } = await findQuestion(change, id);
    if (!audiencesWithin(audience).includes(fields.audience)) {
      const message = "Speakers were promised fewer readers than this. Add a new question instead.";
      throw invalidFields([{ field: "audience", message }]);
    }
    const data = { ...fields, options: storedOptions(kind, options) };
    await noteChange(change, await change.tx.question.update({ where: { id }, data }), "changed");
  });
}

export async function moveQuestion(scope: Scope, id: string, step: 1 | -1): Promise<void> {
  await changeEvent(scope, async (change) => {
    const question = await findQuestion(change, id);
    const all = await questionsOf(change.event.id, change.tx);
    const neighbour = all[all.findIndex((other) => other.id === id) + step];
    if (!neighbour) return;
    await change.tx.question.update({ where: { id }, data: { position: neighbour.position } });
    await change.tx.question.update({ where: { id: neighbour.id }, data: { position: question.position } });
    await noteChange(change, question, "moved");
  });
}

/** Its answers go with it, from every revision. */
export async function removeQuestion(scope: Scope, id: string): Promise<void> {
  await changeEvent(scope, async (change) => {
    const question = await findQuestion(change, id);
    await change.tx.question.delete({ where: { id } });
    await noteChange(change, question, "removed");
  });
}

function storedOptions(kind: QuestionKind, options: string[]): string {
  if (kind !== "choice") return "";
  if (options.length < 2)
    throw invalidFields([{ field: "options", message: "Give at least two options, one a line." }]);
  return options.join("\n");
}

async function findQuestion({ tx, event }: Change, id: string): Promise<Question> {
  const question = await tx.question.findFirst({ where: { id, eventId: event.id } });
  if (!question) throw new Refusal("missing", "This question has been removed.");
  return question;
}

async function noteChange({ tx, event, record }: Change, { id, audience }: Question, step: string): Promise<void> {
  await tx.event.update({ where: { id: event.id }, data: { publicVersion: { increment: 1 } } });
  record({ kind: "call_changed", facts: { questionId: id, step, audience } });
}
