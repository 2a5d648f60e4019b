import { capitalised } from "@/components/ui/options";
import type { Tone } from "@/components/ui/tone";

const KINDS: Record<string, [name: string, tone?: Tone]> = {
  accepted: ["Acceptance", "good"],
  waitlisted: ["Waiting list", "warn"],
  rejected: ["Rejection", "bad"],
  reminder: ["Reminder", "accent"],
  composed: ["Message", "accent"],
  slot_moved: ["Schedule change", "accent"],
  invitation: ["Team invitation"],
  co_speaker: ["Co-speaker invitation"],
};

export function kindName(kind: string): string {
  return KINDS[kind]?.[0] ?? capitalised(kind.replaceAll("_", " "));
}

export function kindTone(kind: string): Tone {
  return KINDS[kind]?.[1] ?? "plain";
}
