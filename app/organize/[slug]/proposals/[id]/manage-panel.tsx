import type { ReactNode } from "react";
import { Checkboxes } from "@/components/ui/checkboxes";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { optionsOf } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { type Choices, policyOf } from "@/lib/events/read-event";
import { LEVELS } from "@/lib/policy/card";
import type { ProposalView } from "@/lib/proposals/read-proposal";
import { changeLink, fileProposal } from "./actions";

export function ManagePanel({
  scope: { event },
  proposal,
  choices,
}: {
  scope: Scope;
  proposal: ProposalView;
  choices: Choices;
}): ReactNode {
  const values = { proposalId: proposal.id };
  return (
    <Panel
      title="Manage"
      aside={
        <Link href={`/organize/${event.slug}/ledger?proposal=${proposal.id}`} className="link text-sm">
          History
        </Link>
      }
    >
      <Disclosure label="Track, format, level and topics">
        <Form action={fileProposal.bind(null, event.slug)} values={values} className="space-y-4">
          <div className="grid gap-4 sm:grid-cols-3">
            <Field
              name="trackId"
              label="Track"
              options={optionsOf(choices.tracks, "None")}
              defaultValue={proposal.trackId}
            />
            <Field
              name="formatId"
              label="Format"
              options={optionsOf(choices.formats, "None")}
              defaultValue={proposal.formatId}
            />
            <Field
              name="level"
              label="Level, for the committee"
              options={optionsOf(LEVELS, "Not set")}
              defaultValue={proposal.level}
            />
          </div>
          <Checkboxes
            name="topics"
            label="Topics, for the committee"
            options={optionsOf(policyOf(event)?.topics ?? [])}
            defaultValue={proposal.topics}
          />
          <SubmitButton tone="plain">Save</SubmitButton>
        </Form>
      </Disclosure>
      <Disclosure label="The speaker's private link">
        <Form action={changeLink.bind(null, event.slug)} values={values} className="flex flex-wrap gap-2">
          <SubmitButton tone="plain" name="change" value="reissue">
            Mail a new link
          </SubmitButton>
          <SubmitButton tone="danger" name="change" value="revoke">
            Revoke all links
          </SubmitButton>
        </Form>
      </Disclosure>
    </Panel>
  );
}
