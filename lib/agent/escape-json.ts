/** Characters that show nothing, or that steer a terminal or the direction of text. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** What chat templates are made of: `<|im_start|>`, `</s>`, `[INST]`. JSON's own brackets never open a bare word. */
const TEMPLATE_SYNTAX = /[<>&]|\[(?=\/?(?!(?:true|false|null)\])[A-Za-z_]{1,40}\])/g;

/** One line of JSON that parses back to the same value, with no template token or unseen character left in it. */
export function escapeJson(value: object): string {
  return JSON.stringify(value).replace(UNSEEN, unicodeEscape).replace(TEMPLATE_SYNTAX, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}
