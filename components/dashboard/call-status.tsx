import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { callState } from "@/lib/events/event-details";
import type { Event } from "@/lib/platform/database/types";
import { formatInstant } from "@/lib/platform/format";

export function CallStatus({ event, origin }: { event: Event; origin: string }): ReactNode {
  const { slug, opensAt, deadline, timeZone } = event;
  const state = callState(event);
  if (!deadline || state === "closed") {
    return (
      <>
        The call is closed. To open it, set a deadline in the{" "}
        <Link href={`/organize/${slug}/settings`} className="link">
          settings
        </Link>
        .
      </>
    );
  }
  return (
    <>
      The call is open {state === "upcoming" && opensAt && `from ${formatInstant(opensAt, timeZone)} `}until{" "}
      {formatInstant(deadline, timeZone)}, at{" "}
      <Link href={`/${slug}/submit`} className="link wrap-anywhere">
        {`${origin}/${slug}/submit`}
      </Link>
    </>
  );
}
