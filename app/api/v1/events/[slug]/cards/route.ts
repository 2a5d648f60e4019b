import { listCards } from "@/lib/api/endpoints/cards";
import { route } from "@/lib/api/route";

export const GET = route(listCards);
