/** What a column can hold, with the label that the mapping step shows. Several columns may hold one field. */
export const FIELDS = {
  id: "Session id",
  title: "Title",
  subtitle: "Subtitle",
  abstract: "Abstract",
  description: "Description",
  notes: "Private notes",
  language: "Language",
  track: "Track",
  format: "Format",
  duration: "Length",
  state: "State",
  speakers: "Speaker names",
  firstName: "First name",
  lastName: "Last name",
  email: "Email",
  biography: "Biography",
  speakerId: "Speaker id",
  room: "Room",
  day: "Date",
  start: "Start",
  end: "End",
} as const;

export type Field = keyof typeof FIELDS;

export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

/** The field of each column, in order; null for a column that is left out. */
export type Mapping = (Field | null)[];
