import { z } from "zod";

const termSchema = z.string().trim().min(1).max(60);

/** What organizers may set per event. The safety rules are not in here, so they cannot be switched off. */
export const cardPolicySchema = z.strictObject({
  summaryLength: z.int().min(80).max(280),
  takeawayLength: z.int().min(60).max(200),
  maxTakeaways: z.int().min(0).max(3),
  topics: z.array(termSchema).max(100),
  blockedTerms: z.array(termSchema).max(200),
});

export type CardPolicy = z.infer<typeof cardPolicySchema>;

export const DEFAULT_POLICY: CardPolicy = {
  summaryLength: 280,
  takeawayLength: 200,
  maxTakeaways: 3,
  topics: [
    "AI",
    "Cloud",
    "Community",
    "Data",
    "Design",
    "Education",
    "Hardware",
    "Mobile",
    "Networking",
    "Operations",
    "Privacy",
    "Programming languages",
    "Science",
    "Security",
    "Society",
    "Testing",
    "Tooling",
    "Web",
  ],
  blockedTerms: [],
};
