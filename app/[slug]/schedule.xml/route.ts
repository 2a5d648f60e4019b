import { feedRoute } from "@/app/_lib/feed-route";

export const GET = feedRoute("schedule.xml");
