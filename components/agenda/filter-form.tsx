import clsx from "clsx";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Option } from "@/components/ui/field";
import { capitalised } from "@/components/ui/options";
import { type Facet, FACETS, type Filters, MAX_QUERY } from "@/lib/agenda/filters";

export type FacetOptions = Record<Facet, Option[]>;

interface FilterFormProps {
  path: string;
  day: string;
  filters: Filters;
  options: FacetOptions;
  onChange(change: Partial<Filters>): void;
}

/** Filters as one types. With JavaScript off it is a plain form, and the server filters. */
export function FilterForm({ path, day, filters, options, onChange }: FilterFormProps): ReactNode {
  const [open, setOpen] = useState(false);
  const facets = FACETS.filter((facet) => options[facet].length > 0);
  const active = facets.filter((facet) => filters[facet]).length;
  return (
    <form
      role="search"
      action={path}
      onSubmit={(event) => event.preventDefault()}
      className="flex flex-wrap gap-2 print:hidden"
    >
      {day && <input type="hidden" name="day" value={day} />}
      <div className="relative min-w-0 flex-1 basis-40">
        <Search
          aria-hidden
          size={16}
          className="pointer-events-none absolute top-1/2 left-3 -translate-y-1/2 text-muted"
        />
        <input
          type="search"
          name="q"
          dir="auto"
          aria-label="Search"
          placeholder="Title, speaker, topic"
          maxLength={MAX_QUERY}
          autoComplete="off"
          value={filters.q}
          onChange={(event) => onChange({ q: event.target.value })}
          className="control h-full truncate pl-9"
        />
      </div>
      {facets.length > 0 && (
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="button md:hidden noscript:hidden"
        >
          <SlidersHorizontal aria-hidden size={16} />
          Filters
          {active > 0 && <span className="badge bg-accent text-on-accent">{active}</span>}
        </button>
      )}
      <div className={clsx("w-full grid-cols-2 gap-2 md:contents", open ? "grid" : "hidden max-md:noscript:grid")}>
        {facets.map((facet) => (
          <select
            key={facet}
            name={facet}
            aria-label={capitalised(facet)}
            value={filters[facet]}
            onChange={(event) => onChange({ [facet]: event.target.value })}
            className={clsx("control truncate md:w-38", filters[facet] && "border-accent bg-accent-soft")}
          >
            <option value="">All {facet}s</option>
            {options[facet].map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        ))}
        <button className="button hidden noscript:inline-flex">Apply</button>
      </div>
    </form>
  );
}
