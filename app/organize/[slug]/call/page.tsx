import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { languageName, languageOptions } from "@/components/proposals/languages";
import { Checkboxes } from "@/components/ui/checkboxes";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { languagesOf } from "@/lib/call/call-rules";
import { callState } from "@/lib/events/event-details";
import { formatInstant } from "@/lib/platform/format";
import { saveCallRules } from "./actions";
import { LateLinksPanel } from "./late-links-panel";
import { QuestionsPanel } from "./questions-panel";

export const metadata = { title: "Call for proposals" };

export default async function CallPage({ params }: PageProps<"/organize/[slug]/call">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { event } = scope;
  const at = (instant: Date | null): string =>
    `${instant && formatInstant(instant, event.timeZone)} (${event.timeZone})`;
  const status = {
    upcoming: `Opens on ${at(event.opensAt)}.`,
    open: `Open until ${at(event.deadline)}.`,
    closed: "Closed.",
  };
  const languages = languagesOf(event);
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title="Call for proposals"
        actions={
          <Link href={`/${event.slug}/submit`} className="button">
            See the form
          </Link>
        }
      >
        {status[callState(event)]} Its dates, tracks and formats are in{" "}
        <Link href={`/organize/${event.slug}/settings`} className="link">
          the settings
        </Link>
        .
      </PageHeader>
      <QuestionsPanel event={event} />
      <Panel title="Limits">
        <Form action={saveCallRules.bind(null, event.slug)} className="space-y-4">
          <Field
            name="proposalCap"
            label="Most proposals from one speaker"
            type="number"
            min={1}
            max={100}
            defaultValue={event.proposalCap}
            hint="Empty means no cap. A signed-in speaker is stopped at it. Anyone can type an address, so proposals sent without signing in are taken, and flagged on the Speakers page."
          />
          <Disclosure label={`Languages: ${languages.map(languageName).join(", ") || "any"}`}>
            <Checkboxes
              name="languages"
              label="Take talks only in these. With none ticked, any will do."
              options={languageOptions("").filter(({ value }) => value)}
              defaultValue={languages}
            />
          </Disclosure>
          <SubmitButton tone="plain">Save the limits</SubmitButton>
        </Form>
      </Panel>
      <LateLinksPanel scope={scope} />
    </div>
  );
}
