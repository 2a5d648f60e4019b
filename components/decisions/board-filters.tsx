import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import type { BoardFilter } from "@/lib/decisions/board";
import type { Choices } from "@/lib/events/read-event";
import { STATES } from "@/lib/proposals/list-proposals";
import { PartFields } from "./part-fields";

const ONLY = [
  { id: "unannounced", name: "Not announced" },
  { id: "repeat", name: "Repeat speakers" },
] satisfies { id: BoardFilter["only"]; name: string }[];

export function BoardFilters({
  filter,
  ...choices
}: Choices & { filter: BoardFilter; languages: string[] }): ReactNode {
  const filtered = Object.entries(filter).some(([name, value]) => name !== "page" && value !== undefined);
  return (
    <Disclosure key={JSON.stringify(filter)} label="Filter" open={filtered}>
      <form role="search" className="grid grid-cols-2 items-end gap-3 md:grid-cols-4">
        <Field
          name="state"
          label="State"
          options={optionsOf(STATES, "Any but withdrawn")}
          defaultValue={filter.state}
        />
        <PartFields {...choices} chosen={filter} />
        <Field name="from" label="Score at least" type="number" step="any" defaultValue={filter.from} />
        <Field name="below" label="Score below" type="number" step="any" defaultValue={filter.below} />
        <Field name="only" label="Show only" options={optionsOf(ONLY, "All")} defaultValue={filter.only} />
        <button className="button">Apply</button>
      </form>
    </Disclosure>
  );
}
