import { changeSchedule, getSchedule } from "@/lib/api/endpoints/schedule";
import { route } from "@/lib/api/route";

export const PATCH = route(changeSchedule);
export const GET = route(getSchedule);
