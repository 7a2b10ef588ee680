# Model-written. Statements by their form or their feeling, for when no scene fits. The first that matches is used.
- when: '\b(<KIN>|he|she|dog|cat|pet)( \w+)? died\b|\b(passed away|funeral)\b'
  fit: 0.95
  mood: bad
  say: I'm so sorry. That is a very sad loss.
  ask: Would you like to talk about it, or about something else?
- when: '<AM> (sick|ill|unwell)\b(?! of)|\bi(ve)? (have|had|got|have got|caught) (a |an |the )?(\w+ )?(cold|fever|headache|flu|cough|toothache|stomachache|sore \w+|temperature|pain)\b|\bmy \w+ (hurts?|aches?)\b|\bmy (arm|leg|finger|foot|ankle|nose|tooth|back) is\b|\bthrow up\b|\b(dont|not) feel(ing)? (very |so |too )?(well|good)\b'
  like: I hurt my leg. | I think I broke my arm. | I keep sneezing and my throat is sore. | I feel dizzy and sick.
  fit: 0.8
  mood: bad
  act: suffered
  say: 1 Oh no! Please get some rest. | 1 I'm sorry. I hope you feel better soon. | 2 I'm sorry you're not feeling well. It may be worth seeing a doctor. | 3 That sounds thoroughly unpleasant, and I'd consult a doctor if it persists.
  ask: 1 When did it start? | 2 How long have you been feeling like this? | 3 Have the symptoms been gradually improving or deteriorating?
- when: '<AM> (tired|sleepy|exhausted|beat|worn out|busy)\b(?! of)|\bmy (job|work|week) is (so |very |really |too )?busy\b|\b(dont have|do not have|have no) (much |any |enough |free )?time\b'
  like: I couldn't sleep last night. | I have too much work to do. | It has been a long, hard day.
  fit: 0.75
  mood: bad
  act: suffered
  say: 1 Oh, you need a rest. | 1 That is hard. Take it easy. | 2 It sounds as if you could use a proper break. | 3 That sounds utterly draining, and you deserve a chance to recuperate.
  ask: 1 Can you go to bed early today? | 1 Can you rest this weekend? | 2 What's been taking up all your energy? | 3 Is this a temporary situation, or has it become relentless?
- when: '<AM> (nervous|worried|afraid of|scared|anxious|stressed)\b|\bi have (a|an) (\w+ )?(test|exam|interview|presentation)\b'
  fit: 0.75
  mood: bad
  act: suffered
  say: 1 That is not easy, but I think you can do it. | 2 It's natural to feel some pressure about that. | 3 A certain amount of apprehension is perfectly understandable.
  ask: 1 What is the hard part? | 2 What would help you to feel more prepared? | 3 Which aspect do you find most daunting?
- when: '<AM> (sad|lonely|unhappy|upset|depressed|angry|homesick|disappointed|fed up|sick of|tired of)\b|\bi miss\b|^(not (so |very |too )?(good|well|great)|bad|terrible)$'
  like: I had a fight with my friend. | We broke up. | I had a terrible day.
  fit: 0.75
  mood: bad
  act: suffered
  say: 1 I'm sorry. That is a hard feeling. | 1 Oh, I'm sorry to hear that. | 2 I'm sorry, that sounds really difficult. | 3 I'm genuinely sorry, as that sounds rather distressing.
  ask: 1 Do you want to talk about it? | 2 Would it help to tell me what happened? | 3 Would it be helpful to talk through the circumstances?
- when: '<AM> bored\b|\b(its|it is|this is) (so |very |really )?boring\b'
  fit: 0.75
  mood: plan
  say: Then let's do something more fun.
  ask: 1 What is fun for you? | 2 What usually cheers you up? | 3 What would you find more stimulating?
- when: '\bi(ve| have)? (just )?(lost|cant find|cannot find) (?P<thing>my (?!job)\w+)'
  like: Someone stole my bag. | I left my wallet on the bus.
  fit: 0.8
  mood: bad
  act: suffered
  say: Oh no, not $thing! Let's think. | Oh no! I hope you get it back.
  ask: 1 Where did you last see it? | 2 Where do you remember having it last? | 3 Could you retrace your steps and establish where it disappeared?
- when: '\b(?P<thing>(my|the|our) \w+( \w+)?) (is broken|broke|died|broke down|doesnt work|isnt working|is not working|wont (start|work)|stopped working|crashed)\b|\bsomething( is|s)? wrong with\b|\b(machine|computer|car|phone|printer|door|key|card|tv) (wont|doesnt|didnt|isnt|cant)\b'
  fit: 0.72
  mood: bad
  act: suffered
  say: Oh no, I hope we can get $thing working again. | Oh dear. Let's see if it can be fixed.
  ask: 1 When did it go wrong? | 2 What were you doing when it went wrong? | 3 Were there any warning signs beforehand?
- when: '\b(ive been|i was|i got|i have been) (cheated|robbed|fired|hurt|dumped)\b|\bi (failed|missed|forgot|lost|broke|got fired|was late|overslept|made a mistake)\b'
  like: I lost my job. | I did badly on the exam. | I had a car accident. | I can't afford it. | Something awful happened. | I have a big problem. | It was a disappointing experience. | I did something bad and I feel guilty.
  fit: 0.7
  mood: bad
  act: suffered
  say: 1 Oh no, I'm sorry. | 1 Oh, that's too bad. | 2 Oh dear, that must be upsetting. | 3 How unfortunate, and I can appreciate your frustration.
  ask: 1 What will you do now? | 1 What happened? | 2 What are you going to do about it? | 3 Is there any realistic way of remedying the situation?
- when: '\bi(ve| have)? (just |finally )?(passed|won|graduated|got (a new job|the job|a job|promoted|married|engaged|a promotion|accepted))\b|\bim getting married\b|\b(its|is) my birthday\b|\bmy birthday is today\b'
  like: I got a great score on my test. | We are going to have a baby. | Our team won the game.
  fit: 0.8
  mood: good
  act: rejoiced
  say: 1 Wow, congratulations! | 2 Congratulations, that's wonderful news! | 3 Congratulations, that's a tremendous occasion!
  ask: 1 Will you have a party? | 2 How are you going to celebrate? | 3 How do you intend to commemorate it?
- when: '<AM> (happy|excited|glad(?! \w+ \w)|in heaven|lucky|thrilled)\b'
  like: Today is a great day. | This is amazing!
  fit: 0.65
  mood: good
  act: rejoiced
  say: 1 That's great! | 1 I'm happy for you! | 2 That's lovely to hear! | 3 How delightful, and your enthusiasm is infectious!
  ask: 1 What is the best part? | 2 What makes it so special for you? | 3 What makes it so particularly gratifying?
- when: '^(yes )?(it|that) was (so |very |really |a lot of |such )*(fun|great|good|nice|wonderful|amazing|delicious|exciting|interesting|beautiful)$|\b(i|we) (had a (\w+ )?(good|great|nice|wonderful) time|(really )?(enjoyed|loved|liked) it)\b'
  fit: 0.68
  act: rejoiced
  say: 1 I'm glad you liked it. | 2 I'm glad you enjoyed it. | 3 I'm delighted that it proved so enjoyable.
  ask: 1 What was the best part? | 2 Would you do it again? | 3 Which moment was the most memorable?
- when: '\b(its|it is|today is|what a|such a) (so |very |really |a )*(nice|beautiful|fine|lovely|sunny|warm) ?(day|weather|today|outside|morning)\b|\bits sunny\b'
  fit: 0.8
  mood: good
  say: 1 Yes, I love days like this! | 2 It's perfect weather for being outside. | 3 Such glorious weather shouldn't be squandered indoors.
  ask: 1 Will you go out? | 2 How are you going to make the most of it? | 3 How do you propose to take advantage of it?
- when: '(?<!if )(?<!unless )(?<!when )\b(its|it is|today is) (so |very |really |too |getting )*(raining|snowing|rainy|freezing|windy|cloudy|humid|(hot|cold) (today|outside|here|in here))\b|^(its|it is) (so |very |really |too )*(hot|cold)$|\bhow (hot|cold) it is\b'
  fit: 0.8
  say: 1 Oh, it is a good day to stay in. | 2 That sounds like weather for staying indoors. | 3 Those conditions hardly encourage venturing outdoors.
  ask: 1 Do you have to go out today? | 2 Has it changed your plans at all? | 3 Is that typical for the season, or rather exceptional?
- when: '\b(not sure|dont know|do not know|wonder|cant figure out) (about )?how to (<DEED><END>)?|\bi (cant|cannot) (open|get|start|find|log|connect|print|use)\b'
  fit: 0.64
  mood: request
  act: wanted
  say: Don't worry, I can show you how to $thing. | Don't worry, let's look at it together.
  ask: What have you tried so far?
- when: '\bi cant believe\b|\b(unbelievable|incredible)\b'
  fit: 0.56
  act: reported
  say: I know, it's hard to believe that $said! | I know, it's hard to believe! | Yes, it surprised me, too.
  ask: What did you expect?
- when: '^(this|that|it) is (my|your|our|the) \w+( \w+){0,2}$'
  fit: 0.5
  say: Oh, thank you. Let me have a look.
  ask: Is there anything I should know about it?
- when: '\b(im|i am|ive been|we are|were) looking for (<THING><STOP>)?'
  mood: request
  fit: 0.65
  act: wanted
  say: I can help you find $thing. | I can help you look.
  ask: Can you tell me a little more about what you need?
- when: '\bi (want|hope|would like|wanna|d like) to (be|become) <THING><STOP>|\bmy dream is\b'
  fit: 0.7
  mood: good
  act: planned
  say: 1 $Thing! That is a great dream. | 1 That is a great dream. | 2 Becoming $thing is a great goal. | 2 That's a great goal. | 3 That's an admirable ambition.
  ask: 1 Why do you want that? | 2 What first gave you the idea? | 3 What originally inspired that aspiration?
- when: '\b(i|we|id|im|were)( would| am| are)? (really )?(((want|love|like|hope|plan|planning|going) to|will) (go to|visit|travel to|live in|fly to)|going to(?= \w+ (with|next|for|in|on|tomorrow)\b)(?! (go|be|stay|talk|meet|play|work|move|study|eat|travel|come|live|get|leave|start|speak|look|wait|ask|pay)\b)) (?!bed|sleep|work|school|my)<THING><STOP>'
  fit: 0.68
  act: planned
  say: 1 Oh, $thing! Good idea. | 2 I can see why you'd choose $thing. | 3 I can certainly appreciate the appeal of $thing. | That sounds like a good plan.
  ask: 1 What do you want to do there? | 2 What's the first thing you'd do there? | 3 What attracts you to that particular destination?
- when: '\b(id like|i would like|i need|we need|i want|ill have|ill take) (?!to\b|you\b)(?P<thing>(a|an|some|two|the|this) \w+( \w+)?)<STOP>|^(?!yes|no)(a|an|some|one|two|three|the) \w+( \w+){0,2} please$'
  mood: request
  act: wanted
  say: $Thing? Of course, I can get that for you. | Certainly, I'll see to that.
  ask: What kind would you like? | How soon do you need it?
- when: '\b(i need|id like|i want) (you to|my|it)\b|^(please |now |just |go and |go (?=do|get))*((give|bring|get|put|take|turn|close|open|tidy|clean|do(?! not)|go|come|wait|show|send|call|pass|stop|hold|keep|make|check|fill|pick|wash|eat|try|tell|let me)( \w+){1,5}?)<END>|^please\b'
  mood: request
  fit: 0.58
  act: requested
  say: All right, I will. | Of course, right away. | All right, I'll do that.
  ask: Is there anything else?
- when: '^(please )?(dont|do not) (?!forget|worry)\w+'
  fit: 0.58
  act: blamed
  say: All right, I won't. Sorry about that.
  ask: Is everything OK?
- when: '\b(lets|we should|we could|we need to|wed better|id like to invite you)\b'
  mood: plan
  fit: 0.58
  act: invited
  say: Good idea, let's do that. | All right, I'm with you.
  ask: Where do we start? | When shall we do it?
- when: '\b(you should|youd better|you need to|you have to|you must|you ought to|remember to|dont forget)\b'
  mood: plan
  fit: 0.58
  act: told
  say: You're probably right. I'll do that. | Thanks, that's good advice.
  ask: Is there anything else I should know?
- when: '\bi (really )?(dont like|do not like|hate|dislike|cant stand|dont enjoy) (?!to (do|say|tell|ask|bother)\b)<THING><STOP>|\bi (dont|do not) like\b'
  fit: 0.65
  say: 1 OK, no $thing for you! | 2 Fair enough, not everyone enjoys $thing. | 3 You're hardly alone in your aversion to $thing. | That's OK. We all like different things.
  ask: 1 Why not? | 1 What do you like more? | 2 What is it that puts you off? | 3 What exactly do you find so objectionable?
- when: '<I><OFTEN> (like|love|enjoy|prefer) <THING><STOP>'
  act: liked
  say: &liking |
    1 Oh, I like $thing, too!
    1 $Thing? Good choice!
    2 I can see why you like $thing.
    2 Ah, $thing! You have good taste.
    3 I can certainly appreciate the appeal of $thing.
    3 Your enthusiasm for $thing is entirely understandable.
    Good choice!
  ask: &why |
    1 What is the best thing about it?
    1 Is that new for you?
    2 What do you enjoy most about it?
    2 Have you always felt that way?
    3 What originally sparked your enthusiasm?
    3 Has your appreciation evolved over the years?
- when: '\bmy (favou?rite( \w+){1,2}|hobby) is <THING><STOP>|\b(im|i am) (interested in|into|a fan of|a big fan of|crazy about)\b'
  fit: 0.65
  act: liked
  say: *liking
  ask: *why
- when: '\b(im from|i am from|i come from|i live in|i was born in|i grew up in|my hometown is) <THING><STOP>'
  fit: 0.7
  act: reported
  say: 1 Oh, $thing! | 2 Oh, $thing! I'd like to see it one day. | 3 I've always been curious about life in $thing. | I'd like to hear about it.
  ask: 1 What is nice there? | 2 What would you show me first there? | 3 What do outsiders tend to misunderstand about it?
- when: '^(im|i am|i work as) (?P<thing>(an? (\w+ ){0,2})?(student|teacher|nurse|doctor|engineer|worker|designer|driver|cook|chef|manager|programmer|developer|housewife|lawyer|accountant|clerk|farmer|artist|writer|assistant))\b|\bi work (at|in|for|as)\b'
  fit: 0.7
  act: reported
  say: 1 Oh, you are $thing! | 2 Being $thing must keep you busy. | 3 Being $thing must be demanding as well as rewarding. | That must keep you busy.
  ask: 1 Do you enjoy it? | 2 What's the best thing about it? | 3 Which aspect would surprise an outsider?
- when: '\bi(m| am)? (study|studying|learning|major in|majoring in) <THING><STOP>'
  act: habit
  say: 1 Oh, $thing! Good for you. | 2 There's a lot to learn in $thing. | 3 Mastering $thing requires considerable perseverance. | Good for you.
  ask: 1 Is it hard? | 2 What made you choose it? | 3 What motivated you to pursue it?
- when: '<I><OFTEN> (went to|visited|travell?ed to|have been to|stayed in|flew to) (?!bed|sleep|work|school|see|buy|eat|play|watch|my)<THING><STOP>'
  fit: 0.65
  act: did
  say: 1 Oh, you went to $thing! | 2 A visit to $thing sounds interesting. | 3 I'm intrigued to hear about your visit to $thing. | That sounds interesting.
  ask: 1 What did you do there? | 1 How was it? | 2 What do you remember best about it? | 3 Did it live up to your expectations?
- when: '<I><OFTEN> (ate|cooked|baked|drank|had(?= (\w+ ){1,3}for (breakfast|lunch|dinner))) (?!breakfast|lunch|dinner)<THING><STOP>'
  fit: 0.65
  act: did
  say: 1 Mmm, $thing! | 2 Mmm, $thing! Now I'm hungry. | 3 The mere mention of $thing is giving me an appetite. | Now I'm hungry!
  ask: 1 Was it good? | 2 Would you have it again? | 3 Would you recommend it wholeheartedly?
- when: '<I><OFTEN> (bought|buyed|ordered|got(?= a new)) <THING><STOP>'
  fit: 0.65
  mood: good
  act: did
  say: 1 Oh, $thing! Nice. | 2 It's always fun to get $thing. | 3 Acquiring $thing must have been satisfying. | Oh, nice!
  ask: 1 Are you happy with it? | 2 What made you choose it? | 3 Was it an impulse, or a carefully considered decision?
- when: '<I><OFTEN> (watched|saw|read|listened to) <THING><STOP>'
  act: did
  say: 1 Oh, $thing! | 2 I'd like to hear more about $thing. | 3 I'm curious about your impressions of $thing. | Oh, really?
  ask: 1 Did you like it? | 2 What did you think of it? | 3 What struck you most forcefully?
- when: '<I><OFTEN>( can)? (play|played|practi[cs]ed?) <THING><STOP>'
  fit: 0.65
  act: habit
  say: 1 Oh, you play $thing! Cool. | 2 Playing $thing must be a lot of fun. | 3 Playing $thing must demand considerable dedication. | That sounds like fun.
  ask: 1 Are you good at it? | 1 When did you start? | 2 How did you get started? | 3 What sustains your motivation?
- when: '\b(i|we) have (?P<thing>(a|one|two|three|four|\d) (\w+ )?(dogs?|cats?|pupp\w+|kittens?|birds?|rabbits?|brothers?|sisters?|sons?|daughters?|children|kids|baby))\b'
  fit: 0.7
  act: reported
  say: 1 Oh, $thing! How nice. | 2 Life can't be boring with $thing. | 3 Having $thing must make life considerably livelier.
  ask: 1 What do you do together? | 2 What do you enjoy doing together? | 3 How would you characterise the personalities involved?
- when: '\b(im|i am|we are|were) (going|planning) to \w+|\b(im|i am) (going to|thinking (of|about))\b'
  fit: 0.55
  act: planned
  say: 1 That is a good plan. | 2 That sounds like a good plan. | 3 That sounds like a worthwhile undertaking.
  ask: 1 Are you ready for it? | 1 Why do you want to do it? | 2 What do you need to do first? | 3 What prompted that decision?
- when: '\bi (cant|cannot|can not) (?!believe|wait|stand)<DEED><END>|\b(is|are|its) (so |very |too |really )*(difficult|hard)\b'
  fit: 0.56
  say: 1 It is not easy to $thing. | 2 Plenty of people find it hard to $thing. | 1 Yes, that can be hard. | 2 A lot of people find that difficult. | 3 That's a notoriously persistent difficulty.
  ask: 1 What is the hardest part? | 2 What have you tried so far? | 3 What do you regard as the principal obstacle?
- when: '\bi (would |really )?recommend\b|\byou should (try|watch|read|visit|see|listen)\b'
  fit: 0.65
  say: 1 Thank you! I want to try it. | 2 Thanks for the tip! I'll put it on my list. | 3 I'm grateful for the recommendation, and I'll certainly investigate.
  ask: 1 Why is it so good? | 2 What will I like about it? | 3 What sets it apart from the alternatives?
- when: '\bi used to <DEED><END>'
  say: 1 Oh, you used to $thing! | 2 I didn't know you used to $thing. | 3 I had no idea that you used to $thing. | So things have changed for you.
  ask: 1 Do you miss it? | 2 What do you miss about those days? | 3 What prompted the transition?
- when: '\b(ive|i have|weve|we have) (?P<thing>(lived|worked|studied|played|known|been|had)( \w+){0,4} (for|since)( \w+){1,3}?)<END>'
  say: 1 Oh, you have $thing! | 2 So you've $thing. | 3 So you've $thing, which must give you some perspective. | Then you know it well.
  ask: 1 Do you still like it? | 2 What has changed in that time? | 3 How has your attitude evolved over that period?
- when: '\b(his|her|its|their|\w+s) names? (is|are) (?P<thing>\w+( and \w+)?)$'
  fit: 0.65
  say: $Thing? I like that! | What a nice name!
  ask: 1 Does the name have a meaning? | 2 Who chose the name? | 3 Is there a story behind that choice?
- when: '^(its|it is|it was|the (story|book|film|movie) is) about (?P<thing>(a|an|the|two) \w+( \w+)?)<STOP>'
  say: 1 Oh, a story about $thing! | 2 A story about $thing sounds promising. | 3 A story about $thing is an intriguing premise. | That sounds like a good story.
  ask: 1 Who do you like best in it? | 2 What keeps you interested in it? | 3 Does the execution live up to the premise?
- when: '\b(thinking about|wondering|not sure|cant decide) (whether|if)\b'
  fit: 0.62
  say: 1 That is a hard question. | 2 That's a question worth thinking about. | 3 That's a genuinely contentious question.
  ask: 1 What is your answer now? | 2 Which way are you leaning? | 3 Which considerations weigh most heavily with you?
- when: '\b(should|ought to|would (have|need) to|tend to|miss out|the problem is|on the other hand)\b.{12}|^(possibly|perhaps|maybe|true) but\b'
  fit: 0.525
  act: opined
  say: 1 That is a good point. | 2 That's a fair point. | 2 I can see the sense in that. | 3 That's a legitimate concern. | 3 I can't dispute that, though it's easier said than done.
  ask: 1 Do other people think so, too? | 2 Have you seen that for yourself? | 2 What would make it better? | 3 Have you encountered that first-hand? | 3 What would a realistic remedy involve?
- when: '^(i agree|me too|so do i|same here|exactly|thats (right|true)|youre right|i think so( too)?)\b'
  say: 1 We think the same! | 2 I'm glad we agree. | 3 Evidently we're on the same wavelength.
- when: '\b(i think|i (\w+ )?believe|in my opinion|i feel that|i guess|it seems|i dont think|id say)( \w+){3}|\b(it depends|i disagree)\b'
  fit: 0.55
  act: opined
  say: 1 You may be right. | 1 That is a good point. | 2 That's a fair point, and I partly agree. | 2 I hadn't looked at it that way. | 3 That's a persuasive argument, though I can imagine objections. | 3 There's considerable merit in that perspective.
  ask: 1 Why do you think so? | 2 What makes you feel that way? | 2 Can you give me an example? | 3 What evidence would persuade you otherwise? | 3 Which experiences led you to that conclusion?
- when: '^(?P<thing>my <KIN>) \w+'
  fit: 0.5
  say: 1 Oh, tell me more about $thing. | 2 I'd like to hear more about $thing. | 3 I'm intrigued by what you say about $thing.
  ask: 1 What do you think about it? | 2 How do you feel about that? | 3 How has that influenced your own outlook?
- when: '^(luckily|fortunately|thankfully)\b'
  mood: good
  act: rejoiced
  say: 1 Oh, good! | 2 That was lucky! | 3 That must have been an enormous relief.
  ask: 1 Is it all OK now? | 2 Is everything all right now? | 3 Has everything been resolved?
- when: '^(never mind|forget it|it doesnt matter)$'
  say: All right, no problem.
- when: '\b(i see myself|i consider myself|im a \w+ person|i am a \w+ person|im good at|i am good at)\b'
  say: Those are good things to be able to say about yourself.
  ask: Can you give me an example?
- when: '^(yes|yeah|yep|sure|of course|ok|okay)\b|^i (do|am|have|did|can)$'
  fit: 0.5
  say: 1 Oh, good. | 1 Great! | 1 OK! | 2 I thought you might say that. | 2 Oh, really? | 2 That's good to know. | 3 I rather suspected as much.
- when: '^(no|nope|never|not (really|yet|much|often|at all))\b|^i (dont|do not|havent|have never|never|didnt|am not)\b|^(im not|ive never)\b'
  fit: 0.5
  say: 1 That's OK. | 1 I see. That's fine. | 2 Fair enough. | 2 Well, it isn't for everyone. | 3 That's perfectly understandable.
- when: '^(because|cause)\b'
  fit: 0.5
  say: 1 That is a good reason. | 2 That makes a lot of sense. | 3 That's an entirely convincing explanation.
- when: '^(nice|cool|great|good|wow|interesting|i see|haha|lol|oh|thats (nice|great|good|cool|interesting|funny)|sounds \w+)$'
  fit: 0.7
  say: I'm glad you think so. | I think so, too.
- when: '^(maybe |probably |i think |its |it is |usually )?(?!.*\b(i|we|he|she|they|it|you|im|ive|ill|id|youre|this|that|thats|there|dont|let|is|are|was|were)\b)(?P<thing>\w+( \w+){0,4})$'
  fit: 0.46
  say: 1 $Thing? I see. | 1 $Thing? OK! | 2 $Thing? Interesting! | 2 $Thing, then. | 3 $Thing? That's an intriguing answer.
- when: '\b(i hear|i heard|someone told me|they say|ive heard)\b.{0,12}\byou'
  fit: 0.62
  say: Yes, $said! News travels fast. | Yes, that's right! News travels fast.
  ask: Who told you?
- when: '\b(it says|i see|i understand|i know|i notice)\b.{0,12}\byou'
  fit: 0.55
  say: Yes, that's correct.
  ask: What would you like to know about it?
- when: '^(you|youre|youve|your)\b|\byou have$'
  fit: 0.47
  say: Oh, do you think so? You may be right. | Yes, I suppose that's true.
  ask: What makes you say that?
- when: '<BAD>|\boh no\b'
  fit: 0.53
  mood: bad
  act: suffered
  say: 1 Oh, that is not good. | 2 Oh dear, that does sound like a problem. | 3 That does sound thoroughly exasperating.
  ask: 1 What can we do? | 2 What do you think can be done about it? | 3 What would a satisfactory resolution look like?
- when: '\b<GOOD>'
  fit: 0.45
  affirmed: true
  act: rejoiced
  say: 1 That sounds nice. | 1 Oh, that's good. | 2 That does sound good. | 2 I'm glad to hear that. | 3 That sounds genuinely appealing.
  ask: 1 What is the best part? | 2 What stands out most for you? | 3 What makes it so distinctive?
- when: '^<NOUN>'
  fit: 0.44
  act: reported
  say: 1 Oh, I didn't know that about $thing. | 2 I hadn't heard that about $thing. | 2 Thanks for telling me about $thing. | 3 That's an intriguing observation about $thing.
  ask: 1 Can you tell me more? | 2 Could you tell me a bit more? | 2 How do you feel about it? | 3 Could you elaborate on the circumstances?
- when: '\b<NOUN>'
  after: hello
  fit: 0.43
  say: 1 Oh, I see. | 2 I see what you mean. | 3 I appreciate your mentioning it.
  ask: Can you tell me more about $thing?
- when: '.'
  fit: 0.42
  say: |
    1 Oh, I see.
    1 Oh, really?
    1 That's interesting.
    2 I didn't know that.
    2 That's interesting to hear.
    2 I see what you mean.
    3 That's an intriguing observation.
    3 I hadn't considered it from that perspective.
  ask: |
    1 Can you tell me more?
    1 How do you feel about it?
    2 Could you tell me a bit more about that?
    2 How do you feel about that?
    3 Could you elaborate on the circumstances?
    3 What do you consider the main implications?
