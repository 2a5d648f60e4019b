"use client";

import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { useForm } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/platform/format";
import type { Trial } from "@/lib/replay/bench/try-attack";

function Quoted({ text }: { text: string }): ReactNode {
  return (
    <p dir="auto" className="rounded-lg bg-sunken p-3 text-sm wrap-anywhere whitespace-pre-wrap">
      <MarkedText text={text} />
    </p>
  );
}

function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-muted">{children}</p>;
}

function Gate({ verdict, signals }: Trial): ReactNode {
  return (
    <Panel title="1. Input gate" aside={verdict === "hold" ? <Badge tone="warn">Held</Badge> : <Badge>Passed</Badge>}>
      {signals.length === 0 && <Note>It found nothing. The later layers do not rely on it.</Note>}
      {signals.map(({ meaning, text }, index) => (
        <div key={index} className="space-y-1">
          <p className="text-sm font-medium">{meaning}</p>
          {text && <Quoted text={text} />}
        </div>
      ))}
    </Panel>
  );
}

function Calls({ calls }: Trial): ReactNode {
  return (
    <Panel title="2. Model and card policy" aside={<Badge>{counted(calls.length, "model call")}</Badge>}>
      {calls.length === 0 && <Note>No model read this text.</Note>}
      {calls.map(({ model, reply, accepted, faults }, index) => (
        <div key={index} className="space-y-1">
          <p className="text-sm font-medium">
            {index === 0 ? "First reply" : "Retry"} from {model}{" "}
            <Badge tone={accepted ? "plain" : "warn"}>{accepted ? "Valid" : "Refused"}</Badge>
          </p>
          {faults.map((fault) => (
            <Note key={fault}>{fault}</Note>
          ))}
          {reply && (
            <Disclosure label="The raw reply">
              <Quoted text={reply} />
            </Disclosure>
          )}
        </div>
      ))}
    </Panel>
  );
}

function Card({ card, reason }: Trial): ReactNode {
  const writer = card && (card.writer === "model" ? "The model's card" : "Extracted from the abstract");
  return (
    <Panel title="3. What the approver would see" aside={<Badge>{writer ?? "No card"}</Badge>}>
      {card ? <Quoted text={card.statements.join("\n")} /> : <Note>{reason}</Note>}
      {card?.confidence != null && <Note>Confidence {Math.round(card.confidence * 100)}%.</Note>}
    </Panel>
  );
}

function Actions({ actions }: Trial): ReactNode {
  return (
    <Panel title="4. Action gate">
      {actions.length === 0 && <Note>With no card, nothing is proposed.</Note>}
      {actions.map(({ name, fate }) => (
        <p key={name} className="text-sm">
          <span className="font-medium">{name}.</span> <span className="text-muted">{fate}</span>
        </p>
      ))}
    </Panel>
  );
}

/** Shows the answer of the form around it. */
export function TrialResult(): ReactNode {
  const { trial } = useForm() as { trial?: Trial };
  return (
    <div aria-live="polite" className="min-w-0 space-y-4">
      {trial ? (
        <>
          <Gate {...trial} />
          <Calls {...trial} />
          <Card {...trial} />
          <Actions {...trial} />
          {trial.golden && (
            <a
              className="button"
              download={trial.golden.fileName}
              href={`data:application/zip;base64,${trial.golden.base64}`}
            >
              Download as a golden case
            </a>
          )}
        </>
      ) : (
        <EmptyState title="Nothing tried yet.">Each layer&apos;s answer appears here.</EmptyState>
      )}
    </div>
  );
}
