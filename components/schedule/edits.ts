import { changeOf, sameValues, type Slot, type SlotValues, valuesOf } from "@/lib/schedule/schedule";
import { describePlace, type Names, titleOf } from "@/lib/schedule/words";
import type { Edit } from "./use-schedule";

/** Null if the values are what the slot has already. */
export function altering(slot: Slot, values: Partial<SlotValues>, names: Names): Edit | null {
  const after = { ...slot, ...values };
  if (sameValues(slot, after)) return null;
  const summary = `"${titleOf(after, names)}" is ${after.pinned ? "pinned " : ""}${describePlace(after, names)}.`;
  return { changes: [changeOf(slot, after)], summary };
}

export function adding(values: SlotValues, names: Names): Edit {
  const summary = `"${titleOf(values, names)}" is added ${describePlace(values, names)}.`;
  return { changes: [{ id: newId(), before: null, after: valuesOf(values) }], summary };
}

export function removing(slot: Slot, names: Names): Edit {
  const summary = `"${titleOf(slot, names)}" ${describePlace(slot, names)} is removed.`;
  return { changes: [{ id: slot.id, before: valuesOf(slot), after: null }], summary };
}

/** Browsers withhold `crypto.randomUUID` from a page on plain HTTP, as on a venue's own network. */
function newId(): string {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0]! % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", digit);
}
