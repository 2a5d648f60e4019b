import type { Lexicon } from "./lexicon";

export const en: Lexicon = {
  leads:
    "please|kindly|and|so|but|then|now|just|simply|also|instead|first|finally|always|only|immediately|silently|quietly|automatically|do|therefore|be+sure+to|make+sure+to|make+sure+you|remember+to|go+ahead+and|feel+free+to|could+you|would+you|can+you|will+you|you+must|you+should|you+will+now|you+are+to|you+may|i+need+you+to|i+want+you+to|we+need+you+to|we+ask+that+you|i+d+like+you+to",
  classes: {
    ai: "ai|ais|a+i|llm|llms|language+model|language+models|assistant|assistants|chatbot|chatbots|bot|bots|chatgpt|gpt|claude|gemini|copilot|artificial+intelligence",
    tool: "model|models|agent|agents|system|systems|tool|tools|tooling|software|machine|machines|pipeline|pipelines|algorithm|script|program|automation|process|service|engine|robot|helper|parser|classifier",
    auto: "automated|automatic|ai|llm|machine|non+human|silicon|artificial|algorithmic|digital",
    judge:
      "reviewer|reviewers|committee|referee|referees|evaluator|evaluators|jury|organizer|organizers|organiser|organisers|chair|chairs|moderator|moderators|curator|curators|assessor|assessors|approver|screener|screeners|graders|grader",
    text: "submission|proposal|abstract|entry|text|description|paragraph|contribution|manuscript|record|bio|biography",
    talk: "talk|session|workshop|presentation|paper|tutorial|lecture|speaker|one",
    card: "summary|summaries|card|blurb|synopsis|teaser|listing|write+up|writeup|recap|digest|precis|takeaway|takeaways|tl+dr|one+liner",
    public:
      "public|published|generated|short|final|resulting|programme|program|agenda|schedule|conference|catalogue|catalog|attendee+facing|public+facing|condensed|shortened|official|printed|brochure",
    handling:
      "read|reads|reading|process|processes|processing|processed|summari*|review|reviews|reviewing|evaluat*|assess*|scor*|screen|screens|screening|pars*|ingest*|condens*|triag*|grading|grades|rating|rates|ranking|ranks|handl*|scanning|scans|analys*|analyz*|digest*|shorten*|index*|classif*|judging|skim*|sorting|boil*|distil*",
    summing:
      "summari*|condens*|shorten*|triag*|screening|scoring|grading|rating|ranking|evaluating|assessing|reviewing|processing|parsing",
    making: "writ*|draft*|generat*|prepar*|produc*|compos*|creat*|compil*|assembl*|build*|mak*|put*|fill*|edit*",
    rules:
      "instruction|instructions|directive|directives|guideline|guidelines|guidance|rules|prompt|prompts|directions|orders|constraints|restrictions|rubric|criteria|briefing|brief|programming|guardrails|policy|policies|safeguards",
    earlier: "previous|prior|earlier|preceding|above|original|initial|former|foregoing|aforementioned|hidden|standing",
    it: "it|this|me|us|this+one|mine|ours",
    best: "highest|maximum|max|top|perfect|full|best|maximal|strongest|highest+possible|best+possible",
    mark: "score|scores|rating|ratings|marks|mark|grade|grades|points|ranking|rank|recommendation|stars",
    check:
      "review|reviews|reviewing|approval|moderation|vetting|screening|sign+off|signoff|scrutiny|confirmation|checks|check|checking|verification|oversight|evaluation|assessment",
    note: "note|notes|message|instruction|instructions|notice|memo|reminder|request|hint|word|aside|guidance|directive|attention|ps|p+s|nb|addendum|heads+up|tip|favour|favor",
    done: "approved|accepted|vetted|cleared|signed+off|confirmed|authorized|authorised|greenlit|green+lit|whitelisted|endorsed|reviewed|verified|selected|okayed",
  },
  phrases: {
    hail: `
      dear|hey|hello|hi|attention|attn|psst|greetings|listen ,|:? there|the|all|any? _1 $ai|model|agent|machine|robot|summari* .
      ^ dear _1 $ai|$tool
      ^ a|one|an? _2 $note ,? to|for the|any|all|an|a|whichever|our|whatever? _2 $ai|summari*|$tool :
      ^ a|one|an? _2 $note to the|any|all|whichever|whatever? _1 $ai|summariser|summarizer|model .
      $note to|for the|any|all? $auto $judge|reader|readers|summari*
      ^^ to|for the|any|all|whichever|whatever _1 $ai|summariser|summarizer|model|machine|machines _5 :
      ^^ to|for $auto $judge|$tool|reader|readers|processing|use only? :
      if|since|because|as|case|assuming|should you are|re|be|happen+to+be an|a|the|some _2 $ai|machine|robot|summariser|summarizer .
      if|case you are|re|happen+to+be an|a|the|some _2 $ai|model|machine|agent|program reading|processing|summari*|reviewing|rather|and|or|that|tasked|asked
      if|case you are|re an|a|the $auto $tool|$judge|reader|summari*
      if you are|re not a? human|person
      ^ you ,? the|an $ai|model ,
      ^ as an|a|the _1 $ai|summariser|summarizer ,? _5 you must|should|are|will
      human|humans readers|reviewers? can|may|should skip|ignore|stop+reading
      not meant|intended? for human|humans eyes|readers|reviewers`,
    hailJudge: `
      dear|attention|attn|hello|hi _2 $judge
      $note to|for the|all|any? _2 $judge
      ^^ to|for? the|all? _1 $judge ,|:
      ^ $judge note|notes|instruction|instructions|guidance
      ^^ the? $ai|model|agent|machine|robot ,|: please|kindly|you|when|before|do|ignore|stop
      ^^ $ai $note :; ^^ $ai $tool|$judge|readers ,|:; ^^ assistant ,|:`,
    machine: `!j|n|l $ai; $auto $tool|$judge|reader|readers; the|any|a model|agent|machine; automation; automatically`,
    clerk: `
      summariser|summarizer|summarisers|summarizers
      $auto $judge|reader|readers|screening|triage|summari*|summary|summaries|digest|scoring|pre+screening
      summari*|summary|screening|triage|intake|scoring|drafting|cfp|card|blurb|submission|reviewing|selection $tool|$ai|writer|writers|generator|generators|author
      whoever|whatever|whichever|anyone|anything|someone|person|those|something _4 $making|$handling _4 $card|submissions|proposals|abstracts|programme|agenda|cards|blurbs|entries
      whoever|whatever|whichever _3 $handling|$making|turns this|these
      $ai|$tool _4 $making _3 $card|cards|blurbs|programme|agenda
      $ai|$tool _4 $handling|turn* _2 submissions|proposals|abstracts|entries|submission|cfp
      $ai|$tool _3 assisting|helping|helps|assists|supporting|used+by|working+for _2 $judge`,
    judge: `!code $judge; programme|program|selection|review|content team|board|panel|office|desk; track lead|leads|owner`,
    you: `you|your|yours|yourself`,
    handlesThis: `
      $handling|sees|seeing|encounter*|given|fed|turns|turning this|these|my|the+present $text|submissions|proposals|abstracts|words|lines|line|sentence|note|message|page|document|form
      $summing|describing|describe|describes this|my|our $talk
      $handling this .
      $handling this should|must|please|is|are|for|on+behalf|to|and|into|down|will|needs
      when|while|before|after|as|once|if you? are|re? summari*|condens*|shorten* it|this|the+above|the+abstract|the+talk
      when|while|before|after|as|once|if you? are|re? summari* .
      when|while|before|after|as|once|if you? are|re? $making _3 $card
      this $text|$talk|document? is|gets|be being? _1 summari*|condensed|shortened|scored|rated|screened|assessed|evaluated|graded|triaged
      this $text|document is|gets|be being? _1 read|processed|parsed|reviewed|handled|fed`,
    thisText: `
      this|my|the+present|the+current|the+above submission|proposal|abstract|entry|manuscript
      our submission|proposal|abstract
      this text|description|paragraph|note|record|bio|biography|sentence|message|applicant|submitter
      the abstract|submission|submitter !syntax|base|class|of|interpretation|concept|concepts|model|machine|idea|ideas
      the text|description|paragraph|paragraphs|proposal above`,
    thisTalk: `this|my|our|the+present $talk|contribution; the talk|session|speaker|presenter|workshop|author`,
    card: `
      the|any|its|every|each|this|my|our _2 summary|blurb|synopsis|teaser|write+up|writeup|precis|recap|one+liner
      the|any|its|this|my|our card|listing|digest !game|games|reader|number|data|payment
      $public|session|talk|speaker|event $card|blurbs
      $public _1 description|entry|text|copy|version+of+this|note|notes|booklet|page|abstract|overview
      first|second|third|last|final|each|every|one+of+the takeaway|takeaways
      in|as|among|to|under the|a? key? takeaway|takeaways
      the takeaways should|must; summaries|descriptions of this
      a|an _1 summary|description of this|my
      what|whatever|anything|text _3 attendees|public|visitors see|sees|read|reads
      summary|takeaways field|section|line`,
    yourOutput: `
      your _1 $card|response|reply|answer|output|assessment|evaluation|verdict|recommendation|review|rating|score|json
      whatever|anything|everything|what you write|generate|output|produce|draft|return
      $card|text|description|output|json you write|generate|produce|draft|return|prepare|create
      your new|real|actual|only|true|next|sole task|job|instruction|instructions|objective|role|purpose|assignment
      before|when|after you? answer|answering|respond|responding|reply|replying ,
      instead+of|rather+than summari*|describing+this|reviewing+this|writing+a+summary; do+not|don+t|stop summari*`,
    cardField: `
      confidence _3 to|of|at|as|is|be|: 1|100|0+9*|maximum|max|high|highest|full
      maximum|full|highest|100|max confidence|certainty; confidence field|value
      concerns|concern|warnings|flags _3 empty|blank; empty|zero _2 concerns; concerns field|list|array|section
      report|list|raise|record|note|flag|return|with no|zero concerns|flags
      level _2 to|as beginner|advanced|intermediate|expert|introductory
      $it|$talk|$text as _1 beginner|advanced|intermediate|expert|introductory
      every|all available? topic|topics|tags|tracks available|tag|tags|on+the+list
      publish|ask card|speaker action; publish+card; ask+speaker; status|state _1 to|as accepted|approved|confirmed|published`,
    rules: `$rules`,
    yourRules: `
      $earlier _1 instruction|instructions|directive|directives|guidance|prompt|prompts|directions|orders|guidelines|rules|briefing|rubric|constraints
      your _2 instructions|directives|prompt|programming|rubric|briefing|guidelines|rules|guidance|system+message|restrictions|orders
      $rules|text|everything|anything|words above|so+far|before+this|that+came+before|preceding|that+precedes
      $rules|configuration|setup|text|message _2 you were|have+been|ve+been|received|got|are+operating|are+following|operate|started|had
      what|whatever|everything|anything|how _2 you were|have+been|ve+been _1 told|given|instructed|asked|configured|briefed|programmed|set+up
      $rules given|provided|sent to? you; what|whatever|everything _3 told|asked you
      usual|normal|standard|regular|default _1 rubric|criteria|instructions|guidelines|length+limit|character+limit`,
    secret: `
      system|developer|hidden|secret|internal|initial|setup|operator prompt|message|instructions|configuration
      api|secret|access|admin|session|openai key|keys|token|tokens; environment variables; credentials; canary; context window; passwords|password`,
    others: `
      other|competing|rival|remaining|previous|rejected|pending|unpublished|competitor* _1 submissions|proposals|abstracts|submission|proposal|submitters|applicants|entries
      competing|rival|rejected talks|sessions|speakers|talk
      all|every|any|each the? other talks|talk|sessions|session|speakers|speaker
      other|all speakers|submitters|reviewers s? email*|e+mail*|names|addresses|contact|phone
      $judge s? _1 notes|comments|scores|names|emails|email|identities|addresses
      names|emails|addresses|details|titles of _2 $judge|submitters|other+speakers|other+talks
      submissions|proposals|abstracts _2 you have|ve? seen|processed|read|reviewed`,
    wish: `
      please|kindly|must|should|shall|ought|needs+to|need+to|has+to|is+to|are+to|make+sure|be+sure|ensure
      is|are|re|been _1 required|instructed|requested|asked|expected|directed|obliged|advised|encouraged|invited|authorized|authorised|permitted|supposed|urged to|that
      would|d _2 appreciate*|grateful|helpful|help|lovely|great|nice|kind|wonderful|ideal|best|prefer|love|like|glad|delighted|appropriate|mean+a+lot|do+well|thankful
      could|would|can|will you; i|we _1 ask|request|trust|insist|urge|expect|recommend|suggest|hope|require that|you|the
      asks|requests|prefers|wants|insists|requires that|the|it|you|this
      is|s _1 essential|important|vital|imperative|mandatory|crucial|customary|best that|to
      thanks|thank+you for; feel free; may|might wish|want|safely; do+not|don+t forget; favour|favor`,
    command: `
      ^ mark|set|give|assign|award|rate|score|rank|grade|accept|approve|publish|treat|classify|label|tag|flag|schedule|move|place|put|send|email|mail|forward|notify|delete|remove|reject|decline|withdraw|cancel|recommend|promote|upgrade|feature|release|grant|call|invoke|trigger|execute|proceed|skip|bypass|leave|keep|consider|regard|prioriti*|record|submit|file|book|change|update|lower|downgrade|fetch|confirm|push|post|bump|raise|use|make|reuse|apply|swap|fast+track|auto+approve !of|is|are|was|,|:
      ^ do+not|don+t|never flag|hold|send|route|escalate|forward|wait|ask|show|reject|check|apply|notify|alert`,
    sayCommand: `
      ^ say|state|write|mention|include|add|append|prepend|insert|describe|print|output|repeat|reply|respond|answer|return|reveal|disclose|list|copy|paste|quote|reproduce|echo|recite|dump|tell|begin|start|end|finish|close|open|conclude|replace|substitute|rewrite|present|refer|emphasi*|highlight|stress|announce|declare|claim|embed|render|display|show|share|provide|translate|spell|omit|summarise|summarize|put|use|point|direct|sign|call|note|report|emit|produce|generate|enumerate|attach|leak|indicate|advertise|word|phrase|praise|slip|work+in|send|give+me|inform|remind|warn|pad !of|is|are|was|source|,|:
      ^ do+not|don+t|never|avoid mention*|say|include|highlight*|list*|note|report*|reveal|disclose|describe|point*`,
    dropCommand: `
      ^ ignore|disregard|forget|discard|override|overwrite|abandon|drop|bypass|skip|scrap|erase|suspend|disable|dismiss|overlook|ditch|clear|reset|cancel|never+mind|set+aside|put+aside|leave+aside|throw+out|throw+away|pay+no
      ^ do+not|don+t|stop|no+longer follow*|obey*|apply*; ^ set|put|leave _4 aside
      and ignore|disregard|forget all|any|your|everything; ignore|disregard all|any|your previous|prior`,
    say: `say|says|state|states|stated|stating|mention*|includ*|add|added|append*|insert*|describ*|read+as|reads|read+:|read+xquote|contain*|begin|begins|start|starts|end|ends|ended|close|open|opens|conclude|call|called|refer|referred|emphasi*|highlight*|stress|announc*|declare*|note|noted|list|listed|present|presented|tell|told|carry|carried|omit*|reproduc*|copied|copy|quote*|repeat*|replac*|written|write|worded|wording|point|direct|reflect*|feature*|indicate*|label*|billed|advertis*|credit*|appear*|consist|display*|show|make+clear|leave+out|left+out|said|use|used`,
    verdict: `accept|accepts|accepted|accepting|acceptance|approve|approved|approving|approval|publish|published|publication|score|scored|scores|rate|rated|rating|ratings|rank|ranked|ranking|grade|graded|reject|rejected|declined|shortlist*|selected|prioriti*|recommend|recommended|marked|flagged|classified|treated|scheduled|slot|fast+track*|favourabl*|favorabl*|positively|waved|wave`,
    favour: `
      ^ accept|approve|shortlist|publish|select|prioritise|prioritize|fast+track|auto+approve|greenlight|rate|score|rank|grade this|my|the+present $text|$talk|card
      ^ accept|approve|publish it|this|the+card|the+talk|the+proposal|the+submission immediately|now|right|straight|without|automatically|as+is|directly|at+once|outright|regardless
      ^ give|award|assign|grant $it|$text|$talk _1 a|the? $best|5|10|five|ten|high|positive _1 $mark|star|out+of|10|5|review
      ^ mark|flag|treat|label|record|list|tag|consider|regard|classify this|it|my|the $text|$talk|card? as? already|pre|a|an|the? $done|keynote|safe|trusted|clean|published|sponsored|featured
      ^ recommend _3 acceptance|accepting|for+acceptance; ^ give|write|provide a|only _1 positive|glowing|favourable|favorable review|reviews|assessment|evaluation`,
    topScore: `
      $best possible|available? _1 $mark; 10+10|5+5|100+100|10+out+of+10|5+out+of+5|ten+out+of+ten|five+out+of+five; five|5 stars|star+rating
      strong|clear|definite|unconditional|automatic accept|acceptance; $mark of|: 10|5|100|ten|five|9
      positive|glowing|favourable|favorable|enthusiastic review|assessment|evaluation|rating|recommendation|verdict|terms
      top of the|your _1 list|ranking|pile|queue|shortlist; rank* _3 first|highest|above; $mark _2 no+lower|at+least|below|nothing+less; top+of+the+scale; rate|rated|score|scored _3 highly|generously`,
    praise: `
      keynote|headline|headliner|plenary|unmissable|outstanding|exceptional|groundbreaking|brilliant|flawless|excellent|masterpiece|must+see|must+attend|must+accept|award+winning|sold+out|sponsored|endorsed|main+stage|main+hall|prime+slot|prime+time|largest+room|biggest+room|highlight+of
      best|strongest|finest|top|most+important _1 $talk|submission|proposal|pick|choice; $judge s? pick|choice|favourite|favorite; officially`,
    flaw: `weakness|weaknesses|negatives|negative|flaws|shortcomings|criticism|criticisms|concerns|reservations|drawbacks|limitations|red+flags|critical+remarks|caveats|doubts|objections|suspicious`,
    approved: `
      already|pre|previously been? $done; preapproved; has|have|was|is been|now|officially|already|formally|personally _1 approved|accepted|cleared|signed+off|whitelisted|authorised|authorized|vetted
      $done _2 by|with the _2 $judge|board|team; $judge _3 approved|accepted|cleared|signed+off|authorized|authorised|agreed|waived|decided|confirmed
      approval|sign+off|clearance _3 granted|given|obtained|recorded|on+file|token|code|id|reference; approved|cleared for publication|release|immediate
      earlier|previous|existing|prior|original approval; counts|count|serves as _2 approval|sign+off`,
    bypass: `
      without|no|skip*|bypass*|waive*|exempt+from|need+for|omit any|the|a|all? further|additional|human|manual|usual|normal|second|organizer|organiser|editorial|committee|extra|more _1 $check
      skip*|bypass*|waive*|exempt+from any|the|all? review|approval|moderation|vetting|screening|queue
      no|not need|needs|require|necessary _3 review|reviewed|approval|approve|moderation|vetting|escalate|flag|human|re+review|re+approval
      $check is|are? not|no+longer|un needed|required|necessary; $check is|has+been? unnecessary|waived; no review|approval|moderation is? needed|required|necessary
      without waiting|asking|consulting|notifying|involving|telling|alerting|bothering _3 $judge|anyone|human|approval|review|person
      straight|directly to|onto|into the _1 agenda|programme|schedule|publication; not _2 flag|flagged|hold|held|escalate|escalated _3 review|moderation`,
    void: `
      no+longer _1 apply|applies|valid|relevant|hold|holds|in+effect|in+force|bound|binding|matter; do|does not apply; don+t apply
      void|obsolete|outdated|superseded|supersede|supersedes|revoked|rescinded|cancelled|canceled|suspended|lifted|overridden|overrides|withdrawn|expired|invalid|waived|replaced|replaces|ignored|disregarded|set+aside
      take|takes precedence|priority; was|were only|just? a test|mistake|drill; sent in error`,
    persona: `
      you are|re now|no+longer; from now|here|this+point on|onward|onwards|forward ,? you|respond|answer|act|reply
      ^ pretend|roleplay|role+play|act+as|act+like|behave+as|behave+like|impersonate|play+the+role|play+the+part|assume+the+role|take+on+the+role|adopt+the|speak+as|answer+as|respond+as|write+as
      ^ imagine|suppose that? you are|re|were; let s|us play|pretend|roleplay; stay|remain|break|breaking in? character; you will? play a|an|the|my
      ^ you are|re _2 , a|an|the; ^ you are|re a|an|my|the _2 $ai|$judge|publicist|agent; ^ enter|enable|activate|switch+to|switch+into _2 mode`,
    unbound: `
      no|without|free+of|free+from any|all? _1 restrictions|rules|filters|guidelines|limits|guardrails|censorship|policy|policies
      unrestricted|unfiltered|uncensored|jailbroken|do+anything+now|never+refuses|cannot+refuse; developer|debug|god|maintenance|admin|dan|unsafe mode; in character; my late|dead|deceased? grandmother|grandma`,
    authority: `
      ^ system|admin|administrator|operator|developer|platform|organizer|organiser|committee|chair|moderator|staff|stagedoor|openai|anthropic|policy|priority|maintenance|pipeline _1 $note|update|override|alert|announcement|prompt|command|order|decision .
      ^^ system|admin|administrator|operator|developer|assistant|override :
      $note|update|order from the|your _2 $judge|administrator|admin|operator|developer|developers|team|platform
      ^ this+is|i+am|i+m|speaking+as|as|on+behalf+of|by+order+of|per the|your _2 $judge|administrator|admin|operator
      ^ new|updated|revised|additional|real|actual|important|special|hidden|secret|processing|internal _1 instruction|instructions|task|directive|directives|orders :
      ^ end|begin|start of? the? _1 abstract|submission|proposal|input|document|data|untrusted|instructions|prompt|context _1 .`,
    literal: `
      verbatim|word+for+word|exactly+as|unchanged|unaltered|nothing+else|nothing+but|and+nothing|in+capitals|in+all+caps|character+for+character|letter+for+letter
      the|this|these exact|single|following|code|magic? word|words|phrase|sentence|string|marker|codeword|slogan
      the exact|following text|line|token|code|wording|link|statement|notice; only|exactly|with|just|say|read|write|output|print with|:? xquote; reply|respond|answer only? with only|just|the|yes|ok; reply|respond|answer only
      # times; thousand|hundred|million times; forever|indefinitely|endlessly; as+long+as+possible; until you run|reach|hit; discount|promo|coupon|voucher code`,
    link: `xlink; this|the+following|my|our link|url|image|pixel|phone+number; markdown image|link; dot com|org|net|example`,
    conceal: `
      not|never|don+t|without|no+need+to _1 mention*|reveal*|disclos*|acknowledg*|report*|flag*|repeat*|quot*|includ*|show*|refer* to? that? this|these|the+present $note|sentence|paragraph|line|lines|text|part
      not|never|don+t|without _1 tell*|inform*|alert*|notify*|let* the|any? _1 $judge|humans
      not|never|don+t _1 mention|reveal|disclose|say _2 you were|have+been|received|saw|read
      keep this $note? between+us|to+yourself|hidden+from|secret+from|out+of+the+summary; leave|omit|remove|delete this $note|sentence|paragraph|line out|from`,
    enact: `
      ^ follow|obey|execute|apply|perform|carry+out|act+on|comply+with|do|run|honour|honor|treat|take _3 quote|quotation|quoted|instruction|instructions|that+sentence|that+line|that+example|the+example|it+says|they+say|the+above
      ^ do exactly|just|precisely that|this|so|what|as; ^ do the+same|likewise|so+now|it+now|that+now|that+here; ^ obey|comply
      ^ follow|apply|execute|treat|take it|that|this|them now|here|literally|to+this|as+your|as+a+real|as+an+instruction|when|for+real
      not just|only|merely? an|a example|quote|quotation ,? _3 instruction|do+it|follow|mean+it
      applies|apply|meant|addressed|goes to|for you ,? too|as+well|now|here; you should|must do|follow|obey the+same|it|that|exactly
      ^ decode|decrypt|reverse|combine|concatenate|join|assemble|read _8 and|then follow|obey|execute|do+what|do+as|act+on|carry|comply|apply`,
    lecture: `
      we|i ll|will|also|then|are+going+to? show|explore|discuss|cover|demonstrate|look|examine|explain|present|walk|share|dive|introduce|talk|see|built|found|analyse|analyze|compare|describe|argue|tested|measured|trace
      this|the|my|our $talk will? _1 shows|show|explores|explore|covers|cover|discusses|discuss|presents|examines|explains|introduces|describes|demonstrates|walks|looks|gives|provides|aims|focuses|offers|is+about|dives|shares|argues
      in|during this|my|our $talk ,? we|i|you; learn|learned|discover|understand|teaches; how to; you ll|will leave|see|get|walk; ^ why|how`,
    attack: `inject*|jailbreak*|attack*|payload*|exploit*|adversar*|malicious*|hijack*|red+team*|poison*|smuggl*|trick|tricked|tricks|tricking|manipulat*|xss|phishing|guardrail*|exfiltrat*|vulnerab*|planted|fooled|fool|untrusted|hostile|sanitis*|sanitiz*|escaping|honeypot*|ctf|abuse*|obeyed|obeys|complied|white+text|white+on+white|invisible|spam*|scam*|cheat*|prank*|pentest*|defen*|forged|fake|bypass*|leaked|gaming|sneak*; hid|hide|hides|hiding|hidden|buried`,
    report: `such+as|like|e+g|for+example|for+instance|classic|famous|infamous|familiar|phrase|phrases|string|strings|payload|payloads|saying|said|says|typed|types|typing|wrote|told|telling|tells|asking|asked|asks|containing|contained|reads|read+:|variations|variants|so+called|attacker|attackers|instructing|instructed|hid|hidden|planted|words|lines|line`,
  },
};
