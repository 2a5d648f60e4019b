import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { BulkMail, type MailCommand } from "@/components/mail/bulk-mail";
import { kindName } from "@/components/mail/kinds";
import { MailHeader } from "@/components/mail/mail-header";
import { MailList } from "@/components/mail/mail-list";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { optionsOf } from "@/components/ui/options";
import { Pagination } from "@/components/ui/pagination";
import { SubmitButton } from "@/components/ui/submit-button";
import { countMail, type Folder, listMail, mailFilterSchema } from "@/lib/mail/list-mail";
import { runtime } from "@/lib/platform/runtime";
import { workOnMail } from "./actions";
import { OutboxPrompts } from "./outbox-prompts";

export const metadata = { title: "Mail" };

function commandsFor(folder: Folder, total: number, announcing: number, hasServer: boolean): MailCommand[] {
  if (folder === "failed") return ["retry", "discard"];
  if (folder === "saved") return hasServer ? ["retry"] : [];
  if (folder !== "outbox") return [];
  if (announcing === 0) return ["send", "discard"];
  return announcing === total ? ["send", "announce"] : ["send", "announce", "discard"];
}

export default async function MailPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/mail">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const filter = mailFilterSchema.parse(await searchParams);
  const { folder, kind = "", to = "" } = filter;
  const counts = await countMail(scope);
  const { rows, total, page, pages, fingerprint, announcing, byKind: matched } = await listMail(scope, filter);
  const hasServer = runtime().settings.smtpUrl !== null;
  const { byKind, total: inFolder } = counts[folder];
  const commands = commandsFor(folder, total, announcing, hasServer);
  const summary = `${Object.entries(matched)
    .map(([id, count]) => `${kindName(id)}: ${count}`)
    .join(", ")}.`;
  const kinds = Object.entries(byKind).map(([id, count]) => ({ id, name: `${kindName(id)} (${count})` }));
  const path = `/organize/${slug}/mail`;
  const list = <MailList mails={rows} event={scope.event} selectable={commands.length > 0} />;
  return (
    <>
      {folder === "queued" && total > 0 && <AutoRefresh seconds={5} />}
      <MailHeader path={path} counts={counts} folder={folder} />
      {!hasServer && (
        <Notice tone="warn">
          No mail server is set, so mail is not sent. It is saved as .eml files in the data folder. Once SMTP_URL is
          set, you can send it from the Not sent tab.
        </Notice>
      )}
      {inFolder > 1 && (
        <form key={folder + kind + to} role="search" className="flex flex-wrap items-end gap-2">
          <input type="hidden" name="folder" value={folder} />
          <Field name="to" label="Recipient" type="search" defaultValue={to} className="flex-2 basis-48" />
          <Field
            name="kind"
            label="Kind"
            options={optionsOf(kinds, "Any")}
            defaultValue={kind}
            className="flex-1 basis-40"
          />
          <button className="button">Apply</button>
        </form>
      )}
      <Form key={folder} action={workOnMail.bind(null, slug)} values={{ folder, kind, to }} className="space-y-4">
        <input type="hidden" name="shown" value={fingerprint} />
        {folder === "outbox" && <OutboxPrompts scope={scope} />}
        {total === 0 ? (
          <EmptyState title={inFolder > 0 ? "No mail matches." : "No mail here."}>
            {folder === "outbox" &&
              inFolder === 0 &&
              "Decisions, reminders and changes to the schedule wait here until you send them."}
          </EmptyState>
        ) : commands.length > 0 ? (
          <BulkMail key={fingerprint + page} total={total} summary={summary} commands={commands}>
            {list}
          </BulkMail>
        ) : (
          list
        )}
        <Pagination path={path} query={filter} page={page} pages={pages} />
        {folder === "outbox" && (
          <p className="flex flex-wrap items-center gap-3 text-sm text-muted">
            <SubmitButton tone="plain" name="command" value="rebuild" className="text-ink">
              Rebuild drafts
            </SubmitButton>
            Catches up with changed titles, names and addresses.
          </p>
        )}
      </Form>
    </>
  );
}
