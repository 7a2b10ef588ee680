- id: and-but-so
  name: and, but, so
  kind: link
  band: A1
  practice: false
  explanation: And, but and so join two sentences.
  examples:
  - I was tired, so I went home.
  pattern: ' (and|but|so)(?= (i|we|he|she|they|it|you|there|my|the) )'
- id: sequence-words
  name: sequence words
  kind: link
  band: A2
  practice: false
  explanation: Then, after that and finally put events in order.
  examples:
  - After that, we had lunch.
  pattern: ' (then|after that|finally|first of all|at first|eventually|later|afterwards|in the end|meanwhile)(?= )'
- id: linking-adverbs
  name: linking adverbs
  kind: link
  band: B1
  practice: false
  explanation: However, for example and in fact show how two sentences are related.
  examples:
  - However, it is expensive.
  pattern: ' (however|therefore|on the other hand|for example|for instance|in addition|besides|otherwise|instead|as a result|in fact|anyway|thats why)(?= )'
- id: because-clause
  name: because-clauses
  kind: subordination
  band: A1
  practice: true
  explanation: Because gives the reason for something.
  examples:
  - I like summer because I can swim.
  - I stayed home because it was raining.
  - I walk to work because it is healthy.
  pattern: ' (because|cause|since)(?= (i|we|he|she|they|it|its|you|there|my|the|im) )'
- id: time-clause
  name: time clauses
  kind: subordination
  band: A2
  practice: true
  explanation: When, while, before and after say at what time something happens.
  examples:
  - I listen to music when I cook.
  - What do you do before you go to bed?
  - It started to rain while we were walking.
  pattern: ' (when|while|after|before|until|as soon as|whenever|once)(?= (i|we|he|she|they|it|you|im) )'
- id: if-clause
  name: if-clauses
  kind: subordination
  band: A2
  practice: true
  explanation: If gives the condition on which something happens.
  examples:
  - If it rains, I will stay home.
  - What do you do if you can't sleep?
  - I walk to work if I have time.
  pattern: ' (if|unless|as long as|whether)(?= )'
- id: concession
  name: concession
  kind: subordination
  band: B1
  practice: false
  explanation: Although and even if bring in a fact that makes the rest surprising.
  examples:
  - Although it was cold, we went out.
  pattern: ' (although|though|even if|whereas|despite)(?= )'
- id: relative-clause
  name: relative clauses
  kind: subordination
  band: B1
  practice: true
  explanation: A clause after a noun, often with who, which or that, tells more about the noun.
  examples:
  - I have a friend who lives in Canada.
  - What is the best film that you saw last year?
  - This is the town where I grew up.
  pattern: ' (?!know |and |so |but |or )\w+ (who|which|whose|where)(?= (?!do |does |did ))| (people|things?|something|one|place|person) (that|i|we|you|they)(?= )'
- id: embedded-question
  name: embedded questions
  kind: subordination
  band: B1
  practice: true
  explanation: A question inside a sentence has the word order of a statement.
  examples:
  - Do you know where the station is?
  - I wonder why he left.
  - Tell me what you did.
  pattern: ' (know|sure|wonder|wondering|understand|remember|about|see|asked \w+) (what|how|why|where|when|if)(?= (?!to say))'
- id: reported-speech
  name: reported speech
  kind: subordination
  band: B1
  practice: true
  explanation: Said, told or thought reports someone's words, usually one tense further back.
  examples:
  - She said that she was busy.
  - My friend told me it was good.
  - I heard that the shop had closed.
  pattern: ' (said|told \w+|thought|realized|realised|heard|felt|noticed|found out) (that|i|he|she|they|it|we|there)(?= )'
- id: past-tense
  name: past tense
  kind: past
  band: A1
  practice: true
  explanation: The past form of a verb tells of something that is finished.
  examples:
  - I went to the park yesterday.
  - What did you eat last night?
  - We watched a film.
  pattern: ' (was|were|had|did|didnt|wasnt|couldnt|went|came|saw|got|took|made|said|told|bought|found|ate|met|gave|thought|felt|left|became|began|knew|ran|sat|spent|brought|lost|paid|forgot|wrote|drove|(?<!is )(?<!am )(?<!im )(?<!are )(?<!very )\w{2,}[^e ]ed)(?= )'
- id: past-continuous
  name: past continuous
  kind: past
  band: A2
  practice: true
  explanation: Was or were with -ing tells what was going on at a time in the past.
  examples:
  - I was cooking when you called.
  - What were you doing at eight?
  - They were waiting for the bus.
  pattern: ' (was|were) (just |still )?\w{2,}ing(?= )'
- id: present-perfect
  name: present perfect
  kind: past
  band: A2
  practice: true
  explanation: Have or has with a past participle links the past to now.
  examples:
  - I have lived here for three years.
  - Have you ever been to Kyoto?
  - She has just finished her homework.
  pattern: ' (have|has|ive|weve|youve|theyve|havent|hasnt) (never |ever |already |just |always |not )?(been|had|done|seen|gone|heard|made|taken|become|\w{2,}[^e ]ed)(?= )'
- id: past-perfect
  name: past perfect
  kind: past
  band: B1
  practice: true
  explanation: Had with a past participle tells what happened before another past event.
  examples:
  - The train had left when I arrived.
  - I had never seen snow before that day.
  - Had you met her before?
  pattern: ' (had|hadnt|id) (never |already |just |not )?(been|had|done|seen|gone|left|made|taken|\w{2,}[^e ]ed)(?= )'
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
  pattern: ' (?<!get )(?<!im )used to(?= )'
- id: future
  name: future forms
  kind: future
  band: A2
  practice: true
  explanation: Will and be going to tell of plans and predictions.
  examples:
  - I am going to visit my aunt.
  - What will you do tomorrow?
  - It will be sunny.
  pattern: ' (will|ill|wont|youll|gonna|(am|is|are|im) going to|plan(ning)? to)(?= )'
- id: comparison
  name: comparison
  kind: structure
  band: A2
  practice: true
  explanation: Forms such as bigger than, the biggest and as big as compare things.
  examples:
  - Trains are faster than buses.
  - Is it as cold as yesterday?
  - This one is more useful than that one.
  pattern: ' (than|compared (to|with)|as \w+ as|similar to|different from)(?= )'
- id: passive
  name: passive
  kind: structure
  band: A2
  practice: true
  explanation: Be with a past participle tells what is done to someone or something.
  examples:
  - This temple was built long ago.
  - English is spoken in many countries.
  - The room is cleaned every day.
  pattern: ' (is|are|was|were|be|been|being|get|got) (made|taken|built|held|given|told|known|sold|done|written|broken|(?!interested|tired|married|surprised|excited)\w{2,}[^e ]ed)(?= )'
- id: would-could
  name: would and could
  kind: structure
  band: B1
  practice: false
  explanation: Would, could and might tell what is possible or imagined.
  examples:
  - That might be difficult.
  pattern: ' (would(?! like)|wouldnt|could|might)(?= )'
- id: modal-perfect
  name: modal perfect
  kind: structure
  band: B2
  practice: false
  explanation: A modal with have and a past participle looks back at what might have been.
  examples:
  - I should have called you.
  pattern: ' (would|could|should|might|must)( not)? have(?= (been|had|done|\w+ed|\w+en) )'
- id: obligation
  name: obligation
  kind: structure
  band: A2
  practice: true
  explanation: Must, should and have to tell what is necessary or wise.
  examples:
  - I have to get up early.
  - You should try it.
  - Do you need to wear a uniform?
  pattern: ' (should|must|have to|has to|had to|need to|supposed to)(?= )'
- id: preposition-ing
  name: preposition and -ing
  kind: structure
  band: B1
  practice: false
  explanation: A verb after a preposition ends in -ing.
  examples:
  - I am good at cooking.
  pattern: ' (of|for|by|about|without|after|before|in|at) (?!\w*thing|morning|evening|spring)\w{2,}ing(?= )'
- id: object-infinitive
  name: object and infinitive
  kind: structure
  band: B1
  practice: false
  explanation: Want, ask or tell, with a person and to, says who is to do something.
  examples:
  - My mother wants me to study.
  pattern: ' (want|wanted|ask|asked|tell|told|allow|allows|for) (me|him|her|them|us|you) to(?= )'
- id: stating-a-view
  name: stating a view
  kind: stance
  band: A2
  practice: false
  explanation: I think and in my opinion mark a view as one's own.
  examples:
  - I think it is a good idea.
  pattern: ' (i think|i believe|in my opinion|i feel|i suppose|i guess|id say|it seems)(?= )'
- id: hedges
  name: hedges
  kind: stance
  band: B1
  practice: false
  explanation: Words such as probably and kind of soften or strengthen what is said.
  examples:
  - It is probably too late.
  pattern: ' (actually|probably|basically|kind of|sort of|pretty|quite|apparently|definitely|obviously|i mean|you know|tend to|depends)(?= )'
- id: polite-request
  name: polite requests
  kind: politeness
  band: A2
  practice: false
  explanation: Could you, may I and I'd like ask for something politely.
  examples:
  - Could you open the window?
  pattern: ' (could you|would you|may i|id like|would like|i was wondering|is it possible|im afraid|would it be)(?= )'
- id: subjunctive
  name: subjunctive
  kind: structure
  band: B2
  practice: true
  explanation: A past form after if or wish tells of something that is not real.
  examples:
  - If I were you, I would take the train.
  - I wish I had more time.
  - What would you do if you won a lot of money?
  pattern: ' wish (i|we|you|he|she|it|they) (were|was|had|could|would|\w+ed)(?= )| if (i|we|you|he|she|it|they) (were|had|could|won|\w+ed)(?= )'
