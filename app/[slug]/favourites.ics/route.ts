import { requireProgramme } from "@/app/_lib/public-page";
import { favouritesCalendar } from "@/lib/agenda/favourites-calendar";
import { EXPORT_FORMATS } from "@/lib/transfer/export-formats";

export async function GET(request: Request, { params }: RouteContext<"/[slug]/favourites.ics">): Promise<Response> {
  const programme = await requireProgramme((await params).slug);
  const calendar = favouritesCalendar(programme, new URL(request.url).searchParams.get("sessions") ?? "");
  if (calendar === null) return new Response("Give the sessions by number, as in ?sessions=3,14,15\n", { status: 400 });
  return new Response(calendar, { headers: { "content-type": EXPORT_FORMATS.ical.mediaType } });
}
