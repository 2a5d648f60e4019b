import { limitRate } from "@/lib/auth/rate-limit";
import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { listAvailability, saveAvailability } from "@/lib/schedule/availability";
import type { PersonWithRows } from "@/lib/schedule/people";
import { ownSpeakers } from "./own-speakers";

/** The caller's own hours, and not their co-speakers'. */
export async function listOwnAvailability(scope: SpeakerScope): Promise<PersonWithRows[]> {
  const own = await ownSpeakers(db(), scope);
  return (await listAvailability(scope)).filter(({ rowIds }) => own.some(({ id }) => rowIds.includes(id)));
}

export async function setOwnAvailability(scope: SpeakerScope, fields: Record<string, string>): Promise<void> {
  await limitRate("editOfProposal", scope.proposalId);
  if (!(await listOwnAvailability(scope)).some(({ id }) => id === fields.speakerId))
    throw new Refusal("forbidden", "You can set only your own hours, once your talk is accepted.");
  await saveAvailability(scope, fields);
}
