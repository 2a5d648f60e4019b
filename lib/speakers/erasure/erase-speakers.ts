import type { Change } from "@/lib/ledger/change-event";
import type { Revision, Speaker } from "@/lib/platform/database/types";
import { bylinesOf } from "@/lib/proposals/content";
import { endLinks } from "@/lib/proposals/private-links";
import { snapshotOf } from "@/lib/releases/snapshot";
import { speakerRows } from "../own-speakers";
import { eraseMail } from "./erase-mail";
import { type Mask, maskOf, mentions } from "./mask";
import { revisionsNaming } from "./revisions-naming";
import { scrubCommitteeText } from "./scrub-committee-text";
import { type FieldMove, scrubRevision } from "./scrub-revision";

interface Erasing {
  ids: ReadonlySet<string>;
  addresses: string[];
  mask: Mask;
}

/**
 * Erases speakers from one event. A proposal that was theirs alone is deleted; one that they shared stays with the
 * others. Names are looked for only within their own proposals, since anybody can call themselves anything.
 * Call `removeErasedFiles` once the change has committed.
 */
export async function eraseSpeakers(change: Change, speakerIds: readonly string[]): Promise<void> {
  const { tx, event } = change;
  const speakers = await tx.speaker.findMany({ where: { eventId: event.id, id: { in: [...speakerIds] } } });
  if (speakers.length === 0) return;
  const ids = new Set(speakers.map(({ id }) => id));
  const revisions = await revisionsNaming(change, ids);
  const names = [...speakers, ...revisions.flatMap(bylinesOf)].filter(({ id }) => ids.has(id)).map(({ name }) => name);
  const addresses = [...new Set(speakers.flatMap(({ email }) => email ?? []))];
  const heldLinks = new Set(speakers.filter((it) => !it.userId && !it.creditOnly).map(({ id }) => id));
  const erasing = { ids, addresses, mask: maskOf([...names, ...addresses]) };

  const moves = new Map<string, FieldMove>();
  const bystanders = new Set<string>();
  for (const proposalId of new Set(revisions.map((revision) => revision.proposalId))) {
    const all = await tx.revision.findMany({ where: { proposalId } });
    const current = await speakerRows(tx, proposalId);
    const alone = current.some((it) => ids.has(it.id)) && current.every((it) => ids.has(it.id) || it.creditOnly);
    await tx.ledgerRecord.deleteMany({ where: { eventId: event.id, entry: { proposalId } } });
    if (alone) {
      for (const { id } of all.flatMap(bylinesOf)) bystanders.add(id);
      await deleteProposal(change, proposalId);
    } else {
      if (current.some(({ id }) => heldLinks.has(id))) await endLinks(change, proposalId);
      const doubles = await formerSelves(change, all, current, erasing.mask);
      for (const { id } of doubles) bystanders.add(id);
      const wider = {
        ids: new Set([...ids, ...doubles.map(({ id }) => id)]),
        addresses: [...new Set([...addresses, ...doubles.flatMap(({ email }) => email ?? [])])],
      };
      await scrubProposal(change, proposalId, all, { ...erasing, ...wider }, moves);
    }
  }
  await tx.speaker.deleteMany({ where: { id: { in: [...ids] } } });
  await dropUnnamed(change, bystanders);
  await moveWithheldFields(change, moves);
  await tx.event.update({ where: { id: event.id }, data: { publicVersion: { increment: 1 } } });
  change.record({ kind: "erasure", facts: { speakerIds: [...ids] } });
}

/** A corrected address makes a new speaker, and leaves the same name in earlier revisions, which a release may show. */
function formerSelves({ tx }: Change, revisions: Revision[], current: Speaker[], mask: Mask): Promise<Speaker[]> {
  const former = revisions
    .flatMap(bylinesOf)
    .filter(({ id, name }) => /^█+$/.test(mask(name)) && !current.some((row) => row.id === id));
  return tx.speaker.findMany({ where: { id: { in: [...new Set(former.map(({ id }) => id))] } } });
}

/** All else that belongs to a proposal goes by cascade, and every release skips a session whose revision is gone. */
async function deleteProposal({ tx, record }: Change, proposalId: string): Promise<void> {
  const { number, state } = await tx.proposal.delete({ where: { id: proposalId } });
  await tx.revision.deleteMany({ where: { proposalId } });
  await eraseMail(tx, { proposalId });
  record({ kind: "erasure", proposalId, facts: { deleted: true, number, state } });
}

async function scrubProposal(
  change: Change,
  proposalId: string,
  revisions: Revision[],
  { ids, addresses, mask }: Erasing,
  moves: Map<string, FieldMove>,
): Promise<void> {
  const { tx } = change;
  for (const revision of revisions) {
    const bylines = bylinesOf(revision);
    if (revision.status !== "applied" && bylines.length > 0 && bylines.every(({ id }) => ids.has(id))) {
      await tx.revision.delete({ where: { id: revision.id } });
      if (revision.status === "conflict")
        await tx.proposal.update({ where: { id: proposalId }, data: { conflicts: { decrement: 1 } } });
    } else moves.set(revision.id, await scrubRevision(change, revision, ids, mask));
  }
  await eraseMail(tx, { proposalId, recipient: { in: addresses } });
  for (const { id, state, subject, body } of await tx.mail.findMany({ where: { proposalId, sealed: false } })) {
    if (!mentions(mask, [subject, body])) continue;
    // What the others are still owed, such as a decision, must not be lost.
    if (state === "sent" || state === "not_sent") await eraseMail(tx, { id });
    else await tx.mail.update({ where: { id }, data: { subject: mask(subject), body: mask(body) } });
  }
  await tx.speakerInvitation.updateMany({ where: { proposalId, email: { in: addresses } }, data: { email: null } });
  await scrubCommitteeText(tx, proposalId, mask);
  change.record({ kind: "erasure", proposalId, facts: { deleted: false } });
}

/** Such as a mistyped address or a named author, whom only the deleted proposals knew. */
async function dropUnnamed(change: Change, candidates: Set<string>): Promise<void> {
  for (const { id } of (await revisionsNaming(change, candidates)).flatMap(bylinesOf)) candidates.delete(id);
  for (const id of candidates) await change.tx.speaker.deleteMany({ where: { id } });
}

/** A release withholds a held biography by its speaker's place, which has to follow them up the list. */
async function moveWithheldFields({ tx, event }: Change, moves: Map<string, FieldMove>): Promise<void> {
  if (moves.size === 0) return;
  for (const { id } of await tx.release.findMany({ where: { eventId: event.id }, select: { id: true } })) {
    const snapshot = snapshotOf(await tx.release.findUniqueOrThrow({ where: { id } }));
    let changed = false;
    for (const session of snapshot.sessions) {
      const move = moves.get(session.revisionId);
      if (!move || session.withheld === "all" || session.withheld.length === 0) continue;
      session.withheld = session.withheld.flatMap((field) => move(field) ?? []);
      changed = true;
    }
    if (changed) await tx.release.update({ where: { id }, data: { snapshot } });
  }
}
