import { jsonDownload } from "@/app/_lib/download";
import { requireSpeaker } from "@/app/_lib/session";
import { proposalData } from "@/lib/speakers/own-data";

export async function GET(_: Request, { params }: RouteContext<"/[slug]/proposal/[access]/data">): Promise<Response> {
  const { slug, access } = await params;
  return jsonDownload(`${slug}-proposal.json`, await proposalData(await requireSpeaker(slug, access)));
}
