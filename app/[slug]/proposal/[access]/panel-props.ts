import type { SpeakerScope } from "@/lib/auth/speaker-scope";
import type { OwnProposalView } from "@/lib/proposals/read-proposal";

export interface PanelProps {
  scope: SpeakerScope;
  /** The last part of the page's address. */
  access: string;
  proposal: OwnProposalView;
}
