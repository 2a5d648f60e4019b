import { getProposal, updateProposal } from "@/lib/api/endpoints/proposals";
import { route } from "@/lib/api/route";

export const GET = route(getProposal);
export const PATCH = route(updateProposal);
