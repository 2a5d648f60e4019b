import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { Badge } from "@/components/ui/badge";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { readRedaction } from "@/lib/reviews/redaction";
import { redact } from "../../actions";
import { ReviewsHeading } from "../../heading";

export const metadata = { title: "Redact a proposal" };

export default async function RedactPage({
  params,
}: PageProps<"/organize/[slug]/reviews/redaction/[id]">): Promise<ReactNode> {
  const { slug, id } = await params;
  const scope = await requireOrganizer(slug);
  const { original, names, copy, revisionId, ...proposal } = (await readRedaction(scope, id)) ?? notFound();
  return (
    <>
      <ReviewsHeading slug={slug} current="Redaction">
        Blind reviewers read and search only their copy. The speaker’s text, the card and the agenda do not change.
      </ReviewsHeading>
      <div className="grid items-start gap-6 md:grid-cols-2">
        <Panel
          title={`Proposal ${proposal.number}`}
          aside={<bdi className="text-sm text-muted">{proposal.speakers.join(", ")}</bdi>}
        >
          <h3 dir="auto">
            <MarkedText text={original.title} marks={names.title} />
          </h3>
          <p dir="auto" className="text-sm leading-relaxed whitespace-pre-wrap">
            <MarkedText text={original.abstract} marks={names.abstract} />
          </p>
        </Panel>
        <Panel
          title="The reviewers’ copy"
          aside={proposal.withheld ? <Badge tone="warn">Withheld</Badge> : <Badge tone="good">Shown</Badge>}
        >
          <Form key={revisionId} action={redact.bind(null, slug)} values={{ revisionId }}>
            <Field name="title" label="Title" defaultValue={copy.title} />
            <Field
              name="abstract"
              label="Abstract"
              rows={16}
              defaultValue={copy.abstract}
              hint="If you take out more than names, answers in free text are hidden from reviewers too."
            />
            <SubmitButton>Save and show to reviewers</SubmitButton>
          </Form>
        </Panel>
      </div>
    </>
  );
}
