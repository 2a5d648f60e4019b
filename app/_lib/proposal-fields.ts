import type { Posted } from "./handle-form";

/** The proposal form's flat fields as a command's input. A speaker's row that was left empty is no speaker. */
export function proposalFields({ values }: Posted): object {
  const speakers = [];
  for (let index = 0; `speakers.${index}.name` in values; index += 1) {
    const [name, email, biography] = ["name", "email", "biography"].map((part) => values[`speakers.${index}.${part}`]);
    speakers.push({ name, email, biography });
  }
  const filledIn = speakers.filter((speaker) => Object.values(speaker).some((value) => value?.trim()));
  return { ...values, speakers: values.optionalSpeakers ? filledIn : speakers };
}
