import { z } from "zod";
import { contentOf, CURRENT_CARD } from "@/lib/cards/card-content";
import { db } from "@/lib/platform/runtime";
import { cardSchema } from "@/lib/policy/card";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { endpoint } from "../endpoint";
import { answerPage, paged, pageQuery } from "../paging";

const answerSchema = cardSchema
  .extend({
    id: z.guid(),
    proposalId: z.guid(),
    revisionId: z.guid(),
    writer: z.enum(["model", "extract", "organizer"]),
    approved: z.boolean().describe("False for a draft, which no person has vouched for. Do not publish one."),
  })
  .meta({ id: "Card" });

export const listCards = endpoint({
  method: "get",
  path: "/events/{slug}/cards",
  summary: "List each proposal's approved card",
  description: "With drafts=true it lists each proposal's newest card instead, approved or not.",
  query: pageQuery.extend({ proposalId: z.guid().optional(), drafts: z.enum(["true", "false"]).default("false") }),
  answer: paged(answerSchema),
  async run(call) {
    const wanted = call.query.drafts === "true" ? {} : { approvedAt: { not: null } };
    const where = { proposal: { ...proposalsOf(call.scope), id: call.query.proposalId }, cards: { some: wanted } };
    return answerPage(call, await db().revision.count({ where }), async (range) => {
      const select = { cards: { ...CURRENT_CARD, where: wanted } };
      const revisions = await db().revision.findMany({
        where,
        ...range,
        orderBy: { proposal: { number: "asc" } },
        select,
      });
      return revisions
        .flatMap(({ cards }) => cards)
        .map(({ id, proposalId, revisionId, writer, approved, draft }) => ({
          ...{ id, proposalId, revisionId, writer, approved: approved !== null },
          ...contentOf({ draft: approved ?? draft }),
        }));
    });
  },
});
