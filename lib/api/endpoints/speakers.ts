import { z } from "zod";
import { db } from "@/lib/platform/runtime";
import { proposalsOf } from "@/lib/proposals/find-proposal";
import { endpoint } from "../endpoint";
import { answerPage, paged, pageQuery } from "../paging";

const speakerSchema = z
  .object({
    id: z.guid(),
    name: z.string(),
    email: z.string().nullable(),
    verified: z.boolean().describe("The address's owner has signed in and claimed it."),
    proposalIds: z.array(z.guid()),
  })
  .meta({ id: "Speaker" });

export const listSpeakers = endpoint({
  method: "get",
  path: "/events/{slug}/speakers",
  summary: "List speakers by name",
  description: "Biographies are in each proposal, since they belong to its revision.",
  query: pageQuery,
  answer: paged(speakerSchema),
  async run(call) {
    const visible = { proposal: proposalsOf(call.scope) };
    const where = { eventId: call.scope.event.id, proposals: { some: visible } };
    return answerPage(call, await db().speaker.count({ where }), async (range) => {
      const speakers = await db().speaker.findMany({
        where,
        ...range,
        orderBy: [{ name: "asc" }, { id: "asc" }],
        include: { proposals: { where: visible } },
      });
      return speakers.map(({ id, name, email, userId, proposals }) => ({
        id,
        name,
        email,
        verified: userId !== null,
        proposalIds: proposals.map(({ proposalId }) => proposalId),
      }));
    });
  },
});
