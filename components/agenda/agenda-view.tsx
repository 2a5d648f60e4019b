import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { languageName } from "@/components/proposals/languages";
import { EmptyState } from "@/components/ui/empty-state";
import type { Option } from "@/components/ui/field";
import { withQuery } from "@/components/ui/link";
import { capitalised } from "@/components/ui/options";
import { agendaOf } from "@/lib/agenda/build-agenda";
import { type Facet, facetValues, readFilters } from "@/lib/agenda/filters";
import { isTab } from "@/lib/agenda/tabs";
import { LEVELS } from "@/lib/policy/card";
import type { Programme } from "@/lib/releases/programme";
import { AgendaBrowser } from "./agenda-browser";
import { agendaPath, type Place } from "./setting";
import "./agenda.css";

interface AgendaViewProps {
  slug: string;
  programme: Programme | null;
  place: Place;
  query: Record<string, unknown>;
}

export function AgendaView({ slug, programme, place, query }: AgendaViewProps): ReactNode {
  const day = typeof query.day === "string" ? query.day : "";
  const filters = readFilters(query);
  const agenda = programme && agendaOf(programme);
  // The server keeps a page for each day that it is asked for, and relies on this to keep them few.
  if (!isTab(agenda?.days ?? [], day)) redirect(withQuery(agendaPath(slug, place), filters));
  if (!agenda)
    return (
      <EmptyState title="The agenda is not out yet.">
        Sessions will appear here as soon as they are announced.
      </EmptyState>
    );

  // A value from the address is always offered, so that the form shows why nothing matches.
  const optionsOf = (facet: Facet, labelOf = (value: string) => value): Option[] =>
    [...new Set([...facetValues(agenda, facet), filters[facet]])]
      .filter(Boolean)
      .map((value) => ({ value, label: labelOf(value) }))
      .sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  const rank = ({ value }: Option): number => LEVELS.findIndex((level) => level === value);
  const options = {
    track: optionsOf("track"),
    room: optionsOf("room"),
    language: optionsOf("language", languageName),
    level: optionsOf("level", capitalised).sort((a, b) => rank(a) - rank(b)),
    topic: optionsOf("topic", capitalised),
  };
  return <AgendaBrowser agenda={agenda} slug={slug} place={place} options={options} initial={{ day, filters }} />;
}
