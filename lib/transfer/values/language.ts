const ENGLISH = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

let codesByName: Map<string, string> | undefined;

/** Every two-letter language, under its English name and its own. */
function listLanguages(): Map<string, string> {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => ENGLISH.of(code) && Intl.getCanonicalLocales(code)[0] === code);
  return new Map(
    codes.flatMap((code) =>
      [ENGLISH, new Intl.DisplayNames([code, "en"], { type: "language" })].map((names): [string, string] => [
        (names.of(code) ?? code).toLowerCase(),
        code,
      ]),
    ),
  );
}

/** A language tag from "de", "pt_br", "de-formal", "German" or "Deutsch"; null if it is none of these. */
export function parseLanguage(written: string): string | null {
  const text = written.normalize("NFC").trim().toLowerCase();
  const [, code, region] = /^([a-z]{2,3})(?:[-_](?:([a-z]{2}|han[st])|[a-z]+))?$/.exec(text) ?? [];
  if (code && ENGLISH.of(code)) return Intl.getCanonicalLocales(region ? `${code}-${region}` : code)[0] ?? null;
  codesByName ??= listLanguages();
  return codesByName.get(text) ?? codesByName.get(text.split(" (")[0] ?? "") ?? null;
}
