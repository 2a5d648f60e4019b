import type { Scope } from "@/lib/auth/scope";
import { questionsOf } from "@/lib/call/questions";
import type { Change } from "@/lib/ledger/change-event";
import { policyOf } from "./read-event";

/** Gives a new event the earlier one's call rules, questions, rooms and card rules. No person, text or authority is copied. */
export async function copySetUp({ tx, event, record }: Change, { event: earlier }: Scope): Promise<void> {
  const eventId = event.id;
  const { languages, proposalCap, changeoverMinutes, dailyCalls, dailyTokens } = earlier;
  await tx.event.update({
    where: { id: eventId },
    data: {
      languages,
      proposalCap,
      changeoverMinutes,
      dailyCalls,
      dailyTokens,
      policy: policyOf(earlier) ?? undefined,
    },
  });
  const questions = (await questionsOf(earlier.id, tx)).filter(({ retired }) => !retired);
  await tx.question.createMany({ data: questions.map((question) => ({ ...question, id: undefined, eventId })) });
  const rooms = await tx.room.findMany({
    where: { eventId: earlier.id },
    select: { name: true, capacity: true, position: true },
  });
  await tx.room.createMany({ data: rooms.map((room) => ({ ...room, eventId })) });
  record({ kind: "call_changed", facts: { copiedFrom: earlier.id } });
}
