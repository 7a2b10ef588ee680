# Model-written. Questions by their form, for when no scene fits. The first that matches is used.
- when: '^(and |so )?((how|what) about (you|yourself)|you|yourself|and yours)$|\b(and|how about|what about) you$'
  fit: 0.9
  act: asked
  say: $own
- when: '^(and |so )?(how|what) about you$|\band you$'
  fit: 0.8
  act: asked
  say: I'm fine, thanks for asking. | Much the same for me, thanks.
- when: '\byour favou?rite\b|\bwhat (kind of |type of |sort of )?\w+ do you (like|enjoy|love|play|listen|watch|prefer)\b|\bdo you have a favou?rite\b'
  fit: 0.7
  act: asked
  say: $taste
  ask: How about you? | What's your favorite?
- when: '^(so |and )?what do you (like|love|enjoy)$'
  act: asked
  say: I love cats, jazz and long walks.
  ask: How about you?
- when: '\bfavou?rite colou?r\b|\bwhat colou?r do you\b'
  fit: 0.8
  act: asked
  say: I like blue, like the sea.
  ask: How about you?
- when: '\byour favou?rite <THING><END>'
  act: asked
  say: It's hard to choose just one $thing! It changes every week. | It's hard to choose just one!
  ask: What's yours?
- when: '\b(prefer|like|like better|like more|rather|better|want) <THING> or \w+'
  fit: 0.7
  act: asked
  say: I'd choose $thing, but it's close. | For me, it's $thing. | I'd take the first one.
  ask: Which would you choose?
- when: '^(so |and )?do you (like|enjoy|love) <DEED><END>'
  fit: 0.68
  act: polled
  say: Yes, I do like $thing. | Yes, I really enjoy $thing. | Yes, I do, very much.
  ask: How about you? | Do you?
- when: '\b(would you like|do you want|would you care|wanna|want) to (?P<thing>(go|come|join|hang|play|watch|eat|dance|meet|have (lunch|dinner|coffee)|see a)( \w+){0,5}?)(?:$| with (me|us)\b| (and|or|tonight|tomorrow|this|on|next)\b)'
  mood: plan
  act: invited
  say: Yes, I'd love to! | That sounds great. Count me in! | I'd like that very much, thank you.
  ask: What time is good for you? | Where shall we meet?
- when: '\b(like|want|care) to (try|see|have|take|look)\b'
  mood: service
  fit: 0.61
  act: offered
  say: Yes, please. I'd like that.
  ask: Can you tell me a little about it?
- when: '\b(shall we|why dont we|why not|(how|what) about (\w+ing|a|an|some)|do you feel like|wanna)\b'
  question: true
  mood: plan
  fit: 0.59
  act: invited
  say: Good idea, I'm happy with that. | Yes, let's do that. | That sounds good to me.
  ask: When shall we start? | What do we need for it?
- when: '\b(what|where) (shall|should|can) we (do|go)\b'
  mood: plan
  fit: 0.75
  act: arranged
  say: We could go for a walk and then get something to eat. | Let's find a quiet café and decide there.
  ask: How does that sound?
- when: '\b(when|what time) (shall|should|can|do|will|are) we\b'
  mood: plan
  act: arranged
  say: Tomorrow at ten would be good for me.
  ask: Does that work for you?
- when: '(?<!what )(?<!how )(?<!one )(?<!kind )\b(would you like|do you want|would you care for|do you need) (?!to\b|me\b)<THING><STOP>'
  mood: service
  act: offered
  say: Yes, please. $Thing would be great. | Yes, please. That's kind of you.
  ask: Are you sure it's no trouble?
- when: '^(would you like|do you want) (me )?to\b|^shall i\b'
  mood: service
  act: offered
  say: Yes, that would be great, thank you.
  ask: Is now a good time?
- when: '^(how|what|which|when|where)( \w+){0,3} (would you (like|prefer)|do you want)\b'
  mood: service
  say: Something simple, please, and not too expensive.
  ask: What do most people choose?
- when: '\b(recommend|suggest)\b'
  fit: 0.63
  act: asked
  say: $taste
  ask: Is that your kind of thing?
- when: '\b(can|could|would) you (please )?(recommend|suggest)\b|\b(any|an) (good )?(advice|suggestions?|ideas?|tips)\b|\bsome advice\b|\bwhat (should|can|shall) i do\b|\bwhat do you (recommend|suggest)\b'
  fit: 0.625
  act: advised
  say: I'd start with something simple, and see how it goes. | I'd compare two or three choices before deciding.
  ask: What matters most to you? | What have you tried so far?
- when: '\bhow (do|can|should) (i|we|you) (?!think|like|feel|find|know)<DEED><END>|\bhow to \w+'
  mood: request
  fit: 0.58
  act: wanted
  say: It's not hard to $thing. I can take you through it step by step. | It's not hard. I can take you through it step by step.
  ask: Have you tried it before? | Which part is giving you trouble?
- when: '\b(tell me|know|say) (something |anything |more |a little |much )?about <THING><END>'
  mood: unsure
  say: I only know a little about $thing, but I'm happy to talk about it. | I only know a little about that, but I'm happy to talk about it.
  ask: Which part interests you?
- when: '\bdifferences? between\b'
  mood: unsure
  say: They are close, and I think it's mostly about when you use each one.
  ask: Where did you come across them?
- when: '\b(can|could) you (?P<thing>(play|swim|cook|drive|speak|sing|dance|ski|draw|ride|manage|use|type|skate)( \w+){0,2})$'
  fit: 0.68
  act: polled
  say: Yes, I can $thing, but not very well.
  ask: Can you?
- when: '\b(would|do) you mind\b(?! telling)'
  mood: request
  act: requested
  say: Not at all. That's no trouble.
  ask: Is there anything else you need?
- when: '^<MAY> (have|get|see|look at|take a look at) <THING><STOP>'
  mood: request
  act: allowed
  say: $Thing? Yes, of course. | Of course you can.
  ask: Is there anything else you need?
- when: '<MAY>\b|^is it (ok|okay|all right|possible)\b'
  mood: request
  act: allowed
  say: Yes, of course. That's no problem.
  ask: Do you need any help with that?
- when: '\bhave you (ever )?been to <THING><STOP>'
  fit: 0.7
  act: polled
  say: I haven't been to $thing yet, but I'd love to go. | Not yet, but I'd love to go.
  ask: Have you been there? | What is it like?
- when: '\b(have you heard|did you hear|do you know|did you know) (about|of|that)\b'
  say: No, that's news to me.
  ask: Can you tell me more?
- when: '^(so |and )?did you (enjoy|like|have (a good|a nice|fun)|sleep)\b'
  act: asked
  say: Yes, I did, very much. Thanks for asking.
  ask: How about you?
- when: '^(so |and )?did you (see|watch|hear|read)\b'
  say: No, I missed it.
  ask: What was it like?
- when: '^(so |and )?(did|do|are|is|was|will)\b.* or (did|do|are|is|was|will|a|an|by|the) '
  fit: 0.62
  say: The first one, I think.
  ask: Why do you ask?
- when: '\bhow (was|did|were) (?P<thing>(your|the)( \w+){1,2}?)( go)?<END>'
  fit: 0.7
  act: asked
  say: I really enjoyed $thing, thank you. | It went well, thanks. I was tired afterwards, but happy.
  ask: What's new with you? | And how have things been for you?
- when: '\b(hows|how is|how are) (?P<thing>(your|the)( \w+){1,2}?)( going| doing| coming)?<END>'
  act: asked
  say: Very good so far, thanks for asking.
  ask: How are things with you?
- when: '\bhow (do|did) you like (<THING><STOP>)?'
  fit: 0.65
  act: asked
  say: I like $thing very much. | Very much, thank you.
  ask: How about you?
- when: '\b(what do you think (of|about)|how do you (feel about|find)|how do you think of|your (opinion|take|view|thoughts) (of|on|about)) (<THING><STOP>)?|\bwhat do you think$|\byour (opinion|take|view)$'
  fit: 0.65
  act: asked
  say: On the whole I like $thing, but nothing is perfect. | I have a good feeling about $thing, so far. | On the whole I like it, but nothing is perfect.
  ask: What do you think? | Do you see it the same way?
- when: '^(so |and |but )?(do you think|dont you think|do you agree|do you believe)|\b(dont you think|do you agree)$'
  act: asked
  say: Yes, I think $so, but it depends a little. | I think so, but it depends a little on the situation. | Probably, yes, but I can see both sides.
  ask: How do you see it? | What makes you ask?
- when: '^do you (have|sell|carry|serve|offer) (?!to\b)(any )?(<THING><STOP>)?|^have you got\b'
  say: Yes, $so. | Yes, I do have $thing. | Yes, I do.
  ask: What exactly do you have in mind? | Would you like to see?
- when: '\bwhere(s| is| are| can i (find|get|buy)| did i (put|leave)) (?P<thing>my \w+( \w+)?)<END>|\b(have you seen|did you see) my\b'
  fit: 0.7
  mood: unsure
  say: I haven't seen $thing. Try the table by the door. | I'm not sure. Try the table by the door.
  ask: Where did you last have it?
- when: '\bwhere(s| is| are| can i (find|get|buy)) ((?P<thing>(the|a|an|some) \w+( \w+)?)<STOP>|(the|a|an|some) )|\bwhere (can|do|should) (i|we)\b|\b(me|know) where (\w+ ){1,4}(is|are)\b'
  mood: request
  act: way
  say: You'll find $thing just over there, on the left. | Try just over there, on the left.
  ask: Shall I show you?
- when: '\bwhere did you (get|buy|find)\b'
  say: At a little shop near the station.
  ask: Would you like to go there?
- when: '\bhow long (have|did) you\b'
  act: asked
  say: About three years, I think.
  ask: How about you?
- when: '\bhow (long|far)\b'
  mood: request
  say: Not too long. About an hour, I think.
  ask: Is that all right for you?
- when: '\bhow many\b'
  fit: 0.51
  mood: unsure
  say: Three or four, I think, but I'm not sure.
  ask: How many did you expect?
- when: '^(so |and )?(when|whens)\b'
  fit: 0.51
  mood: unsure
  say: Quite soon, I think, but I don't know exactly when.
  ask: When would suit you?
- when: '\bwhat time\b'
  fit: 0.51
  mood: unsure
  say: Around seven, I think, but I'm not sure.
  ask: Is that a good time for you?
- when: '^(so |and |but )?why( not| is that)?$|\bwhy do you (like|love|want|think)\b'
  act: asked
  say: It just makes me feel good, I think. | It's hard to explain. It has always been that way for me.
  ask: Is it different for you?
- when: '\bwhy dont you\b'
  mood: plan
  act: told
  say: That's a good idea. Maybe I will.
  ask: Has it worked for you?
- when: '\b(why|how come)\b'
  mood: unsure
  fit: 0.56
  act: unknown
  say: That's a good question. I'm not sure of the reason myself. | I've been asking myself why, too.
  ask: What do you think the reason is?
- when: '\b(hows|how is|how about|what about) (this|that)( one)?$'
  say: That one looks good to me.
  ask: Is it your favorite?
- when: '\bhow (does|did) it feel\b|\bhow do you feel\b'
  say: It feels good, but a little strange, too.
  ask: How would you feel?
- when: '\bwhat (will happen|happens|comes) (next|now|then)\b|\bwhat (do|should|must) i (need|have|do)\b'
  mood: request
  say: First you fill in a form, and then someone will get in touch.
  ask: Would you like help with that?
- when: '\bwhat happened\b'
  mood: unsure
  say: I'm not sure. It all happened so fast.
  ask: Did you see anything?
- when: '^(so |and )?which\b'
  fit: 0.56
  act: asked
  say: It's a hard choice, but I'd take the simpler one.
  ask: Which would you choose?
- when: '^(so |and )?(who|whos|whose)\b|\bknow who\b'
  mood: unsure
  fit: 0.51
  act: unknown
  say: I'm not sure who, I'm afraid.
  ask: Who do you think it is?
- when: '\b(isnt it|doesnt it|arent they|wasnt it|dont you|arent you|didnt you|is that (right|correct)|right|huh)$|^(isnt|arent|dont|doesnt|didnt|havent|wasnt|you|youre|so you)\b'
  fit: 0.565
  act: checked
  say: Yes, that's right, $so. | Yes, that's right.
  ask: Why do you ask? | What's on your mind?
- when: '^(so |and )?are you (?!going\b|sure\b)'
  fit: 0.56
  act: asked
  say: Yes, I am.
  ask: Why do you ask? | How could you tell?
- when: '\bwhat(s| is) in (it|this|that|the \w+)$|\bmade (of|from|with)\b'
  say: Just a few simple things, and a lot of care.
  ask: Can you guess what they are?
- when: '\bhow (do|did) you (keep|stay|get|learn|manage|make|become|know)\b|\bhow you (keep|stay|get|learn|manage|make)\b'
  fit: 0.62
  act: asked
  say: A little every day, and a lot of patience.
  ask: How do you do it?
- when: '^(so |and )?(are you going|will you)\b'
  mood: plan
  fit: 0.56
  say: Yes, that's my plan.
  ask: How about you?
- when: '^(so |and )?do you know\b'
  mood: unsure
  fit: 0.51
  act: unknown
  say: I'm afraid I don't know much about that.
  ask: What do you know about it so far?
- when: '^(so |and )?(is|are) there\b'
  fit: 0.56
  mood: request
  act: checked
  say: Yes, I believe so. Let me check for you.
  ask: What exactly are you looking for?
- when: '^is (this|that|it) (?P<thing>(the|a|an|your) \w+( \w+){0,3}?)<STOP>|^is (this|that) (the|your)\b'
  fit: 0.56
  act: checked
  say: Yes, it's $thing. | Yes, it is.
  ask: Is that what you were looking for?
- when: '^(so |and )?(is|are|was|were|does|do|did|has|will|can|should)\b'
  fit: 0.5
  mood: unsure
  act: checked
  say: Yes, I think so, but I'm not completely sure. | I believe so, but it's best to check.
  ask: Why do you ask? | Shall we find out?
- when: '^(so |and )?what( \w+){0,3} (do|did|would|are) you\b'
  fit: 0.5
  act: asked
  say: $taste
  ask: How about you?
- when: '\bwhat (kind|sort|type)s? of (?P<thing>\w+)'
  fit: 0.52
  say: There's quite a good choice of $thing, for every taste. | There's quite a good choice, for every taste.
  ask: What are you most interested in?
- when: '\bwhat( \w+){0,3} (do|did|would|will|are|have) you\b'
  fit: 0.47
  say: Nothing special comes to mind. I like to keep things simple. | I haven't made up my mind yet.
  ask: What would you suggest?
- when: '\bwhat(s| is| are| was) your\b'
  fit: 0.49
  say: I'd have to think about that one. I like to keep things simple.
  ask: What would your own answer be?
- when: '^really$|^are you (sure|serious|kidding)\b'
  fit: 0.8
  say: Yes, I'm quite sure!
  ask: Does that surprise you?
- when: '\b(what(s| is| are)|tell me) (?!your)<THING>$'
  fit: 0.48
  mood: unsure
  act: unknown
  say: I don't know enough about $thing to give you a good answer.
  ask: What have you heard so far?
- when: '\b<NOUN>'
  fit: 0.44
  mood: unsure
  act: unknown
  say: I'm afraid I don't know enough about $thing to say. | I don't know the details of $thing, but I can find out.
  ask: What do you know so far? | What exactly would you like to know?
- when: '.'
  fit: 0.42
  mood: unsure
  act: unknown
  say: That's a good question, but I don't know the answer. | I'm not sure about that, I'm afraid. | Hmm, I can't say for sure.
  ask: What do you think? | Can you tell me a little more?
