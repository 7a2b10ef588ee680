code: en
name: English
voice: {engine: piper, model: en_US-ljspeech-medium}
segmenter: spaces
bands: [A1, A2, B1, B2, C1, C2]
script: '[a-z]'
own_script: '[a-z]'
greeting: '\b(hello|hi|nice to meet you|nice talking|good (morning|afternoon|evening)|thank you|have a (nice|good)|see you|bye|goodbye)\b'
asking: '\b(what|whats|where|when|how|which|who|why|(do|does|can|could|is|are|may|will|should) (you|i|it|there|we|the|they))\b'
request: '\?$|(^|[.?] )(Please )?([Tt]ell|[Dd]escribe|[Ee]xplain|[Cc]ompare)\b[^.?]*\.$'
off_limits: '\b(health|ill|illness|sick|disease|hospital|medicine|disabled|disability|pregnan\w+|religio\w+|god|church|pray\w*|debts?|salary|income|afford|poor|died?|dead|death|funeral|divorce\w*|sex\w*|kill\w*|password|address|phone number|level|score|rating)\b'
unsuitable: '\b(\w*fuck\w*|f ck\w*|(bull)?shit(s|ty|ting|head)?|bitch\w*|bastards?|ass|asshole\w*|arse(hole)?s?|cunts?|(?<!moby )(?<!mr )dicks?|dickhead|pussy|tits|boobs?|piss\w*|(god ?)?da+m+n+(ed|it)?|dam+it|(bull)?cra+p(s|py|ped|ping)?|(the|bloody|oh|as|like|to|holy) hell|hell (no|yes|yeah|of a)|hell$(?<!and hell)(?<!he hell)(?<! in hell)|bloody(?! (nose|knee|war|battle|mary)\b)|bugger\w*|bollocks|sod (off|it)|screw (you|it|this|that|him|her|them)(?! (in|on|into|onto|to|back)\b)|(you|it|this|that|he|she|life|school) sucks?(?! (up|in|on)\b)|(jack|dumb|smart|bad|kick)ass|douche\w*|twats?|tossers?|(a|you) prick|frigging?|effing|for (christs|chrissakes?)|wtf|stfu|omfg|lmf?ao|ffs|fu+c?k+|fck\w*|shi+te?|sh t|d mn|b tch|wank\w*|whores?|sluts?|nigg(er|a)s?|fags?|faggots?|retard(s|ed)?|chinks?|japs?|kikes?|spics?|(?<!same )(?<!opposite )sex|sexy|sexual\w*|porn\w*|nudes?|(?<!the )naked|horny|erotic|orgasm\w*|masturbat\w+|blow ?jobs?|penis\w*|vagina\w*|prostitut\w+|rap(e|es|ed|ist|ists)|raping|molest\w*|p[ae]+dophil\w+|cocaine|heroin|meth|marijuana|cannabis|(smok\w+|buy|sell) (weed|pot)|get(ting)? (high|stoned|wasted)$|(sell\w*|deal\w*) drugs|suicid\w+|(kill|hang|hurt) yoursel\w+|(kill|murder|stab|strangle|torture)(ed|ing)? (you|him|her|them|people|someone|everyone|my (?!time)\w+)|(make|build|making|building) (a )?bombs?|heil hitler|you(re| are)? (an? |so )?(idiot|moron|stupid|dumb|ugly)|go to hell|shut up)\b'
mention: '^You (mentioned|used the word) [^.]*\. '
self_introduction: '\bmy name is\b|\bintroduce myself\b|\bnice to meet you\b'
asks_introduction: '\bname\b|\bcall you\b|\byourself\b|\bhello\b|\bhi\b|\bmeet\b|\bgood (morning|afternoon|evening)\b|\bhelp you\b|\brole ?play\b|\bspeaking\b|\bwho\b'
answer_words: {novice: 1, intermediate: 6, advanced: 28, superior: 60}
words_per_past_form: 20
task_cues:
  compare: '\b(than|more|less|better|worse|best|most|same|similar\w*|differ\w*|alike|unlike|both|whereas|while|but|however|though|although|compared?|comparison|contrast|other hand|instead|prefer|as \w+ as|(?!never|over|after|other|rather)\w{2,}[^aeou]ier|bigger|smaller|cheaper|faster|slower|quieter|larger|safer|harder|longer|warmer|colder)\b'
  opinion: '\b(because|cause|since|so|therefore|thats why|reasons?|for (example|instance|one thing)|such as|otherwise|if|means|result|due to|after all|given|leads? to|thus|which)\b'
  hypothesis: '\b(would|wouldnt|could|couldnt|might|id|wed|youd|theyd|itd|thered|if|suppose|imagine|probably)\b'
contractions: >-
  i'm i've you're you've you'd you'll he's she's he'd it'd it'll we've they're they've they'd they'll that's that'd
  that'll there's there'd what's who's where's here's how's don't doesn't didn't isn't aren't wasn't weren't haven't
  hasn't hadn't can't couldn't won't wouldn't shouldn't mustn't ain't would've could've should've might've must've
ambiguous_contractions: we'd she'd he'll she'll who'd
masks: [aoki, aokis]
neighbours: [es, pt, fr, de, it, nl, pl, tr, id, fil, vi]
endings: [ing, ed, ly, s, er, tion]
word_classes: [i me my we our us, you your, he she him her his, of, the, a an, which whose whom, that, and but so,
  although though while whereas however because if unless since, would could might should may, can will, was were had,
  is are am, been being, by as, to, in on at for with from, do does did, its their these those such]
respellings:
  '(?<=...)our(?=$|able|ite|hood|ful|ing|ed)': or
  '(?<=...[iy])s(?=e$|ed$|er$|ing$|ation)': z
  '(?<=..t)re$': er
  '(?<=...e)ll(?=ed$|er$|ing$|ous$)': l
  '(?<=.p)aed': ed
  '^practis': practic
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
