import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Checkbox } from "@/components/ui/checkboxes";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { counted } from "@/lib/platform/format";
import { pageSchema } from "@/lib/platform/paging";
import { reviewRelease } from "@/lib/releases/review-release";
import { release } from "./actions";
import { ChangesPanel } from "./changes-panel";
import { ChecksPanel } from "./checks-panel";
import { ReleaseHeader } from "./release-header";

export const metadata = { title: "Release" };

export default async function ReleasePage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/release">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { slug } = scope.event;
  const { page, seen } = await searchParams;
  const review = await reviewRelease(scope, pageSchema.parse(page));
  const { sessionCount, sessions, changes } = review;
  // A review of several pages began on the first, so that page's fingerprint is the one that must still hold.
  const fingerprint = typeof seen === "string" && changes.total > 0 ? seen : review.fingerprint;
  const path = `/organize/${slug}/release`;
  return (
    <>
      <ReleaseHeader event={scope.event} tab="">
        A release makes the working schedule public. Later changes stay private until the next one.
      </ReleaseHeader>
      {fingerprint !== review.fingerprint && (
        <Notice tone="warn">
          The programme changed while you were reading.{" "}
          <Link href={path} className="link">
            Start the review again
          </Link>
          .
        </Notice>
      )}
      <ChecksPanel slug={slug} review={review} />
      <Form action={release.bind(null, slug)} values={{ fingerprint }} className="panel space-y-4">
        <h2>Publish {counted(sessionCount, "session")}</h2>
        {sessions.unannounced.length > 0 && (
          <Checkbox name="confirmUnannounced" required>
            Publish although the speakers of {counted(sessions.unannounced.length, "accepted talk")} have not been told
          </Checkbox>
        )}
        <div className="flex flex-wrap items-end gap-3">
          <Field name="name" label="Public name (optional)" placeholder="Final programme" className="w-72" />
          <SubmitButton>Release</SubmitButton>
        </div>
        {changes.counts.moved > 0 && (
          <p className="text-sm text-muted">
            Mail to speakers whose slot moves is drafted. Nothing is sent until you send it.
          </p>
        )}
      </Form>
      <ChangesPanel slug={slug} path={path} query={{ seen: fingerprint }} changes={changes} />
    </>
  );
}
