import type { ReactNode } from "react";
import { languageName } from "@/components/proposals/languages";
import { Field } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import type { Choices } from "@/lib/events/read-event";

interface PartFieldsProps extends Choices {
  languages: string[];
  chosen: { track?: string; format?: string; language?: string };
}

/** Filters for a track, a format and a language. */
export function PartFields({ tracks, formats, languages, chosen }: PartFieldsProps): ReactNode {
  const named = languages.map((id) => ({ id, name: languageName(id) }));
  return (
    <>
      <Field name="track" label="Track" options={optionsOf(tracks, "Any")} defaultValue={chosen.track} />
      <Field name="format" label="Format" options={optionsOf(formats, "Any")} defaultValue={chosen.format} />
      <Field name="language" label="Language" options={optionsOf(named, "Any")} defaultValue={chosen.language} />
    </>
  );
}
