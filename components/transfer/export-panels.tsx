import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { withQuery } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { EXPORT_FORMATS, FEEDS } from "@/lib/transfer/export-formats";

export function ExportPanel({ slug, released }: { slug: string; released: boolean }): ReactNode {
  const download = (format: string, label: string, version: "Draft" | "Released"): ReactNode => (
    <a
      download
      className="button"
      aria-label={`${version}: ${label}`}
      href={withQuery(`/organize/${slug}/transfer/export`, { format, draft: version === "Draft" ? 1 : undefined })}
    >
      <Download aria-hidden className="size-4" />
      {version}
    </a>
  );
  return (
    <Panel title="Export">
      <p className="max-w-3xl text-sm text-muted">
        The draft is for your team: it has held text and, in spreadsheets and Stagedoor JSON, every proposal with its
        notes and mail addresses.{" "}
        {released
          ? "The released version has only what the public sees."
          : "Once you release the schedule, you can download the public version too."}
      </p>
      <ul className="divide-y divide-line">
        {Object.entries(EXPORT_FORMATS).map(([format, { label, use }]) => (
          <li key={format} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3 last:pb-0">
            <div className="min-w-0 flex-1 basis-40 text-sm">
              <p className="font-medium">{label}</p>
              <p className="text-muted">{use}</p>
            </div>
            <div className="flex gap-2">
              {download(format, label, "Draft")}
              {released && download(format, label, "Released")}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function FeedsPanel({ eventUrl, released }: { eventUrl: string; released: boolean }): ReactNode {
  return (
    <Panel title="Public feeds">
      <p className="text-sm text-muted">
        Give these addresses to apps and calendars.{" "}
        {released ? "They follow each release." : "They start to answer with your first release."}
      </p>
      <dl className="grid gap-x-6 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-2">
        {Object.entries(FEEDS).map(([name, format]) => (
          <div key={name} className="contents">
            <dt className="font-medium">{EXPORT_FORMATS[format].label}</dt>
            <dd className="min-w-0 max-sm:mb-2">
              <code className="break-all select-all">{`${eventUrl}/${name}`}</code>
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
