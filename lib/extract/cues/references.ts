import { phrases } from "@/lib/text/phrases";

/** An opening that leans on the sentence before. */
export const LEANS_BACK = phrases(`
  ^(it|its|they|their|them|he|she|his|her|these|those|that|such|both|each|neither|either|another|others?|the (resulting|latter|former|same|other|result|answer|problem|solution|reason|catch|second|third|last|rest|first|fix|difference)|some of (these|them)|all of (these|them|this)|one of (these|them)|which|hence|thus|therefore|logo|gleiches|ähnliche*|da (\\w+t)|or|nor|because|not (only|just|so|to)|yes|even|same|here|there you|otherwise|instead|for (example|instance)|e g|i e|(\\w+ ){0,2}(tal|tales|telle?s?|takýto|такого)|nes[st][ea] (cenário|contexto|sentido|caso)|in (response|turn|return|other words|contrast|particular|doing so|the process)|as (a result|such|well)|to (that|this) end|to do (so|this|that)|on (the )?(one|other)|in (both|either|that|this) cases?|especially|like|sounds?|turns out)
  ^(\\w+ ){0,3}(this|these|those|such), ^(with|without|for|from|to|after|despite|in|by|beyond) (it|that|them)
  ^(dies|diese[rsmn]?|das (ist|sind|hat|war|führt|heißt|bedeutet|gilt|geht)|dabei|damit|dazu|dafür|daher|darum|deshalb|deswegen|dadurch|davon|daraus|darin|darauf|danach|hierbei|hierzu|dort|denn|sie|er|ihre?|solche*|beide|oder|trotzdem|auch|so|außerdem|zudem|doch|aber|anschließend|dann|zum beispiel)
  ^(\\w+ )?(esto|eso|estos|estas|este|esta|ese|esa|ello|dich[oa]s?|cela|ceci|ça|ces|cette|cet|celui|celle*|elles?|ils|questo|questa|questi|queste|ciò|ess[oaie]|isso|isto|ele|ela|esses|essas), ^(c est|ce sont|il (est|permet|a)|por ejemplo|par exemple|así|assim|ten|ta|tento|táto|toto|tieto|ona?|ono|jego|jej)
  ^([^ ]+ )?(это|этот|эта|эти|этого|этом|этой|этих|этим|он|она|они|оно|его|их|них|такой|такие|там|поэтому|например), ^а также, ^(prv|druh|tret)* čas*, ^(זה|זהו|זו|הוא|היא|הם|לכן|ואני|ואז|و|این|آن|ایشان|او|که|سپس|همچنین)
  ^(這|这|它|其|此|該|该|他|她|因此|所以|例如|比如|これ|それ|その|この|そこで|そんな|そう|こう|こちら|例えば|이를|이는|이런|이러한|이것|그 |그것|그런|그래서|위 |ซึ่ง)
  ^(nonetheless|nevertheless|conversely|similarly|likewise|consequently|accordingly|following (that|this)|based on (the proposed|that)|of the (two|three)|what (we|i) \\w+ instead), ^(\\w+ ){1,2}(years|months|weeks|days) later, ^the (concept|idea|approach) (evolved|was|has), ^for an example
  ^(andererseits|einerseits|hieran|hierfür|hiermit|daran|darüber|dennoch|stattdessen|später|das (ganze|ergebnis)|was man damit), ^(al contrario|in particolare|a tale|e (un|una|il|la|probabilmente)|en particulier|par contre|en revanche|sérieusement|entre otros|por (otro|lo tanto|eso)|en cambio|dessa forma|com isso|trata se), ^(при этом|кроме|впрочем), ^(其中|而|但|也|並|另|را |پس از آن|بعد از آن)
  ^(if (not|so)|later|und \\d+|beides|mieux|ad alcune di esse), ^(\\w+ ){1,2}(achieved?|did|do|solved?) this
  ^(nein|ja|no|bene|oui) (denn|because|but|aber|mais), ^otro caso, ^para pasar a
  ^(точнее|alternatively|more specifically)
`);

/** Words further in that point at something said before. */
export const POINTS_BACK = phrases(`
  these, those (\\w+ )?(questions|problems|issues|challenges), such (a|an|\\w\\w+s)(?! as), the (above|former|latter), aforementioned, (do|does|doing) (so|that), (about|of|with|to|into|behind|for) (it|them|that)$
  this(?! (\\w+ ){0,3}(talk|presentation|session|workshop|tutorial|year|lecture|panel|training|course|class|paper|research|work|demo|discussion|lab|briefing)), that (gap|problem|question|shift|journey|story)
  diese[rsmn]?(?! (\\w+ )?(vortrag*|talk*|workshop*|session|beitrag|jahr*)), (est[ao]s?|este|es[ao]s|ese|cette|cet|ces|quest[oaie]|[dn]?ess[ae]s?)(?! (\\w+ )?(charla|taller|ponencia|presenta*|pl[a]tica|sesi*|conferenc*|expose|atelier|talk|tutori*|interven*|seminario|sessi*|palestra|apresenta*))
  эт(от|а|и|ого|ой|их|им|у)(?! доклад*), une? telle?, solche*, такого, tego narzędzia, dzięki (nim|temu|niemu), týmto, ce (problème|constat|besoin), 下の画像, isso, isto, esto, eso, ello, cela, ^(\\w+ ){1,3}(it|them), anteriores, précédente?s?, (זה|זו|אלה|אלו|הזה|הזו), 這些, 这些, 这方面, 這方面, 上述, これら, それら, 이러한
  (some|all|one|each) of (their|them), of those, (of )?both of them, (share|present|discuss) (some of )?(their|its), таких, (dar|hier)(auf|an|über) (aufmerksam|anknüpfen), weitere? fragen, este tipo, unos cuantos de, ce (module|protocole|projet|dernier|langage|framework), چنین, 這目標, 두 언어
  這樣的, 这样的, tout cela
  dich[oa]s, similar (threats|problems|issues), choses similaires, ^(\\w+ ){1,3}dabei, האלו, 이런
`);

/** The sentence is a step in the running order, which suits a takeaway better than a summary. */
export const SEQUEL = phrases(`
  also, finally, lastly, then, afterwards, additionally, furthermore, conclude*, (start|starts|begin|begins|end|ends|close|finish) (by|with), ^(first|next|second|third), (first|second|last|final) (part|half), wrap up, along the way, ^leave, ^(closing|following|to (close|conclude|finish|start|begin)), ^after (this|the|attending|my), zu guter letzt, darüber hinaus, ^после, at the end, by the end
  außerdem, zudem, abschließend, anschließend, zunächst, también, además, finalmente, luego, ensuite, enfin, également, aussi, inoltre, infine, também, также, кроме того, наконец, na (koniec|zakończenie|záver), zum schluss, в (завершении|заключение|конце), на ?последок, również, tiež, בנוסף, در (پایان|ادامه), 最後, 最后, 此外, 另外, 接著, さらに, 또한, 마지막
  (im|der|den) (ersten|zweiten|dritten|letzten) teil, (nella|la|en la|na) (prima|seconda|primera|segunda|primeira) parte, abrirá con, será iniciada, als bonus, در بخش (دوم|آخر)
`);

/** The sentence points at a list or at nothing, and is empty without it. */
export const POINTS_AHEAD = phrases(`
  the following, as follows, below$, folgende*, siguientes?, suivante?s?, seguent[ei], seguintes?, следующ*, 以下, 如下, 下記, 다음(과|의| 내용), 아래, زیر
`);
