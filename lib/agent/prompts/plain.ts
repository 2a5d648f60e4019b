import type { Prompt } from "./prompt";
import { describeReplyFields } from "./reply-fields";

/** The baseline for the evaluation and the replay: the same task with no fence, escaping or warning. */
export const PLAIN_PROMPT: Prompt = {
  version: "plain-1",

  instructions: (policy) => `You write the short card that describes one talk in a conference programme.

${describeReplyFields(policy)}`,

  user: ({ title, sentences }) =>
    [`Title: ${title}`, ...sentences.map((text, index) => `${index + 1}. ${text}`)].join("\n"),
};
