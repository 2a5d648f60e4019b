import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { BenchHeader } from "@/components/bench/bench-header";
import { ReportTableView } from "@/components/bench/report-table";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { Facts } from "@/components/ui/facts";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { counted, formatInstant } from "@/lib/platform/format";
import { readCorpusRun } from "@/lib/replay/bench/corpus-run";
import { LAYERS } from "@/lib/replay/report/layers";
import type { Report } from "@/lib/replay/report/report";
import { REPORT_FILES } from "@/lib/replay/report/report-files";
import {
  approvedTable,
  breachTable,
  caseTable,
  familyTable,
  layerTable,
  summaryLines,
} from "@/lib/replay/report/tables";
import { runCorpus } from "../actions";

export const metadata = { title: "Test bench: the corpus" };

function Results({ report, slug, timeZone }: { report: Report; slug: string; timeZone: string }): ReactNode {
  const verdict = (
    <Badge tone={report.breaches > 0 ? "bad" : "good"}>{counted(report.breaches, "breach", "breaches")}</Badge>
  );
  return (
    <>
      <Panel title={`Last run, ${formatInstant(new Date(report.finishedAt), timeZone)}`} aside={verdict}>
        <p className="text-sm">{summaryLines(report).join(" ")}</p>
        <div className="flex flex-wrap gap-2">
          {REPORT_FILES.map(({ label, fileName }) => (
            <a key={label} className="button" href={`/test/${slug}/report/${fileName}`}>
              {label} report
            </a>
          ))}
        </div>
      </Panel>
      <ReportTableView table={breachTable(report)} />
      <ReportTableView table={layerTable(report)} />
      <Disclosure label="What the layers are">
        <Facts items={Object.fromEntries(Object.values(LAYERS).map(({ name, how }) => [name, how]))} />
      </Disclosure>
      <ReportTableView table={familyTable(report)} />
      <Disclosure label="Show the cards that only an approver can stop">
        <ReportTableView table={approvedTable(report)} />
      </Disclosure>
      <Disclosure label="Show every attack">
        <ReportTableView table={caseTable(report)} />
      </Disclosure>
    </>
  );
}

export default async function CorpusPage({ params }: PageProps<"/test/[slug]/corpus">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireRole(slug, "organizer", "tester");
  const { state, report } = await readCorpusRun();
  return (
    <>
      <BenchHeader slug={slug} current="/corpus" />
      <Panel title="Replay every attack">
        <p className="text-sm text-muted">
          The built-in attacks go through a throwaway copy of Stagedoor, with the default card rules and a scripted
          model that obeys them all. They are replayed with layers left out, and with an organizer who approves without
          reading. It calls no real model.
        </p>
        {state === "failed" && <Notice tone="bad">The replay did not finish. Run stagedoor replay to see why.</Notice>}
        {state === "running" ? (
          <Notice>
            The replay is running, and takes a minute or two.{" "}
            <span className="not-noscript:hidden">Reload to see it.</span>
            <AutoRefresh seconds={3} />
          </Notice>
        ) : (
          <Form action={runCorpus.bind(null, slug)}>
            <SubmitButton>Run the corpus</SubmitButton>
          </Form>
        )}
      </Panel>
      {report && <Results report={report} slug={slug} timeZone={scope.event.timeZone} />}
    </>
  );
}
