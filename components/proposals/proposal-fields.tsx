import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import type { Choices } from "@/lib/events/read-event";
import { LIMITS } from "@/lib/gate/screening";
import type { ProposalContent } from "@/lib/proposals/content";
import { NOTES_LIMIT } from "@/lib/proposals/proposal-input";
import { languageOptions } from "./languages";

interface Props {
  choices: Choices;
  content?: ProposalContent;
  by: "speaker" | "organizer";
}

/** The fields of a new or an edited proposal. An organizer gets one spare speaker to fill in. */
export function ProposalFields({ choices, content, by }: Props): ReactNode {
  const bySpeaker = by === "speaker";
  const language = content?.language ?? "en";
  const formats = choices.formats.map(({ id, name, minutes }) => ({ id, name: `${name} (${minutes} min)` }));
  const speakers = [...(content?.speakers ?? []), ...(bySpeaker && content ? [] : [undefined])];
  return (
    <>
      <Panel title="The talk">
        <Field name="title" label="Title" required limit={LIMITS.title} defaultValue={content?.title} />
        <Field
          name="abstract"
          label="Abstract"
          required={bySpeaker}
          rows={10}
          limit={LIMITS.abstract}
          defaultValue={content?.abstract}
          hint="What it is about, and what attendees take away. If the talk is accepted, this is public, as plain text."
        />
        <div className="grid gap-4 sm:grid-cols-3">
          {choices.tracks.length > 0 && (
            <Field
              name="trackId"
              label="Track"
              options={optionsOf(choices.tracks, "No preference")}
              defaultValue={content?.trackId}
            />
          )}
          {formats.length > 0 && (
            <Field
              name="formatId"
              label="Format"
              options={optionsOf(formats, "No preference")}
              defaultValue={content ? content.formatId : formats[0]?.id}
            />
          )}
          <Field name="language" label="Language" options={languageOptions(language)} defaultValue={language} />
        </div>
        <Field
          name="notes"
          label="Notes for the organizers"
          rows={3}
          limit={NOTES_LIMIT}
          defaultValue={content?.notes}
          hint="Optional. Never public, and never shown to an AI model."
        />
      </Panel>
      {!bySpeaker && <input type="hidden" name="optionalSpeakers" value="yes" />}
      {speakers.map((speaker, index) => (
        <Panel
          key={speaker?.id ?? index}
          title={bySpeaker && speakers.length === 1 ? "About you" : speaker ? `Speaker ${index + 1}` : "Add a speaker"}
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <Field
              name={`speakers.${index}.name`}
              label="Name"
              required={bySpeaker}
              autoComplete={bySpeaker ? "name" : "off"}
              defaultValue={speaker?.name}
            />
            {!(bySpeaker && speaker) && (
              <Field
                name={`speakers.${index}.email`}
                label="Email"
                type="email"
                required={bySpeaker}
                autoComplete={bySpeaker ? "email" : "off"}
                defaultValue={speaker?.email}
                hint="Never public."
              />
            )}
          </div>
          <Field
            name={`speakers.${index}.biography`}
            label="Biography"
            rows={3}
            limit={LIMITS.biography}
            defaultValue={speaker?.biography}
            hint="Optional."
          />
        </Panel>
      ))}
    </>
  );
}
