import { listEvents } from "@/lib/api/endpoints/events";
import { route } from "@/lib/api/route";

export const GET = route(listEvents);
