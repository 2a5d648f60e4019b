import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import type { Tone } from "@/components/ui/tone";
import { listMail } from "@/lib/mail/list-mail";
import type { MailState } from "@/lib/platform/database/types";
import { formatInstant } from "@/lib/platform/format";
import { pageSchema } from "@/lib/platform/paging";
import { runtime } from "@/lib/platform/runtime";

export const metadata = { title: "Mail" };

const STATES: Record<MailState, [Tone, string]> = {
  draft: ["accent", "Draft"],
  queued: ["plain", "Queued"],
  sent: ["good", "Sent"],
  not_sent: ["warn", "Not sent"],
  failed: ["bad", "Failed"],
  withdrawn: ["plain", "Withdrawn"],
  capped: ["warn", "Over the cap"],
};

export default async function MailPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/mail">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { rows, page, pages } = await listMail(scope, pageSchema.parse((await searchParams).page));
  return (
    <>
      <PageHeader title="Mail" />
      {!runtime().settings.smtpUrl && (
        <Notice tone="warn">
          No mail server is set, so mail is not sent. It is saved as .eml files in the data folder. Set SMTP_URL to send
          it.
        </Notice>
      )}
      {rows.length === 0 && <EmptyState title="No mail yet." />}
      <div className="divide-y divide-line rounded-xl border border-line bg-surface empty:hidden">
        {rows.map((mail) => (
          <details key={mail.id} className="px-4 py-3 text-sm">
            <summary className="flex flex-wrap items-center gap-x-3">
              <span className="min-w-0 flex-1 basis-56">
                <span className="block font-medium">{mail.subject}</span>
                <span className="text-muted">
                  {mail.recipient} · {formatInstant(mail.createdAt, scope.event.timeZone)} {mail.problem}
                </span>
              </span>
              <Badge tone={STATES[mail.state][0]}>{STATES[mail.state][1]}</Badge>
            </summary>
            <p className="pt-3 whitespace-pre-wrap text-muted">
              {mail.body ?? "This mail holds a private link, so it is not shown."}
            </p>
          </details>
        ))}
      </div>
      <Pagination path={`/organize/${scope.event.slug}/mail`} page={page} pages={pages} />
    </>
  );
}
