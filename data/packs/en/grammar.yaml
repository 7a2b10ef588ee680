# The notation of the patterns is in mensetsu/language/grammar.py.
# The rater counts these items, so retrain it after a change.
terms:
  ADVERB: '</RB.?>|<just|still|all|ever|never|already|not>'
  PRONOUN: '<i|you|he|she|it|we|they|there>'
  SUBJECT: '</PRP|EX>|</DT|PRP\$>? </JJ.?|NN.*>{0,2} </NN.*>|<this|that|any(one|body)>'
  NO_VERB: '</(?!.*(VB|MD|TO)).*>'
  FINITE: '</(.*\+)?(VB[DPZ]|MD).*>'
  PAST: '</(.*\+)?VBD.*>'
  CLAUSE: '(?= $NO_VERB{0,6} $FINITE)'
  HAVE: '<have|has|havent|hasnt|ive|weve|youve|theyve>'
  MODAL: '</(.*\+)?MD.*>'
  WOULD: '<(would|could|might)(nt|ve)?>|<(i|you|he|she|we|they|it|that)d/.*MD>'
  UNREAL: '$NO_VERB{0,5} ($PAST|<could|couldnt>)'
  BE_NOW: '<am|is|are|isnt|arent|im|youre|theyre>|<were|hes|shes|its|whats|whos/.*\+.*>'
  ING: '<.*ing/VBG>'
  GOING_TO: '<going> <to> </VB>|<gonna>'
  PLAINLY_SUBJUNCTIVE: |-
    <wish|wishes|wished> (?!<to|for>) $NO_VERB{0,4} ($PAST|<could|couldnt|would|wouldnt>|<(i|you|he|she|we|they)d>)
    | <if> <i|he|she|it|that|this> <were|werent> | <if> <only> $UNREAL | <as> <if|though> $NO_VERB{1,4} <were|had>
    | <if> $UNREAL (?=<>{0,20}? $WOULD)
    | $WOULD <(?!but|and|so|because).*>{1,15}? <if> $UNREAL
    | <had|were> <i|he|she|we|they> (?=$ADVERB? (</VBN>|<to>) <>{0,12}? $PRONOUN $WOULD)
    | <(suggest|insist|demand|recommend|request)(s|ed)?|(propos|requir)e[sd]?|important|essential|necessary|vital>
      (<that> $SUBJECT <not>? (<be>|</VB>) | (<that>? <he|she> | <that> </NNP>) <not>? </VBP?>)
items:
- id: and-but-so
  name: and, but, so
  aliases: [conjunctions]
  kind: link
  band: A1
  explanation: And, but and so join two sentences.
  examples:
  - I was tired, so I went home.
  pattern: '<and|but|so> (?=<i|im|we|he|she|they|it|its|you|there>|<my|the> $NO_VERB{1,3} $FINITE)'
- id: sequence-words
  name: sequence words
  kind: link
  band: A2
  explanation: Then, after that and finally put events in order.
  examples:
  - After that, we had lunch.
  pattern: |-
    <then|finally|eventually|later|afterwards|meanwhile> | <after> <that> | <first> <of> <all> | <at> <first>
    | <in> <the> <end> (?!<of>)
  unless: '<see> <you> <later> | <since|until|by> <then>'
- id: linking-adverbs
  name: linking adverbs
  kind: link
  band: B1
  explanation: However, for example and in fact show how two sentences are related.
  examples:
  - However, it is expensive.
  pattern: |-
    <however|therefore|moreover|nevertheless|besides|otherwise|instead|anyway> | <on> <the> <other> <hand>
    | <for> <example|instance> | <in> <addition|fact> | <as> <a> <result> | <thats> <why>
  unless: '<instead> <of>'
- id: because-clause
  name: because-clauses
  aliases: [because]
  kind: subordination
  band: A1
  practice: true
  explanation: Because gives the reason for something.
  examples:
  - I like summer because I can swim.
  - I stayed home because it was raining.
  - I walk to work because it is healthy.
  pattern: '<because> (?!<of>) $CLAUSE | <cause|cuz> (?=$PRONOUN|<im|its>)'
- id: time-clause
  name: time clauses
  aliases: [when]
  kind: subordination
  band: A2
  practice: true
  explanation: When, while, before and after say at what time something happens.
  examples:
  - I listen to music when I cook.
  - What do you do before you go to bed?
  - It started to rain while we were walking.
  pattern: |-
    (<when|while|after|before|until|whenever|once|since> | <as> <soon> <as>)
    (?=$PRONOUN|<im|youre|hes|shes|its|theyre>|<//det|nmod:poss|amod|compound>{0,3} <//nsubj.*> $ADVERB? $FINITE)
  unless: '<know|wonder|wondering|ask|asked|sure> <when> | <after|before> <it|you/PRP/obl|nmod>'
- id: if-clause
  name: if-clauses
  aliases: [if, conditional, conditionals, first conditional]
  kind: subordination
  band: A2
  practice: true
  explanation: If gives the condition on which something happens.
  examples:
  - If it rains, I will stay home.
  - What do you do if you can't sleep?
  - I walk to work if I have time.
  pattern: '<if|unless> | <as> <long> <as> $CLAUSE'
  unless: '<know|wonder.*|ask|asks|asked|see|check|sure> <me|him|her|us|them>? <if> | <as> <if>'
- id: concession
  name: concession
  aliases: [although]
  kind: subordination
  band: B1
  explanation: Although and even if bring in a fact that makes the rest surprising.
  examples:
  - Although it was cold, we went out.
  pattern: '<although|whereas|despite> | <even> <if|though> | <though> (?=$SUBJECT) $CLAUSE | <in> <spite> <of>'
  unless: '<as> <though>'
- id: relative-clause
  name: relative clauses
  aliases: [relative pronouns, relative, 関係詞, 関係代名詞, 関係節]
  kind: subordination
  band: B1
  practice: true
  explanation: A clause after a noun, often with who, which or that, tells more about the noun.
  examples:
  - I have a friend who lives in Canada.
  - What is the best film that you saw last year?
  - This is the town where I grew up.
  pattern: '<///relative> (<>{0,6}? <//acl:relcl>)?'
  # Where a learner breaks off and starts again, it looks like a clause with no pronoun.
  in_speech: |-
    </(?!PRP|DT|NN).*//relative>
    | <.*things?|all> </PRP.*//relative> <>{0,3}? <//acl:relcl>
- id: embedded-question
  name: embedded questions
  aliases: [indirect question, indirect questions, 間接疑問文]
  kind: subordination
  band: B1
  practice: true
  explanation: A question inside a sentence has the word order of a statement.
  examples:
  - Do you know where the station is?
  - I wonder why he left.
  - Tell me what you did.
  pattern: |-
    (<know|knows|knew|sure|wonder.*|understand|remember|forgot|explain|decide|idea|see|ask|asked>
    | <tell|ask|asked|show> <me|us|you|him|her|them>)
    <what|how|why|where|when|who|which|if|whether> (?!<do|does|did> $PRONOUN|<is|are|was|were|can> $SUBJECT)
    $CLAUSE
  unless: '<see> <when>'
- id: reported-speech
  name: reported speech
  aliases: [indirect speech, 間接話法]
  kind: subordination
  band: B1
  practice: true
  explanation: Said, told or thought reports someone's words, usually one tense further back.
  examples:
  - She said that she was busy.
  - My friend told me it was good.
  - I heard that the shop had closed.
  pattern: |-
    (<said|thought|reali[sz]ed|heard|felt|noticed|explained/VB.*> | <told> ($SUBJECT) | <found> <out>)
    (?=<that>|$SUBJECT) (?=$NO_VERB{1,5} $FINITE) (?!<>{0,2} <and|but|so|because|when>)
- id: past-tense
  name: past tense
  aliases: [past, past simple, simple past, 過去形]
  kind: past
  band: A1
  practice: true
  explanation: The past form of a verb tells of something that is finished.
  examples:
  - I went to the park yesterday.
  - What did you eat last night?
  - We watched a film.
  pattern: '$PAST'
  unless: '<//perfect> | $HAVE $ADVERB{0,2} $PAST'
- id: past-continuous
  name: past continuous
  aliases: [past progressive, 過去進行形]
  kind: past
  band: A2
  practice: true
  explanation: Was or were with -ing tells what was going on at a time in the past.
  examples:
  - I was cooking when you called.
  - What were you doing at eight?
  - They were waiting for the bus.
  pattern: '<was|were|wasnt|werent/VBD.*> $SUBJECT? $ADVERB{0,2} $ING'
  unless: '<was|were> ($GOING_TO)'
- id: present-perfect
  name: present perfect
  aliases: [現在完了, 現在完了形]
  kind: past
  band: A2
  practice: true
  explanation: Have or has with a past participle links the past to now.
  examples:
  - I have lived here for three years.
  - Have you ever been to Kyoto?
  - She has just finished her homework.
  pattern: |-
    $HAVE $PRONOUN? $ADVERB{0,3} </VBN>
    | <its|hes|shes|thats|theres|whats|whos> $ADVERB{0,3} <been>
    | </(.*\+)?VB[PZ].*/perfect> (?!$NO_VERB{0,2} <to>) $NO_VERB{0,6} </VB[ND].*>
  unless: |-
    ($MODAL|<to>) $ADVERB{0,2} $PRONOUN? $ADVERB? <have> | ($HAVE|<//perfect>) $PRONOUN? $ADVERB{0,2} <got|gotta>
    | <do|does|did|dont|doesnt|didnt> $PRONOUN? $ADVERB? <have> | <i|we> $HAVE $PRONOUN
- id: past-perfect
  name: past perfect
  aliases: [pluperfect, 過去完了]
  kind: past
  band: B1
  practice: true
  explanation: Had with a past participle tells what happened before another past event.
  examples:
  - The train had left when I arrived.
  - I had never seen snow before that day.
  - Had you met her before?
  pattern: |-
    <had|hadnt> $PRONOUN? $ADVERB{0,3} </VBN> | <(i|you|he|she|we|they)d> $ADVERB{0,2} </VBN>
    | </(.*\+)?VBD.*/perfect> $NO_VERB{0,6} </VB[ND].*>
  unless: '$HAVE $PRONOUN? $ADVERB{0,2} <had>'
- id: used-to
  name: used to
  kind: past
  band: B1
  practice: true
  explanation: Used to tells of a habit or state that has ended.
  examples:
  - I used to play tennis.
  - Did you use to live here?
  - There used to be a shop here.
  pattern: '<used> <to> (?!$ING|</NN.*|DT|PRP.*>) | <did|didnt> $SUBJECT? $ADVERB{0,2} <use> <to>'
  unless: |-
    <am|is|are|was|were|be|been|being|im|youre|its|isnt|get|gets|got|getting> $PRONOUN? $ADVERB{0,2} <used>
- id: future
  name: future forms
  aliases: [future tense, will, going to, be going to, 未来形]
  kind: future
  band: A2
  practice: true
  explanation: Will and be going to tell of plans and predictions.
  examples:
  - I am going to visit my aunt.
  - What will you do tomorrow?
  - It will be sunny.
  pattern: |-
    <will|wont/MD.*> | <(i|you|he|she|we|they|it|that)ll/.*MD> | <youll|theyll|itll>
    | $BE_NOW $SUBJECT? $ADVERB{0,2} ($GOING_TO) | <plan|plans|planning/VB.*> <to>
  unless: '<a|my|your|his|her|their|free|good> <will>'
- id: comparison
  name: comparison
  aliases: [comparative, comparatives, superlative, superlatives, 比較]
  kind: structure
  band: A2
  practice: true
  explanation: Forms such as bigger than, the biggest and as big as compare things.
  examples:
  - Trains are faster than buses.
  - Is it as cold as yesterday?
  - This one is more useful than that one.
  pattern: |-
    (</JJR|RBR> <>{0,5}?)? <than> | <as> </JJ|RB> <>{0,2}? <as> | <compared> <to|with>
    | <the|my|your> (</JJS> | <most|least> </JJ|RB>) | <.*er|worse/JJR> | <more|less> </JJ>
  unless: '<as> <soon|well|long|far> <as> | <rather|other> <than>'
- id: passive
  name: passive
  aliases: [passive voice, 受動態, 受け身]
  kind: structure
  band: A2
  practice: true
  explanation: Be with a past participle tells what is done to someone or something.
  examples:
  - This temple was built long ago.
  - English is spoken in many countries.
  - The room is cleaned every day.
  pattern: |-
    <//aux:pass> $NO_VERB{0,4} </VB[ND].*>
    | (^|</WRB>) <is|are|was|were> $SUBJECT </VBN> (?!<>{0,3}? <//root>)
  unless: |-
    <//aux:pass> $NO_VERB{0,4} <interested|tired|married|surprised|excited|bored|worried|scared|supposed>
    | <//aux:pass> $NO_VERB{0,4} <come|came|gone|went|become|became|happened|died|arrived|fallen|fell|appeared|disappeared|existed|stayed|lived|occurred|rained|slept>
- id: would-could
  name: would and could
  kind: structure
  band: B1
  explanation: Would, could and might tell what is possible or imagined.
  examples:
  - That might be difficult.
  pattern: '<(would|could|might)(nt)?/MD.*>'
  unless: '<would> $PRONOUN? <like>'
- id: modal-perfect
  name: modal perfect
  kind: structure
  band: B2
  explanation: A modal with have and a past participle looks back at what might have been.
  examples:
  - I should have called you.
  pattern: |-
    <(would|could|should|might|must|may)(nt)?> $PRONOUN? $ADVERB{0,2} <have> $ADVERB{0,2} </VBN>
    | <(would|could|should|might|must)ve>
- id: obligation
  name: obligation
  aliases: [must, should, have to]
  kind: structure
  band: A2
  practice: true
  explanation: Must, should and have to tell what is necessary or wise.
  examples:
  - I have to get up early.
  - You should try it.
  - Do you need to wear a uniform?
  pattern: |-
    <should|shouldnt|must|mustnt> | <have|has|had|need|needs|needed|supposed|ought> <to> (?=$ADVERB? </VB>)
    | <had> <better>
  unless: '<a> <must>'
- id: preposition-ing
  name: preposition and -ing
  kind: structure
  band: B1
  explanation: A verb after a preposition ends in -ing.
  examples:
  - I am good at making bread.
  pattern: '<of|for|by|about|without|after|before|in|at|on|from> $ING'
- id: object-infinitive
  name: object and infinitive
  kind: structure
  band: B1
  explanation: Want, ask or tell, with a person and to, says who is to do something.
  examples:
  - My mother wants me to study.
  pattern: |-
    <wants?|wanted|asks?|asked|tells?|told|allows?|allowed|expects?|expected|advised/VB.*> $SUBJECT <to> (?=</VB>)
    | <for> <me|him|her|them|us|you> <to> (?=</VB>)
  unless: '<wants?|wanted> <something|time|money|a|some>'
- id: stating-a-view
  name: stating a view
  kind: stance
  band: A2
  explanation: I think and in my opinion mark a view as one's own.
  examples:
  - I think it is a good idea.
  pattern: |-
    <i> <dont>? <think|believe|feel|suppose|guess> (?!<of|about>) | <in> <my> <opinion|view> | <id> <say> | <it> <seems>
  unless: '<i> <feel> </JJ>'
- id: hedges
  name: hedges
  kind: stance
  band: B1
  explanation: Words such as probably and kind of soften or strengthen what is said.
  examples:
  - It is probably too late.
  pattern: |-
    <actually|probably|basically|quite|apparently|definitely|obviously|depends> | <pretty/RB> | <kind|sort> <of>
    | <i> <mean> | <you> <know> | <tends?> <to>
  unless: '<what|this|that|a|any|some|the|every|same> <kind|sort> | <do|did|dont|if> <you> <know>'
- id: polite-request
  name: polite requests
  aliases: [requests]
  kind: politeness
  band: A2
  explanation: Could you, may I and I'd like ask for something politely.
  examples:
  - Could you open the window?
  pattern: |-
    <could|would> <you> | <may> <i> | <id|would> <like> | <i> <was> <wondering> | <is> <it> <possible>
    | <im> <afraid> (?!<of>) | <would> <it> <be>
  unless: '<what|where|how|who|why> <would|could> <you>'
- id: subjunctive
  name: subjunctive
  aliases: [subjunctive mood, second conditional, third conditional, 仮定法]
  kind: structure
  band: B2
  practice: true
  explanation: A past form after if or wish tells of something that is not real.
  examples:
  - If I were you, I would take the train.
  - I wish I had more time.
  - What would you do if you won a lot of money?
  pattern: |-
    $PLAINLY_SUBJUNCTIVE
    | (<(suggest|demand|recommend|request)(s|ed|ing)?|propos(e|es|ed|ing)/VB.*> <that>? | <ask.*|ordered|insist.*> <that>)
      $SUBJECT </RB>? (?!<am|are>) </VBP?>
  unless: |-
    $WOULD <>{0,3}? <know|wonder|ask|see|check|tell> <me|us>? <if> | <know|knew|wonder.*|asked|see|check|sure> <me|him|her|us|them>? <if>
  # "I suggest you go" does not show that a speaker knows the form.
  in_speech: $PLAINLY_SUBJUNCTIVE
- id: present-continuous
  name: present continuous
  aliases: [present progressive, 現在進行形]
  kind: structure
  band: A1
  explanation: Am, is or are with -ing tells what is going on now.
  examples:
  - I am reading a good book.
  - What are you doing?
  pattern: '$BE_NOW $PRONOUN? $ADVERB{0,2} <.*ing/VBG/(?!amod|compound|.subj).*>'
  unless: '$BE_NOW $PRONOUN? $ADVERB{0,2} ($GOING_TO) | <hobby|job|dream|thing> <is>'
- id: there-is
  name: there is, there are
  kind: structure
  band: A1
  explanation: There with be says that something exists.
  examples:
  - There is a park near my house.
  - Are there any shops?
  pattern: |-
    <there/EX> ($MODAL? $ADVERB? $HAVE?) <is|are|was|were|isnt|arent|wasnt|werent|be|been> | <theres>
    | <is|are|was|were> <there/EX>
- id: can
  name: can
  kind: structure
  band: A1
  explanation: Can tells what is possible or allowed.
  examples:
  - I can swim.
  pattern: '<can|cant|cannot/MD.*>'
