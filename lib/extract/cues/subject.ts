import { phrases } from "@/lib/text/phrases";

/** The sentence names the talk itself. */
export const NAMES_TALK = phrases(`
  ((this|my|our) (\\w+ ){0,4}|the (\\w+ )?)(talk|presentation|workshop|tutorial|lecture|keynote|panel|masterclass|bof), ^(a|an) (\\w+ )?(talk|workshop|tutorial|session)
  this (\\w+ ){3,4}(session|demo), this case study, (this|my|our) (\\w+ ){0,2}(session|training|course|conversation|discussion|demo|lab|briefing|meetup|speech|poster), ^(in )?this (paper|research|work), today s (talk|session), ^(in )?this (class|project|installation|performance|proposal), ^(presentation|talk|workshop) \\w+s, ^(in )?the session
  (dieser|diesem|der|im|mein*|unser*) (\\w+ )?(vortrag|talk|workshop|beitrag|session|präsentation)
  (esta|este|la|el|mi) (charla|taller|ponencia|presentación|plática|sesión|tutorial|conferencia)
  (cette|cet|ce|la|l|ma|mon|notre) (conférence|présentation|exposé|atelier|talk|session|tutoriel|intervention)
  (questo|questa|il|nel|del|la|nella|l) (talk|intervento|seminario|presentazione|sessione|workshop|training|tutorial)
  (nesta|nessa|esta|essa|neste|nesse|este|a|na|desta|dessa|da) (palestra|apresentação|oficina|tutorial|talk)
  (deze|dit) (talk|lezing|presentatie|workshop), prezentacj*, prelekcj*, wykład*, warsztat*, wystąpieni*, prednášk*, prezent[aá]ci[aeiu], príspev(ok|ku), přednášk*, workshope, bu (konuşma|sunum)*
  доклад*, выступлени*, мастер класс*, воркшоп*, [בה]?ה?הרצאה( זו| הזו| זאת)?, בהרצאתי, [בה]סדנה, این (نشست|ارائه|جلسه|کارگاه|سخنرانی), هذه (المحاضرة|الجلسة|الورشة)
  (本|這|这|此|今天)[次場场個个堂篇的]?(議程|议程|演講|演讲|講座|讲座|主題|主题|分享|工作坊|課程|课程|講題|報告|报告|短講), 本次
  (本|この|今回の)(セッション|トーク|発表|講演), 今回は, (이|본|이번) ?(발표|세션|강연|튜토리얼), (หัวข้อ|เซสชัน|การบรรยาย)นี้
  (diese|dieses|des|meines|unseres) (\\w+ )?(vortrag*|talks|workshops|session|präsentation), (esta|nesta) (propuesta|proposta|apresentação), ^(talk|vortrag|workshop|charla|palestra) (about|on|über|zu[mr]?|sobre), ^this (ll|will) be an?
  in dem (\\w+ )?(vortrag|talk|workshop), kurzvortrag, 본 강의, 本專題
`);

const TELL = `(show|present|explore|discuss|cover|share|explain|describe|introduce|demonstrate|demo|examine|walk|dive|delve|look|talk|teach|outline|review|compare|go (over|through)|take (a|you)|give|tell|propose|argue|analy[sz]e|unpack|break down|learn|focus|detail|highlight|illustrate|showcase|report|survey|investigate|trace|dig)`;

/** The sentence says what the speaker will do, or what the audience will learn. */
export const ANNOUNCES = phrases(`
  (i|we)( (will|ll|shall|want to|d like to|would like to|(am|are|m|re) going to))?( \\w+ly| also| then| first)? ${TELL}, (will|ll)( also| then)? ${TELL}, (i|we) (will|ll)(?! (never|not|all|be able|need|have|bring)), (talks?|speaks?) about, (goal|aim|purpose|objective) (of|is), (presents|discusses|explores|examines) (how|why|what|the)
  ^(learn|discover|explore|find out|see how|come learn|come and learn|join (me|us|\\w+ \\w+) (to|for|as|in)), let s (${TELL}|build|see|have fun|find out), (this|here) is (the|a) story, ^(an? )?(\\w+ )?(introduction|overview|tour|deep dive|look) (to|of|at|into)
  (wir|ich) (zeigen?|erklären?|stellen?|geben?|berichten?|werfen?|sprechen?|schauen?|wollen|möchten?|werden?|blicken|diskutieren), (zeigen?|erklären?|geben?|wollen|möchten?) (wir|ich), vorgestellt, überblick, einblick*, einführung
  (ver|mostrar|explicar|hablar|presentar|contar|explorar|aprender|repasar|compartir|describir|analizar|abordar)(emos|é), (vamos|voy) a, (presento|presentamos|muestro), el objetivo, introducción a, se (presenta|muestra|describe|explica)(rá|rán|n)?
  nous( nous| vous)? \\w+rons, je( vous)? \\w+rai, \\w{3}\\w*[aei]remos?, tour d horizon
  nous (allons|verrons|présenterons|aborderons|parlerons|vous|proposons|expliquerons|découvrirons), je (vais|vous|présenterai|propose|parlerai|montrerai), venez (découvrir|apprendre), découvrez
  (vedr|parler|mostrer|presenter|spiegher|illustrer|analizzer|descriver|esplorer|scoprir|racconter)(emo|ò), (presenter|mostrer|illustrer)à, vediamo, approfondiremo, (verrà|verranno|sarà|saranno) (presentat|mostrat|illustrat|descritt)*, l obiettivo
  (vou|vamos|iremos|irei|pretendo) \\w+r, (mostrar|apresentar|falar|abordar|demonstrar)(ei|emos), o objetivo
  opowiem*, pokażę, pokażemy, przedstawi*, omówi*, zaprezentuj*, dowiesz, zobacz*, będą przykłady, ukážem*, predstavím*, poviem*, porozpráva*, pozrieme, dozviete, (chcel|chcela|rád|rada) (by )?som, som (sa )?(chcel|rád), chciał*, mam zamiar
  расскаж*, покаж*, рассмотр(им|ю), речь пойд[её]т, поговорим, разбер[её]м*, обсудим, поделюсь, узнаете
  ו?[אנ](ציג|דבר|ספר|סביר|סקור|ראה|דגים|למד|כיר|שתף), תעסוק, תציג, پرداخت*, معرفی, توضیح, بررسی, درباره, با موضوع, در مورد
  介紹, 介绍, 分享, 探討, 探讨, 帶(大家|你|領), 紹介, 解説, 説明します, 話し(します|ます|たい), 共有します, 발표합니다, 소개, 공유, 살펴, 다룹니다, 알아봅, 설명합, 이야기(합|하), นำเสนอ, แนะนำ, พูดถึง
  ^(come |come and )?(hear|see) (about|how|why|what), (we|i) (re|m|are|am) (here to|presenting|introducing|sharing), (i|we) (aim|hope|plan|intend|wish) to ${TELL}, (takes?|walks?|guides?) (us|you) (on|through), shows (you|us), ^(\\w+ ){1,4}will (provide|address|offer|lead), you( will| ll) learn
  ^(an? )?(\\w+ ){0,2}(meetup|gathering|demonstration|survey|update|retrospective|walkthrough|comparison) (of|on|for), whirlwind tour
  (erklären?|zeigen?|erzählen?|berichten?|beleuchten?|klären|betrachten?) (wir|ich|euch|wie|wo|was|warum), (wir|ich) (erzählen?|beleuchten?|betrachten?|präsentieren?|demonstrieren?|erläutern?), es geht (um|darum), geht es (um|darum), erfahrungsbericht, (wird|werden) _ (gezeigt|erklärt|erläutert|beleuchtet|behandelt), querschnitt
  se (explora|aborda|analiza|introduce|verá|hablará|tratará|cubrirá)(rá|rán|n)?, ^presentación de, (quiero|queremos) (mostrar|contar|compartir|presentar|enseñar), retour d expérience, ^présentation (de|du|des|et), on (va|verra|explore), je vais, parliamo, proverò, andremo a, ser(á|ão) (apresentad|abordad|mostrad|demonstrad)*
  (рассказ|доклад) (пойд[её]т|о|об|про), мы (увидим|посмотрим|узнаем|научимся), prejdeme, povedal, nastín*, postaram się, (我|我們)(要|將|會)(來|和|跟|帶|以|從)
  ^(come|join) (\\w+ ){1,6}to (see|learn|explore|hear|discover|find out), (this|the) session is how, (möchte|will|werde) ich, möchten wir, ^découvrons, le but de, se abordarán, ^una guía, お話(し|いただ)
  (je|j|nous) (souhait*|voudr*|aimer(ais|ions)), l occasion de (parler|voir|découvrir), ^introduction (à|aux?), (stelle|erkläre|beschreibe) ich, ich beschreibe, wir besprechen, ^(uncover|dive into), (vi )?(presento|racconto|mostro), você vai aprender, 나누고자, 전달하고자
  ^eine? (\\w+ )?(erzählung|rückblick|bericht) (von|über|auf), schauen wir, (discute|s entretient) avec
`);

/** The sentence says what the audience leaves with. */
export const PROMISES = phrases(`
  (you|attendees|participants|audience|students|listeners)( members)? (will|ll|can expect)( also)? (learn|leave|walk away|gain|understand|know|see|discover|get|come away|be able)
  takeaways?, by the end, ^learn, lernt ihr, erfahrt ihr, aprender(ás|án), apprendrez, imparer*, узнаете, dowiesz, dozviete, 學到, 学到, 学べ, 배울
  al finalizar la charla, la audiencia (tendrá|se llevará)
`);

/** "X is a tool for ...". */
export const DEFINES = phrases(`
  ^(\\w+ ){1,5}(is|are) (a|an), ^(\\w+ ){1,4}(ist eine?|es una?|est une?|è una?|é uma?|jest|je), ^([^ ]+ ){1,3}это, 是一[個个款套種种], とは
`);

/** A lead-in to a list of what the talk covers. */
export const LIST_OF_CONTENTS = phrases(
  "topic*, outline, agenda, contents?, cover*, includ*, learn*, key, themen, temas, темы, 內容, 内容, 大綱, 내용",
);

/** The speaker's own work, which is usually what the talk reports. */
export const OWN_WORK = phrases(`
  (we|i)( have| ve| are| re)? (built|build|developed|developing|created|designed|wrote|made|performed|studied|analy[sz]ed|ported|migrated|bringing|building|found|discovered|implemented|investigated)
  (wir|ich) haben?, haben wir, hemos, nous avons(?! besoin), abbiamo, desenvolvemos, stworzyliśmy, vyvíjame, мы (сделали|создали|разработали|написали)
  (i|we) (am|m) (developing|building), (migramos|criamos|creamos|desarrollamos|construimos), j ai (créé|développé|écrit), ho (creato|sviluppato|scritto), 我們?(用|開發|打造|做了), (開発|作成|実装)しました, (개발|구현)했
  si è scelto di, (viene|è stato|è stata) sviluppat[oa], in fase di sviluppo, have (created|developed|built)
`);
