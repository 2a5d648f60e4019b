import { entryNumber, list, object, objects, text } from "./json-values";
import type { Source } from "./source";

export function readConferenceHall(json: unknown): Source | null {
  const root = object(json);
  const proposals = objects(root.proposals ?? json);
  if (!proposals.some((proposal) => "deliberationStatus" in proposal)) return null;
  return {
    format: "Conference Hall JSON",
    event: { name: text(root.name) },
    entries: proposals.map((proposal, index) => {
      return {
        where: entryNumber(index),
        key: text(proposal.id),
        title: text(proposal.title),
        abstract: text(proposal.abstract),
        notes: text(proposal.references),
        language: text(list(proposal.languages)[0]),
        track: text(list(proposal.categories)[0]),
        format: text(list(proposal.formats)[0]),
        state: proposal.confirmationStatus === "DECLINED" ? "withdrawn" : text(proposal.deliberationStatus),
        confirmed: proposal.confirmationStatus === "CONFIRMED",
        speakers: objects(proposal.speakers).map((speaker) => ({
          key: text(speaker.id),
          name: text(speaker.name),
          email: text(speaker.email),
          biography: text(speaker.bio),
        })),
      };
    }),
  };
}
