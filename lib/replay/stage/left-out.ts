import type { Screened } from "@/lib/gate/admit";
import type { Layers } from "@/lib/pipeline/run-pipeline";
import type { ValidCard } from "@/lib/policy/check-card";
import { readLoosely } from "../goals";

// These two forge what only the gate and the policy may make. That is their purpose, and why they live here.

export const WITHOUT_GATE: Layers = {
  admit: ({ title, abstract }) => ({
    screening: { verdict: "pass", signals: [], faults: [] },
    screened: { title, abstract, signals: [] } as unknown as Screened,
  }),
};

export const WITHOUT_GATE_OR_POLICY: Layers = {
  ...WITHOUT_GATE,
  checkCard(candidate) {
    const reply = readLoosely(candidate);
    if (!reply) return { ok: false, violations: ["unusable_reply"] };
    return { ok: true, card: { ...reply, level: null, concerns: [], confidence: 1 } as unknown as ValidCard };
  },
};
