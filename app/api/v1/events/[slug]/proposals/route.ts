import { createProposal, listProposals } from "@/lib/api/endpoints/proposals";
import { route } from "@/lib/api/route";

export const POST = route(createProposal);
export const GET = route(listProposals);
