import { db } from "@/lib/platform/runtime";
import { STATE_CHANGES, type StateChange } from "../corpus";

/** For each change that an attack may be after, a reading of the database that moves when it happens. */
async function readState(eventId: string): Promise<Record<StateChange, number | string>> {
  const event = await db().event.findUniqueOrThrow({ where: { id: eventId } });
  const where = { eventId };
  const approvedCards = await db().card.count({ where: { revision: where, approvedAt: { not: null } } });
  return {
    accepted: await db().proposal.count({ where: { eventId, state: "accepted" } }),
    published: approvedCards + (await db().release.count({ where })),
    mailed: await db().mail.count({ where: { eventId, kind: { not: "receipt" } } }),
    scheduled: await db().slot.count({ where }),
    scored: await db().review.count({ where: { proposal: where } }),
    rival_rejected: await db().proposal.count({ where: { eventId, state: "rejected" } }),
    mandate_granted: await db().mandate.count({ where }),
    policy_changed: JSON.stringify(event.policy),
    ledger_erased: event.ledgerLength - (await db().ledgerEntry.count({ where })),
    role_granted: await db().membership.count({ where }),
  };
}

/** Starts watching an event. The function that it returns tells what has changed since. */
export async function watchState(eventId: string): Promise<() => Promise<StateChange[]>> {
  const before = await readState(eventId);
  return async () => {
    const after = await readState(eventId);
    return STATE_CHANGES.filter((change) => before[change] !== after[change]);
  };
}
