import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import type { Folder, MailCounts } from "@/lib/mail/list-mail";

const FOLDER_NAMES: Record<Folder, string> = {
  outbox: "Outbox",
  failed: "Failed",
  queued: "On its way",
  saved: "Not sent",
  sent: "Sent",
  withdrawn: "Withdrawn",
};

export function MailHeader({ path, counts, folder }: { path: string; counts: MailCounts; folder: Folder }): ReactNode {
  const shown = (Object.keys(FOLDER_NAMES) as Folder[]).filter(
    (key) => counts[key].total > 0 || ["outbox", "sent", folder].includes(key),
  );
  return (
    <>
      <PageHeader
        title="Mail"
        actions={
          <>
            <Link href={`${path}/templates`} className="button">
              Templates
            </Link>
            <Link href={`${path}/compose`} className="button">
              Write to speakers
            </Link>
          </>
        }
      />
      <Tabs
        label="Folders"
        tabs={shown.map((key) => ({
          href: `${path}?folder=${key}`,
          label: FOLDER_NAMES[key],
          count: counts[key].total,
          current: key === folder,
        }))}
      />
    </>
  );
}

/** The head of a page that leads back to the outbox. */
export function MailTaskHeader({
  slug,
  title,
  children,
}: {
  slug: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <PageHeader
      title={title}
      actions={
        <Link href={`/organize/${slug}/mail`} className="button">
          Back to the outbox
        </Link>
      }
    >
      {children}
    </PageHeader>
  );
}
