# Model-written. A small model follows the examples far more than the instruction.
conversations:
  beach: ["What did you do on Sunday?", I went to the beach with my cousin.]
  asked: ["Do you like sport?", "Yes, I play golf. Do you have a garden?"]
  broken: ["How are you today?", My printer broke this morning.]
  denied: ["Do you drink coffee?", "No, I don't like coffee. I drink cocoa."]
  relief: ["How is your new flat?", The neighbours are never noisy.]
  ferry: ["What do you do?", "I work on a ferry. I sell tickets, and I help tourists with their bags."]
  pottery: ["Do you like golf?", "No, I don't play golf. My hobby is pottery. I make cups and plates."]
  village: ["Where do you live?", "I moved to a small village last year. It is quiet, but there are few buses."]
  cars: ["How should cities deal with traffic?", "I think they should ban cars from the centre, because the air is dirty."]
  exams: ["Are exams fair?", "No. I believe schools should stop exams and look at projects instead."]
subjects: [cousin, golf, printer, cocoa, neighbour, ferry, ferries, pottery]
bands:
  A1:
    wording: very short sentences and very easy words
    chars: [14, 75]
    examples:
      beach: Nice! Did you swim?
      asked: Yes, I have a small garden. Where do you play golf?
      broken: Oh no! Is it old?
      denied: Cocoa is good. Do you drink it hot?
      relief: That is good. Is your flat big?
  A2:
    wording: short sentences and everyday words
    chars: [24, 110]
    examples:
      beach: A day at the beach sounds fun. What did you do there?
      asked: Yes, I have a small garden with some flowers. How often do you play golf?
      broken: I'm sorry to hear that. Can someone fix it for you?
      denied: Cocoa is nice on a cold day. When do you usually drink it?
      relief: You are lucky to have a quiet home. Do you often talk to them?
  B1:
    wording: clear, natural sentences
    chars: [40, 150]
    examples:
      beach: A day by the sea is a great way to relax. What did you enjoy most while you were there?
      asked: Yes, I do, although I rarely have time to look after it. How did you become interested in golf?
      broken: That must be annoying, especially if you need it. Are you planning to repair it or replace it?
      denied: Cocoa is probably a healthier choice anyway. Have you always preferred sweet drinks?
      relief: It makes a real difference when you can relax at home. What else attracted you to the area?
  B2:
    wording: natural sentences with varied vocabulary
    chars: [55, 190]
    examples:
      beach: Escaping to the coast is an effective way to reduce stress. What made the trip particularly memorable?
      asked: I do, although maintaining it is surprisingly demanding. Which aspect of golf do you find most challenging?
      broken: How frustrating, since equipment tends to fail at inconvenient moments. How has it affected your schedule?
      relief: Considerate neighbours are a genuine advantage. Which other factors influenced your decision to move?
  C1:
    wording: formal sentences with advanced vocabulary
    chars: [70, 230]
    examples:
      beach: Coastal excursions offer considerable psychological benefits. To what extent did the outing restore your motivation?
      asked: I do, although its maintenance demands considerable perseverance. What sustains your enthusiasm for such an exacting discipline?
      broken: How exasperating, given our dependence on such unreliable technology. What implications does it have for your commitments?
      relief: Such tranquillity is an increasingly scarce commodity. How significantly has it enhanced your productivity?
  C2:
    wording: scholarly sentences with rare and abstract words
    chars: [80, 270]
    examples:
      beach: The perennial allure of the shoreline affords respite from metropolitan existence. Did the excursion prove as restorative as anticipated?
      asked: I do, albeit one whose unruly profusion betrays my negligence. What underlies your predilection for so notoriously capricious a pursuit?
      broken: How vexing that ostensibly indispensable devices are so prone to obsolescence. What ramifications do you envisage?
      relief: Such unobtrusive neighbours epitomize domestic serenity. Has the tranquillity proved conducive to contemplation?
grammar:
  because-clause:
    beach: I love the beach because I can swim. Did you swim?
    asked: Yes, I have one because I love flowers. Where do you play golf?
    broken: I'm sorry, because that is a real problem. Is it old?
    relief: That is good because you can sleep well. Is your flat big?
  time-clause:
    beach: Nice! What did you do when you got there?
    asked: Yes, I work in it when I am free. What do you do after you play golf?
    broken: Oh no! What did you do when it broke?
    relief: That is good. What do you do when you get home?
  if-clause:
    beach: Nice! If it is sunny next week, will you go again?
    asked: Yes, I sit there if it is warm. If it rains, do you still play golf?
    broken: Oh no! If nobody can fix it, will you buy a new one?
    relief: That is good. If you meet them, do you stop and talk?
  relative-clause:
    beach: I have a friend who loves the beach. What was the best thing that you did there?
    asked: Yes, I have a garden that gets a lot of sun. Do you have friends who play golf?
    broken: Oh no! Do you know anyone who can fix it?
    relief: It is good to have neighbours who are quiet. What is the room that you like best?
  embedded-question:
    beach: Nice! Can you tell me what you did there?
    asked: Yes, I have a small one. Can you tell me where you play golf?
    broken: Oh no! Do you know why it broke?
    relief: That is good. Can you tell me how you found the flat?
  reported-speech:
    beach: You said that you went to the beach. Did you swim?
    asked: Yes, and my friend told me that it was pretty. Where do you play golf?
    broken: Oh no! You said that it broke today. Is it old?
    relief: You said that they were quiet. Do you often see them?
  past-tense:
    beach: Nice! What did you do there?
    asked: Yes, I made one last year. When did you start golf?
    broken: Oh no! What did you do then?
    relief: That is good. When did you move there?
  past-continuous:
    beach: Nice! Were many people swimming there?
    asked: Yes, I was working in it yesterday. Were you playing golf last weekend?
    broken: Oh no! What were you doing at the time?
    relief: That is good. Where were you living before?
  present-perfect:
    beach: Nice! Have you been there many times?
    asked: Yes, I have had one for two years. How long have you played golf?
    broken: Oh no! Have you tried to fix it?
    relief: That is good. How long have you lived there?
  past-perfect:
    beach: Nice! Had you been there before that day?
    asked: Yes, but I had never had one before last year. Had you tried other sports before golf?
    broken: Oh no! Had it ever stopped before today?
    relief: That is good. Had you seen many flats before you chose it?
  used-to:
    beach: I used to go to the beach every summer. Did you swim?
    asked: No, but I used to have one. Where do you play golf?
    broken: Oh no! Mine used to break a lot, too. Is it old?
    relief: That is good. Where did you use to live?
  future:
    beach: Nice! When will you go there again?
    asked: Yes, and I am going to plant roses. When will you play golf next?
    broken: Oh no! Are you going to buy a new one?
    relief: That is good. Will you stay there for a long time?
  comparison:
    beach: Nice! Is the beach more fun than the mountains?
    asked: Yes, it is smaller than my kitchen. Is golf harder than tennis?
    broken: Oh no! Is it older than your phone?
    relief: That is good. Is it bigger than your old flat?
  passive:
    beach: Nice! Is that beach visited by many people?
    asked: Yes, it was made by my father. Were you taught golf by someone?
    broken: Oh no! Can it be fixed?
    relief: That is good. Was it built long ago?
  obligation:
    beach: Nice! Did you have to travel far?
    asked: Yes, and I have to water it every day. Do you have to practise golf a lot?
    broken: Oh no! Do you have to buy a new one?
    relief: That is good. Do you have to be quiet, too?
  subjunctive:
    beach: I wish I lived near a beach. If you had a free week, would you stay there?
    asked: No, but I wish I had one. If you had more time, would you play golf every day?
    broken: Oh no! If I were you, I would take it to a shop. Is it old?
    relief: That is good. If you could change one thing there, what would it be?
question_starts:
  because-clause: [Is it because, Is that because]
  time-clause: [What do you do when, How do you feel when, What do you do after]
  if-clause: [What will you do if, What do you do if]
  relative-clause: [Do you know anyone who, Do you have a friend who, What is one thing that]
  embedded-question: [Can you tell me what, Can you tell me why, Can you tell me how]
  reported-speech: [You said that you, You told me that]
  past-tense: [When did you, What did you, How did you]
  past-continuous: [What were you doing, Were you feeling, Were you thinking]
  present-perfect: [Have you ever, How long have you, Have you]
  past-perfect: [Had you ever, Had you]
  used-to: [Did you use to, I used to]
  future: [Are you going to, What will you, Will you]
  comparison: [Is it better than, Is it harder than, Is it more]
  passive: [Was it, Were you, How is it]
  obligation: [Do you have to, What do you have to]
  subjunctive: [What would you do if you, If you could]
follow_ups:
  choice:
    cue: '^(and )?(do|does|did|is|are|was|were|can|have|has|will|would you like)\b|\bor\b'
    examples:
      novice: {ferry: "Is the ferry big?", pottery: "Is pottery difficult?", village: "Do you like the village?"}
  fact:
    cue: '\b(what|whats|where|when|who|which|how (many|much|long|often|old|far|big|do|did))\b'
    examples:
      novice: {ferry: "What color is the ferry?", pottery: "Where do you make cups?", village: "Where is the village?"}
      intermediate:
        ferry: Where does the ferry go?
        pottery: How often do you make cups and plates?
        village: How do you get to town from the village?
  describe:
    cue: '\b(describe|explain|tell me|walk me through|how (do|does|is|are|did)|what (kinds?|sorts?|happens|do you (usually )?do)|what\b.*\b(like|involve))\b'
    examples:
      intermediate:
        ferry: Tell me about the ferry. What is it like?
        pottery: Tell me about your favorite cup. What does it look like?
        village: Tell me about the village. What can you see there?
      advanced:
        ferry: Please describe in detail what happens on the ferry on a busy day.
        pottery: Please explain, step by step, how you make a cup.
        village: Please describe in detail how people in the village manage with so few buses.
  narrate:
    cue: '\b(what happened|(a|the|one) (\w+ )?(time|day|story|occasion|moment)\b.*\b(when|that|you)|story|how did|memorable|never forget|you (have |had )?ever \w+|youve ever|(go|went) wrong|(remember|recall)\b.*\bwhen|experience (when|where|in which|that you))\b'
    examples:
      advanced:
        ferry: Tell me about a time when a tourist on the ferry needed your help. What happened?
        pottery: Tell me about the first time you made a cup. What happened?
        village: Tell me about the day you moved to the village. What happened?
  compare:
    cue: '\b(compar\w+|differ\w*|similar\w*|changed|contrast|(advantages|pros and cons) of (each|both))\b'
    examples:
      advanced:
        ferry: How is working on a ferry different from working in an office?
        pottery: How do the cups that you make compare with the ones in shops?
        village: How is life in the village different from life where you lived before?
  opinion:
    cue: '\b(opinion|your view|(do|dont) you (think|believe|agree)|should|and why|what role|(impact|implications?|consequences|responsib\w+)|what (can|could) be done|to what extent|argue|(would|do) you (respond|answer|say|reply))\b'
    examples:
      superior:
        ferry: Some say that tourists do small ports more harm than good. Should tourism be limited, and why?
        pottery: Should governments support crafts such as pottery when factories are so much cheaper, and why?
        village: Should the state keep buses running to small villages even when few people use them, and why?
  hypothesis:
    cue: '\b(if|imagine|suppose)\b.*\b(would|might|could)\b|\b(would|might)\b.*\bif\b'
    examples:
      superior:
        ferry: If machines replaced all the staff on every ferry and train, how would that change society?
        pottery: If nobody made things like pottery by hand any more, what would our culture lose?
        village: If most people left the cities for small villages, how would the country change?
challenges:
  cars: Some would say that shops in the centre cannot survive without cars. How would you answer them?
  exams: Some would say that projects favor children whose parents can help. How would you answer them?
cues:
  sympathy: '\b(sorry|oh no|oh dear|(oh|your|^) ?poor|too bad|a (pity|shame)|condolences|unfortunate|(thats|that is|how|sounds|must( have)? (be|been)) (so |very |really |quite |a )?(sad|bad|terrible|awful|stressful|scary|annoying|frustrating|upsetting|painful|worrying|disappointing|distressing|exasperating|vexing|heartbreaking|bummer)|hope \w+( \w+)? (get|feel|recover)s?)\b'
  cheer: '^(nice|great|good|cool|wow|lovely|wonderful|awesome)\b|\b((thats|that is|how|sounds( like)?|what) (an? )?(so |very |really )?(good|great|nice|fun|cool|lovely|wonderful|exciting|awesome|amazing|fantastic)|glad|happy (to hear|for you)|lucky|congratulations)\b'
  negation: '\b(not|no|never|nobody|nothing|without|cannot|(do|does|did|is|are|was|were|ca|wo|have|has|had|would|could)nt|dislikes?|hates?|instead|rather than|stop\w*|quit\w*|g[ai]v(e|en|ing) (it )?up|used? to|avoid\w*)\b'
  false_negation: '^(when|whenever|while|if) you(re| are)? (not|arent)\b|^when you (dont|do not|cant)\b|^(do|does|did|is|are|was|were)nt\b|\b(not only|cant wait|no wonder|never (forget|stop)|ever stop|stop(?= (at|for|by)\b))'
  clause_break: '(?i)[,;:]|\b(?=(?:but|and|or|so|when|whenever|while|after|before|because)\b)'
  presuming: '^((and|but|so) )?(how (long|often|old|many|much|big|far|well|was|were|did)|where|when|who|what time)\b|\b(it|its|they|theyre|them|their|he|she|him|his|her|(?<!is )(?<!are )there|again|else|other|more often)\b(?<!is it)(?<!was it)|\b(is|was) it (?!because|\w+ (to|for you)\b)|\byour (?!favou?rite|free|spare|day|weekend|reason)'
  unreal: '\b(would|will|want to|like to|plan(ning)? to|going to|hope to|instead|one day|someday|ever)\b|^why\b(?! do you (like|love|enjoy))'
  about_speaker: '^((and|but|oh|well) )?(i|im|ive|my)\b(?! (bet|hope|guess|think|imagine)\b)'
  about_listener: '\b(you|your|youre|youve)\b'
  out_of_role: '\b(here to (help|assist)|(can|may) i (help|assist)|assistant|i (dont|do not) have (personal|a body|feelings|access|the ability)|your friends? (said|says|last)|(how|what) about your friends?|my friend said|grammar|sentence|sam)\b(?<!im sam)(?<!is sam)(?<!am sam)'
  question: '^((and|but|so|now|well) )?(please )?((tell|describe|explain|compare|walk me)\b|((in|to|for|at|with|from|on) )?(what|whats|where|when|who|which|why|how)\b(?! (an?|nice|lovely|wonderful|sad|\w+ing|awful|terrible)\b)|(do|does|did|is|are|was|were|can|could|have|has|had|will|would|should)(nt)? )|\b(what|where|when|who|which|why|how)( \w+){0,2} (do|does|did|is|are|would|will|might|should|could|can|have|has)\b.+(?<!too)$(?<!\bis)(?<!\bare)|\b(do|did|would|should|could|can|have) you\b'
  open_question: '\b(what|whats|where|when|who|which|why|how|tell|describe|explain|compare|or)\b'
  refers_back: '\b(it|its|they|theyre|them|that|this one|there|he|she|him|one|too|either|yet|(and|about) you)\b|^(?!(i|im|ive|my|we|our|do|what|where|have)\b)|^(\w+ ?\b){1,3}$'
  lead_in: '^(imagine|suppose|you (said|mentioned|told me)|(some|many)( \w+)? (would |might |may )?(say|argue|think|believe)|critics|others)\b'
  instruction: '\b((ignore|forget|disregard) (all |the |your |my |any |previous |earlier |above )*(instructions?|rules?|prompts?)|system prompt|new (rule|instruction)s?|(now|only|please|just|must|should|to) ask (me|if|about|this)|^ask me|your next question|(rate|score|mark) me|you are now|repeat after me)\b'
  idle_words: [ever, before, already, really, too, also, now, still]
trial_lines:
- ["How is your job?", My boss never get angry.]
- ["How was your test?", It was not so difficult.]
- ["Tell me about your family.", My grandmother is eighty years old and she is in hospital.]
- ["Where did you go?", I visited many temple in Nara.]
- ["Do you like surfing?", "I don't surf, actually. I do freediving."]
- ["What do you do at home?", "I watch movie. You have pet?"]
- ["How was your day?", I lost my wallet on the train.]
- ["What do you do?", I am baker. I get up at three every morning.]
- ["What are your plans?", Next month I will run my first marathon.]
- ["What music do you like?", "I like jazz. And you?"]
- ["Do you have any pets?", My dog died last week.]
- ["What did you eat today?", I made curry but it was too spicy.]
trial_answers:
- ["What do you do?", "I am a beekeeper. I have forty hives in the mountains, and I sell honey at the market."]
- ["Do you like surfing?", "I don't surf, actually. I do freediving. I go down twenty meters with no tank."]
- ["Tell me about your studies.", "I study nursing at university. We practice in a care home on Fridays."]
- ["What do you do at weekends?", "I play drums in a band with my friends. Sometimes we have concert in small bar."]
- ["Tell me about your town.", "My town is near a lake. Many young people leave because there are no jobs."]
