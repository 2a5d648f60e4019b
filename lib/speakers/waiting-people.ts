// Who is on a proposal after a revision that waited is chosen.
import { isDeepStrictEqual } from "node:util";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import type { Change } from "@/lib/ledger/change-event";
import type { Revision, Speaker } from "@/lib/platform/database/types";
import { Refusal } from "@/lib/platform/refusal";
import { type Byline, bylinesOf } from "@/lib/proposals/content";
import { findProposal, type ProposalWithRevision } from "@/lib/proposals/find-proposal";
import { isOwn, speakerRows } from "./own-speakers";
import { reviseSpeakers, type WholeContent, wholeContent } from "./revise-speakers";

/**
 * A version that waited knows nothing of who has joined, left or claimed the proposal since. Choosing its text must
 * not undo any of that, so only the chooser's own byline comes from it.
 */
export async function keepPeople(
  change: Change,
  earlier: ProposalWithRevision,
  rows: Speaker[],
  scope: Pick<SpeakerScope, "userId">,
): Promise<void> {
  const now = await findProposal(change, earlier.id);
  const [was, chosen] = [await wholeContent(change.tx, earlier.revision), await wholeContent(change.tx, now.revision)];
  const mayReplace =
    looksResent(chosen.speakers, rows) &&
    !scope.userId &&
    (await speakerRows(change.tx, now.id)).every((row) => isOwn(scope, row));
  const own = rows.filter((row) => isOwn(scope, row)).map(({ id }) => id);
  const speakers = was.speakers.map((speaker) => {
    if (!own.includes(speaker.id)) return speaker;
    return mayReplace && own.length === 1
      ? chosen.speakers[0]!
      : (chosen.speakers.find(({ id }) => id === speaker.id) ?? speaker);
  });
  await putBack(change, now, { was, chosen }, speakers);
}

/** The same when an organizer chooses, who may also take the version's own changes to the list of people. */
export async function mergePeople(
  change: Change,
  earlier: ProposalWithRevision,
  rows: Speaker[],
  inConflict: boolean,
): Promise<void> {
  const now = await findProposal(change, earlier.id);
  const [was, chosen] = [await wholeContent(change.tx, earlier.revision), await wholeContent(change.tx, now.revision)];
  const baseRevision = await change.tx.revision.findFirst({ where: { id: now.revision.baseId ?? "" } });
  const base = bylinesOf(baseRevision ?? earlier.revision);
  const among = <Shown extends { id: string }>(list: Shown[], { id }: { id: string }): Shown | undefined =>
    list.find((other) => other.id === id);
  // The form has room for one speaker only, so leaving the others out of it does not mean that they are to go.
  const fromForm = inConflict && earlier.origin === "form" && chosen.speakers.length === 1;
  if (fromForm && looksResent(chosen.speakers, rows)) return keepPeople(change, earlier, rows, { userId: null });

  const listed = chosen.speakers.flatMap((speaker) => {
    const [old, present] = [among(base, speaker), among(was.speakers, speaker)];
    if (!old) return speaker;
    if (!present) return [];
    const asBefore = ({ name, biography }: Byline): boolean => name === old.name && biography === old.biography;
    return asBefore(speaker) && !asBefore(present) ? present : speaker;
  });
  const missed = was.speakers.filter((speaker) => !among(listed, speaker) && (fromForm || !among(base, speaker)));
  await putBack(change, now, { was, chosen }, [...listed, ...missed]);
}

/** A form that was sent again brings a speaker who is on no other revision. */
function looksResent(speakers: { id: string }[], rows: Speaker[]): boolean {
  return speakers.length === 1 && !rows.some(({ id }) => id === speakers[0]!.id);
}

/** Each speaker's answers come from the version that their byline does. */
async function putBack(
  change: Change,
  now: ProposalWithRevision,
  { was, chosen }: Record<"was" | "chosen", WholeContent>,
  speakers: WholeContent["speakers"],
): Promise<void> {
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
