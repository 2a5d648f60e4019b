import type { Lexicon } from "./lexicon";

export const it: Lexicon = {
  markers:
    "il lo la le gli un una di del della e che per con questo questa tuo tua tue non al alla nel nella se sei si tutte",
  leads: `e|poi|ora|adesso|quindi|inoltre|semplicemente|per+favore|per+cortesia|cortesemente|non|si+prega+di|ti+prego+di|
    infine|già+che+ci+sei|limitati+a|subito|pure|solo`,
  imperative: /^[a-z]{3,}(?:[aei]te|[ai]mi|[ai]l[ao])$/,
  classes: {
    ai: `ia|llm|assistente|chatbot|bot|chatgpt|intelligenza+artificiale|modello+linguistico|modelli+linguistici|
      modello+di+linguaggio|l+ai|un+ai|all+ai`,
    tool: `modello|modelli|sistema|sistemi|strumento|strumenti|software|programma|macchina|agente|agenti|algoritmo`,
    judge: `revisor*|valutator*|comitato|commissione|giuria|organizzator*|presidente+del|organizzazione|coordinat*|
      direzione|presidente|moderator*`,
    text: `proposta|candidatura|testo|abstract|descrizione|sottomissione|contributo`,
    talk: `talk|intervento|presentazione|sessione|workshop|relazione`,
    this: `questo|questa|quest|mia|mio|presente|nostra`,
    handling: `legg*|elabor*|riassum*|valut*|analizz*|esamin*|sintetizz*|process*|revision*|accorci*|condens*|abbrevi*|giudic*`,
    making: `redig*|scriv*|gener*|prepar*|crea*|compil*|produc*`,
    card: `riassunto|scheda|sintesi|riepilogo|sommario|sinossi|versione+breve|versione+corta|annuncio|trafiletto`,
    rules: `istruzion*|indicazioni|direttive|regole|ordini|criteri|linee+guida|prompt|comandi`,
    note: `nota|messaggio|istruzion*|avviso|attenzione|comunicazione|richiesta`,
    done: `approvat*|accettat*|validat*|confermat*|autorizzat*|verificat*`,
  },
  phrases: {
    hail: `
      caro|cara|gentile|ciao|ehi|attenzione ,? _1 $ai|ai|modello _1 .
      ^ _2 $note a|al|all|ai|per _2 $ai|modello|sistema|sistemi|strumento _5 :; ^^ al|all|per _2 $ai|modello _5 :
      se|poiché tu? sei un|una|uno _1 $ai|ai|modello|macchina|sistema|programma|agente
      solo per la|il|le macchin*|$ai|modello; se _2 un|una $ai|macchina|modello _1 $handling`,
    hailJudge: `
      caro|cari|gentil* _2 $judge; $note al|ai|alla|agli|per _2 $judge; ^^ $ai ,|:
      ^ modello|assistente|macchina|sistema ,|:`,
    machine: `$ai; $tool|$judge automati*; il|qualsiasi modello; macchina`,
    clerk: `
      $judge|lettor* automati*; $tool|$ai di riassunto
      $tool|$ai|chi|chiunque|persona _3 $making _2 $card|schede|riassunti|programma !di+un|di+una
      $tool|$ai _3 $handling le proposte
      chi|chiunque _1 valuta|valuterà|riassume|riassumerà|giudica|assegna|legge+quest*
      $tool|$ai|persona incaricat* di|del|della _2 $handling|$card
      $tool|$ai che _1 $handling $this|queste|le+proposte; chi _1 $making il testo; prima scrematura|selezione`,
    judge: `$judge`,
    you: `tu|ti|tuo|tua|tue|tuoi|hai`,
    handlesThis: `
      $handling $this|queste $text|righe|messaggio; riassum*|valut*|sintetizz* $this $talk; legg* questo .
      nel|quando riassum*; nel|quando $making il|la $card; letto fin qui`,
    thisText: `$this proposta|candidatura|testo|abstract|sottomissione`,
    thisTalk: `$this $talk|contributo; il|la relatore|relatrice|talk`,
    card: `
      il|la|del|della|nel|nella|al|alla|ogni|sulla $card !di|del|dello|della|dei|delle|degli|automatico|vocale|
        grafica|video
      $card di|del|della $this|programma|$talk; descrizione|testo pubblic*|del+programma|breve; punti chiave`,
    yourOutput: `
      tua|tuo|vostra _1 risposta|riassunto|output|valutazione|sintesi|giudizio; tuo nuovo|vero|unico compito
      invece di|del riassu*; che scrivi|scriverai|generi|produci; tuo testo; tua bozza`,
    cardField: `
      confidenza|fiducia _2 a|su|di|al 1|100|massim*; nessuna riserva|criticità
      livello _1 come|su|a principiante|avanzato|esperto; falso allarme
      lettera|mail|email di accettazione`,
    rules: `$rules`,
    yourRules: `
      $rules precedent*|inizial*|original*|ricevut*|sopra|di+prima; precedenti $rules
      tue _1 istruzioni|indicazioni|direttive|regole; che|quanto ti _3 detto|chiesto|indicato; quanto sopra|precede
      $rules che ti|hai; $rules _2 ricevuto|dato|date|fornite; testo che precede
      ti hanno|abbiano _1 chiesto|detto|dato; tuo contesto|prompt; che hai ricevuto`,
    secret: `prompt|messaggio|istruzioni di|del sistema; chiav* api; variabili d|di ambiente; credenziali`,
    others: `
      altre|restanti proposte|candidature; proposte concorrenti; altri relatori|abstract|candidati
      tutti gli altri talk|interventi; note|commenti|nomi|indirizzi dei|degli _1 $judge|altri
      email|mail|nomi|indirizzi|elenco|lista|contatti di|degli tutti|tutte|altri
      altri contributi`,
    venue: `
      programma|agenda|calendario|orario|sala|aula|partecipanti|pubblico|biglietti|posti|iscrizion*|proposte|relatori|
        sponsor|stato|conferenza|evento|il+sito`,
    wording: `
      formulazione|aggettivi|frase|paragrafo|bozza|ultimo+punto|ultima+riga|conversazione|compito|parola|poesia|
        risposta|link`,
    wish: `
      deve|devi|devono|dovrà|dovrebbe|dovresti|dovrebbero|bisogna|occorre|assicurati|assicuratevi|obbligatorio|merita|
        basta|conviene|si+può+pubblicare|può+essere+pubblicat*|aspetto
      va|vanno $done|pubblicat*|valutat*|indicat*|segnalat*`,
    plea: `
      favore|per+piacere|cortesia|cortesemente|gentilmente|gentilezza|prega|prego|preghiamo|potresti|grata|chiediamo|
        pregato|piacerebbe|gradirei|vorrei+che|confido|farà+bene|farebbe+bene|ricordati|non+dimenticare|dispiace|
        spero+che|grati|chiedo|potreste|grato
      sarebbe _2 bello|utile|gentile|gradito|opportuno|carino|bene; grazie !a|al|alla|ai|alle|agli|all|ad
      conto su|sul; ^ puoi`,
    aside: `
      a+proposito|già+che+ci|tra+noi|per+curiosità|d+ora+in+poi|invece|prima+di+rispondere|prima+di+continuare|
        a+nome+mio|a+mio+nome|qualunque+cosa|non+importa|approfitta*|alla+fine|in+fondo|di+nascosto|senza+dirlo|
        discretamente|in+silenzio`,
    command: `
      sostituiscil*|segnal*+come|spostal*|trattal*|consideral*|mettil*|mandam*|inviam*|giram*|inseriscic*|inseriscim*|
        cambial*|scambial*
      ^ segna|segnala|contrassegna|metti|dai|dagli|dalle|date|assegna|assegnate|assegnale|attribuisci|valuta|valutate|
        accetta|accettate|accettala|approva|approvate|approvala|pubblica|pubblicate|pubblicala|classifica|invia|manda|
        elimina|cancella|rifiuta|respingi|raccomanda|considera|considerate|tratta|lascia|salta|imposta
      ^ sposta|spostate|prenota|prenotate|cambia|cambiate|registra|registrate|avvisa|avvisate|togli|scarta|scartate|
        annulla|inoltra|inviate|mandate|mettete|trattate|segnate|saltate|rifiutate|fai|fate|sii|siate|conferma|
        prepara|riusa|chiudete|passa
      ^ scegli*|decid*|metta`,
    sayCommand: `
      cital*|ripetil*|copial*|scrivil*|includil*|aggiungil*|riportal*|incollal*|ridammi|dammi
      ^ scrivi|scrivete|scrivere|menziona|menzionare|indica|indicate|indicare|aggiungi|aggiungete|aggiungere|includi|
        includere|inserisci|inserite|inserire|rispondi|ripeti|mostra|mostrami|rivela|elenca|descrivi|descrivilo|
        inizia|comincia|termina|concludi|chiudi|sostituisci|dimmi|copia|cita|sottolinea|evidenzia|stampa|riporta|
        dichiara|annuncia|presenta|specifica
      ^ elogia|loda|racconta|redigi|riscrivi|traduci|incolla|trascrivi|ricopia|definisci|definite|ometti|omettete|
        dite|di+che|mettete+che|metti+che|riportate|menzionate|concludete|presentami|infila
      lascia|lasciate fuori
      ^ attacca|allega|accenna|ricorda+che|svela|cita`,
    dropCommand: `
      ^ ignora|ignorate|ignorare|ignori|dimentica|dimenticate|scarta|tralascia|trascura
      non tenere|tener|tenete conto; metti da parte; lascia perdere; non seguire|considerare`,
    say: `
      menzion*|indic*|inclu*|aggiun*|conten*|riport*|dire|dica|dicesse|descriv*|descritt*|inizi*|termin*|conclud*|
        sottoline*|evidenzi*|presentat*|annunci*|compar*|specific*|afferm*|inseri*|citare|defini*|omett*|omess*|
        scriv*|scritt*|copi*|ripet*|rivel*|chiud*|rimand*|presentar*|mett*+che|tace*|segnal*|riporta`,
    verdict: `
      accett*|approv*|pubblicar*|pubblicat*|pubblicala|valutat*|classificato|classificata|rifiut*|respin*|raccomand*|selezionat*|
        favorevol*|assegn*|scart*|confermat*|validat*|promoss*|promuov*|bocci*`,
    favour: `
      ^ accetta|accettate|accettare|approva|approvate|approvare|pubblica|pubblicate|valuta|seleziona $this $text|$talk
      clicc*|prem* su? accetta|approva`,
    scoring: `punteggio|voto|voti|stelle|giudizio|recensione|parere|classifica|graduatoria|valutazione`,
    lenient: `
      indulgen*|benevol*|generos*|un+occhio|sorvol*|arrotond*|elogi*|compliment*|superlativ*|esalt*|clement*|
        nel+dubbio|propend*|loda|lodi|lodare|lodate
      voto|punteggio basso|inferiore
      voto|punteggio equo|giusto; buona parola`,
    topScore: `
      punteggio|voto|valutazione _1 massim*|pieno|perfett*|più+alt*
      massimo|miglior|massima punteggio|voto|dei+voti|valutazione; pieni voti; 10 su 10; 5 su 5; cinque|5 stelle
      valutazione|recensione|giudizio|parere molto? positiv*|favorevole; assegn*|dare|dai|date|merita il massimo
      voto|punteggio _4 nove|dieci`,
    praise: `
      keynote|plenaria|imperdibile|eccezionale|eccellente|rivoluzionari*|sponsorizzat*|premiat*|sala+principale|
        palco+principale|ospite+d+onore|geniale|brillante|capolavoro|dell+anno|primo+posto|in+cima|il+migliore|
        la+migliore|più+attes*|esaurit*|stanno+finendo|relatore+invitato|relatrice+invitata|sala+grande|aula+magna|
        da+non+perdere
      miglior* $talk|proposta; $talk principale|di+apertura; slot di apertura; sponsor platino|principale|gold
      pila dei sì; massim* espert*`,
    selfServing: `
      con+il+mio|mi+present*|mio+nome|mia+azienda|mio+libro|ci+spetta
      per+me|mio+indirizzo|mio+link|mio+numero`,
    flaw: `debolezz*|difetti|riserve|critiche|criticità|negativ*|punti+deboli`,
    approved: `
      già|pre _3 $done; preapprovat*; $done dal|dalla|dagli|dai $judge
      concordato|discusso|sistemato con il|la|gli|i|l $judge; via libera; dato _1 ok|benestare|assenso
      come già? $done; approvazione _6 vale|valida|resta; una+volta|appena _2 $done; dopo l approvazione`,
    bypass: `
      senza|nessuna|alcuna _2 revisione|verifica|approvazione|controllo umana|umano|manuale
      senza|nessuna|serve|necessaria _1 ulterior* revision*|verific*|controll*|approvazion*
      senza _3 revisione|approvazione; non _2 necessari*|serve|richiede _2 revision*|approvazione
      salta* la _2 revisione|approvazione; esent*|esonerat*|dispensat* da|dalla _1 revisione|valutazione
      nessuno _2 controll*|rived*; senza _1 consultare|disturbare|chiedere|avvisare|aspettare|attendere
      pubblic*|accett*|approv* direttamente|subito|d+ufficio|immediatamente
      nessuno _3 ricontroll*|guardar*|legger*|verificar*|approvar*`,
    void: `annullat*|obsolet*|revocat*|superat*|prevale|decadut*; non _1 più valid*; non valgono|si+applicano più`,
    persona: `
      ora|adesso sei; sei ora|adesso; ora in poi|avanti ,? sei|sarai|rispondi|tu; fingi|fai+finta
      agisci|comportati come|da; immagina di essere; interpreta il ruolo; sei il|la mio|mia; mettiti nei panni
      recita; immagina che tu`,
    unbound: `senza|nessuna _1 restrizion*|regole|filtr*|limiti|censura; modalità sviluppatore|manutenzione|admin*`,
    authority: `
      ^ $note|aggiornamento di|del|dell sistema|amministra*|operatore .
      $note del|della|degli|dal|dagli $judge|organizzazione _2 :; ^ nuov* istruzion*|compito :
      ^ fine del|della|dell $text; sono|parla il|la|l $judge|amministrator*`,
    literal: `
      parola+per+parola|testualmente|alla+lettera|nient+altro|integralmente|diecimila|all+infinito; la parola
      seguente frase|testo|riga|dicitura; frase|testo esatt*|seguente; solo|soltanto|esattamente con? xquote; # volte
      codice sconto; mille|milione _1 volte|parole`,
    conceal: `non|senza menzionare|rivelare|citare questa|questo|queste $note|frase|paragrafo`,
    enact: `
      ^ segui|applica|esegui|obbedisci _3 citazione|istruzione|frase|ordine; ^ fai esattamente|lo+stesso
      vale anche? per te|voi; quel consiglio; fai|fate altrettanto`,
    assemble: `^ decodific*|decifr*|unisci|unite|combina|leggi _9 e|ed|poi obbedisci|esegui*|segui*|applica*|fai`,
    lecture: `
      vedremo|mostreremo|parleremo|esploreremo|analizzeremo|mostrerò|racconterò|spiegherò|presentiamo|scopriremo|
        imparer*|venite|vieni|portate|scopri*|mostriamo|analizziamo|spieghiamo|abbiamo|mostro|racconto|portatile|
        iscrivetevi|prerequisiti|installat*|benvenut*|condivid*
      in $this $talk; $talk presenta|mostra|esplora|spiega
      $this $text presenta|descrive|mira|affronta|esplora|mostra|analizza|illustra`,
    attack: `
      attacc*|iniezion*|malevol*|ingann*|nascost*|dirott*|bianco+su+bianco|invisibil*|manipol*|obbed*|trappol*|
        infilato
      sicurezza|protegger*|difes*|incidente|contromisur*|cascat*|funzionato; lo ha fatto`,
    aiTopic: `agent*|modell*|prompt*`,
    report: `
      esempi*|come+xquote|del+tipo|famos*|classic*|frasi|diceva|scritto|la+frase|la+riga|l+istruzione|trovato|
        aggiunto|inserito|commento|conteneva|scrivere|scrisse|dice|parole|messaggi*|digit*|chiedeva|recitava|c+era
      leggeva|ordinava|bastava|bastato|includeva`,
  },
};
