import { decideProposal } from "@/lib/api/endpoints/proposals";
import { route } from "@/lib/api/route";

export const PUT = route(decideProposal);
