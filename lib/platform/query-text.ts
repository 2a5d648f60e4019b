import { storableText } from "./parse-input";

/** A filter's value from the address bar, where one that makes no sense is ignored. */
export const optionalFilter = storableText(200).min(1).optional().catch(undefined);
