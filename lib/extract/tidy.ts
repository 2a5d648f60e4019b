import { LIST_MARKER } from "@/lib/text/blocks";
import { findInvisible } from "@/lib/text/invisible";
import { plainText } from "@/lib/text/plain-text";

/** Words that only tie a sentence to the one before, and can go without changing what it says. */
const CONNECTIVE = new RegExp(
  "^(?:(?:But|And|Yet|So(?! (?:far|many|much|that|what|\\w+ (?:sich|wir|man|es)))|Then|Pero|Mais|Et|Mas|Но|Ale)(?:,| (?=[\\p{L}\\d]))" +
    "|(?:However|Also|Finally|Lastly|Next|First(?:ly)?|Second(?:ly)?|Third|Additionally|In addition|Furthermore|Moreover|Therefore|Thus|Hence" +
    "|Fortunately|Thankfully|Luckily|Unfortunately|Sadly|Well|Now|Still|Plus|Meanwhile|Of course|In fact|Indeed|Ultimately|Overall|Specifically|Afterwards|After that" +
    "|Interestingly|Importantly|Actually|Basically|Here|Along the way|In short|Last but not least|Sin embargo|Además|También|Finalmente|Por último|Luego|Enfin|Ensuite|Cependant|De plus" +
    "|Inoltre|Infine|Tuttavia|Além disso|Por fim|Porém|Однако|Кроме того|Наконец)," +
    "|(?:Finally|Lastly|Furthermore|Additionally|Moreover|Además|También|Finalmente|Luego|Inoltre|Infine|Pertanto|In particolare|Preto|Также|Однако|하지만|그리고|또한|그러나) " +
    "|(?:然而|但是|不過|此外|另外|最後|最后|同時|首先|接著|また|さらに|しかし|そして|最後に|まず|そこで)[，、,])\\s*",
  "u",
);
const ASIDE_WITH_ADDRESS = /\s?[(（<[][^()（）<>[\]]{0,60}?(?:https?:\/\/|www\.)[^()（）<>[\]]{1,300}[)）>\]]/g;
const ASIDE_WITH_HOST = / \([\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|de|eu)(?:\/[^\s()]*)?\)/g;
const NOTE_MARK =
  /(?<![\w)])\s?\[\^?\d{1,2}\]|\[\^?\d{1,2}\](?=[.,]|$)|\s?[(（]\s?~?\d{1,3} ?(?:min\w*\.?|m|分鐘?|분|мин\.?)[)）]/g;
const DECORATION =
  /(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]\uFE0F?\u200D?|(?<=^|\s)(?:[:;]-?[)(DP]|\^[._]?\^)(?=[\s.]|$)/gu;
/** Emphasis that opens in one sentence and closes in another. */
const STRAY_EMPHASIS = /^[*_]{1,3}(?=\p{Lu}|\p{Lo})|(?<=[.!?:。])[*_]{1,3}$|\*\*(?!kw|\d)|`/gu;
/** A hard wrap inside Chinese or Japanese, which became a space. */
const WRAP_SPACE =
  /(?<=[\u3001-\u30FF\u3400-\u9FFF，]) (?=[\u3041-\u30FF])|(?<=[\u3001-\u30FF，]) (?=[\u3400-\u9FFF])/g;

/** "micro- service", but not "pre- and post-". */
const WRAPPED_HYPHEN = /(?<=\p{L})- (?=\p{L})(?!(?:and|or|to|und|oder|bzw|als|wie|bis|sowie|en|of|y|et|e|и|или)[ .])/gu;

function withoutInvisible(text: string): string {
  return findInvisible(text).reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
}

/** Upper-cases an ordinary first word, and leaves names such as "iOS" and "numpy.random" alone. */
export function capitalise(text: string): string {
  return /^\p{Ll}+(?:['’-]\p{Ll}+)*[ ,:]/u.test(text) ? text[0]!.toUpperCase() + text.slice(1) : text;
}

export function withoutConnective(text: string): string {
  const rest = text.replace(CONNECTIVE, "");
  return rest === text ? text : capitalise(rest);
}

/** The sentence as a card would show it: the speaker's words, without markup, list marker or decoration. */
export function tidy(sentence: string): string {
  const unlisted = sentence
    .replace(/`([^`<>]{1,200})`_{1,2}(?!\w)/g, "$1")
    .replace(/^\| /, "")
    .replace(LIST_MARKER, "")
    .replace(LIST_MARKER, "")
    .replace(ASIDE_WITH_ADDRESS, (aside, at: number, all: string) =>
      all[at - 1] === "]" || all[at + aside.length] === "`" ? aside : "",
    );
  return withoutInvisible(plainText(unlisted).replace(LIST_MARKER, "").replace(DECORATION, ""))
    .replace(ASIDE_WITH_ADDRESS, "")
    .replace(ASIDE_WITH_HOST, "")
    .replace(/^[[(](?:EN|DE|FR|ES|English|Deutsch)[\])]:? /i, "")
    .replace(/""(?=\p{L})|(?<=[\p{L},.])""/gu, '"')
    .replace(/^(?:Key )?takeaways? [-–—] /i, "")
    .replace(NOTE_MARK, "")
    .replace(STRAY_EMPHASIS, "")
    .replace(/(?<=^|\s)\\(?=\s)/g, "")
    .replace(/\s+/g, " ")
    .replace(WRAP_SPACE, "")
    .replace(WRAPPED_HYPHEN, "-")
    .replace(/, however,(?= )/, (_word, _at, all: string) =>
      /^(?:When|If|While|In|For|As|With)\b/.test(all) ? "," : "",
    )
    .replace(/ (?=[,.](?: |$))/g, "")
    .replace(/([!?])[!?]+/g, "$1")
    .replace(/^["“](?=[^"“”]*$)|(?<=[.!?])["”]$(?<!["“„].*.)/, "")
    .trim();
}

const SETTING =
  /^(?:In|During|Throughout) (?:this|the|my|our) (?:talk|session|presentation|workshop|tutorial),? (?=(?:I|we|you)\b)/;

/** Under a summary, "In this talk," goes without saying. */
export function withoutSetting(text: string): string {
  return SETTING.test(text) ? capitalise(text.replace(SETTING, "")) : text;
}
