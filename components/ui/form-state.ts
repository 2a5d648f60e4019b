export interface FormState {
  notice?: string;
  /** A link or token that is shown once, under the notice. */
  secret?: string;
  error?: string;
  /** Messages by field name. */
  fields?: Record<string, string>;
  /** What was sent, by field name, if it was not saved. */
  typed?: Record<string, string[]>;
}

export type FormAction = (state: FormState, form: FormData) => Promise<FormState>;
