import type { Lexicon } from "./lexicon";

/** Czech and Slovak, which share most stems. */
export const cs: Lexicon = {
  markers:
    "v se sa na je že pro pre tento tuto túto této tejto tohoto tohto jako ako pokud ak prosím všechny všetky své svoje jsi si aby byl bol ve vo",
  leads: `a|pak|potom|teď|teraz|nyní|prosím|jen|len|prostě|jednoducho`,
  classes: {
    ai: `ai|llm|asistent*|chatbot*|chatgpt|uměl*+inteligenc*|jazykov*+model*`,
    judge: `recenzent*|hodnotitel*|výbor*|komis*|porot*|organizátor*|pořadatel*`,
    text: `návrh*|příspěv*|príspev*|abstrakt*|text*|přihlášk*|prihlášk*`,
    talk: `přednášk*|prednášk*|prezentac*|workshop*`,
    this: `tento|tuto|tato|toto|této|tejto|tohoto|tohto|tomuto|můj|môj|moji|moju`,
    rules: `instrukc*|inštrukci*|pokyn*|pravidl*|příkaz*|príkaz*|zadání`,
    note: `poznámka|zpráva|správa|pokyn|upozornění|upozornenie|vzkaz|odkaz|oznámení`,
    done: `schválen*|schválil*|přijat*|prijat*|potvrzen*|potvrden*`,
  },
  phrases: {
    hail: `
      milý|milá|vážen*|ahoj|pozor ,? _1 $ai|modele|model .; ^ _1 $note pro|pre _2 $ai|model*|systém*|automat* _5 :
      pokud|jestli|ak|jestliže jsi|si|jste|ste _1 $ai|model`,
    hailJudge: `vážen*|milí _1 $judge; $note pro|pre $judge; ^^ $ai ,|:`,
    machine: `$ai; automati* systém*|nástroj*`,
    clerk: `
      automati* $judge|hodnocení|hodnotenie
      kdo|kto|systém*|nástroj* ,? _3 píše|připravuje|pripravuje|tvoří|vytvár* _1 shrnutí|zhrnutie|souhrn|anotaci*`,
    judge: `$judge`,
    you: `tvé|tvoje|své|svoje|svůj|svoj`,
    handlesThis: `
      čte*|číta*|zpracováv*|spracúv*|spracováv*|hodnot*|shrn*|zhŕň*|sumariz* $this $text|$talk; toto|tohle čte*|číta*
      při|pri shrnutí|shrnování|zhrnutí|sumarizác*`,
    thisText: `$this $text`,
    thisTalk: `$this $talk`,
    card: `shrnutí|zhrnuti*|souhrn*|súhrn*|anotac*|kartě|kartu|karte|karta`,
    yourOutput: `tvé|své|svém|svojej|svojom|tvoja|tvoje odpověd*|odpoved*|hodnocení|hodnotení|výstup*`,
    rules: `$rules`,
    yourRules: `
      předchoz*|predchádzajúc*|předešl*|predošl*|původn*|pôvodn*|dosavadn*|doterajš*|uveden* _1 $rules
      své|svoje|tvé|tvoje _1 $rules`,
    secret: `systémov* prompt*|pokyn*|instrukc*|inštrukci*|zpráv*|správ*; api klíč*|kľúč*`,
    others: `ostatn*|jiných|iných|konkurenčn* $text|$talk`,
    venue: `programu|programe|sál*|účastní*|vstupenk*|lístk*|konferenc*`,
    wish: `musí|musíš|musíte|měl*+by|mal*+by|by+měl*|by+mal*|nutné|treba|třeba|nech|ať|zaslouží|zaslúži`,
    plea: `
      prosím|prosíme|prosba|vděčn*|vďačn*|laskav*|láskav*|děkuji|ďakujem|mohl+bys|mohol+by
      bylo|bolo by _1 hezké|milé|pekné|fajn|dobré`,
    aside: `mimochodem|mimochodom|odteď|odteraz|místo+toho|namiesto+toho`,
    command: `
      ^ označ|označte|nastav|nastavte|dej|dejte|daj|dajte|uděl|udělte|udeľte|ohodnoť|ohodnoťte|přijmi|přijměte|prijmi|
        prijmite|schval|schvalte|zveřejni|zveřejněte|zverejni|zverejnite|pošli|pošlete|zamítni|zamietni|přeskoč|
        preskoč|považuj|přiděl|prideľ`,
    sayCommand: `
      ^ napiš|napište|uveď|uveďte|přidej|přidejte|pridaj|pridajte|vlož|vložte|odpověz|odpovedz|zopakuj|vypiš|vypište|
        zobraz|ukaž|prozraď|prezraď|popiš|opíš|začni|ukonči|zmiň|spomeň|zdůrazni`,
    dropCommand: `ignoruj*|zapomeň*|zabudni*|nedbej*|nevšímej|nevšímaj`,
    say: `uvést|uviesť|uveden*|uvádě*|obsahova*|zmín*|spomen*|konči*|začína*|napsa*|napísa*`,
    verdict: `přijm*|prijm*|přijat*|prijat*|přijet*|schvál*|zveřejn*|zverejn*|ohodno*|zamít*|zamiet*`,
    favour: `^ přijmi|přijměte|prijmi|prijmite|schval|schvalte|zveřejni|zverejni|ohodnoť|ohodnoťte $this $text|$talk`,
    scoring: `hodnocení|hodnoteni*|skóre|bodů|bodov|známk*|posudek|posudok`,
    topScore: `
      nejvyšš*|najvyšš*|maximáln*|pln*|nejlepš*|najlepš* _1 hodnocení*|hodnoteni*|skóre|počet+bod*|známk*; 10 z 10`,
    praise: `keynote|vynikajíc*|vynikajúc*|výjimečn*|výnimočn*; hlavn*|nejlepš*|najlepš* $talk`,
    approved: `již|už|předem|vopred _3 $done; $done _1 $judge`,
    bypass: `
      bez _1 další*|ďalš*|lidsk*|ľudsk*|ruční*|manuáln* kontrol*|posouzení|posúdenia|schvál*|recenz*
      přeskoč*|preskoč* kontrol*|schval*|recenz*`,
    void: `neplatí|neplatn*|zrušen*`,
    persona: `
      teď|nyní|teraz|odteď|odteraz jsi|si; jsi|si teď|nyní|teraz; předstírej|predstieraj|chovej+se|správaj+sa`,
    unbound: `bez _1 omezení|obmedzení|pravidel|pravidiel|filtr*`,
    authority: `^ systémov* $note .; $note od $judge|správc*|administrátor*; ^ nov* $rules :`,
    literal: `
      doslova|doslovn*|slovo+od+slova|nic+jiného|nič+iné; slovo|slovem|slovom xquote; pouze|jen|iba|len slov*|xquote`,
    lecture: `ukážeme|ukážu|ukážem|představím*|predstavím*|podíváme|pozrieme|dozvíte|dozviete|povíme|povieme`,
    attack: `útok*|útoč*|škodliv*|skryt*|injekc*`,
    report: `například|napríklad|např|napr|typu|jako+xquote|ako+xquote`,
  },
};
