"use client";

import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { counted, formatNumber } from "@/lib/platform/format";

const COMMANDS = {
  send: {
    verb: "Send",
    question: "Send #?",
    consequence: "A decision's mail also announces it, to all of the talk's speakers. This cannot be taken back.",
  },
  retry: { verb: "Send", question: "Try again to send #?", consequence: "The text goes out as it was written." },
  announce: {
    verb: "Announce without mail",
    question: "Announce the decisions in #, and send nothing?",
    consequence: "Speakers see the decision when they open their proposal. Its drafts are dropped.",
  },
  discard: {
    verb: "Discard",
    question: "Discard #?",
    consequence: "The draft of a decision stays until you announce or change that decision.",
  },
};

export type MailCommand = keyof typeof COMMANDS;

interface BulkMailProps {
  total: number;
  /** What the matches are, since most may be on other pages. */
  summary: string;
  commands: MailCommand[];
  children: ReactNode;
}

/** Wraps a list whose rows have a checkbox named `id`. The commands apply to the ticked rows or, with none, to every match. */
export function BulkMail({ total, summary, commands, children }: BulkMailProps): ReactNode {
  const [ticked, setTicked] = useState(0);
  return (
    <div
      onChange={({ currentTarget }) => setTicked(currentTarget.querySelectorAll("[name=id]:checked").length)}
      className="space-y-3"
    >
      <div className={clsx("flex flex-wrap items-center gap-2", ticked > 0 && "sticky top-0 z-10 bg-page")}>
        {commands.map((command, index) => {
          const { verb, question, consequence } = COMMANDS[command];
          return (
            <ConfirmButton
              key={command}
              name="command"
              value={command}
              tone={command === "discard" ? "danger" : index === 0 ? "primary" : "plain"}
              question={question.replace("#", counted(ticked || total, "mail"))}
              consequence={ticked > 0 ? consequence : `${summary} ${consequence}`}
            >
              {verb === "Send" ? `Send ${counted(ticked || total, "mail")}` : verb}
            </ConfirmButton>
          );
        })}
        <p aria-live="polite" className="text-sm text-muted sm:ms-auto">
          {ticked > 0
            ? `${formatNumber(ticked)} of ${formatNumber(total)} ticked`
            : `${summary} Tick some to act on those alone.`}
        </p>
      </div>
      {children}
    </div>
  );
}
