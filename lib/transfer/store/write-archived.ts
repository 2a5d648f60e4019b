import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import { toSpan } from "../archive/read-archive";
import type { Plan, Stored } from "./plan-import";

/** What only Stagedoor's own JSON says about new proposals and their speakers. */
export async function writeArchived(
  { tx, event }: Change,
  { reading, catalogue }: Plan,
  stored: Stored[],
): Promise<void> {
  if (!reading.archive) return;
  const eventId = event.id;
  await tx.slot.createMany({
    data: stored.flatMap(
      ({ id, entry }) => entry.archived?.unplaced.map((slot) => ({ ...slot, eventId, proposalId: id })) ?? [],
    ),
  });

  const speakers = stored.flatMap(({ entry }) => entry.archived?.speakers ?? []);
  const credited = speakers.filter(({ creditOnly }) => creditOnly).map(({ id }) => catalogue.speakerId(id));
  for (const ids of inBatches(credited, 500))
    await tx.speaker.updateMany({ where: { id: { in: ids } }, data: { creditOnly: true } });

  // Times that a speaker already has here stay as they are.
  const withoutTimes = new Set(speakers.map(({ id }) => catalogue.speakerId(id)));
  for (const { speakerId } of await tx.availability.findMany({ where: { speaker: { eventId } } }))
    withoutTimes.delete(speakerId);
  await tx.availability.createMany({
    data: reading.archive.availability
      .map(({ speaker, times }) => ({ speakerId: catalogue.speakerId(speaker), times }))
      .filter(({ speakerId }) => withoutTimes.has(speakerId))
      .flatMap(({ speakerId, times }) =>
        times.map(toSpan).map(({ start, end }) => ({ speakerId, start: new Date(start), end: new Date(end) })),
      ),
  });
}
