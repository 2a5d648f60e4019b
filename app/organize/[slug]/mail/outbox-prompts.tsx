import type { ReactNode } from "react";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Link } from "@/components/ui/link";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { findUnmailable } from "@/lib/decisions/announce";
import { countUndrafted } from "@/lib/decisions/decision-mail";
import { findUnconfirmed } from "@/lib/decisions/reminders";
import { counted } from "@/lib/platform/format";
import { db } from "@/lib/platform/runtime";

const PROMPT =
  "flex flex-wrap items-center justify-between gap-3 rounded-xl border border-line bg-surface px-4 py-3 text-sm";

/** What the outbox can do beside sending its drafts. Goes inside its form. */
export async function OutboxPrompts({ scope }: { scope: Scope }): Promise<ReactNode> {
  const { ids, fingerprint } = await findUnmailable(db(), scope);
  const { due } = await findUnconfirmed(db(), scope);
  const undrafted = await countUndrafted(scope);
  const base = `/organize/${scope.event.slug}`;
  return (
    <>
      {undrafted > 0 && (
        <div className={PROMPT}>
          <p className="flex-1 basis-72">No mail has been drafted for {counted(undrafted, "decision")}.</p>
          <SubmitButton tone="plain" name="command" value="rebuild">
            Draft it
          </SubmitButton>
        </div>
      )}
      {ids.length > 0 && (
        <div className={PROMPT}>
          <p className="flex-1 basis-72">
            No mail can announce{" "}
            <Link href={`${base}/decisions?only=unannounced`} className="link">
              {counted(ids.length, "decision")}
            </Link>
            : the speakers have no address, or the proposal is undecided again.
          </p>
          <input type="hidden" name="unmailable" value={fingerprint} />
          <ConfirmButton
            tone="plain"
            name="command"
            value="unmailable"
            question={`Announce ${counted(ids.length, "decision")} without mail?`}
            consequence="Tell these speakers yourself. Whoever can open the proposal sees the decision from now on."
          >
            Mark as announced
          </ConfirmButton>
        </div>
      )}
      {due.length > 0 && (
        <div className={PROMPT}>
          <p className="flex-1 basis-72">
            No answer yet from the speakers of{" "}
            <Link href={`${base}/speakers?view=awaited`} className="link">
              {counted(due.length, "accepted talk")}
            </Link>
            .
          </p>
          <SubmitButton tone="plain" name="command" value="remind">
            Draft reminders
          </SubmitButton>
        </div>
      )}
    </>
  );
}
