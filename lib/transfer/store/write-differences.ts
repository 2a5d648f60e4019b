import { announce } from "@/lib/decisions/announce";
import { draftDecisionMail } from "@/lib/decisions/decision-mail";
import type { Change } from "@/lib/ledger/change-event";
import { addRevision, applyRevision } from "@/lib/proposals/add-revision";
import { changeState } from "@/lib/proposals/decide";
import type { PreparedRevision } from "@/lib/proposals/prepare-revision";
import type { Difference } from "./compare";
import { overtaken } from "./staging";
import { type NewSlot, slotColumns } from "./write-schedule";

export interface Decided extends Difference {
  accepted: boolean;
  /** The changed text, through the gate. Null if there is none, or it is stored already. */
  prepared: PreparedRevision | null;
}

/** Changed text waits as a pending revision; nothing else changes unless accepted. Returns the slots still to be made. */
export async function writeDifference(
  change: Change,
  difference: Decided,
  roomIds: Map<string, string>,
): Promise<NewSlot[]> {
  const { tx } = change;
  const { accepted, prepared, text, state, arriving, leaving } = difference;
  const { proposal } = difference.known;
  const unchanged = { id: proposal.id, revisionId: proposal.revisionId, state: proposal.state };
  if ((await tx.proposal.count({ where: unchanged })) === 0) throw overtaken();

  if (prepared) {
    await tx.revision.updateMany({
      where: { proposalId: proposal.id, status: "pending" },
      data: { status: "set_aside" },
    });
    await addRevision(change, proposal, prepared, accepted ? "applied" : "pending");
  }
  if (!accepted) return [];
  if (text?.pendingId) {
    change.record({
      kind: "conflict_settled",
      proposalId: proposal.id,
      facts: { revisionId: text.pendingId, choice: "update" },
    });
    await applyRevision(
      change,
      await tx.revision.update({ where: { id: text.pendingId }, data: { status: "applied" } }),
    );
  }
  if (state) {
    await changeState(change, [proposal.id], state);
    // Only another tool can have told the speakers, and only of a proposal that came from it.
    const told = proposal.origin === "import" && (difference.session.entry.archived?.announcedState ?? state) === state;
    if (told) await announce(change, [proposal.id], false);
    else await draftDecisionMail(change, [proposal.id]);
  }
  // A slot is moved and not replaced, so that calendars know it for the same one.
  for (const [index, { id, version }] of leaving.entries()) {
    const placement = arriving[index];
    const { count } = placement
      ? await tx.slot.updateMany({
          where: { id, version },
          data: { ...slotColumns(placement, roomIds), version: { increment: 1 } },
        })
      : await tx.slot.deleteMany({ where: { id, version } });
    if (count === 0) throw overtaken();
  }
  return arriving.slice(leaving.length).map((placement) => ({ placement, proposalId: proposal.id }));
}
