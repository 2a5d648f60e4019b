import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import type { Choices } from "@/lib/events/read-event";
import { LEVELS } from "@/lib/policy/card";
import { type ProposalFilter, STATES } from "@/lib/proposals/list-proposals";

const ATTENTION = [
  { id: "held", name: "Held by the gate" },
  { id: "conflict", name: "In conflict" },
  { id: "fallback", name: "Card needs a look" },
  { id: "no_card", name: "No card" },
] satisfies { id: ProposalFilter["attention"]; name: string }[];

export function ProposalFilters({
  filter,
  tracks,
  topics,
}: {
  filter: ProposalFilter;
  tracks: Choices["tracks"];
  topics: string[];
}): ReactNode {
  const { state, track, attention, level, topic, sort } = filter;
  return (
    <form key={JSON.stringify(filter)} role="search" className="space-y-2">
      <div className="flex items-end gap-2">
        <Field
          name="q"
          label="Search"
          type="search"
          placeholder="Title, abstract or speaker"
          defaultValue={filter.q}
          className="flex-1"
        />
        <button className="button">Apply</button>
      </div>
      <Disclosure
        label="Filter and sort"
        open={Boolean(state ?? track ?? attention ?? level ?? topic) || sort !== "newest"}
      >
        <div className="grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-6">
          <Field name="state" label="State" options={optionsOf(STATES, "Any")} defaultValue={state} />
          <Field name="track" label="Track" options={optionsOf(tracks, "Any")} defaultValue={track} />
          <Field
            name="attention"
            label="Needs attention"
            options={optionsOf(ATTENTION, "Any")}
            defaultValue={attention}
          />
          <Field name="level" label="Level" options={optionsOf(LEVELS, "Any")} defaultValue={level} />
          <Field name="topic" label="Topic" options={optionsOf(topics, "Any")} defaultValue={topic} />
          <Field name="sort" label="Sort by" options={optionsOf(["newest", "oldest", "title"])} defaultValue={sort} />
        </div>
      </Disclosure>
    </form>
  );
}
