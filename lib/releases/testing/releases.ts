import { operatorScope } from "@/lib/auth/scope";
import { db } from "@/lib/platform/runtime";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { aProgramme, at, edit } from "@/lib/schedule/testing/schedules";
import { release, TALK } from "@/lib/testing/factories";
import { rollBack } from "../roll-back";

export const fresh = (scope) => operatorScope(scope.event.slug);

export function announceAll({ event }) {
  return db().proposal.updateMany({
    where: { eventId: event.id, state: "accepted" },
    data: { announcedState: "accepted" },
  });
}

/** "Talk 1" by Ada at 09:00 and "Talk 2" by Bo at 10:00, both in the hall, announced and released. */
export async function aReleasedProgramme(details = {}) {
  const programme = await aProgramme(["Ada", "Bo"], details);
  const { scope, hall } = programme;
  await edit(scope, 1, { roomId: hall, start: at(scope, "09:00") });
  await edit(scope, 2, { roomId: hall, start: at(scope, "10:00") });
  await announceAll(scope);
  await release(scope);
  return programme;
}

export async function rewrite(scope, { id }, text) {
  const { revision } = await db().proposal.findUniqueOrThrow({ where: { id }, include: { revision: true } });
  const speakers = revision.speakers.map((speaker) => ({ ...speaker, email: "" }));
  await editProposal(scope, id, revision.id, { ...TALK, title: revision.title, speakers, ...text });
}

export async function goBack(scope, number) {
  return rollBack(scope, { number, liveReleaseId: (await fresh(scope)).event.liveReleaseId });
}
