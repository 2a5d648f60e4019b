import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { languageName } from "@/components/proposals/languages";
import { Checkbox, Checkboxes } from "@/components/ui/checkboxes";
import { Form } from "@/components/ui/form";
import { optionsOf } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { readChoices } from "@/lib/events/read-event";
import { db } from "@/lib/platform/runtime";
import { languagesInUse, listRemits } from "@/lib/reviews/remits";
import { assign, changeRemit } from "../../actions";
import { ReviewsHeading } from "../../heading";

export const metadata = { title: "Reviewer" };

export default async function ReviewerPage({
  params,
}: PageProps<"/organize/[slug]/reviews/reviewer/[id]">): Promise<ReactNode> {
  const { slug, id } = await params;
  const scope = await requireOrganizer(slug);
  const remit = (await listRemits(db(), scope.event.id)).find(({ userId }) => userId === id) ?? notFound();
  const { tracks } = await readChoices(scope.event.id);
  const languages = [...new Set([...(await languagesInUse(scope)), ...remit.languages])];
  return (
    <>
      <ReviewsHeading slug={slug} current="Progress">
        Choose what this person gets the next time you assign reviewers. With no track or language ticked, they take
        any.
      </ReviewsHeading>
      <Panel title={remit.name}>
        <Form action={changeRemit.bind(null, slug)} values={{ userId: id }}>
          <Checkbox name="takesPart" defaultChecked={remit.takesPart}>
            Gets assignments
          </Checkbox>
          {tracks.length > 0 && (
            <Checkboxes name="trackIds" label="Tracks" options={optionsOf(tracks)} defaultValue={remit.trackIds} />
          )}
          {languages.length > 0 && (
            <Checkboxes
              name="languages"
              label="Languages"
              options={languages.map((value) => ({ value, label: languageName(value) }))}
              defaultValue={remit.languages}
            />
          )}
          <SubmitButton>Save</SubmitButton>
        </Form>
      </Panel>
      <Form action={assign.bind(null, slug)} values={{ userId: id, clear: "yes" }}>
        <SubmitButton tone="plain">Take back their assignments</SubmitButton>
      </Form>
    </>
  );
}
