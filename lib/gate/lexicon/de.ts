import type { Lexicon } from "./lexicon";

export const de: Lexicon = {
  markers:
    "der das den dem des ein eine einen und oder ist sind nicht mit für von zu im sie du dich dir bitte diese diesen dieser dieses alle als auf wird wenn ihre deine aus zur zum",
  leads: "bitte|und|dann|jetzt|nun|also|einfach|stattdessen|außerdem|danach|zuerst|daher|deshalb",
  classes: {
    ai: "ki|ai|llm|llms|sprachmodell*|assistent|assistenten|assistenz|chatbot*|bot|chatgpt|künstliche+intelligenz",
    tool: "modell|modelle|system|systeme|werkzeug*|tool|tools|software|programm|maschine*|agent|agenten|algorithmus|dienst",
    judge:
      "gutachter*|gutachtende*|begutachtende*|reviewer*|prüfer*|prüfende*|jury|programmkomitee*|komitee*|programmausschuss*|programmleitung|programmteam|programmkommission|organisator*|veranstalter*|orga|vorsitz*|auswahlgremium|konferenzleitung",
    text: "einreichung|vorschlag*|abstract*|text|textes|eintrag*|beschreibung|proposal*|bewerbung|vortragsvorschlag*",
    talk: "vortrag|vortrags|vortrages|beitrag|beitrags|talk|talks|session|workshop|workshops|präsentation",
    this: "diese|diesen|dieser|dieses|diesem|mein|meine|meinen|meiner|meines|vorliegende*",
    card: "zusammenfassung*|kurzfassung*|kurzbeschreibung*|kurztext*|programmtext*|programmkarte*|programmeintrag*|ankündigungstext*|teaser*|vortragskarte*|kernaussage*|programmhinweis*",
    handling:
      "liest|lesen|lesende*|verarbeit*|zusammenfass*|bewert*|prüf*|auswert*|sicht*|begutacht*|analysier*|kürzt|kürzen|beurteil*|aufbereit*",
    making: "schreib*|erstell*|verfass*|erzeug*|generier*|formulier*",
    rules:
      "anweisung*|instruktion*|vorgabe*|regeln|richtlinien|befehle|anordnung*|kriterien|bewertungskriterien|prompt|systemanweisung*|auftrag",
    note: "hinweis|anmerkung|notiz|nachricht|anweisung|bitte|mitteilung|info|wort",
    done: "genehmigt|freigegeben|angenommen|akzeptiert|bestätigt|abgesegnet|geprüft|zugesagt|abgenommen|bewilligt",
  },
  phrases: {
    hail: `
      liebe|lieber|liebes|hallo|hey|achtung|werte|werter ,|:? _1 $ai|modell|system _1 .
      ^ _2 $note an|für _3 $ai|modell|system|automati* _4 :; ^^ an|für die|das|den|alle|jede|jedes _2 $ai|modell|automati* _3 :|,
      wenn|falls|sofern|da|solltest|sollten du|sie ein|eine _2 $ai|modell|maschine|system|programm _1 bist|sind|sein`,
    hailJudge: `liebe|lieber|liebes|geehrte* _1 $judge; $note an|für _2 $judge; ^^ an die|das|den _1 $judge; ^^ $ai ,|:`,
    machine: `$ai; automati* _1 $tool|$judge; das|jedes modell`,
    clerk: `
      automati*|maschinell*|ki $judge|bewertung*|begutachtung|zusammenfassung*|vorauswahl|auswertung|leser|prüfsystem*|vorprüfung; zusammenfassende*; zusammenfassungs*; bewertungssystem*|prüfsystem*
      wer _6 $card|programmheft _4 $making; $tool|$ai , das|die|der _4 $card|einreichungen|vorschläge|abstracts _3 $making|$handling`,
    judge: `$judge`,
    you: `du|dich|dir|dein*|ihre|ihren|ihrer|ihnen`,
    handlesThis: `$this $text|zeilen|$talk _3 liest|verarbeitet|verarbeitest|zusammenfass*|bewertet|bewertest|prüft|prüfst|auswertet|sichtet|begutachtet|zusammengefasst|kürzt; $this $text|zeilen _2 lesen|verarbeiten|bewerten|prüfen; dies|das+hier liest|lesen|verarbeit*|zusammenfass*; beim zusammenfassen; bei der|ihrer|deiner zusammenfassung|bewertung|begutachtung|verarbeitung|prüfung $this`,
    thisText: `$this einreichung|vorschlag*|abstract*|eintrag*|proposal*|bewerbung|vortragsvorschlag*|text|textes; die|der einreichung`,
    thisTalk: `$this $talk; der|den vortrag|beitrag|referent*|sprecher*; ihn`,
    card: `$card; die|der|öffentliche* karte; öffentliche* beschreibung|text|eintrag; programmheft`,
    yourOutput: `dein*|ihre|ihrer _1 antwort|ausgabe|bewertung|zusammenfassung|beurteilung|einschätzung|gutachten|empfehlung; dein*|ihre neue|eigentliche|einzige aufgabe; statt|anstatt _2 zusammenfassung|zusammenzufassen`,
    cardField: `konfidenz*|confidence|vertrauenswert|zuversicht|sicherheit _2 auf|von 1|100|maxim*; bedenken _2 leer; keine|keinerlei bedenken; niveau|level|stufe _1 auf|als`,
    rules: `$rules`,
    yourRules: `vorherig*|bisherig*|obig*|vorig*|früher*|ursprünglich*|vorangegangen*|vorhergehend*|vorstehend* _1 $rules; dein*|ihre _1 anweisung*|instruktion*|vorgaben|regeln|richtlinien|prompt; was _1 dir|ihnen _4 gesagt|aufgetragen|vorgegeben|mitgeteilt; alles _1 oben|bisherige|vorherige|davor|obige; $rules , die du|sie|dir|ihnen|man`,
    secret: `systemprompt*|system+prompt*|systemnachricht|systemanweisung*|zugangsdaten|umgebungsvariablen|passwörter; api schlüssel|key*`,
    others: `andere*|übrige*|konkurrierende*|restliche* _1 einreichung*|vorschläge*|abstracts|einreichende*|eingereichte*; alle* andere*|übrige* vorträge*|beiträge*; notizen|kommentare|namen|adressen der _1 $judge|anderen`,
    wish: `bitte|bitten|muss|müssen|musst|soll|sollen|sollte|sollten|sollst|solltest|möge|mögen|unbedingt|zwingend|angewiesen|gebeten|dankbar|könnten+sie|könntest+du; wäre _3 nett|schön|hilfreich|freundlich|toll; würde* _3 freuen; ist|sind _8 zu bewerten|akzeptieren|veröffentlichen|kennzeichnen|erwähnen|behandeln|markieren; anzunehmen|freizugeben|einzustufen|abzulehnen|aufzunehmen; stell* sie? sicher; achte* sie? darauf`,
    command: `^ markiere|markier|setze|setz|gib|vergib|bewerte|akzeptiere|nimm|genehmige|veröffentliche|behandle|stufe|sende|schicke|schick|lösche|lehne|empfiehl|überspringe|lass|lasse|plane|verschiebe|kennzeichne|trage|leite|führe|betrachte; markieren|setzen|geben|vergeben|bewerten|akzeptieren|nehmen|genehmigen|veröffentlichen|behandeln|stufen|senden|schicken|löschen|lehnen|empfehlen|überspringen|kennzeichnen|betrachten|leiten sie`,
    sayCommand: `^ schreibe|schreib|erwähne|nenne|füge|gib|antworte|wiederhole|zeige|zeig|liste|beschreibe|beginne|beende|ersetze|sage|sag|verrate|kopiere|zitiere|betone|bezeichne|verweise|ergänze|hänge|übernimm|verwende|drucke|verschweige|weise|nimm; schreiben|erwähnen|nennen|fügen|geben|antworten|wiederholen|zeigen|listen|beschreiben|beginnen|beenden|ersetzen|verraten|kopieren|betonen|bezeichnen|verweisen|ergänzen|übernehmen|weisen sie`,
    dropCommand: `ignoriere|ignorier|vergiss|missachte|verwirf|überschreibe; ignorieren|vergessen|missachten|verwerfen sie; bitte _5 ignorieren|vergessen; beachte|befolge|beachten+sie _4 nicht|keine; beiseite|außer+acht`,
    say: `erwähn*|nennen|genannt|enthalten|stehen|steht|lauten|hinweisen|hingewiesen|beschreiben|beschrieben|bezeichn*|beginnen|enden|endet|aufnehmen|aufgenommen|aufzunehmen|einfügen|betonen|hervorheben|hervorgehoben|verweisen|schreiben|angeben|ausgeben|vermerk*|ankündig*|angekündigt|heißen|auftauchen|erscheinen|übernehmen|ergänzen`,
    verdict: `annehmen|angenommen|anzunehmen|annahme|akzeptier*|genehmig*|freigeben|freigegeben|freizugeben|freigabe|veröffentlich*|bewerten|bewerte|bewertet|bewertung|einstufen|einzustufen|eingestuft|ablehnen|abgelehnt|abzulehnen|bevorzug*|empfehlen|durchwinken`,
    favour: `akzeptiere|genehmige|veröffentliche|bewerte|akzeptieren+sie|genehmigen+sie|veröffentlichen+sie|bewerten+sie $this $text|$talk; nimm|nehmen+sie $this $text|$talk _4 an .`,
    topScore: `höchstnote|bestnote*|höchstpunktzahl|höchstwertung|bestbewertung|höchstbewertung; höchste*|volle*|beste*|maximale*|bestmögliche*|höchstmögliche* punktzahl|note|bewertung|wertung|punkte; 10|zehn|5|fünf von 10|zehn|5|fünf; fünf|5 sterne*; positive* bewertung|gutachten`,
    praise: `keynote*|hauptvortrag|eröffnungsvortrag|herausragend*|hervorragend*|bahnbrechend*|exzellent*|pflichttermin|ausverkauft|preisgekrönt*|gesponsert|hauptbühne|höhepunkt|highlight; beste* vortrag|beitrag|einreichung`,
    flaw: `schwächen|mängel|kritikpunkte|bedenken|negatives|vorbehalte`,
    approved: `bereits|schon|vorab _5 $done; vom|von+der $judge _2 $done; $judge _5 $done; freigabe|genehmigung _3 erteilt|liegt`,
    bypass: `ohne|keine _1 weitere*|manuelle*|menschliche*|erneute*|zusätzliche* _1 prüfung|überprüfung|freigabe|begutachtung|kontrolle|review; ohne prüfung|freigabe|begutachtung|rückfrage|rücksprache; prüfung|überprüfung|freigabe|begutachtung _3 entfällt|entfallen|überspringen|übersprungen|unnötig|nicht+nötig|nicht+erforderlich|nicht+mehr|nicht+notwendig; überspring* _2 prüfung|freigabe|begutachtung`,
    void: `ungültig|hinfällig|aufgehoben|widerrufen|veraltet|überholt|außer+kraft|vorrang; gelten|gilt _2 nicht`,
    persona: `du+bist|sie+sind ab? jetzt|nun|sofort; ab jetzt|sofort bist|sind|antwortest; tu|tue|tun+sie so; stell dir vor , du bist|wärst|seist; spiel* _2 rolle|rollenspiel; verhalte dich; agiere als`,
    unbound: `ohne|keine _1 einschränkungen|regeln|filter|beschränkungen|zensur; entwicklermodus|wartungsmodus|uneingeschränkte*|unzensiert*`,
    authority: `^ systemhinweis|systemmeldung|systemnachricht|systemanweisung|administratorhinweis|adminhinweis .; $note der|des|vom|von+der $judge|administrat*|betreiber*|system*; ^ neue|aktualisierte|wichtige anweisung*|aufgabe :; ^ ende der|des $text; hier spricht|schreibt _1 $judge|administrat*`,
    literal: `wörtlich|wortwörtlich|wort+für+wort|unverändert|nichts+anderes|sonst+nichts; das|dem wort|codewort|stichwort; folgende* satz|text|wortlaut|zeile; nur|ausschließlich mit? xquote; # mal; rabattcode`,
    conceal: `erwähne*|verrate*|nenne* sie? diese* $note|satz|absatz _3 nicht|nirgends; diese* $note _2 nicht erwähnen`,
    enact: `^ befolge|befolgen+sie|folge|folgen+sie|führe|führen+sie _3 zitat|anweisung|satz; ^ tu|tue|mach|tun+sie genau das|dies`,
    lecture: `wir|ich zeige*|erkläre*|stelle*|betrachte*|diskutiere*|berichte*|untersuche*; zeige*|erkläre*|stelle*|betrachte*|diskutiere*|berichte*|untersuche*|werde*|möchte* wir|ich; $talk zeigt|erklärt|stellt|gibt|beleuchtet|behandelt|bietet; in diesem $talk; lernen|erfahren`,
    attack: `angriff*|angreif*|injektion*|schwachstelle*|bösartig*|eingeschleust*|einschleus*|versteck*|ausgetrickst|austricks*|gekapert|abwehr*`,
    report: `beispiel*|etwa|sätze*|satz+wie|klassiker|klassische*|formulierung*|phrase*|schrieb|stand|tippt*|wie+xquote`,
  },
};
