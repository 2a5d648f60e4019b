import type { ReactNode } from "react";
import { QuestionFields } from "@/components/speakers/question-fields";
import { Field } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import type { CallForm } from "@/lib/call/call-rules";
import type { Choices } from "@/lib/events/read-event";
import { LIMITS } from "@/lib/gate/screening";
import type { Question } from "@/lib/platform/database/types";
import type { ProposalContent } from "@/lib/proposals/content";
import { NOTES_LIMIT } from "@/lib/proposals/proposal-input";
import { languageName, languageOptions } from "./languages";

interface Props {
  choices: Choices;
  content?: ProposalContent;
  by: "speaker" | "organizer";
  /** The languages and questions that a speaker is held to. */
  call?: CallForm;
  /** Which of the speakers may be edited, if not all. */
  own?: string[];
  withoutNotes?: boolean;
  /** What a new proposal's fields start with, by name. */
  start?: Record<string, string>;
}

/** The fields of a new or an edited proposal. An organizer gets one spare speaker to fill in. */
export function ProposalFields(props: Props): ReactNode {
  const { content, by, own } = props;
  const speakers = [...(content?.speakers ?? []), ...(by === "speaker" && content ? [] : [undefined])];
  const alone = by === "speaker" && (own ?? speakers).length === 1;
  return (
    <>
      <TalkFields {...props} />
      {by === "organizer" && <input type="hidden" name="optionalSpeakers" value="yes" />}
      {speakers.map((speaker, index) =>
        speaker && own && !own.includes(speaker.id) ? (
          <input key={speaker.id} type="hidden" name={`speakers.${index}.name`} value={speaker.name} />
        ) : (
          <Panel
            key={speaker?.id ?? index}
            title={alone ? "About you" : speaker ? `Speaker ${index + 1}` : "Add a speaker"}
          >
            <SpeakerFields {...props} index={index} />
          </Panel>
        ),
      )}
    </>
  );
}

function answerFinder({ content, start }: Props, speakerId: string | null | undefined) {
  return ({ id }: Question, field: string): string | undefined =>
    start?.[field] ?? content?.answers?.find((it) => it.questionId === id && it.speakerId === speakerId)?.value;
}

function TalkFields(props: Props): ReactNode {
  const { choices, content, by, call, start } = props;
  const formats = choices.formats.map(({ id, name, minutes }) => ({ id, name: `${name} (${minutes} min)` }));
  const initial: Partial<ProposalContent> = content ?? { formatId: formats[0]?.id, language: "en", ...start };
  const language = initial.language ?? "";
  const taken = call?.languages.length ? [...new Set([...call.languages, ...(content ? [language] : [])])] : null;
  const languages = taken?.map((value) => ({ value, label: value ? languageName(value) : "Another language" }));
  return (
    <Panel title="The talk">
      <Field name="title" label="Title" required limit={LIMITS.title} defaultValue={initial.title} />
      <Field
        name="abstract"
        label="Abstract"
        required={by === "speaker"}
        rows={10}
        limit={LIMITS.abstract}
        defaultValue={initial.abstract}
        hint="What it is about, and what attendees take away. If the talk is accepted, this is public, as plain text."
      />
      <div className="grid gap-4 sm:grid-cols-3">
        {choices.tracks.length > 0 && (
          <Field
            name="trackId"
            label="Track"
            options={optionsOf(choices.tracks, "No preference")}
            defaultValue={initial.trackId}
          />
        )}
        {formats.length > 0 && (
          <Field
            name="formatId"
            label="Format"
            options={optionsOf(formats, "No preference")}
            defaultValue={initial.formatId}
          />
        )}
        <Field
          name="language"
          label="Language"
          options={languages ?? languageOptions(language)}
          defaultValue={language}
        />
      </div>
      <QuestionFields questions={call?.questions ?? []} answerTo={answerFinder(props, null)} />
      {!props.withoutNotes && (
        <Field
          name="notes"
          label="Notes for the organizers"
          rows={3}
          limit={NOTES_LIMIT}
          defaultValue={initial.notes}
          hint={`Optional. Never public, and never shown to an AI model.${by === "organizer" ? " Speakers who sent the proposal themselves can read them." : ""}`}
        />
      )}
    </Panel>
  );
}

function SpeakerFields({ index, ...props }: Props & { index: number }): ReactNode {
  const bySpeaker = props.by === "speaker";
  const speaker = props.content?.speakers[index];
  const field = (part: "name" | "email" | "biography"): { name: string; defaultValue?: string | null } => {
    const name = `speakers.${index}.${part}`;
    return { name, defaultValue: props.start?.[name] ?? speaker?.[part] };
  };
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field {...field("name")} label="Name" required={bySpeaker} autoComplete={bySpeaker ? "name" : "off"} />
        {!(bySpeaker && speaker) && (
          <Field
            {...field("email")}
            label="Email"
            type="email"
            required={bySpeaker}
            autoComplete={bySpeaker ? "email" : "off"}
            hint="Never public."
          />
        )}
      </div>
      <Field {...field("biography")} label="Biography" rows={3} limit={LIMITS.biography} hint="Optional." />
      <QuestionFields
        questions={props.call?.questions ?? []}
        speakerIndex={index}
        answerTo={answerFinder(props, speaker?.id)}
      />
    </>
  );
}
