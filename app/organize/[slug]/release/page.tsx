import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { SessionList } from "@/components/agenda/session-list";
import { Checkbox } from "@/components/ui/checkboxes";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { counted } from "@/lib/platform/format";
import { db } from "@/lib/platform/runtime";
import { readProgramme } from "@/lib/releases/programme";
import { planRelease } from "@/lib/releases/publish-release";
import { release } from "./actions";

export const metadata = { title: "Release" };

export default async function ReleasePage({ params }: PageProps<"/organize/[slug]/release">): Promise<ReactNode> {
  const { event } = await requireOrganizer((await params).slug);
  const { snapshot, fingerprint, unannounced } = await planRelease(db(), event);
  return (
    <>
      <PageHeader title="Release">The public sees exactly this until the next release.</PageHeader>
      <Form action={release.bind(null, event.slug)} values={{ fingerprint }} className="panel space-y-4">
        <Field name="name" label="Name of this release" hint="Optional." className="max-w-sm" />
        {unannounced.length > 0 && (
          <Checkbox name="confirmUnannounced">
            Publish {counted(unannounced.length, "accepted talk")} whose speakers have not been told
          </Checkbox>
        )}
        <SubmitButton>Release</SubmitButton>
      </Form>
      <SessionList programme={await readProgramme(event, snapshot, "public")} />
    </>
  );
}
