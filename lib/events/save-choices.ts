import type { Change } from "@/lib/ledger/change-event";
import { inBatches } from "@/lib/platform/batches";
import { invalidFields } from "@/lib/platform/parse-input";
import type { EventDetails } from "./event-details";

interface Stored {
  id: string;
  name: string;
  _count: { proposals: number };
}

/** Pairs each line with the stored choice that it keeps or, written "Old -> New", renames. The rest are removed. */
function plan<Line extends { name: string }>(field: string, stored: Stored[], lines: Line[]) {
  const left = new Map(stored.map((choice) => [choice.name, choice]));
  const refuse = (message: string): Error => invalidFields([{ field, message }]);
  const wanted = lines.map((line, position) => {
    const [, oldName = "", newName] = /^(.+?) ?-> ?(.+)$/.exec(line.name) ?? [];
    const renames = newName !== undefined && !left.has(line.name) && left.has(oldName);
    if (renames && (stored.some(({ name }) => name === newName) || lines.some(({ name }) => name === newName))) {
      throw refuse(`There is already a "${newName}".`);
    }
    const storedName = renames ? oldName : line.name;
    const id = left.get(storedName)?.id;
    left.delete(storedName);
    return { id, data: { ...line, name: renames ? newName : line.name, position } };
  });
  if (new Set(wanted.map(({ data }) => data.name)).size < wanted.length) throw refuse("Two lines give the same name.");
  const used = [...left.values()].find(({ _count }) => _count.proposals > 0);
  if (used) throw refuse(`Proposals use "${used.name}". Move them first, or rename it: ${used.name} -> New name`);
  return { wanted, removed: inBatches([...left.values()].map(({ id }) => id)) };
}

/** Makes the event's tracks and formats those of its form. */
export async function saveChoices(
  { tx, event }: Change,
  form: Pick<EventDetails, "tracks" | "formats">,
): Promise<void> {
  const eventId = event.id;
  const query = { where: { eventId }, include: { _count: { select: { proposals: true } } } };
  const tracks = plan(
    "tracks",
    await tx.track.findMany(query),
    form.tracks.map((name) => ({ name })),
  );
  const formats = plan("formats", await tx.format.findMany(query), form.formats);
  for (const ids of tracks.removed) await tx.track.deleteMany({ where: { id: { in: ids } } });
  for (const ids of formats.removed) await tx.format.deleteMany({ where: { id: { in: ids } } });
  for (const { id, data } of tracks.wanted) {
    await (id ? tx.track.update({ where: { id }, data }) : tx.track.create({ data: { ...data, eventId } }));
  }
  for (const { id, data } of formats.wanted) {
    await (id ? tx.format.update({ where: { id }, data }) : tx.format.create({ data: { ...data, eventId } }));
  }
}
