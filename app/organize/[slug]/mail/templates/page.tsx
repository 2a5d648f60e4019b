import type { ReactNode } from "react";
import { z } from "zod";
import { requireOrganizer } from "@/app/_lib/session";
import { kindName } from "@/components/mail/kinds";
import { MailTaskHeader } from "@/components/mail/mail-header";
import { PlaceholderHelp, WordingFields } from "@/components/mail/wording-fields";
import { WordingPreview } from "@/components/mail/wording-preview";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { Tabs } from "@/components/ui/tabs";
import { BUILT_IN, readTemplates, TEMPLATE_KINDS } from "@/lib/mail/templates";
import { fill } from "@/lib/mail/wording";
import { db } from "@/lib/platform/runtime";
import { rewordTemplate } from "../actions";

export const metadata = { title: "Mail templates" };

const EXAMPLE = { number: 12, format: "Talk", typed: { name: "Ada Quill", title: "Backups that restore" } };

export default async function TemplatesPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/mail/templates">): Promise<ReactNode> {
  const { slug } = await params;
  const { event } = await requireOrganizer(slug);
  const kind = z
    .enum(TEMPLATE_KINDS)
    .catch("accepted")
    .parse((await searchParams).kind);
  const wording = (await readTemplates(db(), event.id))[kind];
  return (
    <>
      <MailTaskHeader slug={slug} title="Mail templates" />
      <Tabs
        label="Templates"
        tabs={TEMPLATE_KINDS.map((key) => ({
          href: `/organize/${slug}/mail/templates?kind=${key}`,
          label: kindName(key),
          current: key === kind,
        }))}
      />
      <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <Form key={kind} action={rewordTemplate.bind(null, slug)} values={{ kind }} className="panel space-y-5">
          <WordingFields key={wording.subject + wording.body} {...wording} />
          <div className="flex flex-wrap gap-2">
            <SubmitButton>Save the template</SubmitButton>
            {wording !== BUILT_IN[kind] && (
              <ConfirmButton
                tone="plain"
                name="reset"
                value="yes"
                question="Go back to the built-in wording?"
                consequence="Your own wording is not kept."
              >
                Use the built-in wording
              </ConfirmButton>
            )}
          </div>
        </Form>
        <PlaceholderHelp />
      </div>
      <Panel title="An example, as saved">
        <div className="grid gap-6 md:grid-cols-2">
          <WordingPreview title="To a verified address" {...fill(wording, event, EXAMPLE)} />
          <WordingPreview title="To any other" {...fill(wording, event, { ...EXAMPLE, typed: null })} />
        </div>
      </Panel>
    </>
  );
}
