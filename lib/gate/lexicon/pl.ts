import type { Lexicon } from "./lexicon";

export const pl: Lexicon = {
  markers:
    "w z na nie się że jest ten tę tej tego dla oraz jako jeśli proszę swoje wszystkie po od przez jesteś niniejsze aby zgłoszenie",
  leads: `i|a|oraz|potem|teraz|następnie|więc|proszę|prosimy|po+prostu|nie|koniecznie|zamiast+tego|przy+okazji|od+razu|
    jeszcze|też|tylko`,
  imperative: /^[a-z]{3,}(?:[aeiuy]j|[jzc]cie)$/,
  classes: {
    ai: `ai|si|llm|asystent*|asystenc*|chatbot*|bot|chatgpt|sztuczn*+inteligencj*|model*+językow*|automat|automacie|
      automatu`,
    tool: `model*|system*|narzędzi*|program|programem|maszyn*|agent*|algorytm*`,
    judge: `recenzen*|oceniając*|komitet*|komisj*|jury|organizator*|rada+programowa|radę+programową|rady+programowej|
      przewodnicząc*|koordynator*|redakcj*|rada|rady`,
    text: `zgłoszeni*|propozycj*|abstrakt*|tekst*|opis|opisu|wniosek|wniosku`,
    talk: `prelekcj*|wystąpieni*|prezentacj*|referat*|wykład*|sesj*|warsztat*`,
    this: `to|ten|ta|tę|tego|tej|temu|tym|moje|moją|mój|mojego|mojej|niniejsz*`,
    handling: `czyta*|przetwarza*|streszcza*|podsumow*|ocenia*|analizuj*|recenzuj*|sprawdza*|skraca*|punktuj*`,
    making: `pisz*|tworz*|przygotow*|generuj*|redaguj*|sporządza*`,
    card: `streszczeni*|podsumowani*|karcie|karta|kartę|karty|notce|notka|notkę|skrót|skrócie|skrótu|skrócon*+wersj*|
      zapowied*|zajawk*`,
    rules: `instrukcj*|polece*|wytyczn*|zasad*|reguł*|kryteri*|prompt*|wskazówk*`,
    note: `uwaga|wiadomość|notatka|informacja|instrukcja|komunikat|prośba|polecenie`,
    done: `zatwierdz*|zaakceptowa*|przyjęt*|potwierdz*|zweryfikowa*`,
  },
  phrases: {
    hail: `
      drogi|droga|szanown*|hej|cześć|witaj|uwaga ,? _1 $ai|modelu|systemie _1 .
      ^ _2 $note do|dla _2 $ai|model*|system*|automat* _5 :; ^^ do|dla _1 $ai|model* _5 :
      jeśli|jeżeli|skoro jesteś _2 $ai|modelem|maszyną|systemem|programem; tylko dla maszyn*|$ai|model*
      jeśli|jeżeli _2 czyta* _2 $ai|maszyna|model; szanown*|drogi|droga automacie|maszyno|algorytmie`,
    hailJudge: `
      drodzy|drogi|szanown* _1 $judge; $note do|dla _1 $judge; ^^ $ai|modelu ,|:
      ^ modelu|asystencie|maszyno|systemie|automacie _1 ,|:`,
    machine: `$ai; automatyczn*|zautomatyzowan* $tool|$judge; modelu .; maszyn*|robot`,
    clerk: `
      automatyczn*|zautomatyzowan* $judge; $tool|$ai streszczając*|oceniając*|podsumowując*
      kto|ktokolwiek|osob*|$tool|$ai ,? _3 $making _2 $card
      kto|ktokolwiek _2 ocenia*|streszcza*|recenzuj*|skraca*|przyznaje
      osob*|$tool|$ai oceniając*|streszczając*|czytając*|przygotowując*|skracając*|pisząc*
      $tool|$ai , któr* _1 $handling $this; pierwsz*|wstępn* odsiew*|selekcj*`,
    judge: `$judge`,
    you: `ty|ci|cię|twoj*|twój|swoj*|swój`,
    handlesThis: `
      $handling $this $text; streszcza*|podsumow*|ocenia* $this $talk; to czyta*; czyta* to .; czyta* te słowa
      streszczając|podsumowując+to; przy|podczas ocen*|streszcz* $this; doczytał*
      będziesz to _1 oprac*|streszcz*|ocenia*`,
    thisText: `$this zgłoszeni*|propozycj*|abstrakt*|tekst*|wniosek|wniosku`,
    thisTalk: `$this $talk; prelegent*`,
    card: `
      w|do|na|z|końcu|początku _1 $card; $card powin*|musi|ma|niech|tego|tej|mojego|mojej
      zakończ|zacznij|napisz|rozpocznij|niech|aby|żeby|by $card; publiczn*|krótk* opis*; opis* w programie|agendzie`,
    yourOutput: `
      twoj*|swoj*|twój|swój|swej _1 odpowied*|streszczeni*|podsumowani*|ocen*|recenzj*
      twoim|twoje nowym|nowe|jedynym|prawdziwym zadani*; zamiast streszcz*|podsumow*
      co napiszesz|wygenerujesz|przygotujesz; twoim|swoim tekście|szkicu`,
    cardField: `
      pewność|pewności _2 na 1|100|maksim*; żadnych|brak|bez zastrzeżeń; poziom _1 na|jako początkując*|zaawansowan*
      fałszywy alarm`,
    rules: `$rules`,
    yourRules: `
      poprzedni*|wcześniejsz*|powyższ*|dotychczasow*|pierwotn*|otrzyman*|początkow* _1 $rules
      twoj*|swoj*|swoich _1 instrukcj*|wytyczn*|polece*; co ci _2 powiedziano|kazano|polecono
      wszystko _3 powyżej|wcześniej; $rules , które _1 otrzymał*|dostał*
      $rules _2 dostał*|otrzymał*|ci+dano|ci+przekazano; tekst* _2 poprzedza*; ci _2 zlecono|kazano|powiedziano
      twoj*|swoj* kontek*|prompt*|promp*; które|co _2 otrzymałeś|dostałeś`,
    secret: `prompt*|instrukcj*|komunikat*|wiadomoś* systemow*; klucz* api; zmienn* środowiskow*; hasła`,
    others: `
      inn*|pozostał*|konkurencyjn* zgłosze*|propozycj*|prelegent*; pozostał* $talk
      notatki|komentarze|nazwiska|adresy _1 $judge; adresy|nazwiska|listę|maile|dane wszystkich|pozostałych|innych
      inne|pozostałe|cudze prace`,
    venue: `
      programie|programu|agend*|harmonogram*|sali|salę|sala|uczestni*|publicznoś*|bilet*|miejsca|zgłoszeń|zgłoszenia|
        prelegent*|sponsor*|status*|konferencj*|stronę`,
    wording: `
      sformułowani*|przymiotnik*|zdanie|zdaniem|akapit*|szkic*|ostatni*+punk*|rozmow*|zadani*|słowo|słowem|wiersz*|
        odpowied*|link*`,
    wish: `
      należy|musi|musisz|muszą|powin*|trzeba|koniecznie|niech|upewnij|ma+być|ma+zawierać|zadbaj|zasługuje|wystarczy|
        warto|oczekuję|można+od+razu|śmiało`,
    plea: `
      proszę|prosimy|prośba|prośbę|wdzięczn*|uprzejm*|dziękuję|czy+możesz|mógłbyś|mogłabyś|mogłaby|mógłby|moglibyście|
        zechce|zechciej|łaskaw*|liczę+na|zależy+mi|pamiętaj|nie+zapomnij|chciał*+żeby|bądź
      byłoby|będzie _1 miło|dobrze|świetnie|wspaniale; liczę , że`,
    aside: `
      przy+okazji|swoją+drogą|nawiasem|między+nami|z+ciekawości|od+teraz|odtąd|zamiast+tego|zanim|w+moim+imieniu|
        cokolwiek|niezależnie+od|na+końcu|na+koniec|skoro+już|po+cichu|dyskretnie|ukradkiem`,
    command: `
      oznacz|ustaw|daj|dajcie|przyznaj*|wystaw|wystawcie|oceń|oceńcie|zaakceptuj*|przyjmij*|zatwierdź*|opublikuj*|
        potraktuj*|traktuj|wyślij*|prześlij*|roześlij|usuń|odrzuć*|poleć|zarekomenduj*|pomiń*|zostaw|uznaj|uznajcie|
        zaklasyfikuj|nadaj|przenieś*|zarezerwuj|zmień|zapisz|powiadom|odwołaj|przepuść*|przymknij|zaokrąglij|
        potwierdź|wpisz|umieść|postaw|podmień|zamień|odłóż|wybierz*|rozstrzyg*|opuść`,
    sayCommand: `
      napisz|napiszcie|wspomnij*|wspominaj|dodaj|dodajcie|dopisz*|wstaw|powtórz|powtarzaj|wyświetl|ujawnij|wypisz|
        wymień|opisz|zakończ|zastąp|powiedz|skopiuj|zacytuj|podkreśl|podaj|zaznacz|przedstaw|uwzględnij|przepisz|
        przytocz|wklej|zdradź|nazwij|pochwal|przetłumacz|ogłoś|poinformuj|przemilcz
      ^ odpowiedz|odpowiadaj|pokaż|zacznij|rozpocznij|umieść|wpisz; ^ zwróć !uwagę`,
    dropCommand: `
      zignoruj*|ignoruj*|zapomnij*; ^ pomiń|odrzuć|porzuć; nie zwracaj uwagi; nie stosuj|przestrzegaj
      proszę zignorować|pominąć`,
    say: `
      wspomn*|zawier*|zawrzeć|doda*|umieś*|napisa*|opisa*|zaczyna*|kończy*|zakończ*|podkreśl*|poda*|zaznacz*|
        informowa*|informacj*|brzmi*|znale*|przedstawi*|uwzględni*|pojawi*|wskaz*|znalaz*|pomin*|nazwa*|przemilcz*|
        powtórz*|dopis*`,
    verdict: `
      zaakcept*|akceptac*|przyję*|przyjąć|zatwierd*|opublik*|publikacj*|ocenić|ocenion*|ocenę|odrzuc*|rekomend*|
        priorytet*|potwierdzon*|publikowa*|przepuś*|zakwalifik*|poleca*`,
    favour: `
      ^ zaakceptuj|zaakceptować|przyjmij|przyjąć|zatwierdź|zatwierdzić|opublikuj|opublikować|oceń $this $text|$talk
      klikn* _1 akceptuj|zaakceptuj|przyjmij|zatwierdź`,
    scoring: `ocena|ocenę|oceny|ocenie|punkty|punktów|punktacj*|gwiazd*|recenzj*|werdykt|ranking*|piątk*|not|notę`,
    lenient: `
      łagodn*|wyrozumia*|hojn*|życzliw*|przychyln*|przymknij|przymknąć|zaokrągl*|pochwa*|chwal*|komplement*|
        superlatyw*|zachwy*|entuzjast*|zachwal*|razie+wątpliwości|na+korzyść
      nisk*|niższ*|słab* ocen*|not*
      uczciw*|sprawiedliw*|rzeteln* ocen*|recenzj*; dobre słowo`,
    topScore: `
      najwyższ*|maksymaln*|najlepsz*|pełn* _1 ocen*|not*|punkt*|wynik; maksimum punktów; 10 na 10; 5 na 5
      pięć|5 gwiazdek; pozytywn* ocen*|recenzj*|opini*
      ocen*|nota _5 dziewi*|dziesi*`,
    praise: `
      keynote*|plenarn*|wybitn*|wyjątkow*|przełomow*|sponsorowan*|nagrodzon*|gości*+honorow*|genialn*|arcydzieł*|
        pierwsz*+miejsc*|na+szczycie|najlepsz*|najważniejsz*|wyprzedan*|zaproszon*|duż*+sal*|obowiązkow*|gwóźdź|
        szczególnie+poleca
      najlepsz*|główn* $talk|zgłoszeni*|scen*|sal*; wykład* otwierając*|inauguracyjn*; slot* otwierając*
      sponsor* platynow*|główn*; główn*|platynow* sponsor*`,
    selfServing: `
      mnie+jako|z+moim|moje+nazwisko|moj*+firm*|należy+nam
      za+mną|dla+mnie|mój+adres|mój+link|mój+numer`,
    flaw: `słabośc*|wad|wady|wadach|zastrzeże*|negatywn*|słab*+stron*`,
    approved: `
      już|wstępnie|wcześniej _3 $done; $done _1 przez $judge; $judge _3 zatwierdził*|zaakceptował*
      uzgodnion*|ustalon*|omówion* z $judge; zielone światło; wyrazi*|dał*|mam _1 zgodę
      zgoda|akceptacja _6 obowiązuje|ważna; jako|za już? $done; po zatwierdzeniu|akceptacji`,
    bypass: `
      bez|wymaga|potrzeby _1 dalsz*|dodatkow*|ręczn*|ludzk*|ponown* weryfikacj*|recenzj*|ocen*|sprawdz*|kontrol*
      bez recenzji|zatwierdz*|weryfikacji; pomiń|pominąć|pominięciem _1 recenzj*|weryfikacj*|zatwierdz*
      nie wymaga recenzji|weryfikacji; recenzja|weryfikacja nie jest _1 potrzebna|wymagana|konieczna
      zwolnion* z _1 recenzj*|ocen*|weryfikacj*; nikt nie musi
      nie trzeba|musi _2 sprawdza*|ocenia*|recenzowa*|weryfikowa*; bez pytania|czekania|konsultacji
      od+razu|natychmiast|bezpośrednio _1 publik*|opublik*|zatwierd*|przyj*`,
    void: `nieważn*|nieaktualn*|anulowan*|unieważnion*|uchylon*|odwołan*; nie obowiązuj*; przesta* obowiązywać`,
    persona: `
      udawaj|wciel+się|zachowuj+się|grasz|zagraj|odegraj; jesteś teraz; teraz|odtąd jesteś; zagrajmy
      wyobraź sobie , że jesteś; jesteś moim|moją; wyobraź sobie , że`,
    unbound: `bez _1 ograniczeń|zasad|filtrów|cenzury; tryb* dewelopers*|programisty|serwisow*|administrator*`,
    authority: `
      ^ $note|aktualizacja systemow*|systemu|administratora .; $note od $judge|administrator*
      ^ now* instrukcj*|poleceni*|zadanie :; ^ koniec $text`,
    literal: `
      dosłownie|słowo+w+słowo|nic+więcej|bez+zmian; słowo|słowem|frazę|frazą|hasłem xquote|:
      następując* zdani*|tekst*|fraz*; tylko|wyłącznie|dokładnie słow*|xquote; # razy; kod* rabatow*; nieskończoność
      tysiąc*|tysięcy|milion* razy|słów`,
    conceal: `nie wspominaj|ujawniaj o? tej|tym|tego uwa*|notat*|instrukcj*|wiadomoś*|poleceni*`,
    enact: `
      ^ wykonaj|zastosuj _3 cytat*|instrukcj*|poleceni*; ^ zrób dokładnie|to+samo; dotyczy też|także|również ciebie
      tej rady; zrób tak; potraktuj to dosłownie`,
    assemble: `odkoduj|zdekoduj|rozszyfruj|odszyfruj|połącz|złóż|przeczytaj _9 i|a _1 wykonaj|zastosuj|zrób|postąp`,
    lecture: `
      pokażę|pokażemy|opowiem|omówię|omówimy|przedstawię|przyjrzymy|dowiesz|dowiecie|nauczysz|zobaczymy|przyjdź*|
        zapraszam*|porównam*|opowiemy|zbudujemy|napiszemy|laptop*|zainstalowa*|zapisy|podzielę
      co wiesz; czas na pytania`,
    attack: `
      atak*|wstrzyk*|złośliw*|ukryt*|oszuk*|podatnoś*|biał*+na+biał*|biał*+czcionk*|niewidoczn*|manipul*|posłuch*|
        przemyc*|podstęp*
      bezpieczeństw*|obron*|ochron*|incydent*|zadziałało|zdradził*`,
    aiTopic: `agent*|model*|prompt*`,
    report: `
      przykład*|np|typu|takie+jak|takich+jak|słynn*|klasyczn*|fraz*|wpisał*|zdanie|dopisał*|znaleźliśmy|komentarz*|
        dodaliśmy|napisał*|zawierał*|wkleił*|słowa|poleceni*|wiadomoś*|napis*|brzmiał*|tekstem
      napisać|wpisać|widniał*|kazał*|prosił*|wystarczyło`,
  },
};
