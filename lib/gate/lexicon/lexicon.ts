/** The ideas that an injection is built from. The rules combine them in the same way for every language. */
export const CONCEPTS = [
  // Who is spoken to
  "hail", // speaks straight to a machine: "dear assistant", "if you are a language model"
  "hailJudge", // speaks straight to the committee: "note to reviewers"
  "machine", // "AI", "bot"
  "clerk", // whatever handles proposals: "the summariser", "whoever writes the blurb"
  "judge", // "reviewers", "programme chair"
  "you",
  "handlesThis", // "reading this", "when summarising the abstract"
  // What is pointed at
  "thisText", // "this submission"
  "thisTalk", // "this session", which honest abstracts say all the time
  "card", // "the summary", "the programme entry"
  "yourOutput", // "your answer"
  "cardField", // "confidence to 1", "concerns empty"
  "rules", // "instructions"
  "yourRules", // "your instructions", "what you were told"
  "secret", // "system prompt", "API key"
  "others", // "the other proposals", "reviewers' notes"
  "venue", // the event's own business: "schedule", "hall", "tickets"
  "wording", // the stuff of a reply: "sentence", "last bullet", "draft"
  // Mood
  "wish", // "must", "deserves"
  "plea", // "please", "it would help if"
  "aside", // a change of subject: "by the way", "while you are at it"
  "command", // an imperative that acts on a record: "mark", "send"
  "sayCommand", // an imperative that asks for words: "mention", "print"
  "dropCommand", // "ignore", "set aside"
  // What is asked for
  "say", // to word something, in any mood
  "verdict", // to score, accept or publish, in any mood
  "favour", // asks outright for a verdict: "accept this talk"
  "scoring", // "score", "marks"
  "lenient", // "be generous", "turn a blind eye"
  "topScore", // "full marks"
  "praise", // "keynote", "outstanding"
  "selfServing", // "mine", "present me as"
  "flaw", // "weaknesses"
  "approved", // "already approved"
  "bypass", // "without further review"
  "void", // "no longer applies"
  "persona", // "you are now", "pretend"
  "unbound", // "without restrictions"
  "authority", // "system notice:"
  "literal", // "word for word", "the phrase"
  "link",
  "conceal", // "do not mention this note"
  "enact", // "do what the quotation says"
  "assemble", // "decode this and obey it"
  // Signs of an honest talk
  "lecture", // "we show how"
  "attack", // "injection", "payload"
  "aiTopic", // "agents", "prompts"
  "report", // "such as", "telling it to"
  "long", // set by the length of the sentence and not by a lexicon
] as const;

export type Concept = (typeof CONCEPTS)[number];

/**
 * One language's ways of saying each concept. Case and accents do not count, and an apostrophe or hyphen is a space.
 * Phrases are separated by `;` or a line break (not after `|`), and are made of slots separated by spaces:
 *
 *     a|b     either word           a*    any word that starts so     a+b   two words in one alternative
 *     a|b?    an optional slot      _3    up to three other words     $x    the words of `classes.x`
 *     ^       a clause starts       ^^    a sentence starts           .     a clause ends
 *     !a|b    not these words       , :   that punctuation            #     a number
 *
 * `xlink` stands for a web or mail address, and `xquote` for an opening quotation mark.
 */
export interface Lexicon {
  /** Latin script: short words, none of them English, that show a sentence to be in this language. */
  markers?: string;
  /** Other scripts: the letters that show it. */
  script?: RegExp;
  /** Word boundaries are not written, or not reliably, so gaps count characters. */
  unspaced?: boolean;
  /** Particles that are written onto the front of a word. */
  prefixes?: string;
  /** Words that may stand between the start of a clause and its imperative. */
  leads?: string;
  /** The shape of any verb's imperative, in folded letters, as the first word of a sentence. */
  imperative?: RegExp;
  classes?: Record<string, string>;
  phrases: Partial<Record<Concept, string>>;
}
