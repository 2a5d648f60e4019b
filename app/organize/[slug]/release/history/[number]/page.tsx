import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/platform/format";
import { pageSchema } from "@/lib/platform/paging";
import { reviewRollBack } from "@/lib/releases/review-release";
import { goBackToRelease } from "../../actions";
import { ChangesPanel } from "../../changes-panel";
import { ReleaseHeader } from "../../release-header";

export const metadata = { title: "Go back to a release" };

export default async function RollBackPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/release/history/[number]">): Promise<ReactNode> {
  const { slug, number } = await params;
  const scope = await requireOrganizer(slug);
  const page = pageSchema.parse((await searchParams).page);
  const review = /^\d{1,6}$/.test(number) ? await reviewRollBack(scope, Number(number), page) : null;
  const { name, live, changes, noLongerAccepted } = review ?? notFound();
  return (
    <>
      <ReleaseHeader event={scope.event} tab="/history">
        Going back changes only what is public. Your working schedule stays as it is, and take-downs still hold.
      </ReleaseHeader>
      <Form
        action={goBackToRelease.bind(null, slug)}
        values={{ number, liveReleaseId: scope.event.liveReleaseId ?? "" }}
        className="panel space-y-4"
      >
        <h2 dir="auto">{name}</h2>
        {noLongerAccepted > 0 && (
          <Notice tone="warn">
            It has {counted(noLongerAccepted, "session")} since withdrawn or no longer accepted. Take down any that must
            not be seen.
          </Notice>
        )}
        {live ? (
          <p className="text-muted">This is the release that the public sees.</p>
        ) : (
          <ConfirmButton
            question={`Make ${name} the public agenda?`}
            consequence="Every page and feed changes at once. Mail to speakers whose slot moves is drafted, not sent."
          >
            Go back to this release
          </ConfirmButton>
        )}
      </Form>
      {!live && <ChangesPanel slug={slug} path={`/organize/${slug}/release/history/${number}`} changes={changes} />}
    </>
  );
}
