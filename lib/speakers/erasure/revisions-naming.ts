import type { Change } from "@/lib/ledger/change-event";
import type { Revision } from "@/lib/platform/database/types";
import { bylinesOf } from "@/lib/proposals/content";

export type Bylined = Pick<Revision, "id" | "proposalId" | "speakers">;

/** Every revision that shows one of the speakers, old and waiting ones too. The two databases share no JSON search. */
export async function revisionsNaming(
  { tx, event }: Pick<Change, "tx"> & { event: { id: string } },
  wanted: ReadonlySet<string>,
): Promise<Bylined[]> {
  const revisions = await tx.revision.findMany({
    where: { eventId: event.id },
    select: { id: true, proposalId: true, speakers: true },
  });
  return revisions.filter((revision) => bylinesOf(revision).some(({ id }) => wanted.has(id)));
}
