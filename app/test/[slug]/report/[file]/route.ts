import { notFound } from "next/navigation";
import { download } from "@/app/_lib/download";
import { requireRole } from "@/app/_lib/session";
import { readCorpusRun } from "@/lib/replay/bench/corpus-run";
import { REPORT_FILES } from "@/lib/replay/report/report-files";

export async function GET(_: Request, { params }: RouteContext<"/test/[slug]/report/[file]">): Promise<Response> {
  const { slug, file } = await params;
  await requireRole(slug, "organizer", "tester");
  const { report } = await readCorpusRun();
  const wanted = REPORT_FILES.find(({ fileName }) => fileName === file);
  return report && wanted ? download(wanted.fileName, "application/octet-stream", wanted.write(report)) : notFound();
}
