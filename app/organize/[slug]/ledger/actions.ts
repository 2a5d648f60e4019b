"use server";

import { requireOrganizer } from "@/app/_lib/session";
import type { FormState } from "@/components/ui/form-state";
import { verifyLedger } from "@/lib/ledger/verify-ledger";
import { counted } from "@/lib/platform/format";

export async function verify(slug: string): Promise<FormState> {
  const { fault, length, head } = await verifyLedger(await requireOrganizer(slug));
  if (fault) return { error: `The ledger is broken. ${fault}` };
  return {
    notice: `${counted(length, "entry", "entries")} verified. Keep this head to prove later that nothing was cut off:`,
    secret: head,
  };
}
