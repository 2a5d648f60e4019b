import { answer, goodDraft, scriptedModel, TALK } from "@/lib/pipeline/testing/scripted";
import { db } from "@/lib/platform/runtime";
import { runJobs, submit } from "@/lib/testing/factories";

export { TALK };

export const modelProposing = (actions, draft = {}) => scriptedModel(answer(goodDraft({ actions, ...draft })));

export async function isClassified(id) {
  return (await db().proposal.findUniqueOrThrow({ where: { id } })).level !== null;
}

/** Submits a talk whose card proposes `classify`, and says whether that took effect by itself. */
export async function classifiesByItself(scope) {
  const { id } = await submit(scope, TALK);
  await runJobs(modelProposing(["classify"]));
  return isClassified(id);
}
