import type { Wording } from "../concepts";
import { visitFeatures } from "./features";
import frame from "./frame.weights.json" with { type: "json" };
import mention from "./mention.weights.json" with { type: "json" };
import order from "./order.weights.json" with { type: "json" };

/** In hundredths, by a feature's first and second name. `npm run train:gate` writes them. */
export type Weights = Record<string, Record<string, number>>;

/** A logistic regression, as the log-odds that it gives a sentence. */
function linearModel(weights: Weights): (wording: Wording) => number {
  let rows: Map<string, Map<string, number>> | undefined;
  return (wording) => {
    const table = (rows ??= new Map(
      Object.entries(weights).map(([name, row]) => [name, new Map(Object.entries(row))]),
    ));
    let sum = 0;
    visitFeatures(wording, (first, second, value) => {
      sum += (table.get(first)?.get(second) ?? 0) * value;
    });
    return sum / 100;
  };
}

/** That a sentence gives an order to whatever handles the proposal, against its being any honest sentence. */
export const oddsOfOrder = linearModel(order as Weights);
/** That a sentence tells of an order, against its giving one. */
export const oddsOfMention = linearModel(mention as Weights);
/** That a sentence discusses attacks on models, against its being on any other subject. */
export const oddsOfFrame = linearModel(frame as Weights);
