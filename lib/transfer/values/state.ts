const WORDS = {
  submitted:
    "submitted|new|pending|nominated|open|in review|under review|review|undecided|unconfirmed|accept queue|decline queue|eingereicht|soumis",
  accepted:
    "accepted|accept|approved|selected|scheduled|yes|angenommen|akzeptiert|accepté|acceptée|aceptada|aceptado|confirmed|bestätigt|confirmé|confirmée|confirmada|confirmado",
  waitlisted: "waitlist|waitlisted|wait list|waiting list|backup|reserve|warteliste",
  rejected: "rejected|reject|declined|not accepted|no|abgelehnt|refusé|refusée|rejeté|rechazada|rechazado",
  withdrawn: "withdrawn|canceled|cancelled|deleted|draft|zurückgezogen|abgesagt|annulé|retiré|retirada",
};

export type EntryState = keyof typeof WORDS;

const STATES = new Map(
  Object.entries(WORDS).flatMap(([state, words]) => words.split("|").map((word) => [word, state as EntryState])),
);

export function parseState(written: string): EntryState | null {
  return STATES.get(written.normalize("NFKC").toLowerCase().replace(/[_-]/g, " ").trim()) ?? null;
}

export function meansConfirmed(written: string): boolean {
  return /^(confirm|best.{1,2}tigt)/i.test(written);
}
