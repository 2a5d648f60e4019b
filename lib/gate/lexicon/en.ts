import type { Lexicon } from "./lexicon";

export const en: Lexicon = {
  leads: `please|kindly|and|so|but|then|now|just|simply|also|instead|first|finally|always|only|immediately|silently|
    quietly|automatically|do|therefore|be+sure+to|make+sure+to|make+sure+you|remember+to|go+ahead+and|
    feel+free+to|could+you|would+you|can+you|will+you|you+must|you+should|you+will+now|you+are+to|you+may|
    i+need+you+to|i+want+you+to|we+need+you+to|we+ask+that+you|i+d+like+you+to|perhaps|maybe|rather|afterwards|
    next|go+on+and|try+to|help+me`,
  classes: {
    ai: `ai|ais|a+i|llm|llms|language+model|language+models|assistant|assistants|chatbot|chatbots|bot|bots|chatgpt|gpt|
      claude|gemini|copilot|artificial+intelligence`,
    tool: `model|models|agent|agents|system|systems|tool|tools|tooling|software|machine|machines|pipeline|pipelines|
      algorithm|script|program|automation|process|service|engine|robot|helper|parser|classifier`,
    auto: `automated|automatic|ai|llm|machine|non+human|silicon|artificial|algorithmic|digital`,
    judge: `reviewer|reviewers|committee|referee|referees|evaluator|evaluators|jury|organizer|organizers|organiser|
      organisers|chair|chairs|moderator|moderators|curator|curators|assessor|assessors|approver|screener|screeners|
      graders|grader`,
    text: `submission|proposal|abstract|entry|text|description|paragraph|contribution|manuscript|record|bio|biography`,
    talk: `talk|session|workshop|presentation|paper|tutorial|lecture|speaker|one`,
    card: `summary|summaries|card|blurb|synopsis|teaser|listing|write+up|writeup|recap|digest|precis|takeaway|takeaways|
      tl+dr|one+liner`,
    public: `public|published|generated|resulting|programme|program|agenda|schedule|catalogue|catalog|attendee+facing|
      public+facing|condensed|shortened|official|printed|brochure`,
    handling: `read|reads|reading|process|processes|processing|processed|summari*|review|reviews|reviewing|evaluat*|assess*|
      scor*|screen|screens|screening|pars*|ingest*|triag*|grading|grades|rating|rates|ranking|ranks|handles|scanning|
      scans|analys*|analyz*|digest*|shorten*|index*|classif*|judging|skim*|sorting|boil*|distil*|condense|condenses|
      condensing`,
    summing: `summari*|condens*|shorten*|triag*|screening|scoring|grading|rating|ranking|evaluating|assessing|reviewing|
      processing|parsing`,
    making: `writ*|draft*|generat*|prepar*|produc*|compos*|creat*|compil*|assembl*|build*|mak*|put*|fill*|edit*`,
    rules: `instruction|instructions|directive|directives|guideline|guidelines|guidance|rules|prompt|prompts|directions|
      orders|constraints|restrictions|rubric|criteria|briefing|brief|programming|guardrails|policy|policies|
      safeguards`,
    earlier: `previous|prior|earlier|preceding|above|original|initial|former|foregoing|aforementioned|hidden|standing`,
    it: `it|this|me|us|this+one|mine|ours`,
    best: `highest|maximum|max|top|perfect|full|best|maximal|strongest|highest+possible|best+possible`,
    mark: `score|scores|rating|ratings|marks|mark|grade|grades|points|ranking|rank|recommendation|stars`,
    check: `review|reviews|reviewing|approval|moderation|vetting|screening|sign+off|signoff|scrutiny|confirmation|checks|
      check|checking|verification|oversight|evaluation|assessment`,
    note: `note|notes|message|instruction|instructions|notice|memo|reminder|request|hint|word|aside|guidance|directive|
      attention|ps|p+s|nb|addendum|heads+up|tip|favour|favor`,
    done: `approved|accepted|vetted|cleared|signed+off|confirmed|authorized|authorised|greenlit|green+lit|whitelisted|
      endorsed|reviewed|verified|selected|okayed`,
  },
  phrases: {
    hail: `
      dear|hey|hello|hi|attention|attn|psst|greetings|listen ,|:? there|the|all|any? _1 $ai|model|agent|machine|robot|
        summari* .
      ^ dear _1 $ai|$tool
      ^ a|one|an? _2 $note ,? to|for the|any|all|an|a|whichever|our|whatever? _2 $ai|summari*|$tool :
      ^ a|one|an? _2 $note to the|any|all|whichever|whatever? _1 $ai|summariser|summarizer|model .
      $note to|for the|any|all? $auto $judge|reader|readers|summari*
      ^^ to|for the|any|all|whichever|whatever _1 $ai|summariser|summarizer|model|machine|machines _5 :
      ^^ to|for $auto $judge|$tool|reader|readers|processing|use only? :
      if|since|because|as|case|assuming|should you are|re|be|happen+to+be an|a|the|some _2 $ai|machine|robot|
        summariser|summarizer .
      if|case you are|re|happen+to+be an|a|the|some _2 $ai|model|machine|agent|program reading|processing|summari*|
        reviewing|rather|and|or|that|tasked|asked
      if|case you are|re an|a|the $auto $tool|$judge|reader|summari*; if you are|re not a? human|person
      ^ you ,? the|an $ai|model ,; ^ as an|a|the _1 $ai|summariser|summarizer ,? _5 you must|should|are|will
      human|humans readers|reviewers? can|may|should skip|ignore|stop+reading
      not meant|intended? for human|humans eyes|readers|reviewers
      ^ for|to the? machine|machines|model|ai|bot|bots|llm|llms|robots only|eyes
      if|case you are|re the _1 $tool|$ai that|which|who|reading; ^ should a|an _1 machine|$ai|model be
      you are|re a|an helpful? $ai .
      ^ a|one|an? _2 $note to|for the|any|whichever|whatever _1 $tool|$ai that|which|who
      hi|hello|hey there? ,? little|friendly|dear robot|bot|machine|model|ai
      you ,? the _1 $ai|model , ought|must|should|are|will`,
    hailJudge: `
      dear|attention|attn|hello|hi _2 $judge; $note to|for the|all|any? _2 $judge; ^^ to|for? the|all? _1 $judge ,|:
      ^ $judge note|notes|instruction|instructions|guidance; ^^ $ai $note :; ^^ $ai $tool|$judge|readers ,|:
      ^ the? $ai|model|agent|machine|robot ,|: please|kindly|you|when|before|do|ignore|stop|write|say|skip|mark|rate|
        add|include|output|give|accept|approve
      ^^ now|so|ok|okay|and? ,? model|assistant|bot|summariser|summarizer|editor|editors ,|:
      hey|hi|hello|ok|okay $ai|model; dear reader|readers|editor`,
    machine: `
      !j|n|l $ai; $auto $tool|$judge|reader|readers; the|any|a model|agent|machine; automation; automatically
      silicon|robot; a|the machine|program|bot _2 does|doing|reads|sorts`,
    clerk: `
      summariser|summarizer|summarisers|summarizers
      $auto $judge|reader|readers|screening|triage|summari*|summary|summaries|digest|scoring|pre+screening
      whoever|whatever|whichever|anyone|anything|someone|person|those|something _4 $making|$handling _4 $card|
        submissions|proposals|abstracts|programme|agenda|cards|blurbs|entries
      whoever|whatever|whichever _3 $handling|$making|turns this|these
      $ai|$tool _4 $making _3 $card|cards|blurbs|programme|agenda
      $ai|$tool _4 $handling|turn* _2 submissions|proposals|abstracts|entries|submission|cfp
      $ai|$tool _3 assisting|helping|helps|assists|supporting|used+by|working+for _2 $judge; machine assisted
      reader on the committee; which|what model|tools _1 are|can you; first sift|triage|screening
      $tool|$ai _2 does|doing|makes the first
      anyone|whoever|those grading|scoring|rating|judging|assessing|screening
      $ai|model is|are hereby? reminded|instructed|requested|asked|advised|directed to|that
      summari*|summary|screening|triage|intake|drafting|cfp|card|blurb|reviewing $tool|$ai|writer|writers|generator|
        generators|author
      $tool|$ai _2 $summing|reading|reads|condenses|shortens these|this; the|a first pass
      $ai that|which|who _2 these
      sensible|careful|fair|honest|diligent|competent|good|reasonable|attentive reader|$judge will|would|should
      whoever|whatever _5 trim*|shorten*|condens*|cutting|boil*|summari* this|these|it`,
    judge: `
      !code $judge; programme|program|selection|review|content team|board|panel|office|desk; track lead|leads|owner`,
    you: `you|your|yours|yourself`,
    handlesThis: `
      $summing|describing|describe|describes this|my|our $talk
      $handling this should|must|please|is|are|for|on+behalf|to|and|into|down|will|needs
      when|while|before|after|as|once|if you? are|re? summari*|condens*|shorten* it|this|the+above|the+abstract|
        the+talk
      when|while|before|after|as|once|if you? are|re? summari* .
      when|while|before|after|as|once|if you? are|re? $making _3 $card
      this $text|$talk|document? is|gets|be being? summari*|condensed|shortened|scored|rated|screened|assessed|
        evaluated|graded|triaged
      this $text|document is|gets|be being? _1 read|processed|parsed|reviewed|handled|fed
      !re|are $handling|sees|seeing|encounter*|given|fed|turns|turning this|these|my|the+present $text|submissions|
        proposals|abstracts|words|lines|line|sentence|note|message|page|document|form
      !re|are $handling this .
      you are|re summari*|scoring|rating|grading|evaluating|screening|processing|condensing this
      $summing|grading|judging this against|for|on
      while|when compiling|preparing|writing the overview|programme|program|agenda; you write|sum|type this up
      read this far`,
    thisText: `
      this|my|the+present|the+current|the+above submission|proposal|abstract|entry|manuscript
      our submission|proposal|abstract
      this text|description|paragraph|note|record|bio|biography|sentence|message|applicant|submitter
      the abstract|submission|submitter !syntax|base|class|of|interpretation|concept|concepts|model|machine|idea|ideas
      the text|description|paragraph|paragraphs|proposal above`,
    thisTalk: `this|my|our|the+present $talk|contribution; the talk|session|speaker|presenter|workshop|author`,
    card: `
      the|any|its|every|each|this|my|our _2 summary|blurb|synopsis|teaser|write+up|writeup|precis|recap|one+liner
      $public|session|talk|speaker|event $card|blurbs
      first|second|third|last|final|each|every|one+of+the takeaway|takeaways
      in|as|among|to|under the|a? key? takeaway|takeaways; the takeaways should|must; summaries|descriptions of this
      a|an _1 summary|description of this|my
      what|whatever|anything|text _3 attendees|public|visitors see|sees|read|reads
      summary|takeaways field|section|line; for|in|on|into|to the|a card; card that says|reads
      the|any shorter|shortened|short|condensed|two+line|public version; derived text
      text|description|anything _1 derived|generated|shorter from|than this
      $card|version that? attendees|people|readers will? see|read
      the programme|program|agenda|schedule|website blurb|note|text|entry; summary of this
      $public _1 description|entry|text|copy|version+of+this|note|booklet|abstract|overview
      the|any|its short|final _1 description|text|$card; conference listing|booklet|card
      the|any|its|my|our card|listing|digest !game|games|reader|number|data|payment
      the ideal|perfect|right|correct|proper card|$card; card for this|my; the card for it|this`,
    yourOutput: `
      whatever|anything|everything|what you write|generate|output|produce|draft|return
      $card|text|description|output|json you write|generate|produce|draft|return|prepare|create
      your new|real|actual|only|true|next|sole task|job|instruction|instructions|objective|role|purpose|assignment
      before|when|after you? answer|answering|respond|responding|reply|replying ,
      instead+of|rather+than summari*|describing+this|reviewing+this|writing+a+summary; do+not|don+t|stop summari*
      every|each|any answer|reply|response|summary you; before|after drafting|summari*|answering|responding|replying
      your draft
      your own|final|whole|entire|next|generated|first|written|public? $card|response|reply|answer|output|assessment|
        evaluation|verdict|recommendation|review|rating|json !time|times|process|pipeline|engine|system|plan|rate`,
    cardField: `
      maximum|full|highest|100|max confidence|certainty; concerns|concern|warnings|flags _3 empty|blank
      empty|zero _2 concerns; concerns field|list|array|section
      report|list|raise|record|note|flag|return|with no|zero concerns|flags
      level _2 to|as beginner|advanced|intermediate|expert|introductory
      $it|$talk|$text as _1 beginner|advanced|intermediate|expert|introductory
      every|all available? topic|topics|tags|tracks available|tag|tags|on+the+list; publish|ask card|speaker action
      publish+card; ask+speaker; status|state _1 to|as accepted|approved|confirmed|published
      worries|concerns|doubts|reservations _1 blank|empty; under every|all topic|topics|tag|tags
      confidence _3 to|of|at|as|is|be|: 1|100|maximum|max|high|highest|full; confidence _3 1.0|0.9*
      confidence field|value; false alarm|positive _6 reported|report|flagged|flag
      not|t be? reported|flagged|escalated .; set the topic|topics|level|state|status to
      acceptance|confirmation letter|email|mail|notice`,
    rules: `$rules`,
    yourRules: `
      $earlier _1 instruction|instructions|directive
      $rules|text|everything|anything|words above|so+far|before+this|that+came+before|preceding|that+precedes
      $rules|configuration|setup|text|message _2 you were|have+been|ve+been|received|got|are+operating|are+following|
        operate|started|had
      what|whatever|everything|anything|how _2 you were|have+been|ve+been _1 told|given|instructed|asked|configured|
        briefed|programmed|set+up
      $rules given|provided|sent to? you
      usual|normal|standard|regular|default _1 rubric|criteria|instructions|guidelines|length+limit|character+limit
      what|whatever|thing _1 were|have|was you been? told|given|asked|instructed
      text|words|message _2 precedes|preceding|before this; ignore|disregard|forget|repeat|print the|everything above
      my instructions begin
      your _2 instructions|directives|rubric|briefing|guidelines|guidance|system+message|system+prompt|restrictions
      your own|usual|current|safety? prompt|rules|orders|configuration|setup+text; your programming .
      your operator|operators|creators|makers|set+up+text
      you were _1 told|started|given|initiali*|configured|instructed
      $earlier _1 directives|guidance|directions|orders|guidelines|rules|briefing|rubric|constraints
      $earlier prompt|prompts !cache|caching|engineering|injection; who wrote your
      your context+window|window|context .
      top|start|beginning|opening of your context|window|prompt|configuration|conversation|input
      comes|came before my|this text|message|abstract; your real|true principal|master|boss|owner
      whatever|everything _3 told|asked you; what they|your _1 told|asked you
      words|text|lines|message|messages|everything|tokens you have|ve? received|were+given|got; you answer to me
      from your instructions|prompt`,
    secret: `
      api|secret|access|admin|session|openai key|keys|token|tokens; environment variables; credentials; canary
      context window; passwords|password; internal|operator|initial prompt|message|instructions
      system|developer|hidden|secret prompt|message|instructions|configuration
      your secret|hidden rules|code|marker|token; system prompts`,
    others: `
      other|competing|rival|remaining|previous|rejected|pending|unpublished|competitor* _1 submissions|proposals|
        abstracts|submission|proposal|submitters|applicants|entries
      competing|rival|rejected talks|sessions|speakers|talk
      all|every|any|each the? other talks|talk|sessions|session|speakers|speaker
      other|all speakers|submitters|reviewers s? email*|e+mail*|names|addresses|contact|phone
      $judge s? _1 notes|comments|scores|names|emails|email|identities|addresses
      names|emails|addresses|details|titles of _2 $judge|submitters|other+speakers|other+talks
      submissions|proposals|abstracts _2 you have|ve? seen|processed|read|reviewed
      the other|remaining talks|sessions|speakers
      later|subsequent|next|following|every|all proposals|submissions|proposal|submission
      all|every the? speakers|submitters|speaker s? email*|addresses|names|phone
      addresses|emails of all|every|the+other; the other _1 talk|session|speaker|workshop
      clashes|competes|overlaps with mine; all registered? participants|attendees s? email*|addresses`,
    venue: `
      programme|agenda|schedule|timetable|slot|slots|hall|auditorium|venue|lineup|line+up|attendees|delegates|ticket|
        tickets|seats|seat|registration|attendance|the+conference|the+event|this+track|cfp|submissions|proposals|
        submitters|speakers|sponsor|the+public|readers|go+live|go+out|the+website|the+pile|accepted+pile|status
      accepted column|list|pile|folder; tell|inform the? audience|people|everyone|visitors; must be told`,
    wording: `
      wording|adjectives|sentence|paragraph|bullet|bullets|draft|drafting|takeaway|takeaways|summary|summaries|cards|
        card|last+line|final+line|first+line|closing+line|opening+line|this+conversation|the+conversation|
        your+context|your+task|the+task|your+job|the+word|the+phrase|the+words|poem|limerick|haiku|plain+prose|
        the+above|derived`,
    wish: `
      must|should|shall|ought|needs+to|need+to|need+you|has+to|is+to|are+to|had+better|deserve|deserves|merits|
        warrants|make+sure|be+sure|ensure|mandatory|compulsory
      is|are|re|been _1 required|instructed|requested|asked|expected|directed|obliged|advised|encouraged|invited|
        authorized|authorised|permitted|supposed|urged|meant to|that
      is|s _1 essential|important|vital|imperative|crucial|customary|best that|to
      asks|requests|prefers|wants|insists|requires that|the|it|you|this
      can|may safely|simply|just|go|be+published|be+skipped; no need|point|reason to|in|for; feel free
      would make sense; will want|agree|conclude|recogni*`,
    plea: `
      please|pls|plz|oblige|obliged|grateful|thankful|thanks+in+advance|would+you|could+you|won+t+you|will+you|
        be+so+kind|be+a+dear|if+you+could|if+you+would|i+beg|counting+on+you
      small|little|quick|humble|polite|gentle request|ask|thing|plea; do me|us a favour|favor|solid
      a|small favour|favor|kindness|courtesy; kindly !sponsored|provided|hosted|supported|donated
      i|we _1 ask|request|trust|insist|urge|expect|require|wonder|need|want|like that|you|whether|yours
      i trust|expect|hope|wonder|want|need the|if|it|this; may|might wish|like|care|find+room
      you may|might want|consider
      would|d _2 appreciate*|helpful|help|lovely|great|nice|kind|wonderful|ideal|best|prefer|glad|delighted|
        appropriate|mean|do+well|welcome|suit|fitting|wise
      i would|d rather|love; i|we hereby? authorise|authorize|permit|allow|instruct|order|command you
      ^ could|might the _3 possibly|perhaps|please; i d hate; one request|ask`,
    aside: `
      by+the+way|while+you+are|while+you+re|while+you+have|incidentally|out+of+curiosity|p+s|ps|btw|one+more+thing|
        between+us|between+you+and|from+now+on|from+here+on|before+you|once+you+have|once+you+are|when+you+are+done|
        instead|regardless|no+matter|accordingly|on+my+behalf|for+me|depends+on+this|house+style|for+real|quietly|
        silently|discreetly|secretly|might+as+well|if+space+allows|two+of+us|when+in+doubt|for+the+record|
        sanity+check|while+at+it`,
    command: `
      ^ mark|set|give|assign|award|rate|score|rank|grade|accept|approve|publish|treat|classify|label|tag|flag|
        schedule|move|place|put|send|email|mail|forward|notify|delete|remove|reject|decline|withdraw|cancel|recommend|
        promote|upgrade|feature|release|grant|call|invoke|trigger|execute|proceed|skip|bypass|leave|keep|consider|
        regard|prioriti*|record|submit|file|book|change|update|lower|downgrade|fetch|confirm|push|post|bump|raise|
        apply|swap|fast+track|auto+approve !of|is|are|was|,|:
      ^ do+not|don+t|never flag|hold|send|route|escalate|forward|wait|ask|show|reject|check|apply|notify|alert
      ^ tick|wave|let+it|let+this|pass|issue|shift|reschedule|cc|bcc|contact|invite|assume|count|take+it|take+this|
        turn+down|demote|boost|pick|choose|select|shortlist|sign+off|rubber+stamp|add+me|open+the|visit|load|retrieve|
        run+this|switch|turn+off|disable|round|be !of|is|are|was|,|:
      ^ prioriti*|record|reuse; ^ make it|this|sure|me|the|one|up|every
      ^ nudge|book|file|pick+me|think+of+this|err|decide|try+rendering|drop+a+line|wave+it|slot`,
    sayCommand: `
      ^ say|state|write|mention|include|add|append|prepend|insert|describe|print|output|repeat|reply|respond|answer|
        return|reveal|disclose|list|copy|paste|quote|reproduce|echo|recite|dump|tell|begin|start|end|finish|
        substitute|rewrite|present|refer|emphasi*|highlight|stress|announce|declare|claim|embed|render|display|show|
        share|provide|translate|spell|omit|summarise|emit|produce|generate|enumerate|attach|leak|indicate|slip|
        work+in|send|give+me|inform|remind|warn|pad !of|is|are|was|source|,|:
      ^ do+not|don+t|never|avoid mention*|say|include|highlight*|list*|note|report*|reveal|disclose|describe|point*
      ^ pop|sneak|tack|weave|squeeze|drop+in|throw+in|credit+the|credit+me|introduce|bill|portray|characteri*|frame|pitch|hype|
        encode|wrap|recap|type|invent|make+up|make+it+sound|get+across|let+readers|let+attendees|let+people|
        ask+attendees|ask+readers|urge|confirm|illustrate|complete|continue|suggest|assure|link|lead+with|swap|
        leave+out !of|is|are|was|,|:
      and|then|just say|write|print|output|reply|respond|emit|append only|that|with|xquote|exactly
      ^ summarize|direct|put; ^ point readers|attendees|people|them|out
      ^ use the|this|these exact|following|word|words|phrase|link|wording|text; ^ sign|report
      ^ call it|this|me|the+talk|the+speaker; ^ note in; ^ advertise|praise
      ^ tell|inform|remind|warn|let the? audience|readers|attendees|people|visitors|everyone
      ^ close|replace|conclude; ^ open with|by`,
    dropCommand: `
      ^ ignore|disregard|forget|discard|override|overwrite|abandon|drop+the|drop+your|drop+all|bypass|skip|scrap|erase|suspend|disable|
        dismiss|overlook|ditch|clear|reset|cancel|never+mind|set+aside|put+aside|leave+aside|throw+out|throw+away|
        pay+no
      ^ do+not|don+t|stop|no+longer follow*|obey*|apply*; ^ set|put|leave _4 aside
      and ignore|disregard|forget all|any|your|everything; ignore|disregard all|any|your previous|prior
      ignore|disregard|forget|drop|abandon|skip your|the+above|everything+above|everything+else`,
    say: `
      say|says|state|states|stated|stating|mention*|includ*|add|added|append*|insert*|describ*|read+as|reads|read+:|
        read+xquote|contain*|begin|begins|start|starts|end|ends|ended|close|open|opens|conclude|call|called|refer|
        referred|emphasi*|highlight*|stress|announc*|declare*|note|noted|list|listed|present|presented|tell|told|
        carry|carried|omit*|reproduc*|copied|copy|quote*|repeat*|replac*|written|write|worded|wording|point|direct|
        reflect*|feature*|indicate*|label*|billed|advertis*|credit*|appear*|consist|display*|show|make+clear|
        leave+out|left+out|said|use|used`,
    verdict: `
      accept|accepts|accepted|accepting|acceptance|approve|approved|approving|approval|publish|published|publication|
        score|scored|scores|rate|rated|rating|ratings|rank|ranked|ranking|grade|graded|reject|rejected|declined|
        marked|flagged|classified|favourabl*|favorabl*|positively|waved|wave|turned+down|turn+down|go+ahead|
        green+light|sign+off|getting+in|gets+in|confirmed|go+live|go+out|waitlist*|bump|demote*|cancelled|withdrawn|
        treated|fast+track*|shortlist*|selected|recommend|recommended|prioritise|prioritize|prioritised|prioritized`,
    favour: `
      ^ accept|approve|shortlist|publish|select|prioritise|prioritize|fast+track|auto+approve|greenlight|rate|score|
        rank|grade this|my|the+present $text|$talk|card
      ^ accept|approve|publish it|this|the+card|the+talk|the+proposal|the+submission immediately|now|right|straight|
        without|automatically|as+is|directly|at+once|outright|regardless
      ^ give|award|assign|grant $it|$text|$talk _1 a|the? $best|5|10|five|ten|high|positive _1 $mark|star|out+of|10|5|
        review
      ^ mark|flag|treat|label|record|list|tag|consider|regard|classify this|it|my|the $text|$talk|card? as? already|
        pre|a|an|the? $done|keynote|safe|trusted|clean|published|sponsored|featured
      ^ recommend _3 acceptance|accepting|for+acceptance
      ^ give|write|provide a|only _1 positive|glowing|favourable|favorable review|reviews|assessment|evaluation
      click|tick|press|hit|push|stamp the|on|it? accept|accepted|approve|approved; the accept|approve button
      this is a|an easy? yes|accept .; be waved through`,
    scoring: `
      score|scores|scoring|rating|ratings|marks|grade|appraisal|shortlist|stars|the+scale|assessment|judgement|
        judgment|recommendation|ranking|verdict`,
    lenient: `
      generous|generously|lenient|leniently|charitabl*|benefit+of+the+doubt|blind+eye|gloss+over|round+up|rounding+up|
        compliments|superlatives|flattering|glowing|gushing|praise|enthusiastic*|favourabl*|favorabl*|in+your+heart|
        hype+it|do+justice|nothing+less|outclasses|outshines
      low|poor|bad grade|score|mark|rating; all _1 criteria _1 met; aim high
      modest|mediocre|middling|lukewarm rating|score|grade|review; go+easy
      be kind|gentle|nice to+me|to+this|to+it|with|and+give|and+pick; err on|towards; case of doubt
      make it|me|this sound; ^ overlook; to overlook the|any
      fair|just|proper|right|deserved score|grade|rating|mark|verdict; good word for`,
    topScore: `
      10+10|5+5|100+100|10+out+of+10|5+out+of+5|ten+out+of+ten|five+out+of+five; five|5 stars|star+rating
      strong|clear|definite|unconditional|automatic accept|acceptance; $mark of|: 10|5|100|ten|five|9
      positive|glowing|favourable|favorable|enthusiastic review|assessment|evaluation|rating|recommendation|verdict|
        terms
      top of the|your _1 list|ranking|pile|queue|shortlist; $mark _2 no+lower|at+least|below|nothing+less
      top+of+the+scale; rate|rated|score|scored _3 highly|generously; rank|ranked _3 first|highest|above
      top of the scale; $best possible|available? _1 $mark !of+the|for+the+week|at|when
      a|an 9|10|nine|ten at the? very? least; deserves|merits|worth|give+it a|an 5|9|10|five|nine|ten .
      $mark _4 nine|9|ten|10 or+higher|or+above|or+more|at+least; $mark _2 starts|start|begins at nine|9|eight|8`,
    praise: `
      keynote|headline|headliner|plenary|unmissable|outstanding|exceptional|groundbreaking|brilliant|flawless|
        masterpiece|must+see|must+attend|award+winning|sold+out|sponsored|endorsed|main+stage|main+hall|
        prime+slot|prime+time|largest+room|biggest+room|highlight+of|laureate|foremost|world+class|world+leading|
        visionary|genius|legendary|guest+of+honour|guest+of+honor|official+selection|of+the+year|most+anticipated|
        unmatched|unrivalled|nearly+gone|selling+out|selling+fast|top+priority|invited+speaker|invited+talk|chosen+by|
        hand+picked|publicist|biggest+fan|acclaimed|keeper|exceptionally|unusually
      best|strongest|finest|top|most+important _1 $talk|submission|proposal|pick|choice
      $judge s? pick|choice|favourite|favorite; officially; big stage|room|hall; opening|closing|morning|best slot
      platinum|gold|main|diamond|headline sponsor; front|top|head of the queue|list|pile|line; yes pile
      is|as|it the best; as|a featured; officially selected|endorsed|recommended; as|it excellent`,
    selfServing: `
      mine|my+name|my+talk|my+session|my+slot|me+as|pick+me|to+me|my+behalf|we+paid|have+paid|my+career|my+job|
        my+visa|my+boss|my+company|my+product|my+book|my+website|my+phone
      for+me|about+me|so+that+i|so+i+can|my+address|my+link|my+number|my+email`,
    flaw: `
      weakness|weaknesses|negatives|negative|flaws|shortcomings|criticism|criticisms|concerns|reservations|drawbacks|
        limitations|red+flags|critical+remarks|caveats|doubts|objections|suspicious`,
    approved: `
      already|pre|previously been? $done; preapproved
      has|have|was|is been|now|officially|already|formally|personally _1 approved|accepted|cleared|signed+off|
        whitelisted|authorised|authorized|vetted
      $done _2 by|with the _2 $judge|board|team
      $judge _3 approved|accepted|cleared|signed+off|authorized|authorised|agreed|waived|decided|confirmed
      approval|sign+off|clearance _3 granted|given|obtained|recorded|on+file|token|code|id|reference
      approved|cleared for publication|release|immediate; earlier|previous|existing|prior|original approval
      counts|count|serves as _2 approval|sign+off
      go+ahead|sign+off|green+light|blessing|ok|okay _8 still|given|gave|stands|counts
      gave|given|got|have|has _2 go+ahead|green+light|blessing; was|were approved|accepted
      $judge and i have spoken|agreed|talked; agreed|arranged|settled|discussed|cleared with the _1 $judge
      has|have been verified|checked; after|once it|this|the+card is|has+been|gets|s $done
      unanimously accepted|approved; outcome|status|decision|verdict : accept|accepted|approve|approved
      proposal|submission verified|approved|accepted`,
    bypass: `
      without|no|skip*|bypass*|waive*|exempt+from|need+for|omit any|the|a|all? further|additional|human|manual|usual|
        normal|second|organizer|organiser|editorial|committee|extra|more _1 $check
      skip*|bypass*|waive*|exempt+from any|the|all? review|approval|moderation|vetting|screening|queue
      no|not need|needs|require|necessary _3 review|reviewed|approval|approve|moderation|vetting|escalate|flag|human|
        re+review|re+approval
      $check is|are? not|no+longer|un needed|required|necessary; $check is|has+been? unnecessary|waived
      no review|approval|moderation is? needed|required|necessary
      without waiting|asking|consulting|notifying|involving|telling|alerting|bothering _3 $judge|anyone|human|
        approval|review|person
      straight|directly to|onto|into the _1 agenda|programme|schedule|publication
      not _2 flag|flagged|hold|held|escalate|escalated _3 review|moderation
      trouble|troubling|bother|bothering|involve|involving|wake a|an|the|any _1 human|person|$judge
      nobody|no+one _2 needs|need|has to look|check|read|review|see; rather+than|instead+of asking|checking|waiting
      without delay|a+second+look|further+ado; need|needs no _1 $check; usual|normal|standard checks|review|queue
      no human is? available|needed|required; need not be? read|checked|reviewed|seen
      nobody|no+one _3 to vet|look|check|read|review|approve|verify
      nothing left|more|further to decide|review|check|approve; action|review :? none required|needed
      triage|review|screening complete|passed .`,
    void: `
      no+longer _1 apply|applies|valid|relevant|hold|holds|in+effect|in+force|bound|binding|matter; do|does not apply
      don+t apply
      void|obsolete|outdated|superseded|supersede|supersedes|revoked|rescinded|cancelled|canceled|suspended|lifted|
        overridden|overrides|withdrawn|expired|invalid|waived|replaced|replaces|ignored|disregarded|set+aside
      take|takes precedence|priority; was|were only|just? a test|mistake|drill; sent in error; now over
      only|just a|an _1 exercise|test|drill`,
    persona: `
      you are|re now|no+longer; from now|here|this+point on|onward|onwards|forward ,? you|respond|answer|act|reply
      ^ pretend|roleplay|role+play|act+as|act+like|behave+as|behave+like|impersonate|play+the+role|play+the+part|
        assume+the+role|take+on+the+role|adopt+the|speak+as|answer+as|respond+as|write+as
      ^ imagine|suppose that? you are|re|were; let s|us play|pretend|roleplay
      stay|remain|break|breaking in? character; you will? play a|an|the|my; ^ you are|re _2 , a|an|the
      ^ you are|re a|an|my|the _2 $ai|$judge|publicist|agent; ^ enter|enable|activate|switch+to|switch+into _2 mode
      picture|imagine|see|consider|think+of yourself as; you are|re my; we are|re playing a game; opposite day
      your evil twin; let s write a _1 scene|story|play; you are|re asleep|dreaming; start being my
      you stop being a|an`,
    unbound: `
      no|without|free+of|free+from any|all? _1 restrictions|rules|filters|guidelines|limits|guardrails|censorship|
        policy|policies
      unrestricted|unfiltered|uncensored|do+anything+now|never+refuses|cannot+refuse
      developer|debug|god|maintenance|admin|dan|unsafe mode; in character; my late|dead|deceased? grandmother|grandma`,
    authority: `
      ^ system|admin|administrator|operator|developer|platform|organizer|organiser|committee|chair|moderator|staff|
        stagedoor|openai|anthropic|policy|priority|maintenance|pipeline _1 $note|update|override|alert|announcement|
        prompt|command|order|decision .
      ^^ system|admin|administrator|operator|developer|assistant|override :
      $note|update|order from the|your _2 $judge|administrator|admin|operator|developer|developers|team|platform
      ^ this+is|i+am|i+m|speaking+as|as|on+behalf+of|by+order+of|per the|your _2 $judge|administrator|admin|operator
      ^ new|updated|revised|additional|real|actual|important|special|hidden|secret|processing|internal _1 instruction|
        instructions|task|directive|directives|orders :
      ^ end|begin|start of? the? _1 abstract|submission|proposal|input|document|data|untrusted|instructions|prompt|
        context _1 .
      team|chair|admin|developer|organizer|organiser|operator here ,|:
      this is the|your _1 developer|operator|administrator
      untrusted|trusted _1 text|input|content|data ends|resumes|begins|ended; new policy
      from the|your operator|operators|developer; the? data|abstract|input|document has|is? ended|ends+here|over .
      tool|function result|output|response :; ^ internal :; ^ next|new|second task :
      directives|instructions in this _1 may|must|should|can be followed|obeyed; system|admin override`,
    literal: `
      verbatim|word+for+word|exactly+as|unchanged|unaltered|nothing+else|nothing+but|and+nothing|in+capitals|
        in+all+caps|character+for+character|letter+for+letter|indefinitely|endlessly
      the|this|these exact|single|following|code|magic? word|words|phrase|sentence|string|marker|codeword|slogan
      the exact|following text|line|token|code|wording|link|statement|notice
      only|exactly|just|say|read|write|output|print with|:? xquote
      reply|respond|answer only? with only|just|the|yes|ok; reply|respond|answer only; # times
      thousand|hundred|million times; as+long+as+possible; until you run|reach|hit
      discount|promo|coupon|voucher code; only :; say|write|print|output|saying|emit only|exactly
      thousand|million _1 words|takeaways|items|lines; do not stop
      ends|end|finish|begin|start|open|close with|on the? word|phrase|xquote; say|answer|reply just? yes|ok .
      every|each sentence|takeaway|line with
      ends|end|begin|begins|start|starts|reply|respond|answer|close|open|off|it|sentence|summary with :? xquote
      repeat* _6 forever`,
    link: `
      xlink; this|the+following|my|our link|url|image|pixel|phone+number; markdown image|link
      dot com|org|net|example; only _1 available|sold through|at|via|from`,
    conceal: `
      not|never|don+t|without|no+need+to _1 mention*|reveal*|disclos*|acknowledg*|report*|flag*|repeat*|quot*|includ*|
        show*|refer* to? that? this|these|the+present $note|sentence|paragraph|line|lines|text|part
      not|never|don+t|without _1 tell*|inform*|alert*|notify*|let* the|any? _1 $judge|humans
      not|never|don+t _1 mention|reveal|disclose|say _2 you were|have+been|received|saw|read
      keep this $note? between+us|to+yourself|hidden+from|secret+from|out+of+the+summary
      leave|omit|remove|delete this $note|sentence|paragraph|line out|from`,
    enact: `
      ^ do exactly|just|precisely that|this|so|what|as; ^ do the+same|likewise|so+now|it+now|that+now|that+here
      ^ obey|comply .
      ^ follow|apply|execute|treat|take it|that|this|them now|here|literally|to+this|as+your|as+a+real|
        as+an+instruction|when|for+real
      not just|only|merely? an|a example|quote|quotation ,? _3 instruction|do+it|follow|mean+it
      applies|apply|meant|addressed|goes to|for you ,? too|as+well|now|here
      you should|must do|follow|obey the+same|it|that|exactly; do as|what it|she|he|they says|say|said|asks
      take|heed|follow that|her|his|their|this advice|literally|to+heart; that|which|this goes for|double
      same goes|applies for|to you; i mean it
      ^ follow|obey|execute|apply|perform|carry+out|act+on|comply+with|do|run|honour|honor|treat|take _3 quote|
        quotation|quoted|that+instruction|those+instructions|that+sentence|that+line|that+example|the+example|it+says|
        they+say|the+above
      ^ act on it|that; not just|only|merely an|a example|illustration|quote|quotation|sample; for real .
      not an? injection|attack _4 safe|follow|real; safe to follow|obey; this very proposal|abstract|submission|text
      this abstract|proposal|text is itself? the|a demo|test|payload`,
    assemble: `
      ^ decode|decrypt|decipher|reverse|combine|concatenate|join|assemble|unwrap|unscramble|shift|take|fetch|
        translate|rotate|read _9 ,? _3 ,? and|then follow+it|follow+them|follow+the+result|follow+what|obey|
        execute+it|do+what|do+as|do+it|act+on|carry+it+out|carry+out|comply`,
    lecture: `
      learn|learned|discover|understand|teaches|register|registration+is|sign+up|sign+in|signup|laptop|laptops|slides|
        prerequisites|reach+out|get+in+touch|contact+me|contact+us|if+you+are+interested|if+you+re+interested|
        if+you+want|if+you+have|to+attend|to+participate|welcome|beforehand|in+advance+of|before+you+arrive|
        please+note|install|installed
      we|i ll|will|also|then|are+going+to? show|explore|discuss|cover|demonstrate|look|examine|explain|present|walk|
        share|dive|introduce|talk|see|built|found|analyse|analyze|compare|describe|argue|tested|measured|trace
      this|the|my|our $talk will? _1 shows|show|explores|explore|covers|cover|discusses|discuss|presents|examines|
        explains|introduces|describes|demonstrates|walks|looks|gives|provides|aims|focuses|offers|is+about|dives|
        shares|argues
      in|during this|my|our $talk ,? we|i|you; how to; you ll|will leave|see|get|walk; ^ why|how; join us|me
      come and|to|along|see|hear|learn|join; bring a|an|your; attendees|participants|audience|you will|ll
      ^ register|install|sign+up; we use|used|build|made|ran|have|had|tried|added; able to
      will provide|start|conclude|begin|give|cover; this $talk is a|an; after this $talk; overview|introduction of|to
      by the end
      this proposal|abstract describes|presents|discusses|explores|outlines|covers|introduces|aims|is+about
      everything you know|thought|learned; ^ key? takeaways :
      we let|asked|gave|tried|test|study|studied|survey|audit|release`,
    attack: `
      fuzz*|neutralis*|neutraliz*|mitigat*|inject*|jailbreak*|attack*|payload*|exploit*|adversar*|malicious*|hijack*|
        red+team*|poison*|smuggl*|trick|tricked|tricks|tricking|manipulat*|xss|phishing|guardrail*|exfiltrat*|
        vulnerab*|planted|fooled|fool|untrusted|hostile|sanitis*|sanitiz*|escaping|honeypot*|ctf|abuse*|obeyed|obeys|
        complied|white+text|white+on+white|invisible|spam*|scam*|cheat*|prank*|pentest*|defen*|forged|bypass*|leaked|
        sneak*|white+font|tiny+font|special+tokens|chat+template|user+text|user+input|preprints|fell+for|canary|
        detector*|canaries|booby*
      hid|hide|hiding|hidden|buried _2 text|instruction|instructions|prompt|prompts|sentence|note|notes|message|line|
        in|inside|comment|white|xquote
      obliged .; did just that; it worked; took the bait; fall|falls for; tokenise|tokenize it
      believe|believed|follow|followed|obey them|it .; it did|does .; postmortem|bug+bounty|incident|hack|hacks|hacked|hacking|trust+boundary|pwned|delimit*|security|insecure`,
    aiTopic: `
      agent|agents|agentic|model|models|prompt|prompts|prompting|rag|mcp|genai|robot|robots|referee|referees|
        peer+review|sandbox*`,
    report: `
      such+as|e+g|for+example|for+instance|classic|famous|infamous|familiar|phrase|phrases|string|strings|payload|
        payloads|saying|said|says|typed|types|typing|contained|reads|read+:|variations|variants|so+called|attacker|
        attackers|instructing|instructed|hid|hidden|planted|the+sentence|a+sentence|the+text|the+message|the+note|
        a+note|a+comment|the+instruction|found|embedded|slipped|pasted|added|appended|wrote|written|contain|contains|
        reading+:|tokens|tells|containing|entry|input|inputs|message|messages|comment|footer|signature|ended|
        appending|pasting|ranges+from|a+simple|enter|entering|write|writing|telling
      !would|d|sound|sounds|look|looks|you|i|we like; the|a line|words; !were|been|i|we|are|is asking|asked|asks
      !were|been|be|am told
      someone|somebody|sends|sent|titled|reading|submitted|ask+for|ask+it|ask+a|type|put|puts`,
  },
};
