import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import type { Proposal, Revision } from "@/lib/platform/database/types";
import { parseInput, storableText } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db } from "@/lib/platform/runtime";
import { splitTopics } from "@/lib/proposals/classification";
import { bylinesOf } from "@/lib/proposals/content";
import { decide, DECISIONS } from "@/lib/proposals/decide";
import { editProposal } from "@/lib/proposals/edit-proposal";
import { findProposal } from "@/lib/proposals/find-proposal";
import { matchingProposals, STATES } from "@/lib/proposals/list-proposals";
import { proposalInputSchema } from "@/lib/proposals/proposal-input";
import { addProposal } from "@/lib/proposals/submit-proposal";
import { endpoint } from "../endpoint";
import { answerPage, paged, pageQuery } from "../paging";

const proposalSchema = z
  .object({
    id: z.guid(),
    number: z.int(),
    revisionId: z.guid().describe("Send it as baseRevisionId to edit this version."),
    title: z.string(),
    abstract: z.string(),
    notes: z.string(),
    language: z.string(),
    speakers: z.array(z.object({ id: z.guid(), name: z.string(), biography: z.string() })),
    trackId: z.guid().nullable(),
    formatId: z.guid().nullable(),
    level: z.string().nullable(),
    topics: z.array(z.string()),
    state: z.enum(STATES),
    announcedState: z.enum(STATES).describe("What the speakers have been told."),
    confirmed: z.boolean(),
    held: z.boolean().describe("The input gate holds this text. Do not publish it or pass it to a model."),
    conflicts: z.int(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: "Proposal" });

const TEXT = { title: true, abstract: true, notes: true, language: true, speakers: true, held: true } as const;

function proposalAnswer(
  proposal: Proposal & { revision: Pick<Revision, keyof typeof TEXT> },
): z.output<typeof proposalSchema> {
  const { id, number, revisionId, trackId, formatId, level, state, announcedState, conflicts, revision } = proposal;
  const { title, abstract, notes, language, held } = revision;
  return {
    ...{ id, number, revisionId, title, abstract, notes, language },
    speakers: bylinesOf(revision).map(({ id, name, biography }) => ({ id, name, biography })),
    ...{ trackId, formatId, level, topics: splitTopics(proposal.topics), state, announcedState },
    ...{ confirmed: proposal.confirmedAt !== null, held, conflicts, createdAt: proposal.createdAt.toISOString() },
  };
}

async function readOne({ event }: Scope, id: string): Promise<z.output<typeof proposalSchema>> {
  return proposalAnswer(await findProposal({ tx: db(), event }, id));
}

function conflictIn(id: string): Refusal {
  return new Refusal("stale", `Proposal ${id} has other text. Both versions are kept until an organizer settles them.`);
}

export const listProposals = endpoint({
  method: "get",
  path: "/events/{slug}/proposals",
  summary: "List proposals, oldest first",
  query: pageQuery.extend({
    q: storableText(200).optional(),
    state: z.enum(STATES).optional(),
    track: z.guid().optional(),
  }),
  answer: paged(proposalSchema),
  async run(call) {
    const where = matchingProposals(call.scope, call.query);
    return answerPage(call, await db().proposal.count({ where }), async (range) => {
      const found = await db().proposal.findMany({
        where,
        ...range,
        orderBy: { number: "asc" },
        include: { revision: { select: TEXT } },
      });
      return found.map(proposalAnswer);
    });
  },
});

export const getProposal = endpoint({
  method: "get",
  path: "/events/{slug}/proposals/{id}",
  summary: "Get a proposal",
  answer: proposalSchema,
  run: ({ scope, id }) => readOne(scope, id),
});

const keyHeader = z.object({ "Idempotency-Key": z.string().min(1).max(200).optional() });

export const createProposal = endpoint({
  method: "post",
  path: "/events/{slug}/proposals",
  summary: "Add a proposal",
  description:
    "The text goes through the input gate and the pipeline, and no mail is sent. The same Idempotency-Key with the " +
    "same content returns the first proposal. With other content it answers 409 and keeps both versions.",
  headers: keyHeader,
  body: proposalInputSchema.strict(),
  answer: proposalSchema,
  status: 201,
  async run({ scope, body, request }) {
    const { "Idempotency-Key": key } = parseInput(keyHeader, {
      "Idempotency-Key": request.headers.get("idempotency-key") ?? undefined,
    });
    const { proposalId, outcome } = await addProposal(scope, key ?? crypto.randomUUID(), body);
    if (outcome === "conflict") throw conflictIn(proposalId);
    return readOne(scope, proposalId);
  },
});

// Spelt out, since `partial()` would fill what is left out with defaults and so erase it.
const changesSchema = z.strictObject({
  baseRevisionId: z.guid(),
  title: z.string().optional(),
  abstract: z.string().optional(),
  notes: z.string().optional(),
  language: z.string().optional(),
  trackId: z.guid().nullable().optional(),
  formatId: z.guid().nullable().optional(),
  speakers: proposalInputSchema.shape.speakers
    .unwrap()
    .optional()
    .describe("Matched to the present speakers by address or name, and else by position."),
});

export const updateProposal = endpoint({
  method: "patch",
  path: "/events/{slug}/proposals/{id}",
  summary: "Edit a proposal",
  description:
    "What is left out stays. If another edit came after baseRevisionId, it answers 409 and keeps both versions.",
  body: changesSchema,
  answer: proposalSchema,
  async run({ scope, id, body: { baseRevisionId, ...changes } }) {
    const outcome = await editProposal(scope, id, baseRevisionId, { ...(await readOne(scope, id)), ...changes });
    if (outcome === "conflict") throw conflictIn(id);
    return readOne(scope, id);
  },
});

export const decideProposal = endpoint({
  method: "put",
  path: "/events/{slug}/proposals/{id}/decision",
  summary: "Record a decision, which stays private until an organizer announces it",
  body: z.strictObject({ state: z.enum(DECISIONS) }),
  answer: proposalSchema,
  async run({ scope, id, body }) {
    await decide(scope, [id], body.state);
    const proposal = await readOne(scope, id);
    if (proposal.state === "withdrawn") throw new Refusal("stale", "The speaker has withdrawn this proposal.");
    return proposal;
  },
});
