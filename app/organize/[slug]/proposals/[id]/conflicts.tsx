import type { ReactNode } from "react";
import { WaitingRevision } from "@/components/proposals/waiting-revision";
import { Form } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ProposalView } from "@/lib/proposals/read-proposal";
import { keepBoth, settleWaiting } from "./actions";

const WORDS = {
  conflict: {
    title: "Another version arrived",
    explanation: "It was sent from the same form, or edited at the same time, with other text. Both are kept.",
  },
  pending: { title: "An import has other text", explanation: "Nothing changes until you take it as an update." },
};

export function Conflicts({ slug, proposal }: { slug: string; proposal: ProposalView }): ReactNode {
  const hasTwin = proposal.conflicts > proposal.waiting.filter(({ status }) => status === "conflict").length;
  return (
    <>
      {proposal.waiting.map((revision) => (
        <WaitingRevision
          key={revision.id}
          {...WORDS[revision.status]}
          revision={revision}
          signals={revision.standing}
          settle={settleWaiting.bind(null, slug)}
        />
      ))}
      {hasTwin && (
        <Form
          action={keepBoth.bind(null, slug)}
          values={{ proposalId: proposal.id }}
          className="panel flex flex-wrap items-center gap-3 border-warn"
        >
          <p className="flex-1 basis-64 text-sm">
            The imported file gave this proposal&apos;s id to another text too. Both were kept as proposals.
          </p>
          <SubmitButton tone="plain">Mark as settled</SubmitButton>
        </Form>
      )}
    </>
  );
}
