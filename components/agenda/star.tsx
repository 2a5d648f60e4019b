import type { ReactNode } from "react";
import { toggleFavourite } from "./use-favourites";

export function StarIcon(): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="star">
      <path d="m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.2-5.5-2.9-5.5 2.9 1-6.2L3 9.7l6.2-.9z" />
    </svg>
  );
}

interface StarProps {
  slug: string;
  number: number;
  title: string;
  starred: boolean;
}

export function Star({ slug, number, title, starred }: StarProps): ReactNode {
  return (
    <button
      type="button"
      className="star-button"
      aria-label={`Favourite: ${title}`}
      aria-pressed={starred}
      onClick={() => toggleFavourite(slug, number)}
    >
      <StarIcon />
    </button>
  );
}
