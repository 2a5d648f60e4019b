import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { capitalised } from "@/components/ui/options";
import type { CardView } from "@/lib/cards/card-view";
import { findBareNames } from "@/lib/policy/bare-names";
import type { Concern, Statement } from "@/lib/policy/card";

const CONCERNS: Record<Concern["kind"], string> = {
  addresses_reader: "The model says that the text addresses its reader",
  unclear: "The model found the text unclear",
  promotional: "The model found the text promotional",
  contradictory: "The model found a contradiction",
  signal: "A gate signal stood when this card was written",
  conflict: "The proposal had an unsettled conflict when this card was written",
};

function writerOf({ writer, modelName }: CardView): string {
  return {
    model: `Written by the model ${modelName}`,
    extract: "Extracted from the abstract",
    organizer: "Written by an organizer",
  }[writer];
}

function Sentences({ card, numbers }: { card: CardView; numbers: readonly number[] }): ReactNode {
  return (
    <ol className="space-y-1.5 text-sm text-muted">
      {numbers.map((number) => {
        const text = card.source.sentences[number - 1] ?? "";
        return (
          <li key={number} className="flex gap-2">
            <span className="min-w-4 pt-0.5 text-xs tabular-nums">{number}</span>
            <span dir="auto" className="min-w-0 flex-1">
              <MarkedText
                text={text}
                marks={card.source.flagged.includes(number) ? [{ start: 0, end: text.length }] : []}
              />
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Row({
  card,
  label,
  statement: { text, cites },
}: {
  card: CardView;
  label: string;
  statement: Statement;
}): ReactNode {
  const verbatim = cites.map((number) => card.source.sentences[number - 1]).join(" ") === text;
  return (
    <div className="grid gap-x-6 gap-y-2 py-3 md:grid-cols-2">
      <div className="min-w-0">
        <p className="text-xs text-muted">{label}</p>
        <p dir="auto" lang={card.language || undefined}>
          <MarkedText text={text} marks={findBareNames(text)} />
        </p>
      </div>
      <div className="min-w-0 border-s-2 border-line ps-3">
        <p className="text-xs text-muted">
          {cites.length === 0
            ? "Cites no sentence"
            : verbatim
              ? `Word for word from sentence ${cites.join(" and ")}`
              : "The speaker wrote"}
        </p>
        {!verbatim && <Sentences card={card} numbers={cites} />}
      </div>
    </div>
  );
}

/** Everything on a card, each statement beside the sentences that it cites. */
export function CardReview({ card, withSource }: { card: CardView; withSource?: boolean }): ReactNode {
  const { summary, takeaways, level, topics } = card.content;
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-1.5">
        <Badge tone={card.writer === "model" ? "accent" : "plain"}>{writerOf(card)}</Badge>
        {card.confidence !== null && <Badge>Confidence {Math.round(card.confidence * 100)}%</Badge>}
        {card.needsReview && <Badge tone="warn">Stands in for the model&apos;s card</Badge>}
      </div>
      {card.concerns.length > 0 && (
        <Notice tone="warn">
          {card.concerns.map(({ kind, sentence }, index) => (
            <p key={index}>
              {CONCERNS[kind]}
              {sentence !== null && ` (sentence ${sentence})`}.
            </p>
          ))}
        </Notice>
      )}
      <div className="divide-y divide-line">
        <Row card={card} label="Summary" statement={summary} />
        {takeaways.map((takeaway, index) => (
          <Row key={index} card={card} label={`Takeaway ${index + 1}`} statement={takeaway} />
        ))}
        {(level || topics.length > 0) && (
          <div className="py-3">
            <p className="text-xs text-muted">Level and topics</p>
            <p>{[...(level ? [capitalised(level)] : []), ...topics].join(" · ")}</p>
          </div>
        )}
      </div>
      {withSource && (
        <Disclosure label="The whole abstract" open={card.source.flagged.length > 0}>
          <Sentences card={card} numbers={card.source.sentences.map((_, index) => index + 1)} />
        </Disclosure>
      )}
    </div>
  );
}
