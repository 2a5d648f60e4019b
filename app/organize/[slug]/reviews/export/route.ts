import { download } from "@/app/_lib/download";
import { requireOrganizer } from "@/app/_lib/session";
import { rankingCsv, reviewsCsv } from "@/lib/reviews/export-reviews";
import { rankingFilterSchema } from "@/lib/reviews/ranking";
import { roundToRank } from "@/lib/reviews/rounds";

export async function GET(
  request: Request,
  { params }: RouteContext<"/organize/[slug]/reviews/export">,
): Promise<Response> {
  const scope = await requireOrganizer((await params).slug);
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const round = await roundToRank(scope, rankingFilterSchema.parse(query).round);
  const [sheet, write] = query.sheet === "ranking" ? ["ranking", rankingCsv] : ["reviews", reviewsCsv];
  return download(`${scope.event.slug}-${sheet}-round-${round.number}.csv`, "text/csv", await write(scope, round));
}
