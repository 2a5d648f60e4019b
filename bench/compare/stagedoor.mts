import { sessionCookie } from "@/e2e/support/fixtures";
import { hiddenFields } from "@/e2e/support/form-client";
import { createToken } from "@/lib/auth/api-tokens";
import { db } from "@/lib/platform/runtime";
import { aMember } from "@/lib/testing/factories";
import { formOf, read, redirected } from "../load/client";
import { isIdle, proposalForm } from "../load/stagedoor.mjs";
import { submission } from "../load/talks";
import { COMMENT, type Data, nth, SEARCH_WORD, type System } from "./system";

export async function stagedoorSystem(app, { scope, team }, data: Data): Promise<System> {
  const member = await aMember(scope, "organizer");
  const organizer = { cookie: await sessionCookie(member) };
  const reviewers = [];
  for (const reviewer of team) reviewers.push({ cookie: await sessionCookie(reviewer) });
  const token = { authorization: `Bearer ${await createToken(member, { name: "Benchmark", abilities: ["read"] })}` };
  const where = { eventId: scope.event.id };
  const proposals = await db().proposal.findMany({ where, orderBy: { number: "asc" } });
  const post = await proposalForm(app, scope.event);
  const reviewFields = await hiddenFields(`${app.url}/review/call/1`, reviewers[0]);
  let submitted = 0;
  const submit = (): Promise<string> => post(submission(data.proposals, submitted++));

  const list = `${app.url}/organize/call/proposals`;
  const anyProposal = "Spkr";
  const { title } = data.landmarks[0];
  return {
    name: "Stagedoor",
    pids: [app.pid()],
    operations: {
      agenda: () => read(`${app.url}/programme/agenda`, title),
      session: (n) =>
        read(`${app.url}/programme/session/${nth(data.landmarks, n).number}`, nth(data.landmarks, n).title),
      feed: () => read(`${app.url}/programme/schedule.xml`, title),
      list: () => read(list, anyProposal, organizer),
      search: () => read(`${list}?q=${SEARCH_WORD}`, anyProposal, organizer),
      reviewList: (n) => read(`${app.url}/review/call`, 'href="/review/call/', nth(reviewers, n)),
      api: () => read(`${app.url}/api/v1/events/call/proposals`, anyProposal, token),
      review(n) {
        const { proposal, reviewer } = data.unreviewed[n];
        const { number, revisionId } = proposals[proposal];
        return redirected(`${app.url}/review/call/${number}`, /saved=/, {
          form: formOf({ ...reviewFields, number, revisionId, "mark-overall": 4, comment: COMMENT }),
          headers: reviewers[reviewer],
        });
      },
      submit,
      async visit() {
        await read(`${app.url}/call/submit`, 'name="abstract"');
        await read(await submit(), "Speaker ");
      },
    },
    count: (what) => (what === "reviews" ? db().review.count() : db().proposal.count()),
    isIdle,
  };
}
