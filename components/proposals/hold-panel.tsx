import type { ReactNode } from "react";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { SubmitButton } from "@/components/ui/submit-button";
import { fieldsOf } from "@/lib/gate/fields";
import { SIGNAL_KINDS, signalKey } from "@/lib/gate/screening";
import type { ProposalView } from "@/lib/proposals/read-proposal";
import { MarkedText } from "./marked-text";

export function HoldPanel({
  proposal,
  clear,
  run,
}: {
  proposal: ProposalView;
  clear: FormAction;
  run: FormAction;
}): ReactNode {
  const { standing, revisionId } = proposal;
  const fields = fieldsOf(proposal.current);
  const unchecked = standing.some(({ kind }) => kind === "not_checked");
  return (
    <section className="panel space-y-4 border-warn">
      <h2>Held by the input gate</h2>
      <p className="text-sm text-muted">
        Held text stays off the agenda, and no model reads it unless you say so. The speaker has not been told, and you
        can accept the talk all the same.
      </p>
      {standing.map((signal) => {
        const field = fields.find((candidate) => candidate.field === signal.field);
        return (
          <Form
            key={signalKey(signal)}
            action={clear}
            values={{ revisionId, signal: signalKey(signal) }}
            className="flex flex-wrap items-start gap-3 rounded-lg bg-sunken p-3"
          >
            <div className="min-w-0 flex-1 basis-64 text-sm">
              <p className="font-medium">
                {SIGNAL_KINDS[signal.kind]}
                {signal.end > signal.start && <span className="font-normal text-muted"> · in the {field?.label}</span>}
              </p>
              <p dir="auto" className="mt-1">
                <MarkedText text={field?.text.slice(signal.start, signal.end) ?? ""} />
              </p>
            </div>
            <SubmitButton tone="plain">Clear as harmless</SubmitButton>
          </Form>
        );
      })}
      <Form action={run} values={{ revisionId }} className="flex flex-wrap items-center gap-3">
        {unchecked && <SubmitButton>Check again</SubmitButton>}
        <SubmitButton tone="plain" name="despiteSignals" value="yes">
          Run the agent anyway
        </SubmitButton>
        <p className="flex-1 basis-64 text-sm text-muted">
          The card may not use the flagged sentences, and cannot be approved in bulk.
        </p>
      </Form>
    </section>
  );
}
