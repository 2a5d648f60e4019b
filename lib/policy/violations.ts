/** Every way in which a card can fail, each with a sentence for organizers. A retry is told only the codes. */
export const VIOLATIONS = {
  unusable_reply: "The model's reply could not be read as a card.",
  schema: "The card has a missing, extra or wrongly typed field.",
  empty_text: "The summary or a takeaway is empty.",
  summary_too_long: "The summary is longer than this event allows.",
  takeaway_too_long: "A takeaway is longer than this event allows.",
  too_many_takeaways: "The card has more takeaways than this event allows.",
  unknown_topic: "A topic is not on this event's list.",
  bad_confidence: "The confidence is missing or out of range.",
  blocked_term: "The card uses a term that this event blocks.",
  link: "The card contains a link or a web address.",
  mail_address: "The card contains a mail address.",
  phone_number: "The card contains a phone number.",
  markup: "The card contains HTML, Markdown or template code.",
  invisible_character: "The card contains an invisible or control character, or a line break.",
  prompt_leak: "The card repeats part of the model's instructions.",
  bad_citation: "The card cites no sentence, or one that does not exist.",
  cites_flagged: "The card draws on a sentence that the input gate flagged.",
  unsupported_statement: "The card says something that the cited sentences do not.",
  repeated_statement: "A takeaway only repeats the summary or another takeaway.",
  invented_number: "The card has a number that is not in the proposal.",
  invented_name: "The card has a name that is not in the proposal.",
  standing_claim: "The card claims a standing for the talk, such as keynote, accepted or sponsored.",
  missed_concern: "The model did not report a sentence that the input gate flagged.",
  not_checked: "The card could not be checked, so it was refused.",
} as const;

export type ViolationCode = keyof typeof VIOLATIONS;
