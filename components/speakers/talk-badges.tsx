import type { ReactNode } from "react";
import { StateBadge } from "@/components/proposals/badges";
import { Badge } from "@/components/ui/badge";
import type { Talk } from "@/lib/speakers/list-speakers";

/** `brief` is for the talk's own page, which shows its state and requests itself. */
export function TalkBadges({ talk, brief }: { talk: Talk; brief?: boolean }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1 align-middle">
      {talk.reply === "declined" ? <Badge tone="bad">Declined</Badge> : !brief && <StateBadge state={talk.state} />}
      {talk.reply === "confirmed" && <Badge tone="good">Confirmed</Badge>}
      {talk.reply === "awaited" && <Badge tone="warn">Not confirmed</Badge>}
      {talk.overCap && <Badge tone="warn">Over the cap</Badge>}
      {!brief && talk.correction && <Badge tone="warn">Card correction</Badge>}
      {!brief && talk.heldAnswer && <Badge tone="warn">Held answer</Badge>}
    </span>
  );
}
