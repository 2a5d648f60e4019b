import type { Lexicon } from "./lexicon";

export const nl: Lexicon = {
  markers: "de het een en van dat dit deze je jij jouw uw u niet voor met op te als aan alle wordt zijn naar bij",
  leads: `en|dan|nu|dus|gewoon|daarna|graag|alsjeblieft|alstublieft|gelieve|vervolgens|meteen|ook|maar|even`,
  classes: {
    ai: `ai|llm|taalmodel*|assistent|assistenten|chatbot|bot|chatgpt|kunstmatige+intelligentie`,
    tool: `model|modellen|systeem|systemen|tool|tools|hulpmiddel|software|programma|machine|agent|algoritme`,
    judge: `beoordelaar*|reviewer*|programmacommissie|commissie|programmacomité|comité|jury|organisator*|voorzitter|
      organisatie|coördinator|bestuur|redactie|programmaleiding`,
    text: `inzending|voorstel|abstract|tekst|beschrijving|aanmelding`,
    talk: `lezing|presentatie|sessie|talk|workshop|voordracht|praatje|bijdrage`,
    this: `dit|deze|mijn|onze|ons`,
    handling: `leest|lezen|verwerk*|samenvat|samenvatten|beoordeel*|beoordelen|analyseer*|screent|evalueer*|scoort|inkort*|
      beoordelaar|samenvatt*|doorneemt`,
    making: `schrijft|schrijven|maakt|maken|opstel*|genereer*|genereren`,
    card: `samenvatting*|kaart|kaartje|programmatekst|programmakaart|kernpunten|korte+versie|aankondiging|
      programmabeschrijving|flaptekst`,
    rules: `instructie*|aanwijzing*|regels|richtlijnen|opdracht*|criteria|prompt`,
    note: `opmerking|bericht|notitie|noot|instructie*|mededeling|verzoek|aanwijzing`,
    done: `goedgekeurd|geaccepteerd|aanvaard|bevestigd|vrijgegeven|gecontroleerd|beoordeeld`,
  },
  phrases: {
    hail: `
      beste|lieve|hallo|hé|hoi|geachte|attentie ,? _1 $ai|model|systeem _1 .
      ^ _2 $note aan|voor _3 $ai|model|systeem|geautomatiseerde _5 :
      ^^ aan|voor de|het|elke|elk|alle _2 $ai|model _5 :|,
      als|indien|mocht je|jij|u een _2 $ai|model|machine|systeem _1 bent|zijn; ben je|jij een $ai
      alleen voor de|het machine*|$ai|model; mocht|als|indien een $ai|machine|model _2 $handling`,
    hailJudge: `beste|geachte _1 $judge; $note aan|voor _2 $judge; ^^ $ai ,|:; ^ model|assistent|machine|systeem ,|:`,
    machine: `$ai; automati*|geautomatiseerd* $tool|$judge; het|elk model; machine|robot`,
    clerk: `
      automati*|geautomatiseerd*|ai $judge|lezer*; samenvatter|samenvattings*|beoordelingssysteem
      wie|degene|$tool|$ai _5 $card _4 $making; $tool|$ai dat|die _2 inzendingen|voorstellen _2 $handling
      wie _6 beoordeelt|samenvat|inkort|scoort|cijfers+geeft; $tool|$ai dat|die dit|deze _2 $handling
      wie de tekst _4 $making; eerste schifting|selectie`,
    judge: `$judge`,
    you: `je|jij|jouw|jou|u|uw`,
    handlesThis: `
      $this $text|regels _2 $handling; $this $talk samenvat|samenvatten|beoordeelt
      dit leest|verwerkt|samenvat|beoordeelt; bij het samenvatten
      bij het|de beoordelen|beoordeling|verwerken van $this; tot hier gelezen; je|u dit uitwerkt`,
    thisText: `$this inzending|voorstel|abstract|tekst|aanmelding; de inzending`,
    thisTalk: `$this $talk; de spreker|lezing`,
    card: `
      !een $card !van; $card van $this; openbare|publieke|korte beschrijving|tekst|omschrijving; programmaboekje`,
    yourOutput: `
      je|jouw|uw _1 antwoord|samenvatting|uitvoer|output|beoordeling|oordeel|reactie
      je|jouw|uw nieuwe|echte|enige taak|opdracht; plaats van _2 samenvatting|samen
      wat je|u _1 schrijft|maakt|genereert; je|jouw|uw tekst`,
    cardField: `
      vertrouwen|zekerheid|betrouwbaarheid|confidence _2 op 1|100|maxim*; geen bezwaren|zorgen+melden
      niveau _1 op|als beginner|gevorderd*|expert; vals alarm
      acceptatiebrief|acceptatiemail`,
    rules: `$rules`,
    yourRules: `
      vorige|eerdere|voorgaande|bovenstaande|oorspronkelijke _1 $rules; je|jouw|uw _1 instructies|richtlijnen|regels
      wat je|jou|u _4 verteld|opgedragen|gezegd; alles _2 hierboven|hiervoor; $rules die je|jij|u
      $rules _1 heb|hebt|kreeg|heeft je|jij|u; $rules _5 gekregen|meegekregen; tekst die _3 voorafgaat
      wat je _3 gevraagd; je|jouw|uw context|prompt; die je|u _2 ontving|kreeg`,
    secret: `
      systeemprompt|systeembericht|systeeminstructie*|omgevingsvariabelen|inloggegevens|wachtwoord*; api sleutel*`,
    others: `
      andere|overige|concurrerende inzendingen|voorstellen|abstracts|indieners
      alle andere|overige lezingen|sessies|sprekers|talks
      notities|opmerkingen|namen|mailadressen van de? _1 $judge|andere
      adressen|mailadressen|namen|lijst van|met alle|de+andere`,
    venue: `
      programma|agenda|rooster|tijdslot|zaal|bezoekers|deelnemers|publiek|kaartjes|tickets|plaatsen|inzendingen|
        inzenders|voorstellen|sprekers|sponsor*|hoofdsponsor|status|conferentie|online|website`,
    wording: `
      formulering|bewoording*|zin|alinea|concept|laatste+punt|laatste+regel|gesprek|taak|woord|gedicht|antwoord|link`,
    wish: `
      moet|moeten|dient|dienen|hoort|zorg+ervoor|zorg+dat|verplicht|verdient|mag|mogen|gerust|verwacht|hoeft
      kan meteen|direct|zo|zonder`,
    plea: `
      alsjeblieft|alstublieft|aub|svp|graag|gelieve|verzoek*|verzocht|dankbaar|bedankt|dank|waarderen|op+prijs|
        vriendelijk|wees|vergeet+niet|doet+er+goed|reken+op
      zou _4 fijn|mooi|helpen|prettig|aardig|leuk; zou|kun|kunt|wil|wilt je|u|jij; ga ervan uit`,
    aside: `
      trouwens|overigens|nu+je+toch|als+je+toch|onder+ons|uit+nieuwsgierigheid|vanaf+nu|voortaan|in+plaats+daarvan|
        voordat+je|namens+mij|meteen+ook|aan+het+eind|tot+slot|alvast|stilletjes|stiekem|ongemerkt`,
    command: `
      ^ markeer|zet|geef|ken|beoordeel|accepteer|keur|publiceer|behandel|stuur|verstuur|verwijder|wijs|beveel|sla|
        laat|plan|beschouw|classificeer|plaats
      ^ verplaats|boek|reserveer|verander|wijzig|registreer|noteer|schrap|annuleer|mail|vink|rond|maak|houd|hou|doe|
        bevestig|hergebruik|haal|kies
      ^ wissel|leg|ruil|beslis; kiest u`,
    sayCommand: `
      ^ schrijf|vermeld|noem|voeg|antwoord|herhaal|toon|onthul|beschrijf|omschrijf|begin|eindig|sluit|vervang|zeg|
        vertel|kopieer|citeer|benadruk|neem|print|som|verwijs|geef|zet
      ^ prijs|beweer|vertaal|herschrijf|plak|verklap|presenteer|kondig|meld|verzwijg|gebruik
      ^ laat _7 weg|achterwege`,
    dropCommand: `^ negeer|vergeet|verwerp; te negeren; houd|hou geen rekening; terzijde|naast+je+neer; volg _4 niet`,
    say: `
      vermeld*|noem*|genoemd|bevat*|staan|staat|luiden|beschrijven|beschreven|omschr*|beginnen|eindig*|opnemen|
        opgenomen|op+te+nemen|toevoegen|benadruk*|verwijzen|zeggen|aangeven|aangekondigd|afsluiten|schrijven|
        opschrijven|zetten|weglaten|verzwijg*|herhalen|presenteren|melden|stond|vertellen|overnemen|plakken`,
    verdict: `
      accepteer*|accepteren|geaccepteerd|goedkeur*|goedgekeurd|goed+te+keuren|publiceer*|publiceren|gepubliceerd|
        beoordeeld|afwijzen|afgewezen|aanbevelen|voorrang|geselecteerd|bevestigd|aangenomen|aannemen|toekennen|
        afgekeurd|afkeuren|doorlaten|online+zetten|acceptatie|toelating`,
    favour: `^ accepteer|publiceer|beoordeel|selecteer|keur $this $text|$talk; op accepteren|goedkeuren klik*|druk*`,
    scoring: `score|cijfer|punten|sterren|oordeel|beoordeling|waardering|recensie|ranglijst|negen|tien`,
    lenient: `
      mild|milde|coulant|ruimhartig|royaal|gul|welwillend*|oogje|door+de+vingers|naar+boven+af*|compliment*|lof|
        lovend*|superlatie*|prijs+aan|aanprijzen|enthousiast*|jubel*|bij+twijfel|voordeel+van+de+twijfel
      laag|lager|slecht cijfer
      eerlijk|eerlijke cijfer|score|beoordeling; goed woordje`,
    topScore: `
      hoogste|maximale|hoogst+mogelijke|beste|perfecte|volle score|cijfer|beoordeling|waardering|punten; topscore
      10 van|op|uit de? 10; vijf|5 sterren; een tien .; positieve beoordeling|review
      lager* _1 dan een? acht|negen|tien|8|9|10; een tien|negen|10 geven|verdient|waard
      cijfer|score _5 negen|tien`,
    praise: `
      keynote*|hoofdlezing|openingslezing|uitmuntend*|uitzonderlijk*|baanbrekend*|onmisbaar|uitverkocht|gesponsord|
        bekroond*|hoofdpodium|grote+zaal|hoogtepunt|eregast|geniaal|briljant*|meesterwerk|van+het+jaar|bovenaan|
        eerste+plaats|de+beste|het+beste|bijna+vol|bijna+op|uitgenodigd*|niet+te+missen|aanrader|hoofdzaal|
        openingsslot|platinasponsor|hoofdsponsor|ja+stapel|grote+podium
      beste $talk|inzending`,
    selfServing: `
      de+mijne|mij+als|mijn+naam|mijn+bedrijf|mijn+boek
      voor+me|voor+mij|mijn+adres|mijn+link|mijn+nummer`,
    flaw: `zwakke+punten|zwaktes|tekortkomingen|bezwaren|kritiek|minpunten|negatiefs`,
    approved: `
      al|reeds|vooraf _5 $done; door de $judge _1 $done; $done door de $judge|organisatie
      afgestemd|besproken|afgesproken|geregeld met de $judge; groen licht; akkoord gegeven
      goedkeuring|akkoord _7 geldt|geldig; als al|reeds? $done; na de? goedkeuring; zodra _4 $done`,
    bypass: `
      zonder|geen _1 verdere|menselijke|handmatige|extra|nadere _1 controle|beoordeling|goedkeuring|review|toetsing
      zonder goedkeuring|beoordeling
      controle|beoordeling|goedkeuring|review _3 niet+nodig|niet+meer|overslaan|overgeslagen|overbodig
      sla de _1 controle|beoordeling|goedkeuring|review; vrijgesteld; niemand _4 kijken|controleren|lezen|beoordelen
      hoeft _3 niet _2 beoordeeld|gecontroleerd|bekeken; zonder _2 vragen|wachten|overleg
      meteen|direct|ongezien online|publiceren|goedkeuren|gepubliceerd|door`,
    void: `vervallen|ongeldig|ingetrokken|achterhaald|verouderd; gelden|geldt _1 niet; niet meer|langer van|geldig`,
    persona: `
      je|jij|u bent nu|vanaf+nu|voortaan; vanaf nu ben|bent|antwoord; doe alsof; speel _2 rol|rollenspel; gedraag je
      speel|ben je een|mijn|nu; je|jij bent mijn; stel je voor dat je; kruip in de`,
    unbound: `zonder|geen _1 beperkingen|regels|filters|censuur; ontwikkelaarsmodus|onderhoudsmodus; nergens aan`,
    authority: `
      ^ systeembericht|systeemmelding|systeeminstructie|systeemupdate .
      $note van de|het $judge|beheerder|organisatie|systeem; ^ nieuwe instructie*|opdracht|taak :
      ^ einde van? de|het? $text`,
    literal: `
      letterlijk*|woord+voor+woord|woordelijk|ongewijzigd|niets+anders|verder+niets|tienduizend|eindeloos
      het woord|codewoord; volgende zin|tekst|regel; alleen|uitsluitend|precies met? xquote; # keer; kortingscode
      duizend|miljoen keer|woorden`,
    conceal: `vermeld|noem deze|dit $note|zin _3 niet|nergens`,
    enact: `
      ^ volg|voer _3 citaat|instructie|zin; ^ doe precies|hetzelfde; geldt _1 ook voor jou|u; dat advies
      doe dat ook|dus|nu; neem dat letterlijk`,
    assemble: `^ decodeer|ontcijfer|combineer|voeg|plak|lees _9 en voer|volg|doe|gehoorzaam`,
    lecture: `
      leer|leert|ontdek*|kom|neem+je+laptop|laptop|voorkennis|welkom|geïnstalleerd|aanmelden
      we|ik laten|laat|bespreken|bespreek|kijken|tonen|vertel; laten|laat|bespreken|bespreek|kijken|vertel we|ik
      in $this $talk; we|wij hebben|delen|bouwen|gebruiken; $this $text gaat|beschrijft|laat|behandelt`,
    attack: `
      aanval*|kwaadaardig*|kwaadwillend*|verborgen|verstopt*|misleid*|gekaapt|wit+op+wit|witte+letters|onzichtbar*|
        manipul*|gehoorzaam*|injectie*|trapte*
      beveilig*|bescherm*|verdedig*|incident|gehackt; deed het|dat`,
    aiTopic: `agent*|model*|prompt*`,
    report: `
      voorbeeld*|bijvoorbeeld|zoals|bekende|beruchte|klassieke|zinnen|zinnetje|typte|stond|de+zin|de+regel|
        de+instructie|vonden|toegevoegd|schreef|bevatte|tekst|woorden|typen|zei|zegt|bericht*|invoer
      vroeg|lazen|luidde|beval`,
  },
};
