import { db } from "@/lib/platform/runtime";
import { seedProposals, seedReviews } from "@/lib/reviews/testing/seed";
import { anEvent, runJobs } from "@/lib/testing/factories";
import type { Talk } from "./talks";

/** Makes the event `call`, with a card and five reviews for each talk. */
export async function seedCall(talks: Talk[]) {
  const scope = await anEvent({ slug: "call" });
  const stored = await seedProposals(scope, talks);
  const revisions = await db().revision.findMany({ where: { eventId: scope.event.id }, select: { id: true } });
  await db().job.createMany({ data: revisions.map(({ id }) => ({ revisionId: id, dueAt: new Date() })) });
  await runJobs();
  return { scope, stored, team: await seedReviews(scope) };
}
