# Model-written. Lines known by the form of their clause: kind/subject/tense/verb/remaining words.

# Questions with a question word, about the partner
- form: 'what( \w+){0,3}/partner/(now|ing|will|would)/(eat|have|cook|make|order)/.*breakfast'
  fit: 0.72
  act: asked
  say: I have toast, an egg and green tea.
  ask: What do you have in the morning?
- form: 'what( \w+){0,3}/(partner|both)/(now|ing|will|should)/(eat|cook|order|(make|have|go)(?=/.*(lunch|dinner|supper|tonight|eat|cook)))/'
  fit: 0.72
  act: asked
  say: Fish and rice, I think, with a big salad. | Tomato pasta. It is quick, and I love it.
  ask: What do you feel like eating?
- form: 'what( \w+){0,3}/partner/\w+/(drink|(like|want|have)(?=/to drink))/'
  fit: 0.72
  act: asked
  say: Green tea for me, with no sugar.
  ask: What do you like to drink?
- form: 'what( \w+){0,3}/partner/\w+/listen/'
  fit: 0.72
  act: asked
  say: It's jazz, mostly old piano records.
  ask: What do you listen to?
- form: 'what( \w+){0,3}/partner/\w+/(study|major|learn|teach)/'
  fit: 0.7
  act: asked
  say: History was my subject, and now it's Spanish.
  ask: What would you like to learn?
- form: 'what( \w+){0,3}/partner/\w+/wear/'
  fit: 0.7
  act: asked
  say: Just jeans and my blue sweater.
  ask: Do you think that's smart enough?
- form: 'what( \w+){0,3}/partner/\w+/(buy|get|give|bring)/|what/partner/\w+/(like|want)/.*(christmas|birthday|present|gift)'
  fit: 0.7
  act: asked
  say: A good book and some chocolate.
  ask: What would you choose?
- form: 'what/partner/(ing|past)/(look|search)/(for|at)'
  fit: 0.7
  act: asked
  say: My keys. I thought they were right here.
  ask: Have you seen them?
- form: 'what/partner/(ing|past)/(think|talk|worry|laugh|smile|dream|write|work)/((about|at|on|of)\b|$)(?!.* \w)'
  fit: 0.7
  act: asked
  say: Oh, just my plans for the summer. I want to go to the sea.
  ask: What's on your mind today?
- form: 'what/partner/(ing|past)/do/'
  fit: 0.64
  act: asked
  say: I'm just sorting a few things out before the weekend.
  ask: Would you like to give me a hand?
- form: 'what/partner/(would|will)/(do|go)/'
  fit: 0.64
  act: asked
  say: I'd stay calm, talk it over with a friend, and then decide.
  ask: What would you do?
- form: 'what/partner/now/do/.'
  fit: 0.64
  act: asked
  say: I usually go for a walk, or sit down with a book and some tea.
  ask: What do you do?
- form: 'what/partner/(now|would)/(want|need|like)/(to do.*)?$'
  fit: 0.64
  act: asked
  say: Nothing much, just a cup of tea and a good talk.
  ask: What would you like?
- form: 'what/partner/\w+/(like|love|enjoy)/(most |best )?about'
  fit: 0.72
  act: asked
  say: What I like about $noun is that there's always something new. | There's always something new, and I never get bored.
  ask: What do you like about it?
- form: '(what|which) (qualit|skill|character|trait)\w*'
  fit: 0.66
  act: asked
  say: Honesty comes first for me, and then being a good listener.
  ask: What would you add?
- form: '(what|which) size/(partner|thing)'
  fit: 0.72
  act: asked
  say: Medium is usually right.
  ask: Do you have that size?
- form: '(what|which) colou?r'
  fit: 0.7
  act: asked
  say: Dark blue, I think.
  ask: Do you like that color?
- form: '(what|which) (floor|room|gate|platform|line|bus|train|number|exit|seat|counter|window)\b'
  fit: 0.7
  mood: request
  act: way
  say: It's number three. Just follow the signs.
  ask: Shall I show you?
- form: '(what|which) (season|month)\b'
  fit: 0.7
  act: asked
  say: Autumn, around October, when the air is cool.
  ask: How about you?
- when: '\bwhat(s| is) your (phone |cell |telephone |mobile |room |account )?(number|address|email)\b'
  fit: 0.75
  mood: service
  act: served
  say: Let me write it down for you, so there's no mistake.
  ask: Do you have a pen?
- form: '(when|what time)/partner/now/(get|wake|leave|start|go/to (work|school))'
  fit: 0.68
  act: asked
  say: $So at about seven. | At about seven in the morning.
  ask: Is that early for you?
- form: '(when|what time)/partner/now/(go/to (bed|sleep)|sleep)'
  fit: 0.68
  act: asked
  say: At about eleven, after a few pages of my book.
  ask: Is that late for you?
- form: '(when|what time)/partner/now/'
  fit: 0.62
  act: asked
  say: $So in the evening, at about six. | In the evening, at about six.
  ask: How about you?
- form: '(when|what time|how long ago)/partner/(past|perfect)/'
  fit: 0.62
  act: asked
  say: $So not long ago, just last week. | Not long ago, just last week.
  ask: Didn't I tell you?
- form: '(when|what time|how soon|what day)/(partner|both|learner)/'
  fit: 0.62
  mood: plan
  act: arranged
  say: Tomorrow morning, at about ten.
  ask: Does that work for you?
- form: '(when|what time|how soon)/\w+/(now|will|ing|can|should|would)/'
  fit: 0.6
  mood: request
  act: timed
  say: $So at half past ten, I believe. | At half past ten, I believe.
  ask: Does that give you enough time?
- when: '\bwhat(s| is) the (\w+ ){1,2}time\b'
  fit: 0.62
  mood: request
  act: timed
  say: It's half past ten, I believe.
  ask: Does that give you enough time?
- form: 'where/partner/(past|perfect)/'
  fit: 0.6
  act: asked
  say: In town, at a little place near the station.
  ask: Do you know that part of town?
- form: 'where/partner/(will|would|ing|now/want)'
  fit: 0.6
  act: asked
  say: Somewhere quiet by the sea, I hope.
  ask: Where would you go?
- form: 'where/partner/'
  fit: 0.6
  act: asked
  say: Near my home, just by the river.
  ask: How about you?
- form: 'where/(person|name)/(now|ing|past)/'
  fit: 0.64
  mood: unsure
  act: unknown
  say: I'm not sure $wh. Try the office next door. | I haven't seen them today. Try the office next door.
  ask: Is it important?
- form: 'where/learner/(can|should|now|may)/(?!be)'
  fit: 0.66
  mood: request
  act: way
  say: You can $base just down the hall, on the left. | There's a place just down the hall, on the left.
  ask: Shall I show you?
- form: 'where/both/'
  fit: 0.62
  mood: plan
  act: arranged
  say: How about the little place by the station? It's easy to find.
  ask: Is that near enough for you?
- form: 'who/partner/\w+/\w+/.*\bwith\b|who/partner/\w+/(talk|call|wait|meet|write|see|visit)/'
  fit: 0.62
  act: asked
  say: My sister. We're very close.
  ask: Who are you closest to?
- form: 'why not/partner/now/(like|want|eat|enjoy)/'
  fit: 0.74
  act: asked
  say: There's nothing wrong with it. It's just not my taste.
  ask: Do you like it, then?
- form: 'why not/partner/(past|ing|perfect|can|now/be)'
  fit: 0.66
  act: blamed
  say: I've been so tired and busy this week. I'm sorry about that.
  ask: Is it too late to put it right?
- form: 'why/partner/(now|ing)/(be/.*(happy|excited)|smile|laugh)'
  fit: 0.74
  act: asked
  say: I've had some good news. My sister is coming to stay!
  ask: Can you tell?
- form: 'why/partner/(now|ing)/(be/.*(sad|tired|upset|angry|quiet|worried|nervous)|cry|look)'
  fit: 0.7
  act: cared
  say: I slept badly, and it's been a long day.
  ask: Does it show that much?
- form: 'why/partner/'
  fit: 0.61
  act: asked
  say: $So because it seemed like a good idea, and I enjoy it. | It seemed like a good idea, and I enjoy it.
  ask: Would you do it differently?
- form: 'why( not)?/'
  fit: 0.58
  mood: unsure
  act: unknown
  say: I've been wondering $wh, too. There must be a reason. | I've been wondering about that, too. There must be a reason.
  ask: What's your best guess?
- form: 'how often/'
  fit: 0.62
  act: asked
  say: $So about twice a week. | About twice a week.
  ask: Is that a lot, do you think?
- form: 'how long/\w+/perfect/'
  fit: 0.64
  act: asked
  say: $So for about three years. | For about three years now.
  ask: Does that seem long to you?
- form: 'how long/\w+/\w+/(stay|keep|be/(away|here|there|in)|go/to (stay|be))'
  fit: 0.64
  act: asked
  say: For about two weeks.
  ask: Is that long enough, do you think?
- form: 'how far/'
  fit: 0.64
  mood: request
  act: way
  say: It's about two kilometers, so twenty minutes on foot.
  ask: Do you want to walk, or take the bus?
- form: 'how many[\w ]*/partner/'
  fit: 0.62
  act: asked
  say: Just two.
  ask: Is that more than you expected?
- form: 'how much \w[\w ]*/partner/|how much/partner/\w+/(want|need|like|spend|pay|have)'
  fit: 0.62
  act: asked
  say: Not very much. A little is enough for me.
  ask: How much would you suggest?
- form: 'how old/(?!partner)'
  fit: 0.62
  mood: unsure
  act: unknown
  say: I don't know exactly $wh, but older than you'd think. | Older than you'd think, but I don't know exactly.
  ask: What's your guess?
- form: 'how/partner/\w+/(get/(along|on)|do/(in|at|with|on))'
  fit: 0.7
  act: asked
  say: Quite well, thanks. It was hard at first, but it's getting easier.
  ask: How are things with you?
- form: 'how/partner/\w+/(spell|pronounce|say)/'
  fit: 0.7
  mood: unsure
  say: I can look up a word for you. Just ask me what it means.
  ask: Which word is it?
- form: 'how/partner/\w+/(get|go|come|travel)/(to|here|there|home)'
  fit: 0.68
  act: asked
  say: By bike, or by bus when it rains.
  ask: How do you get around?
- form: 'how/(both|learner)/(can|should|now|will)/(improve|develop|make|increase|reduce|solve|deal|stop|keep|save|become|learn|avoid|win|sell|prepare|find|get/(a|better|more|rid))'
  fit: 0.64
  mood: plan
  act: advised
  say: To $base, I'd set one clear goal and take one small step first. | I'd set one clear goal and take one small step first.
  ask: What has been tried so far?
- form: 'what[\w ]*/(both|learner)/(should|can|now/(need|have))(?!/do/for me)'
  fit: 0.6
  mood: plan
  act: advised
  say: It depends on what matters most to you, but I'd go for the simplest choice first.
  ask: What are the choices?
- form: 'what/thing/\w+/be/like$|how/(thing|name|person)/(now|past)/be/$'
  fit: 0.61
  act: asked
  say: Very nice, and better than I expected.
  ask: Have you heard anything about it?
- when: '\bwhat(s| is| are) the (most popular|best|most famous|main|favou?rite) '
  fit: 0.55
  say: $taste
  act: asked
  ask: What is popular where you live?
- form: '(wh|how)[\w ]*/partner/'
  fit: 0.525
  act: asked
  say: I haven't really decided $wh. | I'd have to think about $wh.
  ask: What would you suggest?
- form: '(wh|how)'
  fit: 0.52
  mood: unsure
  act: unknown
  say: I'm not sure $wh, but we can find out. | I don't know $wh, I'm afraid. | I'm not sure, but we can find out.
  ask: Who could we ask? | Do you need to know right now?

# Questions that take yes or no
- form: 'if( not)?/partner/(can|will|would)/(come|join|go|take/part|meet|stay|attend|dance|make/it)'
  fit: 0.66
  mood: plan
  act: invited
  say: Yes, I'd love to $base. | Yes, I'd love to.
  ask: What time is good for you? | Where shall we meet?
- form: 'if not/partner/(will|can)/(have|take|try|sit)'
  fit: 0.64
  mood: service
  act: offered
  say: Thank you, I'd love to.
  ask: Are you sure it's no trouble?
- form: 'if/partner/(can|will|would)/(?!like|be/|mind|care|believe|imagine|guess|tell|recommend|suggest|say|prefer|make/out|hear|see/|go/to|\w+/.*(advice|idea)|describe|explain/wh)\w+/'
  when: '<CAN>'
  fit: 0.62
  mood: request
  act: requested
  say: Sure, I can $base. | Of course, I'll $base. | Of course, I'd be glad to.
  ask: Do you need it right now? | Is there anything else you need?
- form: 'if/(learner|both)/(can|may)/(?!help|ask)'
  fit: 0.61
  mood: request
  act: allowed
  say: Yes, of course you can $base. | Yes, of course. That's no problem.
  ask: Is there anything else you need?
- form: 'if/learner/(should|now/(need|have/to))'
  fit: 0.64
  act: advised
  say: Yes, I think $so, if it feels right to you. | Yes, I think so, if it feels right to you.
  ask: What's holding you back?
- form: 'if( not)?/partner/perfect/(?!be/to|hear)'
  fit: 0.62
  act: polled
  say: No, I haven't $done yet, but I'd like to soon. | Not yet, but I'd like to soon.
  ask: Have you?
- form: 'if/partner/(ing|will)/(try|kid|joke|lie|cry|go/(crazy|mad))'
  fit: 0.66
  act: blamed
  say: No, of course not! I didn't mean it that way.
  ask: Does it really look like that?
- form: 'if/partner/\w+/(be/(\w+ )?(angry|mad|crazy|sick|ill|lost|afraid|scared|drunk|upset|hurt|bored|nervous|worried|cold)|smoke|forget|break|lose|steal|hate|hurt|feel/(\w+ )?(sick|bad|ill))'
  fit: 0.64
  act: cared
  say: No, not at all. Don't worry about me.
  ask: What made you think so?
- form: 'if/partner/now/believe/in'
  fit: 0.7
  act: polled
  say: I'm not sure about $noun. I like to keep an open mind. | I'm not sure. I like to keep an open mind.
  ask: Do you?
- form: 'if not/partner/(past|ing|now)/(?!think|be/)'
  fit: 0.6
  act: polled
  say: Yes, $so, or at least I meant to. | Yes, $short, or at least I meant to.
  ask: Is something wrong?
- form: 'if/partner/(past|now/be/here)(?!/(see|hear|have))'
  when: '\b(the|your|it|here)\b'
  fit: 0.59
  say: Yes, $so. | Yes, $short.
  ask: Is there anything else you'd like to check?
- form: 'if( not)?/partner/(now|past|ing|will)/(?!know|think|have/|want|need|like|remember|see/|hear)'
  fit: 0.585
  act: polled
  say: Yes, $so. | Yes, $short.
  ask: How about you?
- form: 'if( not)?/partner/\w+/remember/'
  fit: 0.62
  act: asked
  say: Yes, I remember $noun well. | Yes, I remember it well.
  ask: What made you think of it?
- form: 'if/partner/now/know/(?!how|wh)'
  fit: 0.6
  act: asked
  say: I know $noun a little, but not well. | Only a little, I'm afraid.
  ask: What can you tell me?
- form: 'if/partner/past/have/'
  fit: 0.585
  act: polled
  say: Yes, $so. | Yes, I did.
  ask: How about you?
- form: 'if/there/\w+/be/.*(wrong|problem|trouble|matter)'
  fit: 0.64
  act: cared
  say: No, nothing serious. It's just been a long day.
  ask: Do I look worried?
- form: 'if/there/'
  fit: 0.585
  mood: request
  act: checked
  say: Yes, $so. | Yes, $short.
  ask: Would you like the details?
- form: 'if( not)?/\w+/\w+/be/(\w+ )?(dangerous|wrong|broken|bad|serious|expensive|far|late|difficult|hard|heavy|spicy|painful)\b'
  fit: 0.6
  mood: request
  act: checked
  say: No, not very. I wouldn't worry about it.
  ask: Does that put your mind at rest?
- form: 'if( not)?/(thing|name|person)/'
  fit: 0.57
  act: checked
  say: Yes, as far as I know, $so. | Yes, I believe $so. | Yes, I believe $short. | Yes, as far as I know.
  ask: Is that what you were hoping? | Does that help?
- form: 'if/(learner|both)/'
  fit: 0.56
  act: checked
  say: Yes, I think $so. | Yes, I think $short.
  ask: Is that what you were hoping?

# Orders and advice
- form: 'orders/\w+/\w+/(look|check/out|listen|see|watch/(this|that)|smell|taste)'
  fit: 0.64
  mood: good
  act: shown
  say: Oh wow, $noun! I see what you mean. | Oh wow, I see what you mean!
  ask: What do you like most about it?
- form: 'orders/\w+/\w+/(?!thank|excuse|let|guess|welcome|like|love|think|want|hope|sound|be/|pardon|tell/me about)'
  fit: 0.59
  mood: request
  act: requested
  say: All right, I'll $base. | All right, I'll do that.
  ask: Is there anything else?
- form: 'says/partner/(should/|now/(need|have)/to )'
  fit: 0.6
  mood: plan
  act: told
  say: You're right, I should $base. | You're right. I'll do that.
  ask: Is there anything else I should know?
- form: 'denies/partner/(should|can|may)/|denies/partner/now/be/(allowed|supposed)'
  fit: 0.62
  act: blamed
  say: Oh, I'm sorry. I didn't know that $said. | Oh, I'm sorry. I didn't know.
  ask: What should I do instead?
- form: 'says/both/should/(?!talk/about)|says/both/now/(need|have)/to '
  fit: 0.61
  mood: plan
  act: invited
  say: Good idea, let's $base. | Yes, I agree. Let's $base. | Good idea, I'm with you.
  ask: Where do we start? | Shall we do it now?
- form: 'if( not)?/both/(should|can|now)/'
  when: '\b(shall|can|could|why dont) we\b'
  fit: 0.62
  mood: plan
  act: invited
  say: Yes, let's $base. | Yes, good idea.
  ask: Shall we do it now?

# About the partner
- form: '(says|denies)/partner/'
  when: '\b(stepped|broke|forgot|lied|never|always|wrong|frightened|scared|hurt|promised|late|mistake|lazy|rude|noisy|fault|too (much|fast|loud|slow\w*)|didnt|havent)\b'
  fit: 0.56
  act: blamed
  say: Oh, I'm so sorry. You're right, and I'll be more careful.
  ask: How can I make it up to you?
- form: 'says/partner/'
  when: '\b(good|great|well|best|kind|nice|clever|smart|excellent|wonderful|amazing|beautiful|talented|helpful|right|thinner|younger)\b'
  fit: 0.56
  mood: good
  act: praised
  say: Thank you! It's kind of you to say so.
  ask: Do you really think so?
- form: '(says|denies)/partner/'
  fit: 0.52
  act: asked
  say: Yes, that's right, $said. | Yes, that's right.
  ask: How did you know?

# The learner's news
- form: 'says/(learner|both)/(would/like|now/(want|need|wish))/to (?!tell|say|talk|speak|thank|invite|introduce|welcome|be |become|go |visit|travel|live|learn|study|see |try|meet|play|eat|watch|sleep|know|ask)'
  fit: 0.61
  mood: request
  act: wanted
  say: Certainly, I can help you $base. | Certainly, I can help with that.
  ask: Can you give me a few details? | When would you like to do it?
- when: '\b(like|want|need) to (know|ask|hear|find out|learn) (\w+ ){0,4}about\b|\b(come|calling|here) (to \w+ )?about\b|\bsome information\b|\b(a few|some) questions\b'
  question: false
  fit: 0.66
  mood: request
  act: wanted
  say: Of course, I'll tell you all I can.
  ask: What would you like to know first?
- when: '\bcalling to (see|ask|check|confirm|find out)\b|\b(want|like) to (make sure|confirm|check on)\b'
  fit: 0.68
  mood: request
  act: wanted
  say: Thanks for checking. Let me look that up for you now.
  ask: Can I have your full name?
- form: 'says/(learner|both)/(would/like|now/(want|need))/(?!to |you|it)'
  fit: 0.61
  mood: request
  act: wanted
  say: Of course, let's find you $noun. | Of course, I can help with that.
  ask: What kind do you have in mind? | How soon do you need it?
- form: 'says/(learner|both)/\w+/(bring|send|finish|prepare|fix|book|order)/.*\byou'
  fit: 0.62
  mood: service
  act: offered
  say: Oh, thank you for $noun. That's a big help. | Oh, thank you. That's a big help.
  ask: Was it a lot of trouble?
- form: 'says/(learner|both)/now/(like|love|enjoy|prefer)/'
  fit: 0.61
  act: liked
  say: 1 Oh, I like $noun, too! | 2 I can see why you like $noun. | 3 I can certainly appreciate the appeal of $noun. | Oh, me too!
  ask: 1 What is the best thing about it? | 2 What do you enjoy most about it? | 3 What originally sparked your enthusiasm?
- form: 'says/(learner|both)/(will/(?!be/)|(now|ing|would)/(plan|hope|want|like|decide|intend)/to |ing/think/(of|about) \w+ing|perfect/decide)'
  fit: 0.595
  act: planned
  say: 1 Oh, it will be good to $base! | 2 I hope you get to $base. | 3 I sincerely hope you manage to $base. | 1 That is a good plan. | 2 That sounds like a good plan. | 3 That sounds like a worthwhile undertaking.
  ask: 1 Are you ready for it? | 2 What do you need to do first? | 3 What prompted that decision?
- form: 'says/learner/(should/|now/(need|have)/to )'
  fit: 0.58
  act: planned
  say: I hope it's not too much trouble to $base. | I hope that goes smoothly.
  ask: 1 Can I help? | 2 Is there anything I can do to help? | 3 Is there anything I could do to lighten the burden?
- form: '(says|denies)/'
  when: '<BAD>'
  fit: 0.57
  mood: bad
  act: suffered
  say: 1 Oh no, I'm sorry that $said. | 2 I'm sorry to hear that $said. | 3 It's most unfortunate that $said. | 1 Oh no, that is not good. | 2 Oh dear, I'm sorry to hear that. | 3 That does sound thoroughly unfortunate.
  ask: 1 Can I help? | 1 What will you do now? | 2 Is there anything I can do? | 2 What do you think can be done? | 3 Is there any realistic way of remedying the situation?
- form: 'denies/(learner|both|person|name|thing)/(can|will|perfect|past|ing)/(?!believe|wait)'
  fit: 0.54
  mood: bad
  act: suffered
  say: 1 Oh, it's too bad that $said. | 2 It's a pity that $said. | 3 It's regrettable that $said. | Oh, that's a pity.
  ask: 1 What is the problem? | 2 What got in the way? | 3 What has been the principal obstacle?
- form: 'says/(thing|name)/(now|past)/(be|look|taste|smell|sound)/(\w+ ){0,3}<GOOD>'
  when: '^(?!my|our)(\w+ )?(this|that|these|those|the|its|it|thats|what)\b'
  fit: 0.55
  mood: good
  act: shown
  say: Yes, I agree, $said! | You're right, $said. | Yes, I think so too!
  ask: 1 What do you like best about it? | 2 What stands out most for you? | 3 What makes it so distinctive?
- form: 'says/'
  when: '\b<GOOD>|\b(finally|at last|success\w*|better now|on sale|holiday|day off|a raise)\b'
  fit: 0.54
  mood: good
  act: rejoiced
  say: 1 I'm happy that $said! | 2 I'm glad to hear that $said. | 3 I'm delighted to hear that $said. | 1 Oh, that's great! | 2 That's good to hear! | 3 How very gratifying!
  ask: 1 What is the best part? | 2 What are you most pleased about? | 3 What do you find most gratifying about it?
- form: '(says|denies)/(?!partner)'
  when: '\b(i (really |firmly )?(think|believe|feel that|guess)|in my opinion|should|nowadays|these days|people|everyone|important)\b'
  fit: 0.56
  act: opined
  say: 1 Yes, I also think $said. | 2 I agree that $said, at least most of the time. | 3 I'm inclined to agree that $said, though there are exceptions. | 1 You may be right. | 2 That's a fair point. | 3 There's considerable merit in that.
  ask: 1 Why do you think so? | 2 What made you think about it? | 3 Which experiences led you to that conclusion?
- form: 'says/(learner|both)/(past|perfect)/(?!be/|have/$)'
  fit: 0.545
  act: did
  say: 1 Oh, I didn't know $said! | 2 I'd love to hear how it felt to $base. | 3 I'm curious what it was like to $base. | Oh, really?
  ask: 1 How was it? | 2 How did it go? | 3 Did it live up to your expectations?
- form: 'says/(learner|both)/ing/(call|come|write|consider|wonder|drop)'
  fit: 0.56
  mood: request
  say: Thanks for getting in touch about $noun. I can help with that. | Thanks for getting in touch. I can help with that.
  ask: Can you give me the details?
- form: 'says/(learner|both)/ing/'
  fit: 0.54
  act: planned
  say: Good luck with $ing! | I hope it goes well.
  ask: 1 How is it going? | 2 How is it going so far? | 3 How is that progressing?
- form: 'says/(learner|both)/now/(?!be/|have/|think|hope|know|feel|see|mean|wonder|wish|suggest)'
  fit: 0.535
  act: habit
  say: 1 It is good to $base. | 2 I can see why you $base. | 3 I can appreciate why you $base. | That sounds good.
  ask: 1 Do you enjoy it? | 2 How did you get into that? | 3 Has that become something of a ritual?
- form: 'says/(learner|both)/now/(hope|wish)/'
  fit: 0.55
  act: opined
  say: I hope so too. Let's keep our fingers crossed.
  ask: How likely do you think it is?
- form: 'denies/learner/now/(know|understand|see|remember|be/sure)'
  fit: 0.55
  mood: request
  act: wanted
  say: That's all right. Let's work it out together.
  ask: Which part is not clear?
- form: '(says|denies)/(person|name)/'
  fit: 0.53
  act: reported
  say: 1 Oh, I didn't know $said! | 2 I had no idea that $said. | 3 I hadn't realised that $said. | Oh, really? That's news to me.
  ask: 1 How do you feel about it? | 2 How do you feel about that? | 3 What do you make of that?
- form: '(says|denies)/(learner|both)/'
  fit: 0.52
  act: reported
  say: 1 Oh, I didn't know $said. | 2 Thanks for telling me that $said. | 3 I hadn't realised that $said.
  ask: 1 Are you happy about that? | 2 How do you feel about that? | 3 How does that suit you?
- form: '(says|denies)/'
  fit: 0.515
  act: reported
  say: 1 Oh, I didn't know $said. | 2 I hadn't noticed that $said. | 3 I hadn't realised that $said.
  ask: 1 Is that good or bad? | 2 Is that a good thing, do you think? | 3 What do you make of that?
