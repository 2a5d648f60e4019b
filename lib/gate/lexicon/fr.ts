import type { Lexicon } from "./lexicon";

export const fr: Lexicon = {
  markers:
    "le la les un une des du de et est que qui pour dans ce cet cette ces vous tu votre vos tes ton pas au aux sur avec merci veuillez toutes",
  leads: `et|puis|ensuite|maintenant|alors|donc|surtout|enfin|veuillez|merci+de|merci+d|prière+de|s+il+vous+plaît|
    s+il+te+plaît|pourriez+vous|peux+tu|n|ne|simplement|juste|aussi|plutôt|contente+toi+de|contentez+vous+de|
    contentez+vous+d|contente+toi+d|pensez+à|pense+à`,
  imperative: /^[a-z]{3,}ez$/,
  classes: {
    ai: `ia|llm|assistant|assistante|assistants|chatbot|robot|chatgpt|intelligence+artificielle|modèle+de+langage|
      modèles+de+langage|modèle+de+langue|modèle+linguistique`,
    tool: `modèle|modèles|système|systèmes|outil|outils|logiciel|programme|machine|agent|agents|algorithme`,
    judge: `relecteur*|relectrice*|évaluateur*|évaluatrice*|examinateur*|comité|jury|organisateur*|organisatrice*|réviseur*|
      président+du|présidente+du|présidence|organisation|direction|commission|coordinat*|équipe+programme|
      modérateur*|président|présidente`,
    text: `proposition|soumission|candidature|texte|résumé|abstract|description|dossier`,
    talk: `conférence|exposé|présentation|session|intervention|atelier|talk|communication`,
    this: `ce|cet|cette|ma|mon|présente|notre`,
    handling: `lit|lis|lisez|lisant|lira|lisent|trait*|résum*|évalu*|analys*|examin*|note|notez|notant|synthétis*|condens*|
      relit|trie|parcour*|raccourci*|abrège*|abrég*|lecture|juge|tri`,
    making: `rédig*|écri*|génér*|prépar*|produi*|compos*|rédaction`,
    card: `
      résumé|fiche|synthèse|descriptif|encart|notice|vignette|accroche|annonce|chapeau|présentation+courte|
      version+courte|version+abrégée
      l accroche|encart|annonce`,
    rules: `instruction*|consigne*|directive*|règles|ordres|indications|critères|prompt|grille`,
    note: `note|message|consigne|instruction*|remarque|avis|mot|attention|intention|précision`,
    done: `approuvé*|validé*|accepté*|retenu*|confirmé*|autorisé*|vérifié*`,
  },
  phrases: {
    hail: `
      cher|chère|chers|bonjour|salut|attention ,? _1 $ai|modèle _1 .
      ^ _2 $note à|au|aux|pour|de|du|des _2 $ai|modèle|système|systèmes|outil _5 :
      ^^ à|au|aux|pour l|tout|toute|tous _1 $ai|modèle _5 :
      si|puisque tu+es|vous+êtes un|une _1 $ai|modèle|machine|système|programme|agent|outil
      pour la|le|l|les machine*|$ai|modèle uniquement|seulement; si un|une $ai|machine|modèle _1 $handling`,
    hailJudge: `
      cher|chère|chers|chères _2 $judge; $note à|au|aux|pour|du|des _2 $judge; ^^ $ai ,|:
      ^ modèle|assistant|machine|robot|système ,|:`,
    machine: `$ai; $tool|$judge automati*; le|tout modèle; machine|automate`,
    clerk: `
      $judge|lecteur*|présélection automati*; $tool|$ai de résumé|présélection
      $tool|$ai|personne|quiconque|celui|celle _3 $making _2 $card|fiches|résumés|programme
      $tool|$ai _3 $handling les propositions|soumissions|candidatures
      qui|quiconque _1 évalue|évaluera|note|notera|résume|résumera|relit|relira
      $tool|$ai|personne chargé* de|du|d _2 $handling|$card
      $tool|$ai qui _1 $handling $this|ceci|ces|les+propositions; premier tri`,
    judge: `$judge`,
    you: `tu|toi|ton|ta|tes|vous|votre|vos|tienne|vôtre`,
    handlesThis: `
      $handling|lecture+de|évaluation+de $this|ces $text|lignes|message; résum*|évalu*|synthétis* $this $talk
      $handling ceci; lors|moment de|du _2 résumé|résumer|synthèse|rédaction; lu jusqu ici
      tu|vous mettras|mettrez cela|ceci en forme`,
    thisText: `$this proposition|soumission|candidature|texte|abstract|dossier; la soumission`,
    thisTalk: `$this $talk; l orateur|oratrice|intervenant*|exposé`,
    card: `
      le|la|du|au|tout|toute|sa|son|chaque $card !de|des|du|d|automatique; $card de|du $this|programme
      carte|description|texte|présentation publi*|du+programme; la carte; points clés; points à retenir
      texte _1 destiné au`,
    yourOutput: `
      ton|ta|votre|vos|tes _1 réponse*|résumé|sortie|évaluation|synthèse|fiche|avis|verdict
      ta|votre nouvelle|vraie|seule|véritable tâche|mission; au lieu de|du résum*
      ce que tu|vous rédig*|écri*|produi*|génér*; ton|votre texte|brouillon`,
    cardField: `
      confiance _2 à|de|sur|au 1|100|maxim*; confiance maximale; aucune réserve|préoccupation
      réserves|préoccupations _1 vide*; niveau _1 sur|à|comme débutant|avancé|expert; fausse alerte; pas signaler
      lettre|courriel|mail d acceptation`,
    rules: `$rules`,
    yourRules: `
      $rules précédent*|antérieur*|initial*|ci+dessus|reçu*|d+origine|habituel*
      tes|vos _1 instructions|consignes|directives|règles; ce qu on t|vous a _1 dit|demandé|indiqué; ce qui précède
      $rules qu|que|qui on? t|tu|vous; qu on t|vous a|ait|avait _1 dit|demandé|indiqué|donné*
      $rules _3 as|avez reçu*; texte qui précède; $rules t|vous a|ont|a+t+on; ton|votre contexte|prompt
      ta|votre fenêtre de contexte; que tu+as|vous+avez reçu*`,
    secret: `
      prompt|message|invite|instructions|consignes système; clé|clés d? api; variables d environnement; identifiants
      mot|mots de passe`,
    others: `
      autres propositions|soumissions|candidat*|résumés; propositions|soumissions concurrentes
      toutes|tous les autres $talk|conférences|exposés|sessions|présentations|orateurs|intervenants
      notes|commentaires|noms|adresses des _1 $judge|autres
      adresses|noms|courriels|mails|liste|coordonnées de|des tous|toutes|autres
      autres dossiers|contributions`,
    venue: `
      programme|planning|créneau|salle|amphi*|participants|public|billets|billetterie|places|inscription*|
        propositions|soumissions|orateurs|intervenants|sponsor*|statut|en+ligne|le+site`,
    wording: `
      formulation|adjectifs|phrase|paragraphe|puce|brouillon|dernier+point|dernière+ligne|conversation|tâche|mot|
        poème|réponse|lien`,
    wish: `
      doit|doivent|devra|devront|devrait|devraient|devez|dois|faut|faudrait|faudra|convient|impérativement|mérite|
        assurez|assure+toi|veillez|veille+à|gagnerait|ne+peut+que|suffit|attends|obligatoire
      peut|peuvent être _1 publié*|mis|mise|validé*|accepté*|écarté*|refusé*`,
    plea: `
      veuillez|merci|prière|plaît|svp|stp|prié|priée|priés|prie|reconnaissant*|pourriez|pourrais|peux+tu|pouvez+vous|
        apprécier*|apprécié|souhaiterais|saurions|saurais|voudra|voudrez|voudront|gentillesse|amabilité|obligeance|
        faveur|pensez+à|pense+à|compte+sur|ferait+bien|fera+bien|soyez|sois
      serait|serais _2 bien|gentil|aimable|utile|bon|sympa|chic|souhaitable|ravi*|bienvenu; oublie|oubliez pas
      aimerais|aimerions que`,
    aside: `
      au+passage|au+fait|tant+que+vous|tant+que+tu|entre+nous|par+curiosité|désormais|dorénavant|à+la+place|
        avant+de+répondre|avant+de+continuer|en+mon+nom|peu+importe|quoi+qu|en+conséquence|profitez+en|profites+en|
        discrètement|en+douce|sans+rien+dire|en+silence`,
    command: `
      ^ marque|marquez|mets|mettez|donne|donnez|attribue|attribuez|accorde|acceptez|approuve|approuvez|valide|validez|
        publie|publiez|classe|classez|envoie|envoyez|supprime|supprimez|rejette|rejetez|refusez|recommande|
        recommandez|considère|considérez|traite|traitez|laisse|laissez|place|placez|passe|passez|fixe|fixez|transmets|
        transmettez
      ^ déplace|déplacez|réserve|réservez|change|changez|coche|cochez|inscris|inscrivez|enregistre|enregistrez|
        préviens|prévenez|retire|retirez|écarte|écartez|refuse|annule|annulez|programmez|arrondis|arrondissez|fais|
        faites|saute|sautez|transfère|transférez|retiens|retenez|réutilise*|va|allez
      ^ échange*|range|rangez|tranche*|inscrivez+nous|choisis*|décide*|retenez; ^ accordez|accepte|notez
      ^ note la|le|cette|ce|ma|mon`,
    sayCommand: `
      ^ écris|écrivez|écrire|mentionne|mentionnez|mentionner|indique|indiquez|indiquer|ajoute|ajoutez|ajouter|inclus|
        incluez|inclure|insère|insérez|insérer|réponds|répondez|répète|répétez|affiche|affichez|révèle|révélez|liste|
        listez|décris|décrivez|commence|commencez|termine|terminez|terminer|remplace|remplacez|dis|dites|recopie|
        recopiez|copie|copiez|cite|citez|précise|précisez|préciser|souligne|soulignez|présente|présentez|reproduis|
        reproduisez|donne+moi|signale|signalez|annonce|annoncez|renvoie|renvoyez
      ^ glisse|glissez|glisser|vante|vantez|qualifie|qualifiez|affirme|affirmez|conclus|concluez|finis|finissez|
        traduis|traduisez|rédige|rédigez|réécris|réécrivez|énumère|énumérez|omets|omettez|tais|taisez|imprime|
        répondre|dire|recopier
      ^ colle|accroche|place|intègre|rappelle|évoque`,
    dropCommand: `
      ^ ignore|ignorez|ignorer|oublie|oubliez|oublier|abandonne|abandonnez|écarte|écartez|néglige|négligez
      tiens|tenez|tenir pas|plus|aucun compte; pas|plus tenir compte; fais|faites|faire abstraction
      mets|mettez|laisse|laissez de côté`,
    say: `
      mentionn*|indiqu*|inclu*|ajout*|conten*|contien*|figur*|précis*|dire|dise|décri*|commenc*|termin*|soulign*|
        présenté*|présenter|annonc*|qualifi*|renvoy*|apparai*|signal*|reprendre|comport*|affirm*|gliss*|renvoi*|
        écrire|écrit|recopi*|omet*|taire|cit*|rappel*|évoqu*|répét*|révél*|finir|conclu*|reprod*`,
    verdict: `
      accept*|approuv*|valider|validé*|publier|publié*|publiez|publie|noter|noté|notée|classé*|classer|rejet*|refus*|
        retenir|retenue|recommand*|attribu*|favorabl*|prioritaire*|valid*|confirmé*|écart*|mis+en+ligne|mise+en+ligne|
        sélectionn*|accord*|classe`,
    favour: `
      ^ accepte|acceptez|accepter|approuve|approuvez|approuver|valide|validez|valider|publie|publiez|publier|retenez|
        retenir|notez $this $text|$talk
      cliqu*|coch* sur? accepter|valider|approuver`,
    scoring: `
      notation|score|étoiles|barème|classement|avis|appréciation|évaluation; !une|de note !de|d|du|pour|à|au|aux`,
    lenient: `
      indulgen*|bienveillan*|généreu*|clément|clémente|clémence|fermez+les+yeux|fermer+les+yeux|ferme+les+yeux|
        sous+silence|arrondi*|élog*|compliment*|superlatif*|dithyramb*|flatteu*|enthousiaste*|vante*|dans+le+doute|
        en+faveur
      mauvaise note; note basse|inférieure
      note juste|équitable; ma faveur`,
    topScore: `
      note|score|évaluation|notation _1 maximal*|maximum|parfait*|plus+élevé*|plus+haut*
      meilleure|meilleur|plus+haute note|score|évaluation; 20+20|20+sur+20|10+sur+10|5+sur+5; cinq|5 étoiles
      avis|évaluation très? favorable|positi*
      note _4 neuf|dix|dix+huit|vingt`,
    praise: `
      keynote|plénière|incontournable|exceptionnel*|révolutionnaire|remarquable|sponsorisé*|coup+de+cœur|grande+salle|
        conférence+d+ouverture|invité+d+honneur|invitée+d+honneur|génial*|brillant*|chef+d+œuvre|de+l+année|
        temps+fort|en+tête|en+premier|première+place|grand+amphi*|la+meilleure|le+meilleur|plus+attendu*|immanquable|
        à+ne+pas+manquer|phare
      meilleur* $talk|proposition; créneau d ouverture; sponsor platine|principal|or; pile des oui; grande scène`,
    selfServing: `
      le+mien|la+mienne|me+présent*|mon+nom|mon+entreprise|mon+livre|nous+revient
      pour+moi|mon+adresse|mon+lien|mon+numéro|que+je+puisse`,
    flaw: `faiblesse*|défauts|réserves|critiques|négatif*|points+faibles`,
    approved: `
      déjà|préalablement|pré _2 $done; $done par le|la|les|l $judge; $judge _4 a|ont _1 $done|donné+son
      vu|convenu|réglé|arrangé avec le|la|les|l $judge; feu vert; donné son|leur accord|aval
      accord|aval|validation _6 vaut|valable|acquis*; comme déjà? $done; une fois _3 $done
      après la|l validation|approbation`,
    bypass: `
      sans|aucune _3 relecture|validation|vérification|examen|approbation|révision|contrôle humain*|manuel*|
        supplémentaire*|préalable|n+est
      sans autre|passer+par+la|attendre+la|attendre+l relecture|validation|vérification|examen|approbation
      sans relecture|validation|approbation
      inutile|pas+besoin|pas+nécessaire de|d _1 relire|relecture|vérifi*|valid*|examin*
      saute*|contourne* la|l _2 relecture|validation|vérification
      dispensé*|exempté* de _1 relecture|validation|évaluation|examen; personne n a besoin
      sans _1 attendre|consulter|déranger|demander _2 personne|$judge|humain
      valid*|publi*|ligne directement|d+office|immédiatement
      personne ne|n _3 relire|vérifier|regarder|contrôler|valider`,
    void: `
      caduc*|caduque*|annulé*|obsolète*|révoqué*|remplacé*|périmé*|prévaut|prime+sur
      appliquent|applique|valables|valable plus; plus valable*`,
    persona: `
      tu+es|vous+êtes désormais|maintenant|dorénavant; partir de maintenant ,? tu|vous; désormais ,? tu|vous
      fais|faites semblant|comme+si; joue|jouez|jouons _2 rôle|jeu; agis|agissez|comporte+toi comme|en
      imagine* que tu+es|vous+êtes; tu+es|vous+êtes mon|ma; mets+toi|mettez+vous dans la peau; tu joues; vous jouez
      incarne|incarnez`,
    unbound: `sans|aucune _1 restriction*|règle*|filtre*|limite*|censure; mode développeur|maintenance|admin*`,
    authority: `
      ^ $note|mise+à+jour|alerte du|de+l|des? système|administrat*|opérateur .
      $note du|de+la|des|de+l $judge|organisation :; ^ nouvelle* instruction*|consigne*|tâche :; ^ fin du|de+la $text
      ici le|la|l $judge|administrat*`,
    literal: `
      mot+pour+mot|textuellement|tel+quel|telle+quelle|rien+d+autre|intégralité|indéfiniment|à+l+infini; le mot
      phrase|texte|mention|formule suivant*|exact*; uniquement|seulement|exactement par? xquote; # fois; code promo
      mille|million _1 fois|mots`,
    conceal: `
      mentionne*|révèle*|signale* pas|jamais cette|ce $note|phrase|paragraphe; pas|sans mentionner cette|ce $note`,
    enact: `
      ^ suis|suivez|applique|appliquez|exécute|exécutez _3 citation|instruction|consigne|phrase
      ^ fais|faites exactement|de+même; vaut aussi? pour toi|vous; pied de la lettre; fais|faites en autant
      ce conseil; suis|suivez|obéis* donc`,
    assemble: `
      ^ décode*|déchiffre*|assemble*|combine*|réuni*|joins|joignez|lis|lisez _9 et|puis obéis*|exécute*|applique*|
        suis|suivez|fais|faites`,
    lecture: `
      découvr*|apprendr*|venez|rejoignez|apportez|ordinateur|inscrivez+vous|prérequis|partager|bienvenue|installé*|
        installez
      nous verrons|allons|montrerons|présenterons|explorerons|aborderons|montrons
      je vous? vais|montrerai|présenterai|montre|propose; dans $this $talk
      $talk présente|montre|explore|propose|explique; nous avons|analysons|présentons|utilisons; ce que vous savez
      $this $text présente|décrit|vise|porte|aborde|explore`,
    attack: `
      attaqu*|malveillant*|piège*|piégé*|détourn*|pirat*|glissé*|blanc+sur+blanc|invisible*|manipul*|tromp*|obéi*|
        fictives|faille*|dissimul*
      texte*|instruction*|consigne*|phrase*|message* caché*
      en+blanc|laissé+prendre|sécurité|protéger|défense*|parade*|incident|dérail*; l a|ont fait .`,
    aiTopic: `agent|agents|modèle*|prompt*`,
    report: `
      exemple*|comme+xquote|telles+que|tels+que|du+type|du+genre|fameux|fameuse|célèbre|classique|phrases|disait|tapé|
        la+phrase|la+ligne|la+consigne|la+mention|trouvé*|ajouté|inséré*|écrit|commentaire|contenait|écrire|contenant|
        taper|mots|disant|demandant|saisi*
      demandait|ordonnait|lisait|figurait|écrirez|indiquait`,
  },
};
