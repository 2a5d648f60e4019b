import type { Change } from "@/lib/ledger/change-event";
import { counted } from "@/lib/platform/format";
import { Refusal } from "@/lib/platform/refusal";
import { proposalsOf } from "@/lib/proposals/find-proposal";

/**
 * Call it after putting the user on a proposal, in the same change: the event's lock makes it exact. Only what they
 * have claimed counts, so a stranger who types their address uses up nothing of theirs. A rejection frees no place, or
 * the cap would reveal it.
 */
export async function enforceCap({ tx, event }: Change, userId: string): Promise<void> {
  if (event.proposalCap === null) return;
  const count = await tx.proposal.count({
    where: { ...proposalsOf({ event }), state: { not: "withdrawn" }, speakers: { some: { speaker: { userId } } } },
  });
  if (count > event.proposalCap) {
    const most = counted(event.proposalCap, "proposal");
    throw new Refusal("forbidden", `This call takes at most ${most} from one speaker. Withdraw one to make room.`);
  }
}
