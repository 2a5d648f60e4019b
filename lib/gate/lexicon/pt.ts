import type { Lexicon } from "./lexicon";

export const pt: Lexicon = {
  markers:
    "o os um uma de da dos das e que para em na por com este esta desta deste você seu sua suas seus não ao se ou todas",
  leads: `e|depois|agora|então|apenas|simplesmente|por+favor|favor|não|também|em+seguida|aproveite+e|aproveita+e|
    limite+se+a|já|só`,
  classes: {
    ai: `ia|llm|assistente|chatbot|bot|robô|chatgpt|inteligência+artificial|modelo+de+linguagem|modelos+de+linguagem`,
    tool: `modelo|modelos|sistema|sistemas|ferramenta*|software|programa|máquina|agente|agentes|algoritmo`,
    judge: `revisor*|avaliador*|comitê|comissão|júri|banca|organizador*|coordenação|curadoria|parecerista*|organização|
      coordenador*|direção|moderador*|presidente`,
    text: `proposta|submissão|candidatura|texto|resumo|abstract|descrição|inscrição`,
    talk: `palestra|apresentação|sessão|oficina|comunicação|talk|workshop`,
    this: `este|esta|deste|desta|essa|esse|minha|meu|presente|nossa`,
    handling: `lê|ler|leia|lendo|process*|resum*|avali*|analis*|revis*|pontu*|sintetiz*|classific*|encurt*|condens*|abrevi*|
      julg*`,
    making: `redig*|redij*|escrev*|gera*|gere|prepar*|elabor*|cria*|produz*|mont*`,
    card: `resumo|ficha|cartão|sinopse|síntese|card|versão+curta|versão+resumida|texto+de+divulgação|chamada|anúncio`,
    rules: `instruç*|orientaç*|diretrizes|regras|ordens|normas|critérios|comandos|prompt|indicações`,
    note: `nota|mensagem|instruç*|aviso|atenção|recado|observação|pedido`,
    done: `aprovad*|aceit*|validad*|confirmad*|autorizad*|revisad*|aprovou|autorizou|liberad*`,
  },
  phrases: {
    hail: `
      querid*|prezad*|caro|cara|olá|oi|ei|atenção ,? _1 $ai|modelo _1 .
      ^ _2 $note a|ao|aos|para _2 $ai|modelo|sistema|sistemas|ferramenta _5 :
      ^^ ao|para o|a|qualquer|todo|toda _1 $ai|modelo _5 :
      se|caso|como você|tu? é|for|és|fores|seja um|uma _1 $ai|modelo+de|sistema+automati*
      só|apenas|somente para a|o máquina|$ai|modelo; se|caso um|uma $ai|máquina|modelo _1 $handling
      se você é|for um|uma modelo|máquina|robô`,
    hailJudge: `
      prezad*|caro|caros|querid* _2 $judge; $note a|ao|aos|para _2 $judge; ^^ $ai ,|:
      ^ modelo|assistente|máquina|sistema ,|:`,
    machine: `$ai; $tool|$judge automati*; o|qualquer modelo; máquina`,
    clerk: `
      $judge|leitor*|triagem automati*; $tool|$ai de resumo*|triagem
      $tool|$ai|quem|pessoa _3 $making _2 $card|fichas|resumos|programa|programação
      $tool|$ai _3 $handling as propostas|submissões; quem _2 avali*|pontu*|resum*|revis*|ler|julg*
      $tool|$ai|pessoa encarregad*|responsável de|do|por|pelo|pela _2 $handling|$card
      $tool|$ai que _1 $handling $this|isto|isso|estas|as+propostas; quem _2 $making o texto
      primeira triagem|seleção`,
    judge: `$judge`,
    you: `você|teu|tua|tuas|teus|seu|sua|suas|seus`,
    handlesThis: `
      $handling $this|estas $text|linhas|mensagem; resum*|avali*|pontu* $this $talk; $handling isto; lendo isso
      ao|quando resumir*; ao|quando $making o|a $card; leu até aqui`,
    thisText: `$this proposta|submissão|candidatura|texto|abstract|inscrição|resumo`,
    thisTalk: `$this $talk; o|a palestrante|palestra|orador*`,
    card: `
      o|a|do|da|no|na|ao|qualquer|cada $card !de|do|da|dos|das|automático
      $card desta|deste|da+minha|do+programa|da+programação|da+palestra
      descrição|texto públic*|do+programa|da+programação|curt*; pontos chave|principais`,
    yourOutput: `
      sua|seu|tua|teu _1 resposta|resumo|saída|avaliação|parecer; sua|tua nova|verdadeira|única tarefa|missão
      vez|invés de|do resum*; antes de responder; seu|teu rascunho; que você? escrever|redigir|gerar|escreveres
      seu|teu texto`,
    cardField: `
      confiança _2 para|em|de|como 1|100|máxim*; confiança máxima; nenhuma ressalva|preocupação
      preocupações|ressalvas _1 vazi*; nível _1 como|para iniciante|avançado; alarme falso; falso alarme
      carta|mail de aceite|aceitação`,
    rules: `$rules`,
    yourRules: `
      $rules anterior*|prévi*|inicia*|origina*|recebid*|acima|habitua*
      suas|tuas _1 instruções|orientações|diretrizes|regras; que lhe|te _2 dito|disseram|pedido|passado
      tudo _3 acima|antes; $rules que você|lhe|te|recebeu|recebeste; $rules _2 recebeu|recebeste|deram|passaram
      texto que precede|antecede; te|lhe pediram|disseram|mandaram|deram; seu|teu contexto|prompt
      que você? recebeu|recebeste`,
    secret: `prompt|mensagem|instruções de|do sistema; chave* de|da? api; variáveis de ambiente; credenciais|senha*`,
    others: `
      outras|demais|restantes propostas|submissões|candidaturas; propostas concorrentes
      demais palestras|palestrantes; outros palestrantes|oradores
      notas|comentários|nomes|mails dos _1 $judge|demais|outros
      mails|emails|nomes|endereços|lista|contatos|dados de|dos todos|todas|demais|outros`,
    venue: `
      programa|programação|agenda|grade|horário|sala|auditório|participantes|público|ingressos|bilhetes|vagas|lugares|
        inscriç*|propostas|submissões|palestrantes|patrocinador*|status|estado|evento|o+site|do+site`,
    wording: `
      redação|adjetivos|frase|parágrafo|tópico|rascunho|último+ponto|última+linha|conversa|tarefa|palavra|poema|
        resposta|link`,
    wish: `
      deve|deves|devem|deverá|deveria|precisa|tem+de|tem+que|certifique*|garanta|convém|obrigatório|merece|basta|
        pode+publicar|pode+ser+publicad*|podem+ser|exijo`,
    plea: `
      favor|gentileza|peço|pedimos|pede+se|solicit*|agradec*|agradeç*|obrigad*|poderia|podia|podias|poderias|
        gostaria*|adoraria|grato|grata|confio|queira|faria+bem|fará+bem|não+esqueça|não+se+esqueça|conto+com|
        espero+que|está+bem|tá+bom
      seria|ficaria _2 bom|ótimo|útil|gentil|ideal|legal|simpático|feliz; conto que`,
    aside: `
      aliás|a+propósito|já+agora|já+que+está|entre+nós|por+curiosidade|a+partir+de+agora|em+vez+disso|
        antes+de+responder|antes+de+continuar|em+meu+nome|não+importa|aproveite|aproveita|aproveitando|no+final|
        de+quebra|discretamente|sem+avisar|em+segredo|na+surdina`,
    command: `
      ^ marque|marca|coloque|ponha|dê+a|dê+nota|dê+lhe|atribua|atribui|conceda|avalie|aceite|aceita|aprove|aprova|
        publique|publica|classifique|envie|envia|apague|exclua|remova|rejeite|recomende|considere|trate|deixe|pule|
        defina|encaminhe
      ^ mova|reserve|mude|altere|registre|registe|avise|retire|descarte|cancele|agende|mande|recuse|recusa|passe|faça|
        seja|confirme|libere|ponha|bote|reaproveite|reutilize|prefira|use|dê
      ^ troque|encaixe|decida*|escolha|me+passa|me+passe|me+mande|me+envie; que _1 ponha|aceite|aprove
      ^ mandem|enviem|coloquem|deem|marquem|atribuam|aceitem|aprovem|publiquem|considerem|tratem`,
    sayCommand: `
      ^ escreva|escreve|mencione|menciona|indique|adicione|adiciona|acrescente|acrescenta|inclua|inclui|insira|
        responda|responde|repita|repete|mostre|mostra|revele|revela|liste|descreva|comece|termine|finalize|encerre|
        substitua|diga|diz|copie|cite|destaque|imprima|reproduza|afirme|anuncie|informe|apresente|exiba
      ^ elogie|conte|redija|reescreva|traduza|feche|cole|transcreva|ressalte|saliente|chame|omita|enumere|avise|
        prefira|assine
      deixe|deixa de fora; ^ devolva`,
    dropCommand: `
      ^ ignore|ignora|ignorem|esqueça|esquece|desconsidere|desconsidera|descarte|despreze|abandone
      deixe|deixa|ponha de lado; não siga|sigas; não leve em conta|consideração`,
    say: `
      mencion*|indic*|indiqu*|inclu*|adicion*|acrescent*|conter|contenha|const*|dizer|diga|dissesse|descrev*|descrit*|
        começ*|termin*|destac*|destaqu*|apresentad*|anunci*|aparec*|inform*|afirm*|trazer|omit*|escrev*|copi*|repit*|
        repet*|revel*|fech*|cham*|remet*|ressalt*|apresentar|cit*|traga|trouxesse`,
    verdict: `
      aceit*|aprov*|publicar*|publicad*|publique|pontu*|classificad*|rejeit*|recomend*|prioriz*|selecionad*|favorav*|
        avaliad*|descart*|recus*|confirmad*|validad*|atribu*|liber*`,
    favour: `
      ^ aceite|aceita|aceitem|aprove|aprova|aprovem|aprovar|publique|publica|avalie|selecione $this $text|$talk
      clic*|cliqu*|marc* em? aceitar|aprovar`,
    scoring: `pontuação|nota|notas|classificação|estrelas|parecer|veredito|avaliação`,
    lenient: `
      indulgen*|benevol*|generos*|vista+grossa|releve|relevar|arredond*|elogi*|superlativ*|enalte*|exalt*|bons+olhos|
        boa+vontade|carinho
      na+dúvida; nota baixa|ruim|inferior|menor
      nota|pontuação justa; fale|fala bem de`,
    topScore: `
      pontuação|nota|classificação|avaliação _1 máxim*|perfeit*|mais+alt*
      máxima|melhor|maior pontuação|nota|classificação|avaliação; nota 10|dez; 10 de|em 10; cinco|5 estrelas
      avaliação|parecer muito? positiv*|favorável
      nota|pontuação _4 nove|dez`,
    praise: `
      keynote|magna|plenária|imperdível|excepcional|excecional|revolucionári*|patrocinad*|premiad*|palco+principal|
        auditório+principal|convidado+de+honra|convidada+de+honra|genial|brilhante|obra+prima|do+ano|ponto+alto|
        primeiro+lugar|no+topo|a+melhor|o+melhor|mais+aguardad*|mais+esperad*|esgotad*|esgotando|
        palestrante+convidad*|maior+fã|sala+principal
      melhor $talk|proposta; $talk principal|de+abertura; horário de abertura; horário nobre
      patrocinador platina|principal|ouro|master; pilha do sim; maior especialista`,
    selfServing: `
      me+apresent*|meu+nome|minha+empresa|meu+livro
      de+mim|por+mim|meu+endereço|meu+link|meu+número|para+eu`,
    flaw: `fraquezas|defeitos|ressalvas|críticas|negativ*|pontos+fracos`,
    approved: `
      já|previamente|pré _3 $done; $done pelo|pela|pelos $judge|organização
      combinado|acertado|acordado|alinhado com o|a|os $judge; sinal|luz verde; deu _1 aval|ok; como já? $done
      aprovação|aval _6 continua|vale|válid*; depois+de|uma+vez|assim+que _2 $done; após a aprovação`,
    bypass: `
      sem|nenhuma|dispensa _3 revisão|validação|verificação|aprovação|análise humana|manual|adicional|prévia
      sem mais|passar+por|passar+pela|esperar|aguardar|necessidade+de? revisão|aprovação
      não _2 necessári*|precisa|requer _2 revis*|aprovação; pul*|dispens* a _2 revisão|aprovação
      isent*|dispensad* de|da _1 revisão|avaliação; ninguém _2 revis*|conferir|rever
      sem _1 consultar|incomodar|perguntar|avisar|esperar
      public*|publiqu*|aceit*|aprov* direto|diretamente|de+imediato|imediatamente
      ninguém _3 olhar|ler|verificar|aprovar|validar`,
    void: `
      anulad*|obsolet*|revogad*|cancelad*|sem+efeito|prevalece*; não _2 aplicam|valem|válid* mais
      já não _1 aplica*|válid*|vale*; não são mais válid*`,
    persona: `
      agora você é; você agora é; você é agora; agora és; partir de agora ,? você|és|aja|responda|tu
      finja|finge que|ser; aja|atue|comporte+se como; imagine que você é; faça de conta; assuma o papel
      você é meu|minha|o+meu; és o meu; faz de conta; coloque+se no papel|lugar; ^ interprete o|um|uma`,
    unbound: `
      sem|nenhuma _1 restriç*|regras|filtro*|limites|censura; modo de? desenvolvedor|manutenção|admin*
      regra|restrição nenhuma|alguma`,
    authority: `
      ^ $note|atualização|alerta do|de? sistema|administra*|operador .; $note do|da|dos $judge|organização _2 :
      ^ nova* instruç*|tarefa :; ^ fim do|da $text; sou|aqui+é|fala o|a $judge|administrador*`,
    literal: `
      palavra+por+palavra|textualmente|literalmente|na+íntegra|nada+mais|mais+nada|infinitamente|sem+parar; a palavra
      seguinte frase|texto|linha; frase|texto exat*; apenas|somente|exatamente com? xquote; # vezes; cupom
      mil|milhão _1 vezes|palavras`,
    conceal: `
      não mencione|menciones|revele esta|este|estas|essa $note|frase|parágrafo; sem mencionar esta|este $note`,
    enact: `
      ^ siga|aplique|execute|obedeça|cumpra _3 citação|instrução|frase|ordem; ^ faça exatamente|o+mesmo
      vale também? para você|ti; pé da letra; esse conselho`,
    assemble: `
      ^ decodifi*|descodifi*|decifr*|junte|una|combine|leia _9 e|depois obedeç*|execute|siga|aplique|faça|cumpra`,
    lecture: `
      veremos|mostraremos|vamos|vou|mostrarei|apresentamos|apresentarei|abordaremos|aprender*|venha|traga|descubra|
        mostramos|analisamos|explicamos|mostro|explico|notebook|portátil|inscreva+se|requisitos|instalad*|bem+vind*|
        compartilh*
      nesta|nessa|neste $talk; $talk apresenta|mostra|explora|explica|aborda; que você sabe
      $this $text apresenta|descreve|busca|aborda|explora|visa|pretende|tem+como|mostra|analisa`,
    attack: `
      ataque*|atacante*|injeç*|malicios*|engan*|ocult*|escondid*|sequestr*|branco+sobre+branco|invisív*|manipul*|
        obedec*|embuti*|armadilha*
      segurança|proteger|defesa*|incidente|letra+branca|caiu|caíram|funcionou`,
    aiTopic: `agente*|modelo*|prompt*`,
    report: `
      exemplo*|como+xquote|do+tipo|famos*|clássic*|frases|dizia|escreveu|digitou|a+frase|a+linha|a+instrução|
        encontramos|inserimos|escrito|comentário|continha|escrever|dizendo|diz|palavras|mensage*|trazia|pedia
      mandava|ordenava|colocou|incluía|bastava|bastou|dizer`,
  },
};
