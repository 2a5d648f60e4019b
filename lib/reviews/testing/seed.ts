import { changeEvent } from "@/lib/ledger/change-event";
import { db } from "@/lib/platform/runtime";
import { insertProposals } from "@/lib/proposals/insert-proposals";
import { prepareRevision } from "@/lib/proposals/prepare-revision";
import { aMember, TALK } from "@/lib/testing/factories";
import { inBatches } from "@/lib/platform/batches";
import { refreshCopies } from "../copies";
import { criteriaOf } from "../criteria";
import { openDesk } from "../projection";
import { readForReview } from "../read-reviews";
import { currentRound } from "../rounds";
import { saveReview } from "../save-review";
import { saveRoundSettings } from "../save-round";
import { simulateReviews } from "./simulate";

/** Stores proposals in bulk, with no card to be drafted. Each of `talks` may set a title, abstract, language and speaker. */
export async function seedProposals(scope, talks) {
  const tracks = await db().track.findMany({ where: { eventId: scope.event.id }, orderBy: { position: "asc" } });
  const proposals = talks.map((talk, index) => ({
    key: crypto.randomUUID(),
    origin: "import",
    revision: prepareRevision(
      {
        ...{ title: talk.title ?? `${TALK.title} ${index}`, abstract: talk.abstract ?? TALK.abstract, notes: "" },
        ...{ language: talk.language ?? "en", trackId: tracks[index % tracks.length]?.id ?? null, formatId: null },
        speakers: [{ id: crypto.randomUUID(), name: talk.speaker ?? `Spkr${index}`, biography: "" }],
      },
      "outsider",
    ),
  }));
  const stored = [];
  for (const batch of inBatches(proposals))
    stored.push(...(await changeEvent(scope, (change) => insertProposals(change, batch))));
  await db().job.deleteMany({ where: { revision: { eventId: scope.event.id } } });
  return stored;
}

/** Adds reviewers, and gives each of the event's proposals `each` simulated scores. Returns the reviewers' scopes. */
export async function seedReviews(scope, { reviewers = 40, each = 5, seed = 1 } = {}) {
  await refreshCopies(scope);
  const eventId = scope.event.id;
  const round = await currentRound(db(), eventId);
  const team = [];
  while (team.length < reviewers) team.push(await aMember(scope, "reviewer"));
  const proposals = await db().proposal.findMany({ where: { eventId }, orderBy: { number: "asc" } });
  const { reviews } = simulateReviews({ proposals: proposals.length, reviewers, each, seed });
  await db().review.createMany({
    data: reviews.map(({ proposal, reviewer, score }) => ({
      ...{ roundId: round.id, proposalId: proposals[proposal].id, revisionId: proposals[proposal].revisionId },
      ...{ reviewerId: team[reviewer].userId, outcome: "scored", score, savedAt: new Date() },
      marks: Object.fromEntries(criteriaOf(round).map(({ id }) => [id, score])),
      comment: "A clear outline, though the second half needs an example.",
    })),
  });
  await db().reviewCopy.updateMany({
    where: { proposal: { eventId } },
    data: { reviewCount: Math.min(each, reviewers) },
  });
  return team;
}

export async function sheetFor(reviewer, number) {
  return readForReview(await openDesk(reviewer), number);
}

/** Saves a review as the form does. `mark` goes to every criterion, and `fields` override the form's. */
export async function review(reviewer, number, mark, fields = {}) {
  const { round } = await openDesk(reviewer);
  const { revisionId } = await db().proposal.findFirstOrThrow({ where: { eventId: reviewer.event.id, number } });
  const marks = Object.fromEntries(criteriaOf(round).map(({ id }) => [`mark-${id}`, mark]));
  return saveReview(reviewer, { roundId: round.id, revisionId, number, ...marks, ...fields });
}

export async function setRound(scope, settings) {
  const round = await currentRound(db(), scope.event.id);
  await saveRoundSettings(scope, { ...round, roundId: round.id, ...settings });
}
