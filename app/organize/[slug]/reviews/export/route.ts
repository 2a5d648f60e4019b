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
  return new Response(await write(scope, round), {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${scope.event.slug}-${sheet}-round-${round.number}.csv"`,
      "cache-control": "no-store",
    },
  });
}
