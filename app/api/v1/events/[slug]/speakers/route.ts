import { listSpeakers } from "@/lib/api/endpoints/speakers";
import { route } from "@/lib/api/route";

export const GET = route(listSpeakers);
