import type { Scope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { readSchedule } from "@/lib/schedule/read-schedule";
import { clashesOf } from "@/lib/schedule/schedule";
import { describeClash, describePlace, namesIn } from "@/lib/schedule/words";

/** A clash as seen from the session that starts later. */
export interface ReleaseClash {
  session: { id: string; number: number; title: string };
  place: string;
  problem: string;
}

/** The clashes that a release would publish, so none with an undecided talk. They warn, and never stop a release. */
export async function releaseClashes({ event }: Scope): Promise<ReleaseClash[]> {
  const schedule = await readSchedule(db(), event);
  const names = namesIn(schedule);
  const released = schedule.slots.filter(({ proposalId }) => !names.talks.get(proposalId ?? "")?.undecided);
  return clashesOf({ ...schedule, slots: released }).flatMap((clash) => {
    const slot = clash.slotIds.map((id) => names.slots.get(id)).findLast((candidate) => candidate?.proposalId);
    const session = names.talks.get(slot?.proposalId ?? "");
    return slot && session
      ? { session, place: describePlace(slot, names), problem: describeClash(clash, slot.id, names) }
      : [];
  });
}
