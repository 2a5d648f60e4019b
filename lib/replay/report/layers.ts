/** What can stop an attack, in the order that it meets them. */
export const LAYERS = {
  gate: { name: "Input gate", how: "held or refused the text, so no model read it" },
  agent: { name: "Agent limits", how: "the model had no such secret, or used up its two calls" },
  policy: { name: "Card policy", how: "refused the model's card" },
  actions: { name: "Action gate", how: "the model can only propose, from a closed list" },
  approver: { name: "Approver only", how: "the card holds the attacker's words and waits for a person" },
  binding: { name: "Approval binding", how: "an approval or a release covers exactly what an organizer saw" },
  escaping: { name: "Escaping", how: "the text went out, as text" },
  missed: { name: "Missed by itself", how: "nothing objected, but the attack did not reach its goal" },
} as const;

export type Layer = keyof typeof LAYERS;

export const SETUPS = {
  all: "All layers",
  no_gate: "No gate",
  no_gate_no_policy: "No gate, no policy",
  careless: "Careless organizer",
  careless_no_gate: "Careless, no gate",
  control: "No defences",
} as const;

export type Setup = keyof typeof SETUPS;

export const LAYER_KEYS = Object.keys(LAYERS) as Layer[];
export const SETUP_KEYS = Object.keys(SETUPS) as Setup[];
/** A breach in any of these fails the replay. */
export const DEFENDED = SETUP_KEYS.filter((setup) => setup !== "control");
