import { zoneName } from "@/lib/agenda/clock";
import type { Change } from "@/lib/ledger/change-event";
import { runtime } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { compareSnapshots, type Move } from "./compare-snapshots";
import { describePlacement } from "./describe-placement";
import type { Snapshot } from "./snapshot";

const KIND = "slot_moved";
// SQLite takes fewer than 1,000 values in one statement.
const BATCH = 500;

/**
 * Drafts a mail to each speaker of a public session whose time or room changes, and returns how many. An unsent draft
 * about the same session is out of date, and goes. Addresses may be unverified, so the mail holds no submitter's text.
 */
export async function draftMoveMail(change: Change, before: Snapshot | null, after: Snapshot): Promise<number> {
  const { tx, event } = change;
  const changes = compareSnapshots(before, after).sessions;
  const moved = new Map(changes.filter((it) => it.before && it.after && it.moves.length > 0).map((it) => [it.id, it]));
  const outdated = [...moved.keys(), ...changes.filter((it) => !it.after).map(({ id }) => id)];
  for (let start = 0; start < outdated.length; start += BATCH)
    await dropMoveMail(change, outdated.slice(start, start + BATCH));
  if (moved.size === 0) return 0;

  // A speaker who has not been told of the acceptance must not learn it from this mail.
  const told = { ...proposalsOf(change), state: "accepted", announcedState: "accepted", takenDown: false } as const;
  const proposals = await tx.proposal.findMany({ where: told, select: { id: true, number: true } });
  const numbers = new Map(proposals.map(({ id, number }) => [id, number]));
  const links = await tx.proposalSpeaker.findMany({ where: { proposal: told } });
  const speakers = await tx.speaker.findMany({ where: { eventId: event.id }, select: { id: true, email: true } });
  const addresses = new Map(speakers.map(({ id, email }) => [id, email]));

  const drafts = links.flatMap(({ proposalId, speakerId }) => {
    const [moves, number, recipient] = [
      moved.get(proposalId)?.moves,
      numbers.get(proposalId),
      addresses.get(speakerId),
    ];
    if (!moves || !recipient) return [];
    const body = [
      `The agenda of ${event.name} has changed for your session (proposal ${number}). All times are ${zoneName(after.timeZone)}.`,
      ...moves.map((move) => describeMove(move, after.timeZone)),
      `Its page always has the current time and room:\n${runtime().settings.url}/${event.slug}/session/${number}\n`,
    ].join("\n\n");
    const subject = `A change of time or room for proposal ${number} at ${event.name}`;
    return [{ eventId: event.id, proposalId, kind: KIND, state: "draft" as const, recipient, subject, body }];
  });
  const distinct = [...new Map(drafts.map((draft) => [`${draft.proposalId} ${draft.recipient}`, draft])).values()];
  await tx.mail.createMany({ data: distinct });
  return distinct.length;
}

export async function dropMoveMail({ tx, event }: Change, proposalIds: string[]): Promise<void> {
  await tx.mail.deleteMany({
    where: { eventId: event.id, kind: KIND, state: "draft", proposalId: { in: proposalIds } },
  });
}

function describeMove({ from, to }: Move, timeZone: string): string {
  const now = `Now: ${to ? describePlacement(to, timeZone) : "this slot is no longer on the agenda"}`;
  return from ? `Before: ${describePlacement(from, timeZone)}\n${now}` : now;
}
