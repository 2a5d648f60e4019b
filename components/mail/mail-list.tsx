import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import type { ListedMail } from "@/lib/mail/list-mail";
import type { Event } from "@/lib/platform/database/types";
import { formatInstant } from "@/lib/platform/format";
import { kindName, kindTone } from "./kinds";

interface MailListProps {
  mails: ListedMail[];
  event: Pick<Event, "slug" | "timeZone">;
  selectable: boolean;
}

function problemOf({ state, problem, dueAt }: ListedMail, timeZone: string): string | null {
  if (state === "capped") return "Over the daily limit on mail to one address, or on all mail.";
  return problem && state === "queued" ? `${problem} Next try: ${formatInstant(dueAt, timeZone)}.` : problem;
}

/** Each row opens to the exact text. The outbox opens the first of each kind, so that no wording goes out unseen. */
export function MailList({ mails, event: { slug, timeZone }, selectable }: MailListProps): ReactNode {
  return (
    <ul aria-label="Mail" className="divide-y divide-line rounded-xl border border-line bg-surface text-sm">
      {mails.map((mail) => {
        const draft = mail.state === "draft";
        const problem = problemOf(mail, timeZone);
        return (
          <li key={mail.id} className="flex gap-3 px-3 py-3 sm:px-4">
            {selectable && (
              <input
                type="checkbox"
                name="id"
                value={mail.id}
                aria-label={`Select the mail to ${mail.recipient}`}
                className="mt-0.5 size-4 shrink-0"
              />
            )}
            <details
              open={draft && mail === mails.find(({ kind }) => kind === mail.kind)}
              className="group min-w-0 flex-1"
            >
              <summary className="flex items-start gap-3">
                <span className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
                  <span dir="auto" className="block font-medium">
                    {mail.subject}
                  </span>
                  <span className="block text-muted">
                    <Badge tone={kindTone(mail.kind)}>{kindName(mail.kind)}</Badge>{" "}
                    {mail.edited && <Badge>Edited</Badge>} to {mail.recipient}
                    {!draft && mail.state !== "queued" && ` · ${formatInstant(mail.dueAt, timeZone)}`}
                  </span>
                  {mail.neutral && mail.about && (
                    <span className="block truncate text-xs text-muted">
                      About <bdi>{mail.about}</bdi>
                    </span>
                  )}
                  {problem && (
                    <span className={mail.state === "failed" ? "block text-bad" : "block text-warn"}>{problem}</span>
                  )}
                </span>
                <ChevronDown aria-hidden className="mt-0.5 size-4 shrink-0 text-muted group-open:rotate-180" />
              </summary>
              <div className="max-w-2xl space-y-2 pt-3">
                <p dir="auto" className="rounded-lg bg-page p-3 whitespace-pre-wrap wrap-anywhere">
                  {mail.body?.trimEnd() ?? "This mail holds a private link, so it is not shown."}
                </p>
                {draft && mail.neutral && (
                  <p className="text-xs text-muted">
                    Neutral words stand in for the name or title: this address is not verified, or the text is held or
                    looks like a link.
                  </p>
                )}
                <p className="flex gap-4 empty:hidden">
                  {draft && (
                    <Link href={`/organize/${slug}/mail/${mail.id}`} className="link py-0.5">
                      Edit this mail
                    </Link>
                  )}
                  {mail.proposalId && (
                    <a href={`/organize/${slug}/proposals/${mail.proposalId}`} className="link py-0.5">
                      Open the proposal
                    </a>
                  )}
                </p>
              </div>
            </details>
          </li>
        );
      })}
    </ul>
  );
}
