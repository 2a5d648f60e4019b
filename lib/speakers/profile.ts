import { z } from "zod";
import type { User } from "@/lib/auth/scope";
import { LIMITS } from "@/lib/gate/screening";
import { changeEvent } from "@/lib/ledger/change-event";
import type { Queries } from "@/lib/platform/database/types";
import { parseInput, requiredLine, storableText } from "@/lib/platform/parse-input";
import { db, runtime } from "@/lib/platform/runtime";
import { limitRate } from "@/lib/auth/rate-limit";
import { bylinesOf } from "@/lib/proposals/content";
import { STILL_EDITABLE } from "@/lib/proposals/edit-proposal";
import { reviseSpeakers } from "./revise-speakers";

const profileSchema = z.object({
  name: requiredLine(LIMITS.name),
  biography: storableText(LIMITS.biography).default(""),
});

export type Profile = z.output<typeof profileSchema>;

export function parseProfile(input: unknown): Profile {
  return parseInput(profileSchema, input);
}

export async function readProfile(user: User): Promise<Profile> {
  const saved = await db().profile.findUnique({ where: { userId: user.id }, omit: { userId: true } });
  return saved ?? { name: user.name, biography: "" };
}

/** The first byline that a user sends or claims starts their profile. */
export async function keepFirstProfile(queries: Queries, user: User, { name, biography }: Profile): Promise<void> {
  const userId = user.id;
  await queries.profile.upsert({ where: { userId }, create: { userId, name, biography }, update: { userId } });
}

export async function saveProfile(user: User, input: unknown): Promise<void> {
  const profile = parseProfile(input);
  await db().profile.upsert({ where: { userId: user.id }, create: { userId: user.id, ...profile }, update: profile });
}

/** Puts the profile on the user's open proposals for events still to come, as an edit of each. Returns how many changed. */
export async function applyProfile(user: User): Promise<number> {
  await limitRate("editOfProposal", user.id);
  const profile = await readProfile(user);
  const today = new Date().toISOString().slice(0, 10);
  const speakers = await db().speaker.findMany({ where: { userId: user.id, event: { endsOn: { gte: today } } } });
  let changed = 0;
  for (const { id: speakerId, eventId } of speakers) {
    await changeEvent({ event: { id: eventId }, actor: `user:${user.id}` }, async (change) => {
      const proposals = await change.tx.proposal.findMany({
        where: { ...STILL_EDITABLE, speakers: { some: { speakerId } } },
        include: { revision: true },
      });
      for (const proposal of proposals) {
        const shown = bylinesOf(proposal.revision).find(({ id }) => id === speakerId);
        if (shown?.name === profile.name && shown.biography === profile.biography) continue;
        await reviseSpeakers(change, proposal, (content) => ({
          speakers: content.speakers.map((byline) => (byline.id === speakerId ? { ...byline, ...profile } : byline)),
        }));
        changed += 1;
      }
    });
  }
  runtime().wakeWorker();
  return changed;
}
