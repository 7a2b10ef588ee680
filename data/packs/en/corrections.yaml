# Learners' common errors. mensetsu/practice/correction_rules.py explains the patterns, and
# mensetsu/language/morphology.py the features.
# Tags are the Penn Treebank's, and roles those of Universal Dependencies.
words:
  adverb: >-
    always usually often sometimes never also just really still only even already actually normally seldom rarely
    finally suddenly generally mostly mainly especially probably
  degree: very so really too quite pretty rather
  be: am is are was were i'm you're we're they're he's she's it's that's isn't aren't wasn't weren't be
  do: do does did don't doesn't didn't
  modal: can cannot can't could couldn't will won't would wouldn't should shouldn't must mustn't may might shall \w+'ll
  have: have has had haven't hasn't hadn't \w+'ve
  subject: i you he she we they
  object: me you him her us them it
  owner: my your his her our their
  asking: what where when why how who which
  link: and but so because when if then that while although though since before after until
  count: >-
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
    nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand [2-9] [1-9]\d\d?
  unit: =second =minute =hour =day =week =month =year =time =dollar =meter =metre =kilometer =kilometre =mile
  period: night week weekend month year summer winter spring autumn fall semester
  weekday: monday tuesday wednesday thursday friday saturday sunday
  month: january february march april may june july august september october november december
  year: 19\d\d 20\d\d
  vowel_sound: (?!one|once|eu|ou[ij]|aoki)[aeio][a-z]{2,} u(?:m|p|l|g|r[bg]|n(?!i|an))[a-z]* hours? honest hono\w+
  consonant_sound: (?!hour|hon|heir|herb|histor|hotel)[b-df-hj-np-tv-z][a-z]*[aeiouy][a-z]* uni(?:[vfqt]|on)\w* use\w* usual europ\w+
  countable: >-
    accident actor airplane animal apartment apple bag baby banana bicycle bike bird book bottle box boy boyfriend
    brother building bus cafe camera car cat cellphone chair child church city classmate clock company computer concert
    country cousin cup customer daughter desk dictionary doctor dog doll dream driver egg engineer event factory
    flower foreigner friend game garden gift girl girlfriend guitar hat hobby hospital hotel house housewife idea
    jacket job lady lake lesson letter library machine magazine man meeting member message mistake motorbike motorcycle
    mountain movie museum neighbor newspaper novel nurse office park party passenger pen pencil person pet phone photo
    piano picture place plan player policeman present problem question reason reservation restaurant river room shirt
    shop singer sister skirt sofa son song store story student subject suit supermarket sweater table taxi teacher tent
    test thing ticket town toy train tree trip umbrella university village waiter waitress window woman word worker
    headache cold fever smartphone desk bed kitchen
  plural_liking: >-
    animal apple banana bird book car cat child computer dog egg flower game movie novel sport vegetable song mountain
    strawberry tomato noodle comic
  job: >-
    student teacher doctor nurse engineer housewife driver waiter waitress singer actor lawyer pilot programmer designer
    beginner freshman sophomore worker employee businessman policeman musician scientist farmer secretary clerk child
    boy girl member fan writer player
  mass: >-
    informations advices homeworks houseworks furnitures luggages baggages equipments knowledges musics sceneries
    softwares evidences staffs stuffs traffics
  mass_one: information advice homework housework furniture luggage baggage equipment music money traffic weather
  plural: people children men women
  gerund_verb: =enjoy =finish =avoid =mind =quit =practice =practise =dislike =consider
  to_verb: =want =decide =hope =need =plan =promise =refuse =wish =learn =try
  activity: shopping skiing fishing swimming camping hiking jogging sightseeing skating snowboarding bowling surfing
  instrument: piano guitar violin flute trumpet
  sport: tennis baseball soccer football basketball volleyball golf badminton rugby
  language: english japanese chinese french spanish german korean italian
  the_place: >-
    station park library zoo beach airport supermarket restaurant theater theatre cinema museum office gym sea bank
    store shop kitchen bathroom toilet pool hotel
  the_country: usa uk philippines netherlands
  vehicle: bus train car taxi bicycle bike plane airplane subway
  stative: agree disagree belong want know need think have live go come eat enjoy forget hope play work study feel
  feeling: interesting boring exciting surprising tiring confusing
  short: >-
    big small cheap easy fast tall short old young long high low large hard busy happy cold hot warm strong good bad
    nice new early heavy rich safe slow near
  habit: like love live work have want know need play look seem think speak hate enjoy study teach belong believe
  usually: always usually often sometimes never seldom rarely normally generally every
  pair: shoes pants jeans glasses clothes socks trousers scissors teeth dishes gloves boots shorts noodles
  irregular_same: put cut read hit let set cost hurt quit shut spread fit bet beat come become run
kinds:
  adverb: "@adverb"
  noun: <N>&!<NNP>|<NNPS>
  adjective: <JJ>&+JJ&!other|many|much|few|several|more|most|such|own|same|last|next|only|first|second|enough
  opener: .|,|@link|think|thought|know|maybe|now|well|yes|yeah|actually|usually|sometimes|today|yesterday|also|guess
  base: +VB&!be
  verb: $base&<V>
  plain: $base&!+VBD|+VBN
  present: $verb&!+VBD
  past: +VBD&!+VB&!was|were|<M>
  third: +VBZ&!is&!+VB
  now: $third|is|am|are|i'm|he's|she's|it's|don't|doesn't
  only_verb: $base&!+NN|+JJ|+RB
  one: <NN>&+NN&!+NNS&!@plural
  several: <NNS>&+NNS&!+NN&!news|series|means|physics|mathematics|economics|politics|sports|species|@unit
  thing: "@countable&!<NNP>"
  # After a noun, these show that it is not the first part of a longer one.
  after_noun: .|,|<IN>|<CC>|<TO>|<PRP>|<PRP+VBZ>|<PRP+VBP>|<DT>|<RB>|<WRB>|<WP>|<WDT>|<MD>|@be|yesterday|today|last&!<->|</>
  determiner: <DT>|<PRP$>|<CD>|<NN+POS>|<NNP+POS>
  asks: "@do|@modal|let|make|made|help|see|saw|hear|watch|lets|makes"
joins:
  '\ba (?=(?!one|eu)[aeioAEIO]|u[mn][^i]|hour|honest)': 'an '
  '\bi\b': I
unless:
  - "<-> ["
  - "[_ <->"
  - "kind|sort of [<V>"
rules:
  - id: irregular-form
    reason:
      en: This word does not take the usual ending. It has a form of its own.
      ja: この単語は、ふつうの語尾の付け方とは違う形になります。
    cases:
      - "@have|@be $adverb|@degree? [+*VBD] => {1:VBN}"
      - "@do|@modal|to $adverb? [+*VBD] => {1:VB}"
      - "[+*VBD&!<capital>] => {1:VBD}"
      - "[+*VBZ&<V>&!<capital>] => {1:VBZ}"
      - "[childs|childrens|mans|womans|womens|foots|tooths|sheeps|lifes|wifes|knifes|mouses&!<capital>] !<N> => {1:NNS}"
      - "many|some|of|@count|the|other [peoples] => people"
      - "[+*NNS&<NNS>&!<capital>|@mass] => {1:NNS}"
      - "[+*JJR] => {1:JJR}"
      - "[+*JJS] => {1:JJS}"
  - id: spelling
    reason:
      en: Check the spelling of this word.
      ja: この単語のつづりを確かめましょう。
    cases:
      - "[+*spelling&!<capital>] => {1:spelling}"
  - id: be-with-verb
    reason:
      en: This verb does not need "am", "is" or "are" before it.
      ja: この動詞の前に be 動詞（am, is, are など）はいりません。
    cases:
      - "[i'm agree|disagree|belong|want|know|think|have|live|need|hope|like] !<DT>|<PRP>|,|<RB>|<UH> => I {2}"
      - "[i'm agree|disagree|belong|want|know|have|need] => I {2}"
      - "[i'm not agree|know|understand|have|want] => I don't {3}"
      - "i|we|they|you [am|are not agree|know|understand|have|want|belong] => don't {3}"
      - "i|we|they|you [am|are $adverb? @stative&!work|study|play|live] => {2..}"
      - "i|we|they|you [am|are live|work] in|at|with|for => {2}"
      - "he|she [is agree|disagree|belong|want|know|have|live|need] => {2:VBZ}"
      - "i|we|they|he|she [was|were agree|belong|want|know|have|live|go|come|went|came|die|died] => {2:VBD}"
      - "[was|were happened|occurred|died|disappeared] => {2}"
      - "i [am study|play|speak|watch|use] <N>|<DT>|<PRP$> => {2}"
      - "[are you agree|want|know|have|live] => do {2..}"
      - "[i'm study|play|go|eat|watch|get|use] !.|,|<V>|@link~ every => I {2}"
    unless: ["what|all|who @subject ["]
  - id: after-auxiliary
    reason:
      en: After "do", "did", "can", "will" and words like them, use the plain verb.
      ja: do, did, can, will などの後ろでは、動詞は原形にします。
    cases:
      - "@modal&!<N> not? $adverb? [$past|$third&<V>] => {1:VB}"
      - "@subject @modal not? [+VBG&!+VB&<V>] => {1:VB}"
      - "don't|doesn't|didn't $adverb? [$past|$third] => {1:VB}"
      - "do|does|did not $adverb? [$past|$third] => {1:VB}"
      - ".|@asking do|does|did|can|could|will|would @subject [$past|$third] => {1:VB}"
      - "@subject [can|can't|cannot|must|should|will|could|couldn't to $base] => {1} {3}"
      - "let's [to $base] => {2}"
      - "let's [+VBG&!+VB&!@activity] => {1:VB}"
    unless:
      - "[supposed|used|based|means|guys"
      - "@modal not? [+VBN .|,|by"
      - "anything|everything|all|what|whatever|best|most|as _? @subject [can|could to"
  - id: after-to
    reason:
      en: After this "to", use the plain verb.
      ja: この to の後ろでは、動詞は原形にします。
    cases:
      - "@to_verb|have|has|had|able|going|=like|=begin|=start to [$past|$third&<V>] => {1:VB}"
      - "=want|=decide|=need|=try|=hope|have|has|had|able|=like to [+VBG&!+VB&<V>&!@activity] => {1:VB}"
  - id: missing-to
    reason:
      en: Put "to" between these two verbs.
      ja: この二つの動詞の間には to が必要です。
    cases:
      - "@subject|don't|didn't|doesn't $adverb? [=want|=decide|=need|=hope $only_verb|go|play|be|buy|have|see|take|make|get|study|visit|do&!@modal] => {1} to {2}"
      - "i'd|would [like $only_verb|go|play|be|buy|have|see|take|make|get|visit] => {1} to {2}"
      - "@subject $adverb? [=want going|buying|eating|seeing|visiting|being|playing] => {1} to {2:VB}"
  - id: ing-form
    reason:
      en: Here the verb takes -ing.
      ja: ここでは、動詞を -ing の形にします。
    cases:
      - "@gerund_verb&<V>&!considered [to $base&<V>] => {2:VBG}"
      - "@subject $adverb? [=like|=love go|play|watch|read|listen|eat|speak|spend|swim|sing|cook|travel] => {1} {2:VBG}"
      - "=enjoy|=finish [$only_verb|play|watch|talk] !.|, => {1:VBG}"
      - "=look forward to [$verb] => {1:VBG}"
      - "good|bad at [$only_verb|play|cook|swim|speak|sing] => {1:VBG}"
      - "without|about|for|of|by [$only_verb&<VB>] => {1:VBG}"
      - "interested in [$only_verb] => {1:VBG}"
      - "hobby is [$only_verb|play|watch|read|listen|go] => {1:VBG}"
      - "he's|she's|they're|we're|i'm [play|watch|listen|eat|sit|wear|talk|look|walk|try|wait|read|sleep|stand] => {1:VBG}"
      - "@subject|$noun am|is|are|was|were [listen|eat|sit|wear|try|wait|sing|go|look] <IN>|<TO>|<DT> => {1:VBG}"
    unless: ["do|did|does @be ["]
  - id: participle
    reason:
      en: After "have" or "has", use the past participle, as in "have seen".
      ja: have や has の後ろでは、過去分詞（have seen など）を使います。
    cases:
      - "@have never|ever|already [$plain&<V>] => {1:VBN}"
      - "@subject|. @have not? $adverb? [$past&!+VBN&!got] => {1:VBN}"
      - "have you ever [$plain|$past&!+VBN] => {1:VBN}"
      - "@subject have|has not|never? [see|saw|eat|meet|buy|forget|write|speak] <DT>|<PRP>|<PRP$> => {1:VBN}"
  - id: past-time
    reason:
      en: You are talking about a time in the past, so use the past tense.
      ja: 過去のことを話しているので、過去形を使います。
    cases:
      - ".|,|and|but|so yesterday ,? @subject $adverb? [$present|$third|am|is] => {1:VBD}"
      - ".|,|and|but|so last @period|@weekday ,? @subject $adverb? [$present|$third|am|is] => {1:VBD}"
      - "@unit ago ,? @subject $adverb? [$present|$third|am|is] => {1:VBD}"
      - ".|,|and|but|so one day|night ,? @subject [$present|$third&!want|hope|wish] => {1:VBD}"
      - "when i was a? _? child|student|young|kid|little ,? i $adverb? [$present] => {1:VBD}"
      - "@subject $adverb? [$present|$third|am|is] !.|,|<V>|<M>|@link|@subject|since|from|of|than|@asking|about|until~ yesterday|ago .|,|<CC>|<IN> => {1:VBD}"
      - "@subject $adverb? [$present|$third|am|is] !.|,|<V>|<M>|@link|@subject|since|from|of|than|@asking|about|until~ last&!the @period|@weekday .|,|<CC>|<IN> => {1:VBD}"
      - "@subject [have|has +VBN&!been|had] !.|,|<V>|<M>|@link|@subject|since|from|of|than|for~ yesterday|ago => {2:VBD}"
    unless:
      - "@do|@modal @subject $adverb? ["
      - "[think|remember|guess|mean|know|believe|hope|suppose|see|miss|recall"
      - "[_~ the|this|my last"
      - "[have|has|do|does not|never|been|to|+VBN"
      - "[am|is +VBG"
  - id: since
    reason:
      en: 'For something that began in the past and goes on now, use "have" and the past participle.'
      ja: 過去から今まで続いていることには、現在完了形（have + 過去分詞）を使います。
    cases:
      - "$opener i|we|they [live|work|study|know] !.|,|<V>|@link~ since @year|last => have {1:VBN}"
  - id: past-story
    reason:
      en: The first verb is in the past, so this one goes in the past too.
      ja: 前の動詞が過去形なので、この動詞も過去形にそろえます。
    cases:
      - "@subject went|came|got|took|bought|ate|met|saw|found|called|arrived|entered|ordered|visited !.|,|<V>|<M>|@link|@subject|@asking~ and then? [$present&!like|love|think|thank|know|want|hope|have] <DT>|<PRP>|<PRP$>|<IN>|<TO>|<RB>|<RP> => {1:VBD}"
  - id: story
    reason:
      en: 'This sounds like a story, so use the past tense. For a habit, add -s: "she goes".'
      ja: 過去の話のようなので、過去形にします。習慣のことなら -s を付けます（she goes）。
    cases:
      - "$past|was|were !$now|.~ he|she $adverb? [$present] => {1:VBD}"
      - "$past|was|were !$now~ !$now~ . !$now* he|she $adverb? [$present&!@habit] => {1:VBD}"
      - "then|finally|suddenly ,? he|she $adverb? [$present] => {1:VBD}"
      - "after that ,? he|she $adverb? [$present] => {1:VBD}"
      - ". and|so|but so? ,? he|she $adverb? [$present&!@habit] => {1:VBD}"
      - "he|she $adverb? [decide|drop|graduate|promise|find|forget|lose|die|arrive|realize|notice] => {1:VBD}"
    unless:
      - "$asks|doesn't|didn't _ _? $adverb? ["
      - "<N>|<PRP> and|or he|she _* ["
      - "@usually _* ["
      - "[_~ every|usually"
      - "when|whenever|if|that|now he|she $adverb? ["
      - "[back|like|last|@irregular_same&!come|become|run"
      - "$now !.~ . _* he|she $adverb? [!decide|drop|graduate|promise|find|forget|lose|die|arrive"
  - id: third-person
    reason:
      en: With "he", "she", "it" or one person or thing, the verb takes -s in the present. For the past, use the past tense.
      ja: 主語が he, she, it や単数のとき、現在形の動詞には -s を付けます。過去のことなら過去形にします。
    cases:
      - "he|she $adverb? [don't] => doesn't"
      - "$opener it [don't] => doesn't"
      - "$opener @owner|the $adjective? $one&!family|team|class|staff|police $adverb? [don't] => doesn't"
      - "he|she $adverb? [$present|like|work|live|love|want|play|look] => {1:VBZ}"
      - "$opener it $adverb? [take|look|seem|make|have|depend|mean|cost|sound|taste|become|help|give|need] => {1:VBZ}"
      - "$opener @owner $adjective? $one&!family|team|class|staff $adverb? [@habit&<VBP>|<VB>] => {1:VBZ}"
      - "$opener @owner $adjective? $one&!family|team|class|staff @usually [$present&<VBP>|<VB>] => {1:VBZ}"
      - "$opener @owner $adjective? mother|father|sister|brother|friend|wife|husband|son|daughter $adverb? [like|work|live|love|want|play|cook|make|go|have|eat|drive|watch|teach] => {1:VBZ}"
      - "$opener everyone|everybody|nobody|someone [have|like|want|know|need|think] => {1:VBZ}"
      - ". the $one&@countable [like|want|have|need] <N>|<DT>|<TO> => {1:VBZ}"
    unless:
      - "$asks|doesn't|didn't _ _? $adverb? ["
      - "<N>|<PRP> and|or he|she|@owner _* ["
      - "=suggest|=insist|=recommend|=demand|=ask|=request|=require|=propose|important|essential|necessary|vital that? _ _? _? ["
      - "[@irregular_same|back|last|cross&!come|become|run"
      - "[like $past"
      - "[_ .|, @subject"
  - id: do-or-does
    reason:
      en: Use "does" with "he", "she" and "it", and "do" with "I", "you", "we" and "they".
      ja: he, she, it には does を、I, you, we, they には do を使います。
    cases:
      - ".|@asking [do] he|she $base => does"
      - ".|@asking [does] i|you|we|they $base => do"
  - id: question
    reason:
      en: 'This question needs "do" before its subject.'
      ja: この疑問文には、主語の前に do が必要です。
    cases:
      - ". what|where|why|how|when [you|they] like|live|want|think|work|study|eat|mean|need|go !.|,|<V>|@subject~ <question> => do {1}"
      - ". what|where|why|how [he|she] $base !.|,|<V>|@subject~ <question> => does {1}"
  - id: plural-subject
    reason:
      en: With "I", "you", "we", "they" or a plural, the verb takes no -s.
      ja: 主語が I, you, we, they や複数のとき、動詞に -s は付けません。
    cases:
      - "i|we|they $adverb? [doesn't] => don't"
      - "i|we|they $adverb? [$third&<V>] => {1:VB}"
      - "$opener many|some|most|the|@owner|these|those? $adjective? $several|@plural $adverb? [$third&<VBZ>] => {1:VB}"
    unless: ["<capital> i ["]
  - id: be-agreement
    reason:
      en: "\"Be\" changes with its subject: I am, he is, they are; he was, they were."
      ja: be 動詞は主語に合わせます（I am, he is, they are / he was, they were）。
    cases:
      - "$opener i [is|are] => am"
      - "$opener we|they|you [is|am] => are"
      - "$opener we|they|you [was] => were"
      - "$opener he|she|it [are|am] => is"
      - "$opener many|some|most|the|@owner|these|those? $adjective? $several|@plural [is] => are"
      - "$opener many|some|most|the|@owner|these|those? $adjective? $several|@plural [was] => were"
      - "there [is] many|several|@count|some|few $adjective? $several|@plural => are"
      - "there [is] a lot of $adjective? $several|@plural => are"
      - "there [is] so? many => are"
      - "there [was] many|several|@count|some $adjective? $several|@plural => were"
      - "there [are] a|an $adjective? $thing . => is"
    unless: ["<N>|<PRP> and|or i|he|she|it [", "<N> and|or <N> [", "the women [", "[is|was a|the|my"]
  - id: plural-after-number
    reason:
      en: This is more than one, so use the plural.
      ja: 二つ以上なので、名詞を複数形にします。
    cases:
      - "@count|many|several|few|these|those|both|various $adjective? [$thing|kind|type&!cold|fever] $after_noun => {1:NNS}"
      - "@count|many|several|few [@unit&+NN] $after_noun|ago|later => {1:NNS}"
      - "@be|about @count [year] old $after_noun => years"
      - "lot|lots|couple|kinds|number of $adjective? [$thing&!room|cold|fever] $after_noun => {1:NNS}"
      - "one of @owner|the <JJ>|<JJS>|most|<RBS>* [$thing] $after_noun => {1:NNS}"
    unless: ["a|an|per|number|room|page|no @count _? [", "@count [second", "these|those [kind of", "many [time"]
  - id: this-or-these
    reason:
      en: Use "these" and "those" before a plural.
      ja: 複数形の前では these や those を使います。
    cases:
      - "[this] $several&!+VBZ are|were|.|, => these"
      - "[this] books|shoes|things|pictures|photos|days are|were => these"
  - id: singular
    reason:
      en: After "a", "one", "each" or "every", use the singular.
      ja: a, one, each, every の後ろでは、名詞は単数形にします。
    cases:
      - "every|each|another [+NNS&<NNS>&!+NN|people|words] $after_noun => {1:NN}"
      - "a|an [+NNS&$several&!@plural|@pair] $after_noun => {1:NN}"
  - id: general-plural
    reason:
      en: For things of a kind in general, use the plural.
      ja: その種類のもの全体を言うときは、複数形を使います。
    cases:
      - "=like|=love&<V> [@plural_liking] $after_noun => {1:NNS}"
      - "=like|=love|=enjoy|is to? =watch|=read|=see [movie|book|novel|magazine] $after_noun => {1:NNS}"
      - "on [weekend] .|,|@subject|<CC> => {1:NNS}"
  - id: uncountable
    reason:
      en: This noun is not counted, so it takes no -s, "a" or "many".
      ja: この名詞は数えられないので、-s や a, many は付けません。
    cases:
      - "[many @mass] => a lot of {2:NN}"
      - "[a|an @mass_one] $after_noun => {2}"
      - "[@mass&!staffs|stuffs|evidences] => {1:NN}"
      - "how|so|too [many] @mass_one $after_noun => much"
      - "[many] @mass_one $after_noun => a lot of"
      - "[much] $several|@plural $after_noun => many"
    unless: ["very|as|how [much"]
  - id: a-or-an
    reason:
      en: Use "an" before a vowel sound, and "a" before other sounds.
      ja: 母音で始まる語の前では an、それ以外では a を使います。
    cases:
      - "[a] @vowel_sound&<N>|<J>&!<NNS>|enough|@mass_one|other => an"
      - "[an] @consonant_sound&+NN|+JJ&<N>|<J> => a"
    unless: ["<N> [a&<capital>"]
  - id: missing-a
    reason:
      en: One thing that can be counted needs "a" or "an".
      ja: 数えられるものが一つのときは、a か an を付けます。
    cases:
      - "i'm|he's|she's|am|=become|as [$adjective|university|college|office|high|school|company|english* @job] $after_noun => a {1..}"
      - "i|he|she|father|mother|sister|brother is|was [$adjective|university|college|office|high|school|english* @job] $after_noun => a {1..}"
      - "=want to be [$adjective? @job] $after_noun => a {1..}"
      - "it's|is|was|that's|he's|she's not? [very|really? $adjective $thing|day|experience&!cold] $after_noun => a {1..}"
      - "there is|was [$thing&!room] $after_noun => a {1..}"
      - "there's [$adjective? $thing&!room] $after_noun => a {1..}"
      - "=have|=buy|=want|=need&<V> [very? $adjective? $thing&!room|reason|place|company|word|church] $after_noun => a {1..}"
      - "=have [very? good|nice|great|hard time] => a {1..}"
      - "=take [bath|shower|walk|taxi|trip|nap|rest|break] $after_noun => a {1}"
      - "=make [mistake|reservation] $after_noun => a {1}"
      - "=live in [very? $adjective? apartment|house|dormitory] $after_noun => a {1..}"
      - "for [long time] => a {1..}"
      - "=go to [restaurant|party|concert|cafe|bookstore] $after_noun => a {1}"
      - "=read|=wear|=write|=drive|=ride&+VBG [$adjective? book|newspaper|hat|letter|car|bicycle|skirt|shirt] $after_noun => a {1..}"
      - "=have [chance] to => a {1}"
      - "i|he|she was [$adjective? child|kid|student] $after_noun => a {1..}"
      - "<V>|<IN> [lot of] => a {1..}"
    unless: ["such as [", "how|what|which _ _? _? [", "[_* and|or <N>"]
  - id: missing-the
    reason:
      en: We say "the" here.
      ja: ここには the を付けます。
    cases:
      - "=go|=come|=get|=walk to [@the_place&!sea|shop|store|bank|restaurant|hotel] $after_noun => the {1}"
      - "at|in|near [station|park|library|zoo|airport|kitchen|beach] $after_noun => the {1}"
      - "in [morning|afternoon|evening|world|sky] $after_noun => the {1}"
      - "<IN>|<TO>|<V> [united states|kingdom] $after_noun => the {1..}"
      - "in|to|from [@the_country] $after_noun => the {1}"
      - "<IN>|<TO>|<V> [same] <N> => the {1}"
      - "is|was|it's|of [most] $adjective <N> => the {1}"
      - "is|was|it's|of [<JJS>&!most|least] $thing => the {1}"
      - "on [internet|street|floor|wall|table|desk|phone] $after_noun => the {1}"
      - "in|on [center|centre|middle|corner] of => the {1}"
      - "at|in|until|by|to [end|beginning] of => the {1}"
      - "=use|=surf [internet] $after_noun => the {1}"
      - "for [first time] => the {1..}"
      - "most|all of [time] => the {1}"
  - id: extra-article
    reason:
      en: We use no "a" or "the" here.
      ja: ここには a や the を付けません。
    cases:
      - "=play [the|a @sport] $after_noun => {2}"
      - "=speak|=study|=learn [the @language] $after_noun => {2}"
      - "=go|=come|=travel|=commute _~ by [a|the @vehicle] .|, => {2}"
      - "[a|an|the @owner] <N>|<J> => {2}"
      - "[the|a|an another] => {2}"
      - "=have|=eat [a breakfast|lunch|dinner] .|,|with|at|in => {2}"
      - "in|to|from [the japan|tokyo|osaka|china|korea|america|canada|australia|england|france|europe] $after_noun => {2}"
      - "[a|an $adjective? @plural|@pair] $after_noun => {2..}"
    unless: ["[a little|good|great|few", "such ["]
  - id: no-preposition
    reason:
      en: No preposition is needed here.
      ja: ここに前置詞はいりません。
    cases:
      - "=go|=come|=get|=return|back|=walk [to home|there|here|abroad|outside|downstairs|upstairs] !<N>|@be => {2}"
      - "=live|=study|=work|=stay|been|=travel [in|to|at abroad|there|here&!<EX>] .|,|for|and|<IN> => {2}"
      - "=go [to|for @activity] $after_noun => {2}"
      - "[=discuss|=mention&<V> about] => {1}"
      - "[=visit&<V> to] <NNP>|<PRP$>|<DT> => {1}"
      - "[=marry&!married with] <PRP>|<PRP$>|<DT> => {1}"
      - "[=enter&<V> to|in] <PRP$>|the => {1}"
      - "[=call|=tell|=ask&<V>&!called|told|asked to] me|him|her|them|us|you => {1}"
      - "@subject [called|told|asked to] me|him|her|them|us|you|my|his => {1}"
      - "[in|on|at last|next|every @period|@weekday|day|morning] !of|<N> => {2..}"
      - "[on|in|at yesterday|tomorrow] .|,|@subject => {2}"
      - "[near from|to] here|there|@owner => {1}"
    unless: ["a|the|@owner|first|last [=visit|=call", "<V> [on|in|at last|next|every|yesterday|tomorrow"]
  - id: missing-preposition
    reason:
      en: This word needs a preposition after it.
      ja: この語の後ろには前置詞が必要です。
    cases:
      - "[=listen&<V>] music|<DT>|<PRP$>|me|him|her|them|it|radio|songs => {1} to"
      - "[=go|=come&<V>] school|university|college|bed|church => {1} to"
      - "[=go] the|a|an|@owner $adjective? @the_place|school|party|concert|house|university|hospital|movie|movies => {1} to"
      - "[=go|been] japan|tokyo|osaka|kyoto|china|korea|america|canada|australia|england|france|europe|hawaii|london => {1} to"
      - "[=live&<V>] japan|tokyo|osaka|kyoto|china|korea|america|canada|australia|england|france|europe|london => {1} in"
      - "[=wait&<V>] me|him|her|them|us|you|my|his .|,|at|in|friend|friends => {1} for"
      - "[=graduate&<V>] the|my? university|college => {1} from"
      - "[=arrive] the|my $thing|@the_place => {1} at"
      - "[=look&<V>] the|this|that picture|photo|map|menu => {1} at"
      - "[=explain|=say&<V>] me|him|us|them .|,|that|about|the => {1} to"
      - "[=depend] the|@owner => {1} on"
      - "[=talk|=speak|=listen&<V>] each other => {1} to"
      - "=go|=come [back] japan|tokyo|osaka|school => {1} to"
  - id: preposition
    reason:
      en: We use another preposition here.
      ja: ここでは別の前置詞を使います。
    cases:
      - "=arrive [to] the|@owner|school|work => at"
      - "=arrive [to] <NNP> => in"
      - "=depend [of|from|to|in] !the|a|part|some|large => on"
      - "=depend [of|from] => on"
      - "interested [about|on|for|at|with] => in"
      - "@be @degree|not* good [in] @language|@sport|+VBG|math|sports => at"
      - "afraid [from|about] <N>|<DT> => of"
      - "=get|@be married [with] a|an|him|her|my|his => to"
      - "[in|at] @weekday|sundays|saturdays|weekdays $after_noun|morning|afternoon|evening|night => on"
      - "[in] weekends => on"
      - "[on|at] @month&!may|march .|,|<CC> => in"
      - "born [on|at] @year|<NNP>&!@month|@weekday|christmas|new $after_noun => in"
      - "=live&<V> [at|on] japan|tokyo|osaka|kyoto|china|america|canada|london => in"
      - "[at|on] the morning|afternoon|evening .|,|@subject => in"
      - "[in] night .|,|@subject => at"
      - "[in] the? internet|tv $after_noun => on"
      - "=go [in|at] japan|tokyo|osaka|kyoto|america|school|university $after_noun => to"
      - "[by foot|walk] $after_noun => on foot"
      - "[since|during] @count @unit&+NNS .|,|<CC> => for"
  - id: comparing
    reason:
      en: To compare, add -er or -est to a short word, or put "more" or "most" before a long one. Do not use both.
      ja: 比べるとき、短い語には -er / -est を、長い語には more / most を使います。両方は使いません。
    cases:
      - "[more +JJR&!more|less|lower|older|younger|later] !<N> => {2}"
      - "[most +JJS&!most] => {2}"
      - "@be|much|=become|=get [more @short] .|,|than|to|for|and => {2:JJR}"
      - "the [most @short] => {2:JJS}"
      - "@be [@short] than => {1:JJR}"
      - "@be [expensive|difficult|beautiful|important|interesting|popular|convenient|comfortable|famous] than => more {1}"
    unless: ["the|any|no|some [more"]
  - id: feeling
    reason:
      en: For how a person feels, use -ed. The -ing word describes what gives the feeling.
      ja: 人の気持ちには -ed の形を使います。-ing の形は、その気持ちにさせるものを表します。
    cases:
      - "@be @degree|not* [interesting|interest] in +VBG|@language|@sport|music|it => interested"
      - "i'm|am @degree|not* [@feeling] $after_noun => {1:VBN}"
      - "i was|=feel|=get @degree* [@feeling] $after_noun => {1:VBN}"
    unless: ["it|that|this|it's _? _? _? [interesting"]
  - id: missing-be
    reason:
      en: This sentence needs "am", "is", "are", "was" or "were".
      ja: この文には be 動詞（am, is, are, was, were）が必要です。
    cases:
      - ".|and|but|so [i born] => I was born"
      - ".|but|so|because [i @degree? happy|sad|tired|busy|hungry|fine|sorry|afraid|interested|nervous] .|,|to|in|of|because|now|today => I am {2..}"
      - ".|but|so|because [he|she|it very|so $adjective] $after_noun => {1} is {2..}"
      - ".|but|so|because [they|we very|so $adjective] $after_noun => {1} are {2..}"
      - ".|but|so|because [he|she|it very kind|fun] .|, => {1} is {2..}"
      - ". [i] +VBG&!+VB&!being !.|,|<V>|<M>~ . => I am"
      - ". [he|she] +VBG&!+VB&!being !.|,|<V>|<M>~ . => {1} is"
      - ". [we|they] +VBG&!+VB&!being !.|,|<V>|<M>~ . => {1} are"
  - id: negative
    reason:
      en: To make this verb negative, put "don't" or "doesn't" before it.
      ja: この動詞を否定するときは、前に don't か doesn't を置きます。
    cases:
      - "$opener i|we|they [not|no] like|know|have|want|understand|go|eat|think|speak => don't"
      - "$opener he|she [not|no like|know|have|want|understand|go|eat|think|speak] => doesn't {2}"
  - id: set-phrase
    reason:
      en: English says this in a different way.
      ja: 英語では、この言い方が自然です。
    cases:
      - "i|we|they|he|she [very much? =like|=love|=enjoy|=want] => really {-1}"
      - "i [have] @count years old => am"
      - "[almost] people|students|japanese $after_noun|<V>|people => most"
      - "[almost of] => most of"
      - "[most of] people|students $after_noun|<V> => most"
      - ".|, [how] do you think about|of => what"
      - ".|, i [have ever] +VBN => have"
      - "=like|=love _ _? very [well] .|, => much"
      - "i'm|he's|she's [@count years] .|, => {1..} old"
      - "[make] my|the? homework => do"
      - "[made] my|the? homework => did"
      - "don't|didn't|doesn't know|have|want|eat|see|do|buy [nothing] .|, => anything"
      - "[did] a mistake => made"
      - "[do] a mistake => make"
