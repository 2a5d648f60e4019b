import { db } from "@/lib/platform/runtime";
import { decide } from "@/lib/proposals/decide";
import { seedProposals, seedReviews } from "@/lib/reviews/testing/seed";
import { aMember, anEvent } from "@/lib/testing/factories";

/** An organizer's scope in an event whose proposals all have reviews, an address and a decision that waits in the outbox. */
export async function aBusyEvent(proposals, reviewsEach) {
  const scope = await aMember(await anEvent(), "organizer");
  const ids = (await seedProposals(scope, Array(proposals).fill({}))).map(({ id }) => id);
  await db().$executeRaw`UPDATE "Speaker" SET email = id || '@example.org' WHERE "eventId" = ${scope.event.id}`;
  await seedReviews(scope, { each: reviewsEach });
  await decide(scope, ids.slice(0, proposals / 4), "accepted");
  await decide(scope, ids.slice(proposals / 4), "rejected");
  return scope;
}
