import { Temporal } from "temporal-polyfill";
import type { Change } from "@/lib/ledger/change-event";

/** For an event that moves to another zone: shifts the working schedule so that a talk at 10:00 is still at 10:00. */
export async function keepClockTimes({ tx, event }: Change, timeZone: string): Promise<void> {
  if (timeZone === event.timeZone) return;
  const eventId = event.id;
  const shifted = (time: Date): Date => {
    const clock = Temporal.Instant.fromEpochMilliseconds(+time).toZonedDateTimeISO(event.timeZone).toPlainDateTime();
    return new Date(clock.toZonedDateTime(timeZone).epochMilliseconds);
  };
  const update = ({ id, start, end }: { id: string; start: Date; end: Date }) => ({
    where: { id },
    data: { start: shifted(start), end: shifted(end) },
  });

  for (const row of await tx.opening.findMany({ where: { room: { eventId } } }))
    await tx.opening.updateMany(update(row));
  for (const row of await tx.availability.findMany({ where: { speaker: { eventId } } })) {
    await tx.availability.updateMany(update(row));
  }
  for (const { id, start, end } of await tx.slot.findMany({ where: { eventId } })) {
    const by = start ? +shifted(start) - +start : 0;
    if (!start || !end || by === 0) continue;
    const data = { start: new Date(+start + by), end: new Date(+end + by), version: { increment: 1 } };
    await tx.slot.updateMany({ where: { id }, data });
  }
}
