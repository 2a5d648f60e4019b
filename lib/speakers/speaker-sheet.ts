import type { Scope } from "@/lib/auth/scope";
import { questionsOf } from "@/lib/call/questions";
import { csvOf } from "@/lib/transfer/write/csv";
import { withoutControls } from "@/lib/transfer/write/feed-text";
import { listPeople, matching, SPEAKER_VIEWS, type SpeakerView } from "./list-speakers";
import { withDetails } from "./speaker-details";

const HEADERS = ["Name", "Email", "Email verified", "Biography", "Proposals", "Titles", "States", "Replies"];

/** A row for each person and a column for each question. A cell about talks has a line for each of those in the view. */
export async function speakerSheet(scope: Scope, filter: { view: SpeakerView; q?: string }): Promise<string> {
  const questions = await questionsOf(scope.event.id);
  const people = await withDetails(matching(await listPeople(scope), filter));
  const rows = people.map((person) => {
    const talks = person.talks.filter(SPEAKER_VIEWS[filter.view].has);
    const lines = (of: (talk: (typeof talks)[number]) => unknown): string =>
      talks
        .map((talk) => of(talk) ?? "")
        .join("\n")
        .trimEnd();
    return [
      ...[person.name, person.email ?? "", person.verified ? "yes" : "no", person.biography],
      ...(["number", "title", "state", "reply"] as const).map((column) => lines((talk) => talk[column])),
      ...questions.map(({ id, perSpeaker }) => {
        const answerIn = ({ answers }: Pick<typeof person, "answers">): string | undefined =>
          answers.find(({ questionId }) => questionId === id)?.value;
        return perSpeaker ? (answerIn(person) ?? "") : lines(answerIn);
      }),
    ];
  });
  return csvOf([[...HEADERS, ...questions.map(({ label }) => label)], ...rows].map((row) => row.map(withoutControls)));
}
