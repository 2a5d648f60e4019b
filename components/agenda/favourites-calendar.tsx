import { CalendarPlus } from "lucide-react";
import type { ReactNode } from "react";

export function calendarPath(slug: string, numbers: Iterable<number>): string {
  return `/${slug}/favourites.ics?sessions=${[...numbers].sort((a, b) => a - b).join(",")}`;
}

/** The list is in the address, so the server keeps nothing about the visitor. */
export function FavouritesCalendar({ slug, numbers }: { slug: string; numbers: Set<number> }): ReactNode {
  const path = calendarPath(slug, numbers);
  return (
    <div className="mb-4 flex flex-wrap items-center gap-x-3 gap-y-2 text-sm text-muted print:hidden">
      <a href={path} download={`${slug}-favourites.ics`} className="button button-primary">
        <CalendarPlus aria-hidden size={16} /> Add to calendar
      </a>
      <a href={`webcal://${location.host}${path}`} className="button text-ink">
        Subscribe
      </a>
      A subscription follows these sessions when they move. Subscribe again after you star others.
    </div>
  );
}
