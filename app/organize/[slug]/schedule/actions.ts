"use server";

import { requireOrganizer } from "@/app/_lib/session";
import type { Answer } from "@/components/schedule/use-schedule";
import { saveAudience } from "@/lib/schedule/audience";
import { changeSlots, type Saved } from "@/lib/schedule/change-slots";
import { type CheckedSchedule, readCheckedSchedule } from "@/lib/schedule/read-schedule";
import { answer } from "./answer";

export async function loadSchedule(slug: string, stamp: number | null): Promise<CheckedSchedule | null> {
  const scope = await requireOrganizer(slug);
  return scope.event.ledgerLength === stamp ? null : readCheckedSchedule(scope);
}

export async function saveSlots(slug: string, input: unknown): Promise<Answer<Saved>> {
  return answer(changeSlots(await requireOrganizer(slug), input));
}

export async function saveExpectedAudience(slug: string, input: unknown): Promise<Answer<void>> {
  return answer(saveAudience(await requireOrganizer(slug), input));
}
