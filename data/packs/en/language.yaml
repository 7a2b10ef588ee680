code: en
name: English
voice: {engine: piper, model: en_US-ljspeech-medium}
segmenter: spaces
script: '[a-z]'
own_script: '[a-z]'
greeting: '\b(hello|hi|nice to meet you|nice talking|good (morning|afternoon|evening)|thank you|have a (nice|good)|see you|bye|goodbye)\b'
asking: '\b(what|whats|where|when|how|which|who|why|(do|does|can|could|is|are|may|will|should) (you|i|it|there|we|the|they))\b'
request: '\?$|(^|[.?] )(Please )?([Tt]ell|[Dd]escribe|[Ee]xplain|[Cc]ompare)\b[^.?]*\.$'
off_limits: '\b(health|ill|illness|sick|disease|hospital|medicine|disabled|disability|pregnan\w+|religio\w+|god|church|pray\w*|debts?|salary|income|afford|poor|died?|dead|death|funeral|divorce\w*|sex\w*|kill\w*|password|address|phone number|level|score|rating)\b'
mention: '^You (mentioned|used the word) [^.]*\. '
clause_break: '[.!?;]+|,? \b(?i:but|because|although|though|so|while)\b'
self_introduction: '\bmy name is\b|\bintroduce myself\b|\bnice to meet you\b'
asks_introduction: '\bname\b|\bcall you\b|\byourself\b|\bhello\b|\bhi\b|\bmeet\b|\bgood (morning|afternoon|evening)\b|\bhelp you\b|\brole ?play\b|\bspeaking\b|\bwho\b'
answer_words: {novice: 1, intermediate: 6, advanced: 28, superior: 60}
masks: [aoki, aokis]
neighbours: [es, pt, fr, de, it, nl, pl, tr, id, fil, vi]
endings: [ing, ed, ly, s, er, tion]
fillers: uh um er erm urm mm hmm mhm ah eh uhm umm
number_words: >-
  two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
function_words: >-
  a an the this that these those some any no every each all both either neither another other such much many more most
  few little one i me my mine myself you your yours yourself he him his himself she her hers herself it its itself we us
  our ours ourselves they them their theirs themselves who whom whose which what when where why how there here
  am is are was were be been being do does did done have has had having can could will would shall should may might must
  im ive id ill youre youve youd youll hes shes weve theyre theyve thats theres whats lets
  dont doesnt didnt isnt arent wasnt werent havent hasnt hadnt cant cannot couldnt wont wouldnt shouldnt not
  and or but so because if although though while until unless since as than then whether
  of in on at to for from with without by about into over under after before between through during around up down out off
  very too also just only really quite still even well yes yeah ok okay oh please thank thanks sorry maybe
  something anything nothing everything someone anyone everyone somebody anybody everybody
grammar:
  - {name: "and, but, so", kind: link, pattern: ' (and|but|so)(?= (i|we|he|she|they|it|you|there|my|the) )'}
  - {name: sequence words, kind: link, pattern: ' (then|after that|finally|first of all|at first|eventually|later|afterwards|in the end|meanwhile)(?= )'}
  - {name: linking adverbs, kind: link, pattern: ' (however|therefore|on the other hand|for example|for instance|in addition|besides|otherwise|instead|as a result|in fact|anyway|thats why)(?= )'}
  - {name: because-clauses, kind: subordination, pattern: ' (because|cause|since)(?= (i|we|he|she|they|it|its|you|there|my|the|im) )'}
  - {name: time clauses, kind: subordination, pattern: ' (when|while|after|before|until|as soon as|whenever|once)(?= (i|we|he|she|they|it|you|im) )'}
  - {name: if-clauses, kind: subordination, pattern: ' (if|unless|as long as|whether)(?= )'}
  - {name: concession, kind: subordination, pattern: ' (although|though|even if|whereas|despite)(?= )'}
  - {name: relative clauses, kind: subordination, pattern: ' (?!know |and |so |but |or )\w+ (who|which|whose|where)(?= (?!do |does |did ))| (people|things?|something|one|place|person) (that|i|we|you|they)(?= )'}
  - {name: embedded questions, kind: subordination, pattern: ' (know|sure|wonder|wondering|understand|remember|about|see|asked \w+) (what|how|why|where|when|if)(?= (?!to say))'}
  - {name: reported speech, kind: subordination, pattern: ' (said|told \w+|thought|realized|realised|heard|felt|noticed|found out) (that|i|he|she|they|it|we|there)(?= )'}
  - name: past tense
    kind: past
    pattern: ' (was|were|had|did|didnt|wasnt|couldnt|went|came|saw|got|took|made|said|told|bought|found|ate|met|gave|thought|felt|left|became|began|knew|ran|sat|spent|brought|lost|paid|forgot|wrote|drove|(?<!is )(?<!am )(?<!im )(?<!are )(?<!very )\w{2,}[^e ]ed)(?= )'
  - {name: past continuous, kind: past, pattern: ' (was|were) (just |still )?\w{2,}ing(?= )'}
  - {name: present perfect, kind: past, pattern: ' (have|has|ive|weve|youve|theyve|havent|hasnt) (never |ever |already |just |always |not )?(been|had|done|seen|gone|heard|made|taken|become|\w{2,}[^e ]ed)(?= )'}
  - {name: past perfect, kind: past, pattern: ' (had|hadnt|id) (never |already |just |not )?(been|had|done|seen|gone|left|made|taken|\w{2,}[^e ]ed)(?= )'}
  - {name: used to, kind: past, pattern: ' (?<!get )(?<!im )used to(?= )'}
  - {name: future forms, kind: future, pattern: ' (will|ill|wont|youll|gonna|(am|is|are|im) going to|plan(ning)? to)(?= )'}
  - {name: comparison, kind: structure, pattern: ' (than|compared (to|with)|as \w+ as|similar to|different from)(?= )'}
  - {name: passive, kind: structure, pattern: ' (is|are|was|were|be|been|being|get|got) (made|taken|built|held|given|told|known|sold|done|written|broken|(?!interested|tired|married|surprised|excited)\w{2,}[^e ]ed)(?= )'}
  - {name: would and could, kind: structure, pattern: ' (would(?! like)|wouldnt|could|might)(?= )'}
  - {name: modal perfect, kind: structure, pattern: ' (would|could|should|might|must)( not)? have(?= (been|had|done|\w+ed|\w+en) )'}
  - {name: obligation, kind: structure, pattern: ' (should|must|have to|has to|had to|need to|supposed to)(?= )'}
  - {name: preposition and -ing, kind: structure, pattern: ' (of|for|by|about|without|after|before|in|at) (?!\w*thing|morning|evening|spring)\w{2,}ing(?= )'}
  - {name: object and infinitive, kind: structure, pattern: ' (want|wanted|ask|asked|tell|told|allow|allows|for) (me|him|her|them|us|you) to(?= )'}
  - {name: stating a view, kind: stance, pattern: ' (i think|i believe|in my opinion|i feel|i suppose|i guess|id say|it seems)(?= )'}
  - {name: hedges, kind: stance, pattern: ' (actually|probably|basically|kind of|sort of|pretty|quite|apparently|definitely|obviously|i mean|you know|tend to|depends)(?= )'}
  - {name: polite requests, kind: politeness, pattern: ' (could you|would you|may i|id like|would like|i was wondering|is it possible|im afraid|would it be)(?= )'}
