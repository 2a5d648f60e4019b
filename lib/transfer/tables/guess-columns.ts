import { type Field, FIELD_NAMES, type Mapping } from "./fields";

/** Whole headers, best first: of two columns for one field, the one named earlier here is taken. */
const NAMES: Record<Field, string> = {
  id: "guid|id|session id|proposal id|submission id|talk id|paper id|code|uuid|key",
  title:
    "proposal title|session title|talk title|title|titel|titre|titulo|titolo|tytul|タイトル|标题|標題|제목|название|session name|talk name|session|talk|presentation|vortrag",
  subtitle: "subtitle|untertitel|sous titre|subtitulo",
  abstract:
    "abstract|summary|elevator pitch|zusammenfassung|kurzbeschreibung|kurzfassung|resume|resumen|resumo|samenvatting|概要|摘要|аннотация",
  description:
    "description|details|beschreibung|descripcion|descricao|descrizione|beschrijving|opis|説明|描述|описание",
  notes:
    "notes|internal notes|owner notes|comments|additional info|notizen|interne notizen|anmerkungen|remarques|notas|備考",
  language: "language|content locale|locale|lang|sprache|langue|idioma|lingua|taal|言語|语言|язык",
  track: "track|tracks|category|theme|thema|kategorie|categorie|categoria|トラック|topic|topics",
  format: "format|session format|session type|submission type|talk format|type|typ|einreichungstyp|formato|tipo",
  duration: "scheduled duration|duration|length|minutes|dauer|lange|duree|duracion|duracao|durata|duur",
  state: "state|status|proposal state|decision|statut|etat|estado|stato",
  speakers:
    "speaker names|speakers|speaker|speaker name|presenters|presenter|authors|author|persons|full name|your name|vortragende|referent|referenten|referentin|sprecher|intervenant|intervenants|orateur|orateurs|ponente|ponentes|palestrante|palestrantes|relatore|spreker|登壇者|発表者|讲者|докладчик|name|nombre|nom|nome|naam|owner",
  firstName: "first name|firstname|given name|vorname|prenom",
  lastName: "last name|lastname|surname|family name|nachname|apellido|apellidos",
  email:
    "speaker emails|speaker email|email|e mail|emails|email address|e mail address|e mail adresse|adresse e mail|mail|correo|メールアドレス|owner email|username",
  biography: "biography|bio|speaker bio|biografie|biographie|biografia",
  speakerId: "speaker ids|speaker id",
  room: "room|room name|hall|stage|raum|saal|salle|sala|zaal|会場|部屋|зал|location|venue|ort|lieu",
  day: "start date|date|datum|fecha|data|日付|日期|дата|day|tag|jour|dia",
  start:
    "start|starts|starts at|start at|scheduled at|start time|begin|begins|beginn|debut|inicio|inizio|開始|开始|начало|date time|datetime|time|time slot|uhrzeit|zeit|heure|hora|when|from|von",
  end: "end|ends|ends at|end at|end time|finish|ende|fin|fim|fine|終了|结束|конец|until|to|bis",
};

/** For forms, whose headers are questions. The first that matches decides; null marks a lookalike to leave out. */
const KEYWORDS: [Field | null, RegExp][] = [
  [
    null,
    /^(have|has|do|does|did|are|is|will|would|can|i) |\b(job|pending|timestamp|submitted|created|updated|picture|photo|image|url|link|twitter|company|organi[sz]ation|shirt|score|rating|count|informed|confirmed|programming|level|agree|consent)\b/,
  ],
  ["email", /\be ?mails?\b|correo|courriel/],
  ["biography", /\bbio(gra\w+)?\b|about (you|yourself|the speaker)\b/],
  ["firstName", /\b(first|given) name\b(?! and)/],
  ["lastName", /(?<!and )\b(last|family) name\b/],
  [
    "title",
    /\b(title|titre|titulo|titolo)\b|titel\b|\bname of (your|the) (talk|session|presentation|workshop)|タイトル/,
  ],
  ["abstract", /\b(abstract|summary|pitch|resumen?|resumo)\b|概要/],
  ["description", /\b(description|describe|descripcion|outline)\b|beschreibung|\b(talk|session) (is )?about\b/],
  ["notes", /\b(notes?|comments?|anything else)\b/],
  ["language", /\b(language|langue|idioma)\b|sprache/],
  [
    "format",
    /\bformat\b|\b(type|kind) of (talk|session|proposal|presentation)|\b(talk|session|proposal|presentation) type\b/,
  ],
  ["duration", /\b(duration|length|how long|dauer|duree)\b/],
  ["track", /\b(track|category)\b/],
  ["state", /\bstatus\b/],
  ["room", /^(\w+ )?room( \w+)?$/],
  ["day", /^(session|talk|event|scheduled?|presentation) (date|day)$/],
  [
    "start",
    /^(time|session|talk|event|slot|scheduled?) (start|time)( time)?$|^start (date ?time|utc|local)$|^(start|anfangs)zeit$/,
  ],
  ["end", /^(time|session|talk|event|slot|scheduled?) end( time)?$|^end (date ?time|utc|local)$|^endzeit$/],
  [
    "speakers",
    /\b(your|full|speakers?|presenters?)( s)? names?\b|^names? |^(co ?)?(speaker|presenter|author)s?( \d| s)?( names?)?$|vortragende|^(dein|ihr) name|^(votre|tu|su|seu) nom/,
  ],
];

/** Fields for which every matching column counts, such as "Speaker 1" and "Speaker 2". */
const REPEATABLE = /^(co ?(speaker|presenter|author)|(speaker|presenter|author) ?\d)/;

/** Microsoft Forms, Typeform and Qualtrics: their "Start time" is when someone opened the form. */
const FORM_TIMES = /^(completion time|fertigstellungszeit|submit date( utc)?|recorded date)$/;

const RANKS = new Map(
  FIELD_NAMES.flatMap((field) => NAMES[field].split("|").map((name, rank) => [foldHeader(name), { field, rank }])),
);
const KEYWORD_RANK = 100;

/** Lower case, no accents or punctuation, and camelCase taken apart. */
export function foldHeader(header: string): string {
  return header
    .slice(0, 200)
    .replace(/([a-z]{2})([A-Z])/g, "$1 $2")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

function match(header: string): { field: Field; rank: number } | null {
  const folded = foldHeader(header);
  const exact = RANKS.get(folded);
  if (exact) return exact;
  // "Start (date)" is a date, but "End (date)" is no end and "Abstract (shown in public)" is an abstract.
  const bare = foldHeader(header.slice(0, 200).replace(/\([^()]*\)/g, ""));
  if (/\((date|datum)\)/i.test(header)) return RANKS.get(bare)?.field === "start" ? { field: "day", rank: 0 } : null;
  const near = RANKS.get(bare);
  if (near) return { field: near.field, rank: near.rank + KEYWORD_RANK / 2 };
  const field = KEYWORDS.find(([, pattern]) => pattern.test(bare))?.[0];
  return field ? { field, rank: KEYWORD_RANK } : null;
}

export function guessField(header: string): Field | null {
  return match(header)?.field ?? null;
}

export function guessColumns(headers: readonly string[]): Mapping {
  const matches = headers.map(match);
  const best = new Map<Field, number>();
  matches.forEach((found, column) => {
    if (found && found.rank < (matches[best.get(found.field) ?? -1]?.rank ?? Infinity)) best.set(found.field, column);
  });
  const mapping = matches.map((found, column) => {
    if (!found) return null;
    const repeats = found.field === "notes" || REPEATABLE.test(foldHeader(headers[column] ?? ""));
    return repeats || best.get(found.field) === column ? found.field : null;
  });
  return settle(mapping, headers.map(foldHeader));
}

/** Headers whose meaning depends on their neighbours. */
function settle(mapping: Mapping, headers: string[]): Mapping {
  const has = (field: Field): boolean => mapping.includes(field);
  const named = (field: Field, ...names: string[]): boolean => names.includes(headers[mapping.indexOf(field)] ?? "");
  const change = (from: Field, to: Field | null): void => void (has(from) && (mapping[mapping.indexOf(from)] = to));

  if (has("firstName") && !has("lastName") && named("speakers", "name", "nom")) change("speakers", "lastName");
  if (has("firstName") && named("speakers", "owner")) change("speakers", null);
  // A speaker's home town and a form's date are no schedule.
  if (!has("start") && named("room", "location", "ort", "lieu")) change("room", null);
  if (!has("start") && !has("room")) change("day", null);
  if (headers.some((header) => FORM_TIMES.test(header)))
    for (const field of ["day", "start", "end"] as const) change(field, null);
  if (!has("title")) {
    const hasOtherSpeakers = has("speakers") && !named("speakers", "name");
    if (named("track", "topic", "thema")) change("track", "title");
    else if (hasOtherSpeakers && headers.includes("name")) mapping[headers.indexOf("name")] = "title";
  }
  return mapping;
}

/** How much a row looks like a header: the number of different fields that it names. */
export function headerScore(row: readonly string[]): number {
  return new Set(row.map(guessField).filter(Boolean)).size;
}
