import { operatorScope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { bylinesOf } from "@/lib/proposals/content";
import { published } from "@/lib/testing/factories";
import type { Data } from "./system";

const LANDMARKS = 50;

/** Imports and releases the schedule as the event `programme`. */
export async function seedProgramme(app, scheduleFile: string): Promise<Pick<Data, "programme" | "landmarks">> {
  for (const command of [["import", scheduleFile], ["release"]]) {
    const { code, stderr } = await app.run(...command, "--event", "programme");
    if (code !== 0) throw new Error(stderr);
  }
  const programme = await published(await operatorScope("programme"));
  const scheduled = new Set(programme.slots.map(({ sessionId }) => sessionId));
  const plain = programme.sessions.filter(({ id, title }) => scheduled.has(id) && /^(\w+ ){2,}\w+$/.test(title));
  return { programme, landmarks: plain.slice(0, LANDMARKS).map(({ number, title }) => ({ number, title })) };
}

/** The call as Stagedoor stored it, for pretalx to be given the same. */
export async function readCall({ scope, team }): Promise<Omit<Data, "programme" | "landmarks">> {
  const where = { eventId: scope.event.id };
  const tracks = await db().track.findMany({ where });
  const proposals = await db().proposal.findMany({
    ...{ where, orderBy: { number: "asc" } },
    include: { revision: true, reviews: true },
  });
  const reviewers: string[] = team.map(({ userId }) => userId);
  return {
    tracks: tracks.map(({ name }) => name),
    reviewers: reviewers.length,
    proposals: proposals.map(({ revision, trackId }) => ({
      ...{ title: revision.title, abstract: revision.abstract, speaker: bylinesOf(revision)[0].name },
      track: tracks.findIndex(({ id }) => id === trackId),
    })),
    reviews: proposals.flatMap(({ reviews }, proposal) =>
      reviews.map(({ reviewerId, score, comment }) => ({
        ...{ proposal, score, comment },
        reviewer: reviewers.indexOf(reviewerId),
      })),
    ),
    unreviewed: reviewers.flatMap((_, turn) =>
      proposals.flatMap(({ reviews }, proposal) => {
        const reviewer = (proposal + turn) % reviewers.length;
        return reviews.some(({ reviewerId }) => reviewerId === reviewers[reviewer]) ? [] : [{ proposal, reviewer }];
      }),
    ),
  };
}
