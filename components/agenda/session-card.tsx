import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { capitalised } from "@/components/ui/options";
import type { PublicCard } from "@/lib/releases/programme";

export const WRITERS = {
  model: "Written by an AI model and approved by the organizers",
  extract: "From the speaker's abstract",
  organizer: "Written by the organizers",
};

export function SessionCard({ card, language }: { card: PublicCard; language: string }): ReactNode {
  return (
    <div className="space-y-3">
      <div dir="auto" lang={language || undefined} className="space-y-3">
        <p className="leading-relaxed font-medium">{card.summary}</p>
        <ul className="list-disc space-y-1.5 ps-5 marker:text-accent empty:hidden">
          {card.takeaways.map((takeaway) => (
            <li key={takeaway}>{takeaway}</li>
          ))}
        </ul>
      </div>
      <p className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
        {card.level && <Badge tone="accent">{capitalised(card.level)}</Badge>}
        {card.topics.map((topic) => (
          <Badge key={topic}>{topic}</Badge>
        ))}
        {WRITERS[card.writer]}
      </p>
    </div>
  );
}
