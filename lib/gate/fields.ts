import { LIMITS, type Field, type ProposalText } from "./screening";

export interface FieldText {
  field: Field;
  text: string;
  /** The field as a speaker would name it. */
  label: string;
  limit: number;
}

/** Every field in reading order: the one list that the form checks and the scan both go by. */
export function fieldsOf({ title, abstract, speakers = [] }: ProposalText): FieldText[] {
  return [
    { field: "title", text: title, label: "title", limit: LIMITS.title },
    { field: "abstract", text: abstract, label: "abstract", limit: LIMITS.abstract },
    ...speakers.flatMap(({ name, biography }, index): FieldText[] => [
      { field: `speakers.${index}.name`, text: name, label: "name", limit: LIMITS.name },
      { field: `speakers.${index}.biography`, text: biography, label: "biography", limit: LIMITS.biography },
    ]),
  ];
}
