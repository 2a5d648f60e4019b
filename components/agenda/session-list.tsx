import type { ReactNode } from "react";
import type { Programme } from "@/lib/releases/programme";
import { plainText } from "@/lib/text/plain-text";
import { SessionCard } from "./session-card";

export function SessionList({ programme }: { programme: Programme }): ReactNode {
  return programme.sessions.map(({ id, title, speakers, card, abstract, language }) => (
    <article key={id} className="panel space-y-2">
      <h2 dir="auto">{title}</h2>
      <p dir="auto" className="text-sm text-muted">
        {speakers.map(({ name }) => name).join(", ")}
      </p>
      {card ? (
        <SessionCard card={card} language={language} />
      ) : (
        <p dir="auto" className="whitespace-pre-line">
          {plainText(abstract)}
        </p>
      )}
    </article>
  ));
}
