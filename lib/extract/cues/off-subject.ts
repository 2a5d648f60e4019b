import { phrases } from "@/lib/text/phrases";

const ROLE = `(engineer|researcher|developer|founder|professor|lecturer|fellow|consultant|director|author|maintainer|cto|ceo|student|scientist|architect|advocate|artist|journalist|activist|designer|lawyer|writer)`;

/** About the speaker. */
export const BIOGRAPHY = phrases(`
  my name is, ^i (am|m) (a|an|the), ^i (am|m) _ ${ROLE}, mestrand[oa], doutorand[oa], ^i (work|worked) (at|for|as|in), ^i (ha)?ve (worked|been working) (at|for|as), about (me|the speakers?|the authors?), ^(speakers?|presenters?|bio|biography|moderator|panelists?|authors?)$
  ^i (ha)?ve (been|worked|spent) _ _ (for|over|past|last) _ (years|decades?)$, ^i (have|bring) _ years of _ experience
  (is|was) (currently |presently |also |now )?(a|an|the) _ ${ROLE} (at|of|with|and|from|who|based|working|in|for|speciali*)
  ^(\\w+ ){0,3}${ROLE} (at|bei|chez|w firmie|presso), (ist|es|est|è|é) (\\w+ ){0,2}(entwickler*|professor*|journalist*|desarrollador*|ingenier[oa]|développeu*|ingénieure?|sviluppat*|desenvolvedor*), работает в
  (he|she) (is|has|was|holds|works|worked|lives|leads|studied|loves|enjoys|currently), (his|her|my) (spare|free) time, (has|have|with) _ years _ experience, holds an? (phd|master*|degree|bachelor*)
  ich bin, mein name, ich heiße, ich arbeite, me llamo, ^soy, je suis, je m appelle, mi chiamo, meu nome, ^sou, меня зовут, я работаю, nazywam się, volám sa, 我是, 我叫, と申します, 自己紹介, 講者(簡介|介紹), ผมเคย
  es originari[oa], ^se dedica a, ^es (un|una|el|la) _ (fundador*|facilitador*|miembro), (der|die) (referent*|vortragende|autor*) (ist|arbeitet|promoviert|studiert|forscht|lebt), ^(currently|previously|recently) (he|she), ^(i m|i am) \\w+ years old
  is (a|an|the|now the) (former|current), is (a|an|the) _ (ciso|officer|host|attorney|president|vp) (at|of|and|for), ist (künstler*|kuenstler*|designer*|aktivist*), começou a trabalhar, faz parte d[aeo] _ (iniciativas|comunidade), ^nous sommes (une|un|également)
`);

/** Not about the subject: greetings, thanks, logistics, credits and pointers to other places. */
export const OFF_SUBJECT = phrases(`
  ^(hi|hello|hey|howdy|greetings|welcome|dear|hallo|moin|liebe|willkommen|hola|bienvenid*|bonjour|salut|bienvenue|ciao|olá|cześć|ahoj|привет|здравствуйте|שלום|سلام), 大家好, こんにちは, 안녕하세요, สวัสดี
  ^(many |special )?thanks?( you)?$, thank you, (many|special) thanks, thanks for, vielen dank, muchas gracias, спасибо, تشکر, 感謝, 謝謝, ありがとう, 감사합니다
  see you (there|at|soon), hope to see, ^(i|we) _ look(ing)? forward to, ^look(ing)? forward to, (is|are) welcome, tuvo lugar, organizada por, live stream, wir freuen uns, kommt vorbei, (te|los|os) espero, stay tuned, don t miss
  (slides?|recording|video|materials?|notebooks?|source code|code|examples) _ (available|found|online|here|posted|published) (at|on|here|online|in|after), ^(slides?|stream|links?|references?|resources|sources?|website|homepage|video|github|twitter|contact|keywords|tags)$
  (more|further) (info|information|details) (at|on|here|can|is|see|visit), for more (info*|details), (click|available|found|see|read|download) (it )?here, visit (our|my|us), follow (me|us), contact (me|us), check out (my|our), subscribe, get your tickets?
  (please |to )?bring (a|an|your|their)( own)? (laptop|computer|notebook|device)s?, please (bring|install|register|note|make sure|download|come|arrive), (need|requires?) an? (laptop|computer), laptops? (is |are )?(required|with), prereq*, skill level, registration (is|required), pre ?regist*, sign up (at|here|for), limited (to \\d+|seats|space|capacity), first come
  no (\\w+ ){0,3}(experience|knowledge|background)( \\w+){0,5} (required|needed|necessary|assumed), (knowledge|experience|familiarity|understanding) _ (is|are) (required|assumed|helpful|recommended|expected), (attendees|participants|students|you) should (have|be familiar|bring)
  (talk|session|workshop|presentation|event) (will be|is|was) (recorded|held|given|streamed|presented (at|by|in)|co presented|in (english|german)|translated), (takes?|taking) place (at|in|on), in room, time for questions, answer (\\w+ ){0,2}questions (during|after|from the audience), (introduction|intro) of the (presenters?|speakers?), (speaker|presenter) intro*, who (am i|are we), recommended for, q a (session|at), \\d+ ?(min|mins|minutes)$, \\d\\d? \\d\\d (am|pm|uhr|h|cest|cet|utc)
  ^(\\w+ ){0,3}(presented|recorded|filmed|produced|hosted|moderated|organi[sz]ed) (by|at), (funded|supported) by (the|a), (photo|image|music) (by|credit), licen[sc]ed under, cc by, joint work, content warning, trigger warning, video has issues, (the|this) (recording|video|audio) (was|is|has|starts|cuts), (won|wins|received) _ (prize|award), slajdy, disclaimer
  mitbringen, anmeldung, vorkenntnisse, folien, treffpunkt, weitere info*, mehr info*, findet _ statt, diapositivas, más información, requisitos, conocimientos previos, prérequis, plus d info*, prerequisiti, palestrante, слайды, докладчик$, презентация$, להורדת, לחץ כאן, המצגת, دانلود, دریافت کنید, گالری, فایل های این ارائه
  簡報(連結|下載), 投影片, 共筆, 報名, 报名, 請(自備|攜帶|先), 搶先提問, 先備知識, スライド, 資料は, 公開しています, 対象者, 前提知識, 발표자( |$), 슬라이드, 발표 ?자료, 공개되어
  (requires?|assumes?) no (prior|previous), (i|we) (will |ll )?assume, no specific audience, ^viel spa(ß|ss), (findet|finden) (\\w+ ){1,8}statt, zeit für (\\w+ )?fragen, grundkenntnisse, ^public (visé|cible), ^niveau, pubblicherò, ваши вопросы$, ^\\d\\d? ?mins?, 事先安裝, 請先, 詳見, از اینجا, حاضرین در نشست$
  non sono (necessari|richiest)*, conoscenza di base, in raum, در تاریخ
  ^prior (\\w+ )?(skills|knowledge|experience), anmeldung erforderlich, (redakteur*|leiter*) (der|des)
  requires? _ (knowledge|familiarity) (of|with), will be led by, (talk|conférence) vise les
  requires? no special, question and answer, danke sagen, ^(video|part|teil|parte) \\d+ (of|de|von) \\d+$
`);

/** A label in front of a line that is not about the subject. */
export const OFF_SUBJECT_LABEL = phrases(`
  ^(\\w+ )?(speakers?|presenters?|instructors?|authors?|bio|biography|moderators?|panelists?|hosts?|about me|about the \\w+|credits?|acknowledge?ments?|references?|links?|resources|sources?|slides?|stream|website|contact|keywords|tags|notes?|p s|ps|update|edit|warning|audience|level|requirements?|prereq*|materials?|equipment|duration|length|time|date|location|room|where|when|language|track|format|titles?|further reading)$
  ^(prereq*|materials or|who should), ^(hinweis|achtung|ort|zeit|sprache|quellen|referent*|zielgruppe|voraussetzungen|autor*|ponente|nivel|palestrante|orateur|relatore|спикер|докладчик)$, 講者, 讲者, 聽眾, 受眾, 対象, 参考, 參考, 발표자
`);

/** A label that only says that the description follows. */
export const EMPTY_LABEL = phrases(`
  ^(descripción|resumen|resumo|descrição) d[ea] (la )?(charla|palestra)$
  ^(\\w+ )?(abstract|summary|description|overview|synopsis|tl dr|tldr|introduction|intro|goals?|takeaways?|conclusion|bonus|spoiler|en|de|english|deutsch|resumen?|resumo|résumé|descripción|zusammenfassung|beschreibung|概要|摘要|簡介)$
`);

/** A question or scene that draws the reader in and says nothing about the talk. */
export const HOOK = phrases(`
  ^(imagine|picture|suppose|remember|ever|have you|do you|did you|are you|what if|once upon|we( ve| have) all|we all|everyone (knows|loves)|you( ve| have| re| are| know| might| may| probably)|if you|let s (face|be honest)|it was|it s \\d+|one day|last (year|week|month|summer)|when i|a (few|couple of) years ago|(\\w+ ){1,2}(years|months) ago|back in|in (19|20)\\d\\d)
  ^(stell dir|stellt euch|wer kennt|kennt ihr|imagina*|imaginez|todos sabemos|tout le monde|immagina*|supponete|peut être|представьте|все знают), 你是否, 想像一下
  ^(most|many|some) of (us|you), (лет|года?) (тому )?назад, ^there s a (running )?joke, ^(wolltest|wolltet|hast|habt|kennst|willst|wollt) (du|ihr), ^(vous (savez|avez|êtes|connaissez)|toi aussi|tu (as|connais)|qui n a|quienes|alguna vez|te has|sabías|come sappiamo|avete mai|hai mai|você já|quem nunca)
  ^(in recent years|over the (last|past) (few )?years|nowadays|negli ultimi anni|en los últimos años|hoy en día|ces dernières années|in den letzten jahren|в последн(ие|ее)|вы), ^近年
  ^(viel ist passiert|times? (has|have) changed|a lot has (happened|changed))
  ^there has been (a lot of|much) talk
`);

/** The sentence is about who should come, or how the session is run, more than about its subject. */
export const ABOUT_FORMAT = phrases(`
  (talk|session|workshop|tutorial|presentation|course|training|class|it|this) (is|will be) _ (aimed at|intended for|designed for|meant for|suitable for|geared|targeted|for (anyone|everyone|you|people|those|beginners)), (ideal|perfect) for, for (anyone|everyone) (who|interested|involved), target audience, whether you (re|are)
  (after|alongside|with) the talk, remainder of, rest of the (talk|session), titled, q a, follow up to, richtet sich, (dirigid|pensad|orientad|destinad|voltad)[oa] (a|para), (ideal|perfect) (talk|session), s adresse, rivolt[oa] a, (будет|будут) (полез|интерес)*, рассчитан*, 適合, 适合, 対象, 대상으로, برگزار (شد|گردید)
  (talk|session|presentation) (is not|isn t|won t|will not|does not|doesn t), ^(i|we) (may|will|do) not, ^(i|we) won t, nicht (mehr )?in diesem, (previous|last year s|earlier) (talk|presentation), ersatz für, (talk|conférence) est pour, hands on approach, chance for the audience, utente alle prime armi, può partecipare, gedacht für, ist für alle
  (audiencia|público) (objetivo|alvo), zielgruppe, (useful|helpful) for (\\w+ )?(professionals|developers|anyone), talk (should|will) (\\w+ )?run
`);
