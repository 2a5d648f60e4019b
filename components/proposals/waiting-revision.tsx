import type { ReactNode } from "react";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Signal } from "@/lib/gate/screening";
import type { RevisionView } from "@/lib/proposals/read-proposal";
import { RevisionText } from "./revision-text";

interface Props {
  title: string;
  explanation: string;
  revision: RevisionView;
  signals?: readonly Signal[];
  settle: FormAction;
}

/** A version that waits beside the current one, with the three ways to settle it. */
export function WaitingRevision({ title, explanation, revision, signals, settle }: Props): ReactNode {
  return (
    <section className="panel space-y-4 border-warn">
      <h2>{title}</h2>
      <p className="text-sm text-muted">{explanation}</p>
      <div className="rounded-lg border border-line p-4">
        <RevisionText content={revision} signals={signals} withTitle />
      </div>
      <Form action={settle} values={{ revisionId: revision.id }} className="flex flex-wrap gap-2">
        <SubmitButton tone="plain" name="choice" value="update">
          It is an update
        </SubmitButton>
        <SubmitButton tone="plain" name="choice" value="separate">
          It is a new talk
        </SubmitButton>
        <SubmitButton tone="plain" name="choice" value="keep">
          Keep the current version
        </SubmitButton>
      </Form>
    </section>
  );
}
