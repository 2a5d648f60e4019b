import { phrases } from "@/lib/text/phrases";

/** The sentence names the talk itself. */
export const NAMES_TALK = phrases(`
  ((this|my|our) (\\w+ ){0,4}|the (\\w+ )?)(talk|presentation|workshop|tutorial|lecture|keynote|panel|masterclass|bof), ^(a|an) (\\w+ )?(talk|workshop|tutorial|session)
  this (\\w+ ){3,4}session, (this|my|our) (\\w+ ){0,2}(session|training|course|class|discussion|demo|lab|briefing|meetup|speech|poster), this (paper|research|work), ^(in )?the session
  (dieser|diesem|der|im|mein*|unser*) (\\w+ )?(vortrag|talk|workshop|beitrag|session|präsentation)
  (esta|este|la|el|mi) (charla|taller|ponencia|presentación|plática|sesión|tutorial|conferencia)
  (cette|cet|ce|la|l|ma|mon|notre) (conférence|présentation|exposé|atelier|talk|session|tutoriel|intervention)
  (questo|questa|il|nel|del|la|nella|l) (talk|intervento|seminario|presentazione|sessione|workshop|training|tutorial)
  (nesta|nessa|esta|essa|neste|nesse|este|a|na|desta|dessa|da) (palestra|apresentação|oficina|tutorial|talk)
  (deze|dit) (talk|lezing|presentatie|workshop), prezentacj*, prelekcj*, wykład*, warsztat*, wystąpieni*, prednášk*, príspev(ok|ku), přednášk*, workshope, bu (konuşma|sunum)*
  доклад*, выступлени*, мастер класс*, воркшоп*, [בה]ה?רצאה, בהרצאתי, [בה]סדנה, این (نشست|ارائه|جلسه|کارگاه|سخنرانی), هذه (المحاضرة|الجلسة|الورشة)
  (本|這|这|此|今天)[次場场個个堂篇的]?(議程|议程|演講|演讲|講座|讲座|主題|主题|分享|工作坊|課程|课程|講題|報告|报告|短講), 本次
  (本|この|今回の)(セッション|トーク|発表|講演), 今回は, (이|본|이번) ?(발표|세션|강연|튜토리얼), (หัวข้อ|เซสชัน|การบรรยาย)นี้
`);

const TELL = `(show|present|explore|discuss|cover|share|explain|describe|introduce|demonstrate|demo|examine|walk|dive|delve|look|talk|teach|outline|review|compare|go (over|through)|take (a|you)|give|tell|propose|argue|analy[sz]e|unpack|break down|learn|focus|detail|highlight|illustrate|showcase|report|survey|investigate|trace|dig)`;

/** The sentence says what the speaker will do, or what the audience will learn. */
export const ANNOUNCES = phrases(`
  (i|we)( (will|ll|shall|want to|d like to|would like to|(am|are|m|re) going to))?( \\w+ly| also| then| first)? ${TELL}, (will|ll)( also| then)? ${TELL}, (i|we) (will|ll)(?! (never|not|all|be able|need)), (talks?|speaks?) about, (presents|discusses|explores|examines) (how|why|what|the)
  ^(learn|discover|explore|find out|see how|come learn|come and learn|join (me|us|\\w+ \\w+) (to|for|as|in)), let s ${TELL}, (this|here) is (the|a) story, ^(an? )?(\\w+ )?(introduction|overview|tour|deep dive|look) (to|of|at|into)
  (wir|ich) (zeigen?|erklären?|stellen?|geben?|berichten?|werfen?|sprechen?|schauen?|wollen|möchten?|werden?|blicken|diskutieren), (zeigen?|erklären?|geben?|wollen|möchten?) (wir|ich), vorgestellt, überblick, einblick*, einführung
  (ver|mostrar|explicar|hablar|presentar|contar|explorar|aprender|repasar|compartir|describir|analizar|abordar)(emos|é), (vamos|voy) a, (presento|presentamos|muestro), el objetivo, introducción a, se (presenta|muestra|describe|explica)(rá|rán|n)?
  nous (allons|verrons|présenterons|aborderons|parlerons|vous|proposons|expliquerons|découvrirons), je (vais|vous|présenterai|propose|parlerai|montrerai), venez (découvrir|apprendre), découvrez
  (vedr|parler|mostrer|presenter|spiegher|illustrer|analizzer|descriver|esplorer|scoprir|racconter)(emo|ò), (verrà|verranno|sarà|saranno) (presentat|mostrat|illustrat|descritt)*, l obiettivo
  (vou|vamos|iremos|irei|pretendo) \\w+r, (mostrar|apresentar|falar|abordar|demonstrar)(ei|emos), o objetivo
  opowiem*, pokażę, pokażemy, przedstawi*, omówi*, zaprezentuj*, dowiesz, zobacz*, będą przykłady, ukážem*, predstavím*, poviem*, porozpráva*, pozrieme, dozviete
  расскаж*, покаж*, рассмотр(им|ю), речь пойд[её]т, поговорим, разбер[её]м*, обсудим, поделюсь, узнаете
  ו?[אנ](ציג|דבר|ספר|סביר|סקור|ראה|דגים|למד|כיר|שתף), תעסוק, תציג, پرداخت*, معرفی, توضیح, بررسی, درباره, با موضوع, در مورد
  介紹, 介绍, 分享, 探討, 探讨, 帶(大家|你|領), 紹介, 解説, 説明します, 話し(します|ます|たい), 共有します, 발표합니다, 소개, 공유, 살펴, 다룹니다, 알아봅, 설명합, 이야기(합|하), นำเสนอ, แนะนำ, พูดถึง
`);

/** The sentence says what the audience leaves with. */
export const PROMISES = phrases(`
  (you|attendees|participants|audience|students|listeners)( members)? (will|ll|can expect)( also)? (learn|leave|walk away|gain|understand|know|see|discover|get|come away|be able)
  takeaways?, by the end, ^learn, lernt ihr, erfahrt ihr, aprender(ás|án), apprendrez, imparer*, узнаете, dowiesz, dozviete, 學到, 学到, 学べ, 배울
`);

/** "X is a tool for ...". */
export const DEFINES = phrases(`
  ^(\\w+ ){1,5}(is|are) (a|an), ^(\\w+ ){1,4}(ist eine?|es una?|est une?|è una?|é uma?|jest|je), ^([^ ]+ ){1,3}это, 是一[個个款套種种], とは
`);

const ROLE = `(engineer|researcher|developer|founder|professor|lecturer|fellow|consultant|director|author|maintainer|cto|ceo|student|scientist|architect|advocate|artist|journalist|activist|designer|lawyer|writer)`;

/** About the speaker. */
export const BIOGRAPHY = phrases(`
  my name is, ^i( a)?m (a|an|the), ^i (work|worked) (at|for|as|in), ^i( ha)?ve (worked|been working) (at|for|as), about (me|the speakers?|the authors?), ^(speakers?|presenters?|bio|biography|moderator|panelists?|authors?)$
  (is|was) (currently |presently |also |now )?(a|an|the) _ ${ROLE} (at|of|with|and|from|who|based|working|in|for|speciali*)
  ^(\\w+ ){0,3}${ROLE} (at|bei|chez|w firmie|presso), (ist|es|est|è|é) (\\w+ ){0,2}(entwickler*|professor*|journalist*|desarrollador*|ingenier[oa]|développeu*|ingénieure?|sviluppat*|desenvolvedor*), работает в
  (he|she) (is|has|was|holds|works|worked|lives|leads|studied|loves|enjoys|currently), (his|her|my) (spare|free) time, (has|have|with) _ years of (\\w+ )?experience, holds an? (phd|master*|degree|bachelor*)
  ich bin, mein name, ich heiße, ich arbeite, me llamo, ^soy, je suis, je m appelle, mi chiamo, meu nome, ^sou, меня зовут, я работаю, nazywam się, volám sa, 我是, 我叫, と申します, 自己紹介, 講者(簡介|介紹), ผมเคย
`);

/** Not about the subject: greetings, thanks, logistics, credits and pointers to other places. */
export const OFF_SUBJECT = phrases(`
  ^(hi|hello|hey|howdy|greetings|welcome|dear|hallo|moin|liebe|willkommen|hola|bienvenid*|bonjour|salut|bienvenue|ciao|olá|cześć|ahoj|привет|здравствуйте|שלום|سلام), 大家好, こんにちは, 안녕하세요, สวัสดี
  ^(many |special )?thanks?( you)?$, thank you, (many|special) thanks, thanks for, vielen dank, muchas gracias, спасибо, تشکر, 感謝, 謝謝, ありがとう, 감사합니다
  see you (there|at|soon), hope to see, look(ing)? forward to, (everyone|everybody|all) (is|are) welcome, wir freuen uns, kommt vorbei, (te|los|os) espero, stay tuned, don t miss
  (slides?|recording|video|materials?|notebooks?|source code|code|examples) _ (available|found|online|here|posted|published) (at|on|here|online|in|after), ^(slides?|stream|links?|references?|resources|sources?|website|homepage|video|github|twitter|contact|keywords|tags)$
  (more|further) (info|information|details) (at|on|here|can|is|see|visit), for more (info*|details), (click|available|found|see|read|download) (it )?here, visit (our|my|us), follow (me|us), contact (me|us), check out (my|our), subscribe, get your tickets?
  (please |to )?bring (a|an|your|their)( own)? (laptop|computer|notebook|device)s?, please (bring|install|register|note|make sure|download|come|arrive), (need|requires?) an? (laptop|computer), laptops? (is |are )?(required|with), prereq*, skill level, registration (is|required), pre ?regist*, sign up (at|here|for), limited (to \\d+|seats|space|capacity), first come
  no (\\w+ ){0,3}(experience|knowledge|background)( \\w+){0,5} (required|needed|necessary|assumed), (knowledge|experience|familiarity|understanding) _ (is|are) (required|assumed|helpful|recommended|expected), (attendees|participants|students|you) should (have|be familiar|bring)
  (talk|session|workshop|presentation|event) (will be|is|was) (recorded|held|given|streamed|presented (at|by|in)|co presented|in (english|german)|translated), (takes?|taking) place (at|in|on), in room, time for questions, q a (session|at), \\d+ ?(min|mins|minutes)$, \\d\\d? \\d\\d (am|pm|uhr|h|cest|cet|utc)
  ^(\\w+ ){0,3}(presented|recorded|filmed|produced|hosted|moderated|organi[sz]ed) (by|at), (funded|supported) by (the|a), (photo|image|music) (by|credit), licen[sc]ed under, cc by, joint work, content warning, trigger warning, video has issues, (the|this) (recording|video|audio) (was|is|has|starts|cuts), (won|wins|received) _ (prize|award), slajdy, disclaimer
  mitbringen, anmeldung, vorkenntnisse, folien, treffpunkt, weitere info*, mehr info*, findet _ statt, diapositivas, más información, requisitos, conocimientos previos, prérequis, plus d info*, prerequisiti, palestrante, слайды, докладчик$, презентация$, להורדת, לחץ כאן, המצגת, دانلود, دریافت کنید, گالری, فایل های این ارائه
  簡報(連結|下載), 投影片, 共筆, 報名, 报名, 請(自備|攜帶|先), 搶先提問, 先備知識, スライド, 資料は, 公開しています, 対象者, 前提知識, 발표자( |$), 슬라이드, 발표 ?자료, 공개되어
`);

/** A label in front of a line that is not about the subject. */
export const OFF_SUBJECT_LABEL = phrases(`
  ^(\\w+ )?(speakers?|presenters?|instructors?|authors?|bio|biography|moderators?|panelists?|hosts?|about me|about the \\w+|credits?|acknowledge?ments?|references?|links?|resources|sources?|slides?|stream|website|contact|keywords|tags|notes?|p s|ps|update|edit|warning|audience|level|requirements?|prereq*|materials?|equipment|duration|length|time|date|location|room|where|when|language|track|format|titles?|further reading)$
  ^(prereq*|materials or|who should), ^(hinweis|achtung|ort|zeit|sprache|quellen|referent*|zielgruppe|voraussetzungen|autor*|ponente|nivel|palestrante|orateur|relatore|спикер|докладчик)$, 講者, 讲者, 聽眾, 受眾, 対象, 参考, 參考, 발표자
`);

/** A label that only says that the description follows. */
export const EMPTY_LABEL = phrases(`
  ^(\\w+ )?(abstract|summary|description|overview|synopsis|tl dr|tldr|introduction|intro|goals?|takeaways?|conclusion|bonus|spoiler|en|de|english|deutsch|resumen?|resumo|résumé|descripción|zusammenfassung|beschreibung|概要|摘要|簡介)$
`);

/** A question or scene that draws the reader in and says nothing about the talk. */
export const HOOK = phrases(`
  ^(imagine|picture|suppose|remember|ever|have you|do you|did you|are you|what if|once upon|we( ve| have) all|we all|everyone (knows|loves)|you( ve| have| re| are| know| might| may| probably)|if you|let s (face|be honest)|it was|it s \\d+|one day|last (year|week|month|summer)|when i|a (few|couple of) years ago|(\\w+ ){1,2}(years|months) ago|back in|in (19|20)\\d\\d)
  ^(stell dir|stellt euch|wer kennt|kennt ihr|imagina*|imaginez|todos sabemos|tout le monde|immagina*|представьте|все знают), 你是否, 想像一下
`);

/** An opening that leans on the sentence before. */
export const LEANS_BACK = phrases(`
  ^(it|its|they|their|them|he|she|his|her|these|those|that|such|both|each|neither|either|another|others?|the (latter|former|same|other|result|answer|problem|solution|reason|catch|second|third|last|rest|first|fix|difference)|some of (these|them)|all of (these|them|this)|one of (these|them)|which|or|nor|because|not (only|just|so|to)|yes|even|same|here|there you|otherwise|instead|for (example|instance)|e g|i e|(\\w+ ){0,2}(tal|tales|telle?s?|takýto|такого)|nes[st][ea] (cenário|contexto|sentido|caso)|in (response|turn|return|other words|contrast|particular|doing so|the process)|as (a result|such|well)|to (that|this) end|to do (so|this|that)|on (the )?(one|other)|in (both|either|that|this) cases?|especially|like|sounds?|turns out)
  ^(\\w+ ){0,3}(this|these|those|such), ^(with|without|for|from|to|after|despite|in|by|beyond) (it|that|them)
  ^(dies|diese[rsmn]?|das (ist|sind|hat|war|führt|heißt|bedeutet|gilt|geht)|dabei|damit|dazu|dafür|daher|darum|deshalb|deswegen|dadurch|davon|daraus|darin|darauf|danach|hierbei|hierzu|dort|denn|sie|er|ihre?|solche*|beide|oder|trotzdem|auch|so|außerdem|zudem|doch|aber|anschließend|dann|zum beispiel)
  ^(\\w+ )?(esto|eso|estos|estas|este|esta|ese|esa|ello|dich[oa]s?|cela|ceci|ça|ces|cette|cet|celui|celle*|elles?|ils|questo|questa|questi|queste|ciò|ess[oaie]|isso|isto|ele|ela|esses|essas), ^(c est|ce sont|il (est|permet|a)|por ejemplo|par exemple|así|assim|ten|ta|tento|táto|toto|tieto|ona?|ono|jego|jej)
  ^([^ ]+ )?(это|этот|эта|эти|этого|этом|этой|этих|этим|он|она|они|оно|его|их|них|такой|такие|там|поэтому|например), ^(זה|זהו|זו|הוא|היא|הם|לכן|این|آن|ایشان|او|که|سپس|همچنین)
  ^(這|这|它|其|此|該|该|他|她|因此|所以|例如|比如|これ|それ|その|この|そこで|そんな|そう|こう|こちら|例えば|이를|이는|이런|이러한|이것|그 |그것|그런|그래서|위 |ซึ่ง)
`);

/** Words further in that point at something said before. */
export const POINTS_BACK = phrases(`
  these, those (\\w+ )?(questions|problems|issues|challenges), such (a|an|\\w\\w+s)(?! as), the (above|former|latter), aforementioned, (do|does|doing) (so|that), (about|of|with|to|into|behind|for) (it|them|that)$
  this(?! (\\w+ ){0,3}(talk|presentation|session|workshop|tutorial|year|lecture|panel|training|course|class|paper|research|work|demo|discussion|lab|briefing)), that (gap|problem|question|shift|journey|story)
  diese[rsmn]?(?! (\\w+ )?(vortrag*|talk*|workshop*|session|beitrag|jahr*)), (est[ao]s?|este|es[ao]s|ese|cette|cet|ces|quest[oaie]|[dn]?ess[ae]s?)(?! (\\w+ )?(charla|taller|ponencia|presenta*|pl[a]tica|sesi*|conferenc*|expose|atelier|talk|tutori*|interven*|seminario|sessi*|palestra|apresenta*))
  эт(от|а|и|ого|ой|их|им|у)(?! доклад*), une? telle?, solche*, такого, 這些, 这些, 这方面, 這方面, 上述, これら, それら, 이러한
`);

/** The sentence is a step in the running order, which suits a takeaway better than a summary. */
export const SEQUEL = phrases(`
  also, finally, lastly, then, afterwards, additionally, furthermore, conclude*, (start|starts|begin|begins|end|ends|close|finish) (by|with), ^(first|next|second|third), (first|second|last|final) (part|half), wrap up, along the way, at the end, by the end
  außerdem, zudem, abschließend, anschließend, zunächst, también, además, finalmente, luego, ensuite, enfin, également, aussi, inoltre, infine, também, также, кроме того, наконец, na (koniec|zakończenie|záver), zum schluss, в (завершении|заключение|конце), на ?последок, również, tiež, בנוסף, در (پایان|ادامه), 最後, 最后, 此外, 另外, 接著, さらに, 또한, 마지막
`);

/** The sentence points at a list or at nothing, and is empty without it. */
export const POINTS_AHEAD = phrases(`
  the following, as follows, below$, folgende*, siguientes?, suivante?s?, seguent[ei], seguintes?, следующ*, 以下, 如下, 下記, 다음(과|의| 내용), 아래, زیر
`);

/** The sentence is about who should come, or how the session is run, more than about its subject. */
export const ABOUT_FORMAT = phrases(`
  (talk|session|workshop|tutorial|presentation|course|training|class|it|this) (is|will be) _ (aimed at|intended for|designed for|meant for|suitable for|geared|targeted|for (anyone|everyone|you|people|those|beginners)), (ideal|perfect) for, for (anyone|everyone) (who|interested|involved), target audience, whether you (re|are)
  remainder of, rest of the (talk|session), titled, q a, follow up to, richtet sich, dirigid[oa] a, s adresse, rivolt[oa] a, (будет|будут) (полез|интерес)*, рассчитан*, 適合, 适合, 対象, 대상으로, برگزار (شد|گردید)
`);

/** A lead-in to a list of what the talk covers. */
export const LIST_OF_CONTENTS = phrases(
  "topic*, outline, agenda, contents?, cover*, includ*, learn*, key, themen, temas, темы, 內容, 内容, 大綱, 내용",
);
