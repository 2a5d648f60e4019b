import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { capitalised } from "@/components/ui/options";
import type { Tone } from "@/components/ui/tone";
import type { CardProgress } from "@/lib/cards/card-progress";
import type { ProposalState } from "@/lib/platform/database/types";

const STATE_TONES: Record<ProposalState, Tone> = {
  submitted: "accent",
  accepted: "good",
  waitlisted: "warn",
  rejected: "bad",
  withdrawn: "plain",
};

export function StateBadge({ state }: { state: ProposalState }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{capitalised(state)}</Badge>;
}

const PROGRESS: Record<CardProgress, [Tone, string]> = {
  none: ["plain", "No card"],
  drafting: ["plain", "Drafting"],
  delayed: ["warn", "Waiting for the model"],
  drafted: ["plain", "Drafted"],
  needs_review: ["warn", "Needs a look"],
  approved: ["good", "Approved"],
};

export function CardBadge({ progress }: { progress: CardProgress }): ReactNode {
  const [tone, label] = PROGRESS[progress];
  return <Badge tone={tone}>{label}</Badge>;
}
