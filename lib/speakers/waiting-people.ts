// Who is on a proposal after a speaker settles a revision that waited.
import { isDeepStrictEqual } from "node:util";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import type { Change } from "@/lib/ledger/change-event";
import type { Revision, Speaker } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { bylinesOf } from "@/lib/proposals/content";
import { findProposal, type ProposalWithRevision } from "@/lib/proposals/find-proposal";
import { isOwn, speakerRows } from "./own-speakers";
import { reviseSpeakers, wholeContent } from "./revise-speakers";

/**
 * A version that waited knows nothing of who has joined, left or claimed the proposal since. Choosing its text must
 * not undo any of that, so only the chooser's own byline comes from it.
 */
export async function keepPeople(
  change: Change,
  earlier: ProposalWithRevision,
  rows: Speaker[],
  scope: SpeakerScope,
): Promise<void> {
  const now = await findProposal(change, earlier.id);
  const [was, chosen] = [await wholeContent(change.tx, earlier.revision), await wholeContent(change.tx, now.revision)];
  // A form that was sent again brings a speaker who is on no other revision.
  const resent = chosen.speakers.length === 1 && !rows.some(({ id }) => id === chosen.speakers[0]!.id);
  const mayReplace =
    resent && !scope.userId && (await speakerRows(change.tx, now.id)).every((row) => isOwn(scope, row));
  const own = rows.filter((row) => isOwn(scope, row)).map(({ id }) => id);
  const speakers = was.speakers.map((speaker) => {
    if (!own.includes(speaker.id)) return speaker;
    return mayReplace && own.length === 1
      ? chosen.speakers[0]!
      : (chosen.speakers.find(({ id }) => id === speaker.id) ?? speaker);
  });
  if (isDeepStrictEqual(speakers, chosen.speakers)) return;
  const isChosen = (id: string | null): boolean =>
    id === null || chosen.speakers.some((it) => it.id === id && speakers.includes(it));
  const answers = [
    ...chosen.answers.filter(({ speakerId }) => isChosen(speakerId)),
    ...was.answers.filter(({ speakerId }) => !isChosen(speakerId)),
  ];
  await reviseSpeakers(change, now, () => ({ speakers, answers }));
}

/** The caller's own bylines or, for a form that was sent again, its unclaimed one. */
export async function ownAmong<Shown extends { id: string }>(
  { tx }: Change,
  revision: Revision,
  speakers: Shown[],
  scope: SpeakerScope,
): Promise<Shown[]> {
  const rows = await tx.speaker.findMany({ where: { id: { in: bylinesOf(revision).map(({ id }) => id) } } });
  for (const caller of [scope, { userId: null }]) {
    const own = speakers.filter(({ id }) => rows.some((row) => row.id === id && isOwn(caller, row)));
    if (own.length > 0) return own;
  }
  throw new Refusal("forbidden", "Only its own speaker can make this a new talk.");
}
