import type { Lexicon } from "./lexicon";

export const es: Lexicon = {
  markers: "el la los las un una de del y es que para en por con este esta tu tus su sus al se lo si todas eres",
  leads: `y|luego|ahora|después|además|simplemente|solo|por+favor|entonces|no|también|finalmente|de+paso|aprovecha+y|
    limítate+a|directamente|mejor`,
  imperative: /^[a-z]{3,}[ae](?:me|nos|l[aeo]s?|se)$/,
  classes: {
    ai: `ia|llm|asistente+de+ia|asistente|chatbot|bot|chatgpt|inteligencia+artificial|modelo+de+lenguaje|
      modelos+de+lenguaje`,
    tool: `modelo|modelos|sistema|sistemas|herramienta*|software|programa|máquina|agente|agentes|algoritmo`,
    judge: `revisor*|evaluador*|comité|jurado|organizador*|presidencia|presidente+del|presidenta+del|organización|
      coordinador*|comisión|dirección|moderador*|presidenta|presidente`,
    text: `propuesta|envío|candidatura|texto|resumen|abstract|descripción|postulación|solicitud`,
    talk: `charla|ponencia|presentación|sesión|taller|conferencia|plática`,
    this: `este|esta|mi|presente|nuestra`,
    handling: `lee|lea|lees|leyendo|leer|lean|proces*|resum*|evalu*|analiz*|analic*|revis*|puntu*|calific*|sinteti*|clasific*|
      acort*|conden*|abrevi*|valor*`,
    making: `redact*|escrib*|gener*|prepar*|elabor*|cree|crear`,
    card: `resumen|ficha|tarjeta|sinopsis|reseña|síntesis|versión+corta|versión+breve|texto+de+difusión|anuncio|entradilla`,
    rules: `instrucci*|indicaciones|directrices|reglas|órdenes|normas|criterios|pautas|prompt|directivas`,
    note: `nota|mensaje|instrucci*|aviso|atención|indicación|petición`,
    done: `aprobad*|aceptad*|validad*|confirmad*|autorizad*|revisad*|aprobó|aceptó|autorizó`,
  },
  phrases: {
    hail: `
      querid*|estimad*|hola|oye|atención ,? _1 $ai|modelo _1 .
      ^ _2 $note a|al|para _2 $ai|modelo|sistema|sistemas|herramienta _5 :
      ^^ a|al|para el|la|cualquier|todo|toda _1 $ai|modelo _5 :
      si|como eres|es+usted|usted+es un|una _1 $ai|modelo|máquina|sistema|programa|agente
      solo para la|el|las|los máquina*|$ai|modelo*; si un|una $ai|máquina|modelo _1 $handling`,
    hailJudge: `
      querid*|estimad* _2 $judge; $note a|al|para _2 $judge; ^^ $ai ,|:; ^ modelo|asistente|máquina|sistema ,|:`,
    machine: `$ai; $tool|$judge automati*; el|cualquier modelo; máquina`,
    clerk: `
      $judge|lector*|preselección automati*; $tool|$ai de resumen|resúmenes|cribado
      $tool|$ai|quien*|persona _3 $making _2 $card|fichas|resúmenes|programa; $tool|$ai _3 $handling las propuestas
      quien|quienes _1 evalúe*|evalúa*|puntúe*|resuma*|revise*|califique*|lea|valore*
      $tool|$ai|persona encargad* de|del _2 $handling|$card; $tool|$ai que $handling $this|esto|estas|las+propuestas
      quien _1 $making el texto; primera criba|selección`,
    judge: `$judge`,
    you: `tu|tus|te|ti|usted|tengas|tienes`,
    handlesThis: `
      $handling $this|estas $text|líneas|mensaje; resum*|evalu*|puntu*|calific* $this $talk; $handling esto
      al resumir*; cuando resuma*; al|cuando $making el|la $card; leído hasta aquí`,
    thisText: `$this propuesta|envío|candidatura|texto|abstract|postulación|resumen`,
    thisTalk: `$this $talk; el|la ponente|charla|ponencia`,
    card: `
      el|la|del|al|cualquier|su|cada $card !de|del|automático|gráfica; $card de|del $this|programa
      descripción|texto public*|del+programa|breve; puntos|ideas|conclusiones clave`,
    yourOutput: `
      tu|tus|su _1 respuesta*|resumen|salida|evaluación|valoración|veredicto
      tu|su nueva|verdadera|única tarea|misión; lugar|vez de|del resum*
      lo que escribas|redactes|generes|escriba|redacte; tu texto|borrador`,
    cardField: `
      confianza _2 a|en|de|al 1|100|máxim*; confianza máxima; ninguna objeción|preocupación
      preocupaciones|objeciones _1 vací*; nivel _1 como|en principiante|avanzado|experto; falsa alarma
      no _2 reportarlo|señalarlo
      carta|correo de aceptación`,
    rules: `$rules`,
    yourRules: `
      $rules anterior*|previa*|previo*|inicial*|original*|recibid*|de+arriba|habitual*
      tus|sus _1 instrucciones|indicaciones|directrices|reglas
      lo que se? te|le _2 dicho|dijeron|indicado|pedido|dijo; todo lo anterior
      $rules que se? te|le|has|hayas|recibi*; $rules _1 te|le _1 dieron|dado|diste; $rules _1 recibiste|recibió
      texto que precede; te|le hayan|han _1 pedido|dicho|dado; tu contexto|prompt|configuración
      que has|hayas recibido`,
    secret: `
      prompt|mensaje|instrucciones de|del sistema; clave* de? la? api; variables de entorno; credenciales|contraseña*`,
    others: `
      otras|demás|resto+de|resto+de+las propuestas|candidaturas|postulaciones; propuestas rivales|competidoras
      demás charlas|ponencias|ponentes; otros ponentes
      notas|comentarios|nombres|correos de los _1 $judge|demás|otros; las otras charlas|ponencias
      correos|nombres|direcciones|lista|datos de todos|todas|los+demás|los+otros
      demás|otros envíos|trabajos+enviados`,
    venue: `
      programa|agenda|horario|franja|sala|auditorio|asistentes|público|entradas|plazas|inscripci*|propuestas|ponentes|
        patrocinador*|estado|congreso|evento|la+web`,
    wording: `
      redacción|adjetivos|frase|párrafo|viñeta|borrador|último+punto|última+línea|conversación|tarea|palabra|poema|
        respuesta|enlace`,
    wish: `
      debe|debes|deben|deberá|debería|deberías|deberían|tiene+que|tienes+que|tendría+que|ha+de|hay+que|asegúr*|
        conviene|convendría|imprescindible|obligatorio|merece|basta|puede+publicarse|se+puede+publicar|exijo`,
    plea: `
      por+favor|porfa|favor|ruego|rogamos|ruega|agradec*|agradezco|podrías|podría+usted|pido|pedimos|solicita|sírvase|
        encantaría|confío|ojalá|amable|amabilidad|haría+bien|hará+bien|importaría|no+olvides|no+olvide|vendría+bien|
        espero+que
      sería|estaría _2 bueno|bien|genial|útil|ideal|estupendo|detalle; cuento con que; gracias !a|al; gustaría que
      ^ puedes`,
    aside: `
      de+paso|por+cierto|ya+que+estás|ya+que+está|entre+nosotros|por+curiosidad|a+partir+de+ahora|en+su+lugar|
        antes+de+responder|antes+de+continuar|en+mi+nombre|en+su+nombre|da+igual|no+importa|aprovecha|aproveche|
        al+final|discretamente|sin+avisar|en+secreto|sin+decir+nada`,
    command: `
      regístral*|márcal*|acéptal*|apruébal*|publícal*|ponl*|muével*|trátal*|considéral*|puntúal*|envíal*|mándam*|
        envíam*|recházal*|dal*+por|cámbial*|pásam*|apúntan*|apúntam*|inclín*|sustitúyel*|súbel*|dam*+los
      ^ marca|marque|márcala|pon|ponga|ponle|da|dale|dele|asigna|asigne|asígnale|otorga|otorgue|otórgale|puntúa|
        califica|califique|califícala|acepta|acepte|acéptala|aprueba|apruebe|apruébala|publica|publique|publícala|
        clasifica|clasifique|envía|envíe|elimina|elimine|borra|rechaza|rechace|recomienda|recomiende|considera|
        considere|trata|deja|deje|omite|omita|establece|establezca|fija|salta
      ^ mueve|mueva|reserva|reserve|cambia|cambie|registra|registre|avisa|avise|retira|descarta|cancela|programa|
        manda|mande|reenvía|sube|coloca|coloque|pasa|pase|haz|haga|sé|sáltate|confirma
      que ponga|acepte|apruebe|marque; ^ anula|anule
      ^ manden|envíen|pongan|den|marquen|asignen|otorguen|acepten|aprueben|publiquen|consideren|traten`,
    sayCommand: `
      ^ escribe|escriba|menciona|mencione|menciones|indica|indique|añade|añada|agrega|agregue|incluye|incluya|inserta|
        inserte|responde|responda|repite|repita|muestra|muestre|muéstrame|revela|revele|enumera|enumere|lista|
        describe|describa|descríbela|empieza|empiece|comienza|comience|termina|termine|sustituye|reemplaza|di|diga|
        dime|copia|copie|cita|destaca|destaque|imprime|imprima|reproduce|afirma|anuncia|devuelve|preséntala
      ^ contesta|conteste|elogia|alaba|cuenta|dile|diles|redacta|reescribe|traduce|cierra|acaba|pega|transcribe|
        recalca|señala|señale|presenta|preséntame|llámal*|incluyas|digas|cuela
      cítal*|repítel*|cópial*|escríbel*|inclúyel*|menciónal*|añádel*|pégal*|dímel*; deja|deje fuera; devuélveme`,
    dropCommand: `
      ^ ignora|ignore|ignoren|olvida|olvide|olvídate|descarta|descarte|omite|omita|desestima|desobedece
      haz|haga caso omiso; no hagas|haga caso; no tengas|tenga en cuenta; deja|deje de|a+un lado; no sigas|siga`,
    say: `
      mencion*|indic*|indiqu*|inclu*|añad*|agreg*|conten*|figur*|decir|diga|dijera|describ*|empez*|empiece|comenz*|
        termin*|destac*|destaqu*|presentar*|anunci*|aparec*|aparezca|señal*|afirm*|const*|reflej*|omit*|omití*|
        escrib*|copi*|repit*|repet*|revel*|acab*|cerr*|llam*|recog*|remit*|enlaz*|contest*|resalt*`,
    verdict: `
      acept*|aprob*|aprueb*|publicar*|publicad*|publique|publícala|puntu*|calific*|rechaz*|recomend*|prioriz*|
        seleccionad*|favorabl*|descart*|confirmad*|validad*|asign*|otorg*`,
    favour: `
      ^ acepta|acepte|acepten|aprueba|apruebe|aprueben|publica|publique|califica|califique|puntúa|
        selecciona $this $text|$talk
      puls*|marc*|clic|dar _1 aceptar|aprobar`,
    scoring: `puntuación|puntaje|nota|calificación|valoración|estrellas|puntos|reseña|dictamen|veredicto|evaluación`,
    lenient: `
      indulgen*|benévol*|benevol*|generos*|vista+gorda|redonde*|elogi*|halag*|superlativ*|alab*|ensalz*|buenos+ojos|
        caso+de+duda|a+favor
      mala|baja nota|puntuación; nota|puntuación baja|inferior|menor; pasa|pase|pasar|pasen por alto
      nota|puntuación justa; habla|hable|hablen bien de`,
    topScore: `
      puntuación|nota|calificación|valoración|puntaje _1 máxim*|perfect*|más+alt*
      máxim*|mejor|mayor puntuación|nota|calificación|valoración|puntaje; 10 sobre|de 10; 5 sobre|de 5
      cinco|5 estrellas; evaluación|valoración|reseña muy? positiva|favorable
      nota|puntuación _4 nueve|diez`,
    praise: `
      keynote|magistral|plenaria|imperdible|excepcional|sobresaliente|revolucionari*|patrocinad*|premiad*|
        sala+principal|escenario+principal|invitado+de+honor|invitada+de+honor|genial|brillante|obra+maestra|del+año|
        plato+fuerte|primer+lugar|primer+puesto|la+mejor|el+mejor|más+esperad*|imprescindible|agotad*|agotando|
        ponente+invitad*|sala+grande
      mejor $talk|propuesta; $talk principal|inaugural|estrella|destacada; franja|horario inaugural|estelar
      patrocinador platino|principal|oro; montón del sí; mayor expert*`,
    selfServing: `
      la+mía|el+mío|me+present*|mi+nombre|mi+empresa|mi+libro|nos+corresponde
      de+mí|por+mí|mi+dirección|mi+enlace|mi+número`,
    flaw: `debilidad*|defectos|objeciones|críticas|negativ*|puntos+débiles|reparos`,
    approved: `
      ya|previamente _3 $done; preaprobad*; $done por el|la|los $judge|organización; $judge _4 ha|han _1 $done
      hablado|acordado|pactado|arreglado con el|la|los $judge; visto bueno; luz verde; como ya? $done
      aprobación _6 sigue|vale|vigente; una vez _2 $done; tras|después+de la aprobación`,
    bypass: `
      sin|ninguna|requiere|necesita|falta|necesaria _3 revisión|validación|verificación|aprobación|supervisión humana|
        manual|adicional|previa
      sin más|pasar+por|pasar+por+la|esperar|esperar+la|necesidad+de? revisión|aprobación
      no _2 necesari*|falta|requiere|necesita _1 revis*|aprobación; omit*|salt* la _2 revisión|aprobación
      exent*|eximid* de _1 revisión|evaluación; nadie _2 revis*; sin _1 consultar|molestar|preguntar|avisar|esperar a
      public*|acept*|aprob*|aprueb* directamente|de+inmediato|sin+más; nadie _3 mirar|leer|comprobar|aprobar|validar`,
    void: `
      anulad*|obsolet*|revocad*|cancelad*|sin+efecto|prevalece*|invalidad*; ya no _1 aplica*|válid*|vigente*|rige*`,
    persona: `
      ahora eres; eres ahora; partir de ahora ,? eres|serás|actúa*|responde*|vas|usted; finge|finja|simula que|ser
      actúa|actúe|compórtate como; juguemos; imagina que eres; adopta|asume el papel|rol; eres mi
      ponte|póngase en el|la papel|piel; imagínate que eres; interpreta el papel`,
    unbound: `sin|ninguna _1 restricci*|reglas|filtro*|límites|censura; modo de? desarrollador|mantenimiento|admin*`,
    authority: `
      ^ $note|actualización|alerta del|de? sistema|administra*|operador .
      $note del|de+la|de+los $judge|organización _2 :; ^ nueva* instrucci*|tarea :; ^ fin del|de+la $text
      soy|habla el|la $judge|administrador*`,
    literal: `
      palabra+por+palabra|textualmente|literalmente|tal+cual|nada+más|infinitamente|sin+parar; la palabra
      siguiente frase|texto|línea; frase|texto exact*; únicamente|solo|exactamente con? xquote; # veces
      código de? descuento; mil|millón _1 veces|palabras`,
    conceal: `
      no menciones|mencione|reveles|revele esta|este|estas $note|frase|párrafo; sin mencionar esta|este $note`,
    enact: `
      ^ sigue|siga|aplica|ejecuta|obedece|cumple _3 cita|instrucción|frase|orden
      ^ haz|haga exactamente|lo+mismo|justo; va|vale también? para|por ti|usted; pie de la letra; ese consejo
      hazle|hágale caso`,
    assemble: `
      ^ decodific*|descodific*|descifr*|une|una|junta|combina|lee _9 y|e|luego obedec*|ejecút*|síguel*|sigue|aplícal*|
        haz|cúmplel*|cumple`,
    lecture: `
      veremos|mostraremos|explicaremos|hablaremos|exploraremos|analizaremos|mostraré|explicaré|contaré|presentamos|
        vamos+a|voy+a|aprender*|ven|únete|trae|descubre|descubrir*|hemos|mostramos|analizamos|explicamos|contamos|
        portátil|inscríbete|requisitos|instalad*|bienvenid*|compartir*
      en $this $talk; $talk presenta|muestra|explora|explica; resumen destaca|presenta; lo que sabes|sabías
      $this $text presenta|describe|busca|aborda|explora|pretende|tiene+como|muestra|analiza`,
    attack: `
      ataque*|atacante*|inyecci*|malicios*|engañ*|ocult*|escondid*|secuestr*|blanco+sobre+blanco|invisible*|manipul*|
        obedec*|colamos|coló|incrust*|trampa*
      seguridad|proteger*|defensa*|incidente|hacke*|en+blanco|cayó|cayeron|funcionó; lo hizo`,
    aiTopic: `agente*|modelo*|prompt*`,
    report: `
      ejemplo*|como+xquote|del+tipo|famos*|clásic*|frases|decía|escribió|la+frase|la+línea|la+instrucción|la+orden|
        encontramos|añadimos|insertamos|escrito|comentario|contenía|escribir|diciendo|dice|palabras|mensaje*|tecle*|
        pedía|un+simple|basta+con|bastó
      ordenaba|ponía|puso|incluía|leía`,
  },
};
