import { wordSet } from "./word-set";

const BY_LANGUAGE = {
  en: wordSet(`
    a an the and or but nor so yet if then than as of in on at to for from by with without within into onto out up
    down over under about across after before between through during against among around behind beyond along via per
    toward towards upon off is are was were be been being am do does did done have has had having will would shall
    should can could may might must cannot not no i me my we us our you your he him his she her it its they them their
    this that these those there here what which who whom whose when where why how whether while because since until
    although though all any each every some many much more most other others another such both either several few own
    same very too also just only even still often already again ever never rather instead plus including like one ones
    ll ve re don doesn didn isn aren won let lets get gets got make makes made making use uses used using way ways
    thing things itself themselves yourself now well really anything anyone something someone everything everyone
    nothing`),
  de: wordSet(`
    der die das den dem des ein eine einen einem einer eines und oder aber doch denn sondern als wie wenn weil dass ob
    in im an am auf aus bei beim mit nach von vom vor zu zum zur für über unter durch gegen ohne um ins zwischen ist
    sind war waren sein wird werden wurde wurden hat haben hatte kann können soll sollen muss müssen will wollen lässt
    lassen ich wir ihr sie er es man sich uns euch ihre ihren ihrer seine seinen seiner unser unsere dieser diese
    dieses diesem diesen was wer wo warum welche welcher welchen nicht kein keine auch nur noch schon sehr mehr so
    dabei damit dazu dafür daran darum darauf sowie samt statt etwa bis alle viele einige andere anderen gibt geht`),
  es: wordSet(`
    el la los las un una unos unas y e o u pero sino que qué como cómo cuando donde cual cuál cuáles quien porque si
    de del al a en con sin por para sobre entre desde hasta hacia es son ser está están fue era ha han hay puede pueden
    se su sus lo le les nos me mi tu te este esta estos estas ese esa esto eso no más muy también ya todo todos toda
    todas cada otro otros otra otras algunos algunas nuestro nuestra nuestros mediante vamos hacer usar usando`),
  fr: wordSet(`
    le la les un une des du de et ou mais donc car que qui quoi dont où quand comment pourquoi si à au aux en dans sur
    sous avec sans pour par entre vers chez est sont être était été a ont avoir peut peuvent je nous vous il elle ils
    elles on se ce cet cette ces son sa ses leur leurs notre nos votre vos mon ma mes ne pas plus très aussi tout tous
    toute toutes comme qu lors puis ainsi afin quel quels quelle quelles quelques autre autres faire fait même grâce`),
  it: wordSet(`
    il lo la i gli le un uno una e ed o ma che chi cui come quando dove perché se di del dello della dei degli delle
    dell a ad al allo alla ai agli alle all da dal dalla dai in nel nella nei nelle nell con su sul sulla sui per tra
    fra senza è sono essere ha hanno può possono si ci vi suo sua suoi loro questo questa questi queste quello non più
    molto anche tutto tutti ogni altri alcuni alcune cosa quali quale fare proprio nostro nostra`),
  pt: wordSet(`
    o a os as um uma uns umas e ou mas que quem como quando onde porque se de do da dos das em no na nos nas ao aos
    com sem por pelo pela para pra sobre entre até é são ser está estão foi tem têm há pode podem eu nós você vocês ele
    ela seu sua seus suas este esta esse essa isso nesta neste nessa não mais muito também já todo todos cada outros
    alguns algumas qual quais vamos vou fazer usar usando além`),
  nl: wordSet(`
    de het een en of maar dat die dit deze wat wie hoe waarom waar als dan van in op aan met voor naar bij uit over
    door om te tot is zijn was wordt worden heeft hebben kan kunnen zal ik we wij je jij ze zij er niet geen ook nog`),
  pl: wordSet(`
    i a oraz lub albo ale że czy jak co kto który która które których dlaczego gdy kiedy w we z ze na do od po za o
    przez przy dla bez nad pod jest są być był będzie ma mają może można się to ten ta te tym tego tej ich jego nie
    tak też także również tylko już bardzo jako aby by czym jakie`),
  sk: wordSet(`
    a i aj alebo ale že či ako čo kto ktorý ktorá ktoré ktorú ktorých prečo keď kde v vo z zo s so na do od po za o
    pri pre bez nad pod k ku je sú byť bol bude má majú môže sa si to ten tá tento táto tejto tomto ich jeho nie tak
    len už veľmi aby by sme som aké nebo jak proč který které jsou pro se`),
  tr: wordSet(`ve veya ama ile için bu şu bir de da mi ne nasıl neden gibi kadar daha çok en her olan olarak ise`),
  ru: wordSet(`
    и а но или да что чтобы как когда где почему зачем если чем кто в во на с со к ко по за из от до для без при про о
    об у над под между через это этот эта эти этого этом тот то том того так такое я мы вы он она оно они его ее их им
    нас вам вас наш свой свои своих себя не ни же ли бы уже еще только также тоже очень все всех есть быть был была
    были будет может можно нужно который которая которые которых какие какой`),
  he: wordSet(`
    של את על עם אל או אבל גם כי אם מה מי איך כיצד למה מדוע זה זו זאת אלה הוא היא הם הן אני אנחנו אנו יש אין לא כל כמו
    בין עד כדי רק עוד יותר מאוד אשר בו בה לו לה שלו שלה שלהם הזו הזה ומה ואיך וכיצד ועל ניתן אפשר`),
  fa: wordSet(`
    و در به از که را با برای این آن یک تا بر هم نیز یا اما اگر چه چرا است هست بود شد شده شود میشود می ها های ای کرد
    کردند کند کنند کردن دارد داد خود ما او آنها هر همه درباره مورد سپس توسط روی بین پس چگونه
    في من على إلى عن مع هذا هذه التي الذي أن كيف لا هو هي`),
  ko: wordSet(
    `그리고 그러나 하지만 또한 대한 대해 위한 위해 통해 있는 있습니다 합니다 하는 있다 어떻게 이런 이를 같은 함께`,
  ),
};

export type Language = keyof typeof BY_LANGUAGE;

/** Folded function words of all the languages above. */
export const STOP_WORDS: ReadonlySet<string> = new Set(Object.values(BY_LANGUAGE).flatMap((words) => [...words]));

const LANGUAGES_OF = new Map(
  [...STOP_WORDS].map((word) => [
    word,
    (Object.keys(BY_LANGUAGE) as Language[]).filter((language) => BY_LANGUAGE[language].has(word)),
  ]),
);

/** The language whose function words these folded words use most, or null if they use under two. */
export function guessLanguage(words: readonly string[]): Language | null {
  const counts = new Map<Language, number>([["en", 0]]);
  for (const word of words) {
    for (const language of LANGUAGES_OF.get(word) ?? []) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  const [language, count] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  return count >= 2 ? language : null;
}
