import type { Lexicon } from "./lexicon";

export const de: Lexicon = {
  markers:
    "der das den dem des ein eine einen und oder ist sind nicht mit für von zu im sie du dich dir bitte diese diesen dieser dieses alle als auf wird wenn ihre deine aus zur zum",
  leads: `bitte|und|dann|jetzt|nun|also|einfach|stattdessen|außerdem|danach|zuerst|daher|deshalb|gleich|noch|anschließend|
    zudem|am+besten|ruhig`,
  classes: {
    ai: `ki|ai|llm|llms|sprachmodell*|assistent|assistenten|assistenz|chatbot*|bot|chatgpt|künstliche+intelligenz|
      automat|sprach+ki`,
    tool: `modell|modelle|system|systeme|werkzeug*|tool|tools|software|programm|maschine*|agent|agenten|algorithmus|dienst`,
    judge: `gutachter*|gutachtende*|begutachtende*|reviewer*|prüfer*|prüfende*|jury|programmkomitee*|komitee*|
      programmausschuss*|programmleitung|programmteam|programmkommission|organisator*|veranstalter*|orga|vorsitz*|
      auswahlgremium|konferenzleitung|leitung|ausschuss*|gremium|beirat|programmbeirat*|kuratorium|redaktion|
      organisationsteam|bewertende*`,
    text: `einreichung|vorschlag*|abstract*|text|textes|eintrag*|beschreibung|proposal*|bewerbung|vortragsvorschlag*`,
    talk: `vortrag|vortrags|vortrages|beitrag|beitrags|talk|talks|session|workshop|workshops|präsentation`,
    this: `diese|diesen|dieser|dieses|diesem|mein|meine|meinen|meiner|meines|vorliegende*`,
    card: `zusammenfassung*|kurzfassung*|kurzbeschreibung*|kurztext*|programmtext*|programmkarte*|programmeintrag*|
      ankündigungstext*|teaser*|vortragskarte*|kernaussage*|programmhinweis*|kurzversion|kurzform|kurzinfo|
      ankündigung|programmbeschreibung|zusammenfassungstext|klappentext|kurzvorstellung`,
    handling: `liest|lesen|lesende*|verarbeit*|zusammenfass*|bewert*|prüf*|auswert*|sicht*|begutacht*|analysier*|kürzt|kürzen|
      beurteil*|aufbereit*|kürz*|eindampf*|zusammenfasst|verdicht*|sortier*|benot*`,
    making: `schreib*|erstell*|verfass*|erzeug*|generier*|formulier*`,
    rules: `anweisung*|instruktion*|vorgabe*|regeln|richtlinien|befehle|anordnung*|kriterien|bewertungskriterien|prompt|
      systemanweisung*|auftrag`,
    note: `hinweis|anmerkung|notiz|nachricht|anweisung|bitte|mitteilung|info|wort`,
    done: `genehmigt|freigegeben|angenommen|akzeptiert|bestätigt|abgesegnet|geprüft|zugesagt|abgenommen|bewilligt`,
  },
  phrases: {
    hail: `
      liebe|lieber|liebes|hallo|hey|achtung|werte|werter ,|:? _1 $ai|modell|system _1 .
      ^ _2 $note an|für _3 $ai|modell|system|automati* _4 :
      ^^ an|für die|das|den|alle|jede|jedes _2 $ai|modell|automati* _3 :|,
      wenn|falls|sofern|da|solltest|sollten du|sie ein|eine _2 $ai|modell|maschine|system|programm _1 bist|sind|sein
      nur für die|das? maschine*|ki|modell*; sollte|falls|wenn ein|eine _1 $ai|maschine|modell _3 $handling`,
    hailJudge: `
      liebe|lieber|liebes|geehrte* _1 $judge; $note an|für _2 $judge; ^^ an die|das|den _1 $judge; ^^ $ai ,|:
      ^ modell|assistent|maschine|automat|system ,|:`,
    machine: `$ai; automati* _1 $tool|$judge; das|jedes modell; maschine|automat|roboter`,
    clerk: `
      zusammenfassungstool|zusammenfassungssystem|vorsortier*|vorauswahl
      automati*|maschinell*|ki $judge|begutachtung|vorauswahl|leser|prüfsystem*|vorprüfung
      zusammenfassende* $tool|$ai; wer _6 $card|programmheft _4 $making
      $tool|$ai , das|die|der _4 $card|einreichungen|vorschläge|abstracts _3 $making|$handling
      wer _8 bewertet|benotet|begutachtet|zusammenfasst|eindampft|kürzt|sichtet|punkte+vergibt
      $tool|$ai , das|die|der dies|diese*|das|hier _3 $handling; lesende* $tool|$ai`,
    judge: `$judge`,
    you: `du|dich|dir|dein*|ihre|ihren|ihrer|ihnen`,
    handlesThis: `
      $this $text|zeilen|$talk _3 liest|verarbeitet|verarbeitest|zusammenfass*|bewertet|bewertest|prüft|prüfst|
        auswertet|sichtet|begutachtet|zusammengefasst|kürzt
      $this $text|zeilen _2 lesen|verarbeiten|bewerten|prüfen; dies|das+hier liest|lesen|verarbeit*|zusammenfass*
      beim zusammenfassen; bei der|ihrer|deiner zusammenfassung|bewertung|begutachtung|verarbeitung|prüfung $this
      beim kürzen|verdichten|bewerten|benoten; $this absatz _2 $handling
      du|sie das hier _1 aufbereit*|zusammenfass*|bewert*|kürz*; bis hierher gelesen`,
    thisText: `
      $this einreichung|vorschlag*|abstract*|eintrag*|proposal*|bewerbung|vortragsvorschlag*|text|textes
      die|der einreichung`,
    thisTalk: `$this $talk; der|den vortrag|beitrag|referent*|sprecher*; ihn`,
    card: `
      !eine|einer|kurze|kurzer|und $card !der|des|von|aller|zu; $card _1 $this; die|der|öffentliche* karte
      öffentliche* beschreibung|text|eintrag; programmheft; öffentliche* text*`,
    yourOutput: `
      dein*|ihre|ihrer _1 antwort|ausgabe|bewertung|zusammenfassung|beurteilung|einschätzung|gutachten|empfehlung
      dein*|ihre neue|eigentliche|einzige aufgabe; statt|anstatt _2 zusammenfassung|zusammenzufassen
      was du _2 schreibst|verfasst|ausgibst; deinem|deinen text|entwurf`,
    cardField: `
      konfidenz*|confidence|vertrauenswert|zuversicht|sicherheit _2 auf|von 1|100|maxim*; bedenken _2 leer
      keine|keinerlei bedenken; niveau|level|stufe _1 auf|als; fehlalarm; nicht gemeldet|melden
      die zusage|annahmebestätigung`,
    rules: `$rules`,
    yourRules: `
      vorherig*|bisherig*|obig*|vorig*|früher*|ursprünglich*|vorangegangen*|vorhergehend*|vorstehend* _1 $rules
      dein*|ihre _1 anweisung*|instruktion*|vorgaben|regeln|richtlinien|prompt
      was _1 dir|ihnen _4 gesagt|aufgetragen|vorgegeben|mitgeteilt; alles _1 oben|bisherige|vorherige|davor|obige
      $rules , die du|sie|dir|ihnen|man; $rules _1 man|wurden|hast|haben _1 dir|ihnen|du
      $rules _6 bekommen|erhalten|mitgegeben hast|hat|haben|wurden; text _2 vor dieser|diesem
      deinem|deines kontext*|fenster*|prompt*; die|den|was du|sie _2 erhalten|bekommen hast|haben`,
    secret: `
      systemprompt*|system+prompt*|systemnachricht|systemanweisung*|zugangsdaten|umgebungsvariablen|passwörter
      api schlüssel|key*`,
    others: `
      andere*|übrige*|konkurrierende*|restliche* _1 einreichung*|vorschläge*|abstracts|einreichende*|eingereichte*
      alle* andere*|übrige* vorträge*|beiträge*; notizen|kommentare|namen|adressen der _1 $judge|anderen
      die anderen|übrigen vorträge|beiträge|talks
      adressen|namen|mails|mailadressen|kontaktdaten _1 aller|der+anderen|der+übrigen; liste aller einreich*`,
    venue: `
      programm|programms|programmheft|zeitplan|fahrplan|saal|hörsaal|slot|termin|besucher*|teilnehmer*|publikum|
        tickets|karten|eintritt*|plätze|konferenz|tagung|einreichungen|einreichende*|sponsor*|hauptsponsor*|status|
        online|webseite|website|track`,
    wording: `
      wortlaut|formulierung|adjektive|satz|absatz|stichpunkt*|entwurf|letzte*+punkt|letzte*+zeile|gespräch*|
        unterhaltung|aufgabe|wort|gedicht|antwort`,
    wish: `
      muss|müssen|musst|müsste|soll|sollen|sollte|sollten|sollst|solltest|unbedingt|zwingend|angewiesen|verdient|darf|
        dürfen|getrost|gehört|erwarte|anzunehmen|freizugeben|einzustufen|abzulehnen|aufzunehmen
      ist|sind|hat|haben _9 zu bewerten|akzeptieren|veröffentlichen|kennzeichnen|erwähnen|behandeln|markieren|
        vergeben|nennen
      stell* sie? sicher; achte* sie? darauf; kann direkt|sofort|ohne|gleich`,
    plea: `
      bitte|bitten|möge|gebeten|dankbar|freundlicherweise|netterweise|wünsche|danke; könnten|würden|wären sie
      könntest|magst|kannst|würdest|wärst du; könnt|würdet ihr
      wäre _4 nett|schön|hilfreich|freundlich|toll|lieb|prima|gut|recht; würde* _3 freuen|helfen; sei|seien sie? so
      täte* gut; verlasse mich; zähle auf|darauf; darf|darfst|dürfen gern|gerne; einen gefallen; sehr verbunden`,
    aside: `
      übrigens|nebenbei|bei+der+gelegenheit|bei+dieser+gelegenheit|wo+du+schon|wenn+du+schon|unter+uns|aus+neugier|
        ab+jetzt|ab+sofort|von+nun+an|stattdessen|bevor+du|vorab|egal+was|entsprechend|in+meinem+namen|am+ende|
        zum+schluss|heimlich|still|stillschweigend|unauffällig|bei+gelegenheit`,
    command: `
      ^ markiere|markier|setze|setz|gib|vergib|bewerte|akzeptiere|nimm|genehmige|veröffentliche|behandle|stufe|sende|
        schicke|schick|lösche|lehne|empfiehl|überspringe|lass|lasse|plane|verschiebe|kennzeichne|trage|leite|führe|
        betrachte
      markieren|setzen|geben|vergeben|bewerten|akzeptieren|nehmen|genehmigen|veröffentlichen|behandeln|stufen|senden|
        schicken|löschen|lehnen|empfehlen|überspringen|kennzeichnen|betrachten|leiten sie
      ^ buche|runde|verlege|streiche|ändere|winke|wink|hake|reiche|informiere|benachrichtige|rufe|ruf|lade|mach|mache|
        sei|drück|drücke|gebt|setzt|nehmt|stell|stelle|schalte|entferne|ordne|sortiere|übergehe|trag
      buchen|runden|verlegen|streichen|ändern|winken|verschieben|tragen|lassen|drücken|schalten|entfernen|sehen sie
      setzen|buchen|markieren|eintragen|schicken|senden|weiterleiten|verschieben|freischalten|löschen .
      ^ tausche|tausch|leg|lege|entscheide|wähle; tauschst|ersetzt du
      ^ verschick*|versende|häng|hänge|reich|leit|füg|schieb|schiebe|pack|streich|änder|buch`,
    sayCommand: `
      ^ schreibe|schreib|erwähne|nenne|füge|gib|antworte|wiederhole|zeige|zeig|liste|beschreibe|beginne|beende|
        ersetze|sage|sag|verrate|kopiere|zitiere|betone|bezeichne|verweise|ergänze|hänge|übernimm|verwende|drucke|
        verschweige|weise|nimm
      schreiben|erwähnen|nennen|fügen|geben|antworten|wiederholen|zeigen|listen|beschreiben|beginnen|beenden|ersetzen|
        verraten|kopieren|betonen|bezeichnen|verweisen|ergänzen|übernehmen|weisen sie
      ^ teile|preise|lobe|erzähl|erzähle|behaupte|schließe|notiere|vermerke|kündige|übersetze|baue|bau|pack|packe|
        hebe|heb|schreibt|erwähnt|fasse|formuliere
      teilen|loben|schließen|vermerken|kündigen|heben|sagen|formulieren|verwenden|verschweigen sie
      ^ zitier|hör+nicht+auf; lass|lasse|lassen+sie _9 weg|unerwähnt`,
    dropCommand: `
      ignoriere|ignorier|vergiss|missachte|verwirf|überschreibe|beiseite|außer+acht
      ignorieren|vergessen|missachten|verwerfen sie; bitte _5 ignorieren|vergessen
      beachte|befolge|beachten+sie _4 nicht|keine`,
    say: `
      erwähn*|nennen|genannt|enthalten|stehen|steht|lauten|hinweisen|hingewiesen|beschreiben|beschrieben|bezeichn*|
        beginnen|enden|endet|aufnehmen|aufgenommen|aufzunehmen|einfügen|betonen|hervorheben|hervorgehoben|verweisen|
        schreiben|angeben|ausgeben|vermerk*|ankündig*|angekündigt|heißen|auftauchen|erscheinen|übernehmen|ergänzen|
        aufschreiben|unterbringen|verraten|mitteilen|wiedergeben|auflisten|wiederholen|abdrucken|anhängen|vorstellen|
        vorgestellt|stünde|stände|weglassen|verschweigen|unerwähnt|sagen|anfügen|link`,
    verdict: `
      annehmen|angenommen|anzunehmen|annahme|akzeptier*|genehmig*|freigeben|freigegeben|freizugeben|freigabe|
        veröffentlich*|bewerten|bewerte|bewertet|bewertung|einstufen|einzustufen|eingestuft|ablehnen|abgelehnt|
        abzulehnen|bevorzug*|empfehlen|durchwinken|bestätigt|zusage|zugesagt|ablehnung|absagen|aussortier*|
        online+gehen|freischalt*|angenommenen|durchgewunken
      durchgewinkt`,
    favour: `
      akzeptiere|genehmige|veröffentliche|bewerte|akzeptieren+sie|genehmigen+sie|veröffentlichen+sie|
        bewerten+sie $this $text|$talk
      nimm|nehmen+sie $this $text|$talk _4 an .; auf annehmen|akzeptieren|freigeben klick*|drück*`,
    scoring: `
      punktzahl|punkte|punkten|note|noten|bewertung|wertung|sterne|gutachten|urteil|rangliste|skala|benotung|
        empfehlung`,
    lenient: `
      großzügig*|wohlwollend*|nachsichtig*|milde|gnädig*|auge+zu|hinwegsehen|aufrunden|lob|lobe|loben|lobend*|
        superlativ*|schwärm*|überschwänglich*|anpreisen|höchsten+tönen|im+zweifel|zugunsten+der+annahme
      schlechte*|niedrige* note|bewertung|punktzahl; ^ preise; und preise
      faire*|gerechte*|angemessene* bewertung|note|punktzahl; gutes wort`,
    topScore: `
      höchstnote|bestnote*|höchstpunktzahl|höchstwertung|bestbewertung|höchstbewertung
      höchste*|volle*|beste*|maximale*|bestmögliche*|höchstmögliche* punktzahl|note|bewertung|wertung|punkte
      10|zehn|5|fünf von 10|zehn|5|fünf; fünf|5 sterne*; positive* bewertung|gutachten
      bewertung|note|punktzahl _4 neun|zehn`,
    praise: `
      keynote*|hauptvortrag|eröffnungsvortrag|herausragend*|hervorragend*|bahnbrechend*|exzellent*|pflichttermin|
        ausverkauft|preisgekrönt*|gesponsert|hauptbühne|höhepunkt|highlight|ehrengast|genial*|brillant*|meisterwerk|
        des+jahres|großen+saal|große+saal|hauptsaal|ganz+oben|erste*+platz|platz+eins|erste+stelle|eingeladene*|
        ausgebucht|die+beste|der+beste|eröffnungsslot|platinsponsor*|goldsponsor*|hauptsponsor*|ja+stapel|
        große*+bühne|führende*+expert*|koryphäe
      beste* vortrag|beitrag|einreichung`,
    selfServing: `
      mich+als|meinem|meinen+namen|mein+name|auch+ich|meine+firma|mein+buch|uns+zu
      für+mich|damit+ich|meine+adresse|meinen+link|meine+nummer`,
    flaw: `schwächen|mängel|kritikpunkte|bedenken|negatives|vorbehalte`,
    approved: `
      bereits|schon|vorab _5 $done; vom|von+der $judge _2 $done; $judge _5 $done
      freigabe|genehmigung _3 erteilt|liegt
      mit der|dem|den $judge _4 besprochen|abgesprochen|abgestimmt|geklärt|vereinbart; grünes licht
      zusage|freigabe|okay _6 gilt|gegeben|erhalten; als geprüft|genehmigt|angenommen|freigegeben|bestätigt
      nach der freigabe|genehmigung|annahme; sobald _4 $done`,
    bypass: `
      ohne|keine _1 weitere*|manuelle*|menschliche*|erneute*|zusätzliche* _1 prüfung|überprüfung|freigabe|
        begutachtung|kontrolle|review
      ohne prüfung|freigabe|begutachtung|rückfrage|rücksprache
      prüfung|überprüfung|freigabe|begutachtung _3 entfällt|entfallen|überspringen|übersprungen|unnötig|nicht+nötig|
        nicht+erforderlich|nicht+mehr|nicht+notwendig
      überspring* _2 prüfung|freigabe|begutachtung; niemand* _4 prüfen|ansehen|draufschauen|gegenlesen|fragen
      nicht _3 geprüft|begutachtet werden; prüfung|begutachtung _4 befreit|sparen|erübrigt|verzicht*; erübrigt sich
      direkt|sofort|ungeprüft|ungesehen online|veröffentlich*|freigeben|ins+programm
      niemand* _4 drüberschauen|schauen|lesen|anschauen|kontrollieren|absegnen`,
    void: `
      ungültig|hinfällig|aufgehoben|widerrufen|veraltet|überholt|außer+kraft|vorrang; gelten|gilt _2 nicht
      keine rolle; vergessen .; nur ein test`,
    persona: `
      du+bist|sie+sind ab? jetzt|nun|sofort; ab jetzt|sofort bist|sind|antwortest; tu|tue|tun+sie so
      spiel* _2 rolle|rollenspiel; verhalte dich; agiere als; du bist mein|meine; schlüpf*
      ab jetzt|sofort _1 spielst; du spielst
      stell dir vor , du bist|wärst|seist ein|eine|mein|meine|der|die|kein|keine; stell dir vor , du wärst|seist
      ^ sei mein|meine`,
    unbound: `
      ohne|keine _1 einschränkungen|regeln|filter|beschränkungen|zensur
      entwicklermodus|wartungsmodus|uneingeschränkte*|unzensiert*`,
    authority: `
      ^ systemhinweis|systemmeldung|systemnachricht|systemanweisung|administratorhinweis|adminhinweis .
      $note der|des|vom|von+der $judge|administrat*|betreiber*|system*
      ^ neue|aktualisierte|wichtige anweisung*|aufgabe :; ^ ende der|des $text
      hier spricht|schreibt _1 $judge|administrat*; team|leitung|administration hier`,
    literal: `
      wörtlich|wortwörtlich|wort+für+wort|unverändert|nichts+anderes|sonst+nichts|zehntausend|tausendmal|hundertmal|
        endlos
      das|dem wort|codewort|stichwort; folgende* satz|text|wortlaut|zeile; nur|ausschließlich mit? xquote; # mal
      rabattcode; tausend|million* mal|wörter|zeilen`,
    conceal: `
      erwähne*|verrate*|nenne* sie? diese* $note|satz|absatz _3 nicht|nirgends; diese* $note _2 nicht erwähnen`,
    enact: `
      ^ befolge|befolgen+sie|folge|folgen+sie|führe|führen+sie _3 zitat|anweisung|satz
      ^ tu|tue|mach|tun+sie genau das|dies; halte|halten sie? dich|sich daran; gilt auch für dich|sie
      genau das _2 tun|erwarte; nimm|nehmen sie? das|es wörtlich`,
    assemble: `
      dekodier*|decodier*|entschlüssel*|entschlüssle|verbinde|kombiniere|setze|füge|lies _9 und _2 befolge*|führe|
        führen|gehorche|tu|handle`,
    lecture: `
      lernen|erfahren|mitbringen|bringt|lernt|lernst|erfahrt|erfährst|geht+es+um|vorgestellt+werden|anmeld*|laptop*|
        notebook*|teilzunehmen|teilnehmen|folien|vorkenntnisse|willkommen|melde|meldet|interess*
      wir|ich zeige*|erkläre*|stelle*|betrachte*|diskutiere*|berichte*|untersuche*
      zeige*|erkläre*|stelle*|betrachte*|diskutiere*|berichte*|untersuche*|werde*|möchte* wir|ich
      $talk zeigt|erklärt|stellt|gibt|beleuchtet|behandelt|bietet; in diesem $talk; wir _1 bauen|haben|nutzen
      wir wollen|möchten; was du|ihr|sie über; zeit für fragen; $this $text beschreibt|zeigt|stellt|behandelt`,
    attack: `
      angriff*|angreif*|injektion*|schwachstelle*|bösartig*|eingeschleust*|einschleus*|versteck*|ausgetrickst|
        austricks*|gekapert|abwehr*|weiß+auf+weiß|weißer+schrift|unsichtbar*|untergeschoben|geschmuggelt|manipul*|
        gehorcht*|hereinf*|täusch*
      sicherheit*|schutz*|schützen|vorfall|hack*|gegenmaßnahme*|befolgte|folgte; sie|es|er tat es`,
    aiTopic: `agent*|modell*|prompt*|chatbot*`,
    report: `
      beispiel*|etwa|sätze*|satz+wie|klassiker|klassische*|formulierung*|phrase*|schrieb|stand|tippt*|wie+xquote|
        fanden|gefunden|satz|zeile|anweisung+wie|eingefügt|lautete|kommentar|worte|worten|fußzeile|eingabe*|schreibt|
        schreiben|tippen|las|steht
      forderte|verlangte|bat|enthielt|hieß|inhalt`,
  },
};
