"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { counted, formatNumber } from "@/lib/platform/format";
import { isError } from "@/lib/transfer/problem";
import type { ImportReport } from "@/lib/transfer/report";
import { ColumnMapping } from "./column-mapping";
import { Differences } from "./differences";
import { FileDrop } from "./file-drop";
import { ImportSummary, SampleTable } from "./import-summary";
import { ProblemList } from "./problem-list";
import { ReadingChoices } from "./reading-choices";
import { sendUpload, type Upload } from "./send-upload";

interface Work {
  preview: boolean;
  done?: number;
  total?: number;
}

export function Importer({ slug }: { slug: string }): ReactNode {
  const router = useRouter();
  const [upload, setUpload] = useState<Upload>();
  const [report, setReport] = useState<ImportReport>();
  const [error, setError] = useState<string>();
  const [work, setWork] = useState<Work>();
  const [accept, setAccept] = useState<string[]>([]);
  const running = useRef<AbortController>(null);

  /** A newer request replaces an older one, so that a slow preview never overwrites a later choice. */
  async function send(next: Upload, preview: boolean): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setUpload(next);
    setError(undefined);
    setWork({ preview });
    for await (const message of sendUpload(slug, { ...next, choices: { ...next.choices, accept } }, preview, signal)) {
      if (signal.aborted) return;
      if ("done" in message) setWork({ preview, ...message });
      else if ("report" in message) setReport(message.report);
      else setError(message.error);
    }
    setWork(undefined);
    if (!preview) router.refresh();
  }

  function startOver(): void {
    running.current?.abort();
    for (const clear of [setUpload, setReport, setError, setWork]) clear(undefined);
    setAccept([]);
  }

  if (!upload || (error && !report)) {
    return (
      <Panel title="Import">
        {error && (
          <Notice tone="bad">
            <bdi className="font-medium">{upload?.file.name}</bdi> was not imported. {error}
          </Notice>
        )}
        <noscript>
          <Notice>Importing here needs JavaScript. The command stagedoor import does the same.</Notice>
        </noscript>
        <FileDrop onFile={(file) => send({ file, choices: {} }, true)} />
      </Panel>
    );
  }

  const storing = work?.preview === false;
  const choose = (choices: Upload["choices"]): Promise<void> =>
    send({ ...upload, choices: { ...upload.choices, ...choices } }, true);
  return (
    <Panel
      title={report?.imported ? "Import report" : "Import preview"}
      aside={report && <Badge tone="accent">{report.format}</Badge>}
    >
      <p className="text-sm break-all text-muted">
        <bdi>{upload.file.name}</bdi>
      </p>
      {report?.imported && <Outcome report={report} />}
      {report && (
        <fieldset disabled={storing} className="min-w-0 space-y-5">
          <ProblemList problems={report.problems.filter(isError)} />
          <ImportSummary report={report} />
          {!report.imported && (
            <>
              <ReadingChoices
                report={report}
                upload={upload}
                onChoice={choose}
                onSpeakers={(speakers) => send({ ...upload, speakers }, true)}
              />
              {report.table && (
                <ColumnMapping
                  key={report.table.sheet}
                  table={report.table}
                  chosen={upload.choices.columns}
                  onChoice={choose}
                />
              )}
              <Differences differences={report.differences} accept={accept} onAccept={setAccept} />
              {report.differences.length === 0 && <SampleTable report={report} />}
            </>
          )}
          <ProblemList problems={report.problems.filter((problem) => !isError(problem))} />
        </fieldset>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {work && <Progress {...work} />}
      <div className="flex flex-wrap items-center gap-2">
        {report?.imported ? (
          <>
            <Link className="button button-primary" href={`/organize/${slug}/proposals`}>
              See the proposals
            </Link>
            {report.scheduled > 0 && (
              <Link className="button" href={`/organize/${slug}/schedule`}>
                See the schedule
              </Link>
            )}
          </>
        ) : (
          report && (
            <button
              className="button button-primary"
              disabled={Boolean(work) || !canImport(report)}
              onClick={() => send(upload, false)}
            >
              {report.created > 0 ? `Import ${counted(report.created, "proposal")}` : "Import"}
            </button>
          )
        )}
        <button className="button" disabled={storing} onClick={startOver}>
          {report?.imported ? "Import another file" : "Choose another file"}
        </button>
        {report && !report.imported && (
          <span className="text-sm text-muted">Nothing is stored before this, and no mail is sent.</span>
        )}
      </div>
    </Panel>
  );
}

function canImport({ problems }: ImportReport): boolean {
  return !problems.some(isError);
}

function Outcome({ report: { created, differences } }: { report: ImportReport }): ReactNode {
  const accepted = differences.filter((difference) => difference.accepted).length;
  const parts = [
    created > 0 && `Imported ${counted(created, "proposal")}. Their cards are being drafted.`,
    accepted > 0 && `Applied ${counted(accepted, "change")}.`,
    accepted < differences.length &&
      `Left ${counted(differences.length - accepted, "change")} unapplied. Changed text waits on its proposal's page.`,
  ].filter(Boolean);
  return (
    <div tabIndex={-1} className="outline-none" ref={focus}>
      <Notice tone="good">{parts.join(" ") || "The event already has every session of this file."}</Notice>
    </div>
  );
}

/** The button that was pressed is gone, and the outcome may be off the screen. */
function focus(element: HTMLElement | null): void {
  element?.focus();
}

function Progress({ preview, done, total }: Work): ReactNode {
  return (
    <label className="block space-y-1 text-sm">
      <span>
        {preview
          ? "Reading the file…"
          : total
            ? `Storing ${formatNumber(done ?? 0)} of ${formatNumber(total)}…`
            : "Importing…"}
      </span>
      <progress className="block w-full" value={done} max={total} />
    </label>
  );
}
