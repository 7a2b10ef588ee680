# Model-written. docs/questions.md describes the format.
cues:
  distress:
    - '\b(kill|killing|hurt|harm|harming|cut|cutting) myself\b(?! (while|when|cooking|shaving|playing|on|at|in|with a|by accident|yesterday|last))|\b(want to|wanna|going to) die\b(?! (of|from|laughing))|\bend (my life|it all)\b|\b(dont|do not) want to (live|be alive)( any ?more)?$|\bi\w*( \w+){0,4} suicid'
    - '\b(he|she|they|my \w+) (beats?|hits|abuses?|abused|raped) me$'
  exercise: ['\b(say it another way|paraphras\w+|rewording)\b', '^((give me|i want|lets do|lets try|can i have) )?(an? |another |one more )?exercise( please)?$']
  easier:
    - '^(\w+ ){0,2}(easier|simpler)( english| words| questions?)?( please)?$|\b(use|speak) (easy|easier|simple|simpler) (english|words)\b'
    - '^((sorry|its|it is|thats|that is|this is) )*too (hard|difficult)( for me)?$'
    - '^((sorry|im) )*i (dont|do not|cant|didnt) understand( (you|that|it|the question))?( sorry)?$|^what do you mean$'
  harder: ['^(\w+ ){0,2}(harder|more difficult)( english| words| questions?)?( please)?$', '^((its|it is|thats|that is|this is) )?too easy( for me)?$']
  decline: ['\b(talk about )?something else( please)?$(?<!need something else)(?<!want something else)(?<!you something else)(?<!me something else)']
  dont_know: ['^((oh|um|uh|hmm|well|sorry) )*(i (really )?(dont|do not) (know|remember)|(i have )?no idea|(im |i am )?not sure|i give up|pass|skip)( sorry)?$']
  goodbye:
    - '\b(good ?bye|bye|good night|talk to you (later|soon))( \w+){0,2}$(?<!said goodbye)(?<!say goodbye)|\bsee you( (later|soon|tomorrow|then|next \w+))?$(?<!to see you)(?<!cant see you)'
    - '\b(nice|good|great|lovely|fun) (talking|chatting|to talk|to chat) (to|with) you$'
    - '\bi (have to|must|need to|got to|gotta|should) (go|leave|be going|be off|get going)( now)?$|\btime for me to (go|leave)( now)?$'
  courtesy:
    - '^(hi|hello|hey|good (morning|afternoon|evening)|dear)( \w+){0,2}$'
    - '^(oh |my |god |gosh |dear |no |hmm |ahh? |wait )*(oh|my|god|gosh|hmm|ahh?|wait)$'
    - '^(mr|mrs|ms|miss|dr) \w+$|^(im )?sorry to (trouble|bother|disturb|interrupt)( you)?$'
    - '^(excuse me|sorry|im sorry|pardon me|thanks?( you)?( very much| a lot)?|ok|okay|all right|alright|well|oh|wow|ah+|yes|no|sure|great|good|look|listen|come on|i see|really|please|right|you know)( (sir|madam|miss))?$'
  told:
    '^why\b|\b(a|the|any) reason\b|^what made you': '\bbecause\b'
    '^how long (have|has|did)\b': '\b(for (about |over |almost )?\w+ (days?|weeks?|months?|years?)|since)\b'
    '^how often\b': '\b(every ?\w+|(once|twice|times) a \w+)\b'
  tidy:
    '\s+': ' '
    ' ?[’''] ?(?=(?i:s|t|m|d|ll|ve|re|clock)\b)': "'"
    '(?<![A-Za-z,] )\b(?:(?i:hi|hello|hey)[ ,]*(?:[A-Z]\w+ ?, )?)(?i:it''s|this is) ([A-Z]\w+) ?(?=[.!]|$)': 'My name is \1'
    ' (?=[,.?!;])': ''
    '\b(Mr|Mrs|Ms|Dr|St|No)\.(?= ?[A-Z0-9])(?<!No\.)': '\1'
    '(?<=\d)\.(?=\d)|(?<=\b[A-Zapm])\.(?= ?[A-Za-z]\.)': ''
    '(?i), (?:do|did|have|is|are|will)(?:n''t)? (?:I|we|you|it|he|she|they|there)\?': ', right?'
    '(?<=\w), (?:sir|madam|ma''am|miss|dear|honey|darling|(?:M[rs]+ |Miss |Dr )?[A-Z][a-z]+)(?=[,.?!]|$)': ''
    '^[A-Z][a-z]+\? (?=\S+ )': ''
    '(?i)\bpl[sz]\b': please
    '\([^()]*\)': ''
    '(^|[.?!] )(?:(?:Good \w+|(?:Hi|Hey|Hello) \w+|Excuse me|By the way|I''m sorry|Come on|You know|(?:M[rs]+ |Miss |Dr )?(?!Yes|No\b|Yesterday|Today)[A-Z][a-z]+), (?:but )?)+(?=(?:\S+ ){2})': '\1'
phrases:
  opening: |
    1 Hello! I'm Sam.
    1 Hi! My name is Sam.
    2 Hello, I'm Sam, and I'm here to chat with you.
    3 Hello, I'm Sam, and I'm delighted to be your conversation partner.
  first_question: |
    1 How is your day?
    1 What do you want to talk about?
    2 How has your day been going?
    2 What would you like to talk about today?
    3 Is there anything in particular that has been occupying your thoughts lately?
  tell_more: Can you tell me a little more? | What do you have in mind?
  new_subject: |
    1 Let's talk about $subject.
    1 Now, $subject!
    1 I want to ask about $subject.
    2 Let's move on to $subject.
    2 By the way, I'd like to ask you about $subject.
    3 On an entirely different note, I'm curious about your views on $subject.
    3 Perhaps we could turn our attention to $subject.
  same_subject: |
    1 Let's talk more about $subject.
    1 I have a question about $subject.
    2 I was also wondering something about $subject.
    2 There's something else I'd like to ask about $subject.
    3 While we're on the subject of $subject, I'm curious about something.
    3 Another aspect of $subject intrigues me.
  and_you: How about you? | And you? | What about you?
  empty: I didn't get any words. Please write or say something.
  unheard: I couldn't hear you. Please check your microphone and try again.
  too_long: That is too long for me. Please use $most letters or fewer.
  other_language: Please try it in English. Easy words are fine. | I only speak English here. Please try again in English.
  unsuitable: I can't talk about that here. | Let's keep this friendly and polite.
  distress: I am very sorry that things are so hard. I am only a computer program, and you need a real person now. Please tell someone you trust, or call a help line. If you are in danger, call the emergency number.
  repeat: Of course. | Sure, one more time.
  easier: OK, I will use easy words. | No problem. Let's make it easy.
  harder: All right, let's make it harder. | Good, here is a bigger challenge.
  dont_know: That's OK. | No problem. | Don't worry.
  decline: Of course. | That's fine.
  goodbye: Goodbye! Have a good day. | Thank you for the talk. See you soon! | Take care, and come back soon!
  meaning: '"$word" means: $meaning.'
  no_meaning: Sorry, that word is not in my dictionary.
  exercise: 'Say this another way: "$sentence"'
  offer: 'If you like, say this another way: "$sentence"'
  same: Yes, that means the same. Well done! | Good! Same meaning, new words.
  copied: That is almost the same sentence. It needs different words.
  contradiction: Careful, that says the opposite.
  different: That has a different meaning.
  solution: 'One way is: "$sentence"'
remarks:
  hello: 3 I've been eagerly anticipating some stimulating conversation. | 3 Your timing is impeccable, as I was hoping for some agreeable company.
  request: 3 Don't hesitate to ask if anything requires clarification. | 3 I'm entirely at your disposal, should you require assistance. | 3 I'm perfectly willing to accommodate you.
  service: 3 I genuinely appreciate your attentiveness. | 3 Your assistance is sincerely appreciated.
  plan: 3 A little coordination should spare us unnecessary complications. | 3 I'm reasonably flexible about the practicalities.
  unsure: 3 I'm reluctant to speculate without sufficient information. | 3 I apologise for being so uninformative.
rewordings: |
  1 The test was not hard. = The test was easy.
  1 I like music very much. = I love music.
  1 My bag is bigger than your bag. = Your bag is smaller than my bag.
  1 The shop opens at nine. = The store is open from nine.
  1 She is my mother's sister. = She is my aunt.
  1 I go to school on foot. = I walk to school.
  1 This book is not expensive. = This book is cheap.
  1 He is a very good cook. = He cooks very well.
  2 The match was cancelled because of the rain. = They called off the game because it was raining.
  2 I haven't seen her for two years. = I last saw her two years ago.
  2 The soup was too hot to eat. = The soup was so hot that I couldn't eat it.
  2 You don't have to bring any food. = There is no need to bring food.
  2 My brother lent me his bicycle. = I borrowed a bike from my brother.
  2 It took us an hour to get home. = We spent an hour getting home.
  2 I'd rather stay at home tonight. = I would prefer not to go out this evening.
  3 The committee postponed its decision indefinitely. = The committee put off deciding until an unknown date.
  3 Despite her inexperience, she handled the crisis well. = Although she was new to the job, she coped well with the emergency.
  3 The results fell short of our expectations. = The outcome was worse than we had hoped.
  3 Prices have risen considerably in recent years. = Things have become much more expensive lately.
  3 He was reluctant to admit his mistake. = He did not want to acknowledge that he was wrong.
forms: base past done ing
verbs: |
  build built built building | buy bought bought buying | change changed changed changing | clean cleaned cleaned cleaning
  climb climbed climbed climbing | cook cooked cooked cooking | drink drank drunk drinking | drive drove driven driving
  eat ate eaten eating | give gave given giving | go went gone going | grow grew grown growing | help helped helped helping
  invite invited invited inviting | join joined joined joining | keep kept kept keeping | learn learned learned learning
  listen listened listened listening | look looked looked looking | make made made making | meet met met meeting
  paint painted painted painting | plan planned planned planning | play played played playing | read read read reading
  ride rode ridden riding | run ran run running | save saved saved saving | see saw seen seeing | sell sold sold selling
  send sent sent sending | sing sang sung singing | sleep slept slept sleeping | spend spent spent spending
  stay stayed stayed staying | study studied studied studying | swim swam swum swimming | take took taken taking
  talk talked talked talking | teach taught taught teaching | travel travelled travelled travelling | try tried tried trying
  use used used using | visit visited visited visiting | walk walked walked walking | watch watched watched watching
  wear wore worn wearing | work worked worked working | write wrote written writing
