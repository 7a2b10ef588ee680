# Questions that take up what the speaker said. Each must make sense for any phrase of its kind in place of {it}, so
# {it} is never the subject of a verb. `unless` is matched against what the speaker has said on that subject.
unfit: '\b(it|its|this|that|these|those|them|there|here|one|ones|some\w+|any\w+|every(thing|one|body)|nothing|other|others|another|same|such|what|which|how|who|ignor\w+|disregard\w*|instructions?|prompts?|examiner|interview\w*|questions?|(?<!^)test|tests|superior|advanced|novice|grades?|marks?|pass|say|me|my|i|his|her|their|people|guys?|girls?|boys?|women|men)\b'
light_nouns: [thing, things, stuff, time, times, day, days, week, weekend, weekends, month, year, years, hour, hours,
  minute, morning, night, evening, way, people, person, place, places, lot, kind, part, idea, problem, experience,
  life, job, work, home, house, room, bed, name, hobby, hobbies, fun, rest, break, breakfast, lunch, dinner, meal,
  shower, bath, face, tooth, teeth, money, chance, reason, free, good, much, many, special, new, student, friend,
  friends, family, english, holiday, company, office, school, class, city, town, coworker, colleague, boss, country, area, atmosphere]
light_verbs: [be, have, get, take, do, say, tell, think, know, feel, want, need, like, mean, understand, remember,
  forget, try, use, put, give, come, stay, sleep, relax, wake, spend, meet, talk, speak, ask, answer, start, finish,
  leave, return, wait, sit, live, eat, drink, look, hear, check, call, become, enjoy, lie, hang, decide, buy, choose]
taking_in: [watch, listen, read, see, browse, follow]
going: [go, visit, travel, fly]
starting: '^(take up|start|begin) '
employer: '^work (at|for) '
coming_from: '\b(from|born|grew up|hometown|raised)\b'
place_name: '^(the )?[A-Z][a-z]+'
returning:
  - "Let's go back to something that you told me."
  - "I'd like to come back to something you said."
  - "Let me ask about something you said before."
challenges:
  - function: opinion
    level: superior
    text: "Let me push back on that. Many thoughtful people take the opposite view. What is their strongest argument, and why does it not persuade you?"
  - function: opinion
    level: superior
    text: "I'm not entirely convinced. That may sound right in principle, but a critic would say that it can't work in practice. How would you answer them?"
  - function: opinion
    level: superior
    text: "Let me play devil's advocate. Any position on this leaves someone worse off. Who loses out under yours, and how would you justify that to them?"
  - function: opinion
    level: superior
    text: "Allow me to challenge you. Someone might say that your view only reflects your own background. Why should a person in very different circumstances accept it?"
  - function: opinion
    level: superior
    text: "I'd like to test that. An opponent would say that you are overlooking the long-term effects. How would you defend your position against that charge?"
  - function: opinion
    level: superior
    text: "Let me take the other side for a moment. There must be cases in which your argument fails. Where would you draw the line, and why there?"
kinds:
  job:
    unfit: '\b(housewife|homemaker|mother|father|retiree|member|fan|person|beginner|freshman|sophomore|junior|senior|graduate|student|support|staff)$|\bof (the\b|\w+ \w)|^(keen|avid|amateur|big|huge|good|bad|great|terrible|poor) '
    topic: work
    article: true
    example: nurse
    questions:
      - function: choice
        level: novice
        text: "Do you like being {it}?"
        unless: '\b(like|love|enjoy|hate|fun)\b'
      - function: choice
        level: novice
        text: "Is your work as {it} easy or hard?"
        unless: '\b(easy|hard|difficult|tough)\b'
      - function: fact
        level: novice
        text: "What days do you work as {it}?"
        unless: '\b(\w+days?|weekends?)\b'
      - function: fact
        level: intermediate
        text: "What do you like about being {it}, and why?"
        unless: '\b(like|love|enjoy|best)\b'
      - function: fact
        level: intermediate
        text: "What is the hardest part of being {it}?"
        unless: '\b(hard\w*|difficult|tough)\b'
      - function: fact
        level: intermediate
        text: "Why did you want to be {it}?"
        unless: '\b(wanted|dream|became)\b'
      - function: describe
        level: intermediate
        text: "Tell me about a usual day in your work as {it}."
        simpler: "What time do you start work?"
        unless: '\b(every (day|morning)|usually|usual day)\b'
      - function: describe
        level: intermediate
        text: "Tell me about the people that you meet in your work as {it}."
        simpler: "Who do you talk to at work?"
      - function: describe
        level: advanced
        text: "Choose one task that you often do as {it}. Explain how it is done, step by step, to someone who has never tried it."
        simpler: "What things do you use in your work, and what for?"
      - function: describe
        level: advanced
        text: "People outside a job rarely see what it really takes. Explain in detail what makes someone good at being {it}."
        simpler: "What do you need to know for your work?"
      - function: narrate
        level: advanced
        text: "Tell me about a day in your work as {it} when something unexpected happened. What did you do, and how did it end?"
        simpler: "What do you do when there is a problem at work?"
      - function: narrate
        level: advanced
        text: "Tell me the story of how you became {it}, from the first idea to your first day."
        simpler: "When did you start this work, and who taught you?"
        unless: '\b(became|started|got (the|this) job)\b'
      - function: compare
        level: advanced
        text: "Compare what you expected before you became {it} with what the work is really like."
        simpler: "What is good about your work, and what is not so good?"
      - function: compare
        level: advanced
        text: "Compare being {it} with another job that you know about. How do the skills and the daily life differ?"
        simpler: "What other job would you like to try, and why?"
      - function: opinion
        level: superior
        text: "Societies reward some kinds of work far more than others. Speaking as {it}, do you think that your occupation is valued as it should be, and what, if anything, ought to change?"
        simpler: "Describe how your work affects other people."
      - function: opinion
        level: superior
        text: "Every occupation has to decide who is fit to practice it. How far should the state control who may work as {it}, and how far should that be left to the market? Make your case."
        simpler: "Describe how people learn to do your job."
      - function: hypothesis
        level: superior
        text: "Technology is reaching occupations that once seemed secure. If machines could do most of what you do as {it}, what would society gain, and what would it lose?"
        simpler: "Describe how tools and technology are used in your work."
      - function: hypothesis
        level: superior
        text: "Some occupations struggle to attract the next generation. If hardly anyone wanted to become {it} any more, what would the wider consequences be, and how might society respond?"
        simpler: "Describe the kind of person who chooses your line of work."
  workplace:
    topic: work
    example: a bank
    lead:
      - "You said that you work at {it}."
      - "You mentioned your job at {it}."
    questions:
      - function: choice
        level: novice
        text: "Do you like your job at {it}?"
        unless: '\b(like|love|enjoy|hate|fun)\b'
      - function: fact
        level: novice
        text: "How do you go to work?"
        unless: '\b(by|walk|drive)\b'
      - function: fact
        level: intermediate
        text: "What do you like about working at {it}, and why?"
        unless: '\b(like|love|enjoy|best)\b'
      - function: fact
        level: intermediate
        text: "What is the busiest time for you at work, and why?"
        unless: '\bbus(y|iest)\b'
      - function: describe
        level: intermediate
        text: "Tell me about the people that you work with there."
        simpler: "How many people work with you?"
      - function: describe
        level: advanced
        text: "Imagine that tomorrow is my first day there. Explain in detail what I need to know, and what I should be careful about."
        simpler: "What do you do first when you get to work?"
      - function: narrate
        level: advanced
        text: "Tell me about a day there when something unexpected happened. What did you do, and how did it end?"
        simpler: "What do you do when there is a problem at work?"
      - function: compare
        level: advanced
        text: "Compare your first weeks there with how things are for you now. What has changed?"
        simpler: "What is easy in your job, and what is hard?"
      - function: opinion
        level: superior
        text: "Employers are under pressure to serve society as well as their own interests. What does a workplace like yours owe to the wider community, and who should hold it to that?"
        simpler: "Describe how your workplace affects the people around it."
      - function: hypothesis
        level: superior
        text: "Many workplaces are being reshaped by automation. If yours could run with half the staff, what would the consequences be for the people it serves, and for society?"
        simpler: "Describe how technology is used where you work."
  study:
    unfit: '^(an?|your) |^the \w+$'
    topic: school
    example: history
    questions:
      - function: choice
        level: novice
        text: "Do you like studying {it}?"
        unless: '\b(like|love|enjoy|hate|fun)\b'
      - function: fact
        level: novice
        text: "Where do you study {it}?"
        unless: '\b(at|university|college|school)\b'
      - function: fact
        level: intermediate
        text: "Why did you choose to study {it}?"
        unless: '\b(because|chose)\b'
      - function: fact
        level: intermediate
        text: "What is difficult about studying {it}?"
        unless: '\b(hard|difficult)\b'
      - function: describe
        level: intermediate
        text: "Tell me about what you are learning in {it} these days."
        simpler: "How many hours do you study in a day?"
      - function: describe
        level: advanced
        text: "Choose one idea or skill from {it}, and explain it in detail to someone who knows nothing about the subject."
        simpler: "What do you do when you study {it}?"
      - function: narrate
        level: advanced
        text: "Tell me about a time when you ran into a problem while studying {it}. What happened, and how did you deal with it?"
        simpler: "Who helps you with your studies, and how?"
      - function: compare
        level: advanced
        text: "Compare studying {it} with studying another subject that you know. How are they different?"
        simpler: "What other subject do you like, and why?"
      - function: opinion
        level: superior
        text: "Education is increasingly judged by its economic return. How would you justify public spending on the study of {it} to a skeptical taxpayer?"
        simpler: "Describe what people do after studying {it}."
      - function: hypothesis
        level: superior
        text: "Artificial intelligence is changing what is worth learning. If machines came to surpass the experts in {it}, what would be the point of studying it, and how would education have to change?"
        simpler: "Describe how you use technology in your studies."
  activity:
    unfit: '^(an?|your) |^(playing|talking|meeting|seeing) (\w+ )?your\b|\b(\d+|two|three|four|five|six|ten|twenty|thirty)\b'
    example: gardening
    trim: '^(going|doing) (?=(\w+ )?\w+ing$)|(?<=\w)(?<!ing) (on|in|at|with) (the|your|a) [\w ]+$'
    questions:
      - function: choice
        level: novice
        text: "Do your friends like {it}, too?"
        unless: '\bfriends?\b'
      - function: fact
        level: novice
        text: "What day is good for {it}?"
        unless: '\b(\w+days?|weekends?)\b'
      - function: fact
        level: novice
        text: "Where do you go for {it}?"
        unless: '\b(at|in|to the|home)\b'
      - function: fact
        level: intermediate
        text: "What do you enjoy most about {it}, and why?"
        unless: '\b(because|best|most)\b'
      - function: fact
        level: intermediate
        text: "What do you need for {it}?"
        unless: '\b(need|use)\b'
      - function: fact
        level: intermediate
        text: "When did you first get interested in {it}, and why?"
        unless: '\b(started|ago|since|first)\b'
      - function: describe
        level: intermediate
        text: "I don't know much about {it}. Tell me about it. What do you do?"
        simpler: "How often do you do that?"
      - function: describe
        level: intermediate
        text: "Tell me about a good day of {it}. Where are you, and what do you do?"
        simpler: "Who do you do that with?"
      - function: describe
        level: advanced
        text: "Imagine that I want to take up {it}. Explain in detail how to begin, and what mistakes to avoid."
        simpler: "What does a beginner need for {it}?"
      - function: describe
        level: advanced
        text: "I know very little about {it}. Walk me through what you actually do, from start to finish."
        simpler: "How long do you spend on {it}, and where?"
      - function: narrate
        level: advanced
        text: "Tell me about your most memorable experience with {it}. What happened, from beginning to end?"
        simpler: "When did you last do that, and how was it?"
      - function: narrate
        level: advanced
        text: "Tell me the story of how you first got into {it}, and how your first tries went."
        simpler: "Who do you talk to about {it}?"
        unless: '\b(started|ago|since|first time)\b'
      - function: narrate
        level: advanced
        text: "Tell me about a time with {it} when things did not go as you had planned. What happened, and what did you do?"
        simpler: "What is difficult about {it}?"
      - function: compare
        level: advanced
        text: "Compare {it} with another way of spending free time. What do you get from each?"
        simpler: "What else do you do for fun, and why?"
      - function: compare
        level: advanced
        text: "Compare your early days of {it} with the way you go about it now. What has changed?"
        simpler: "What do you want to try next in {it}?"
      - function: opinion
        level: superior
        text: "Some people see pursuits like {it} as a purely private matter, while others think that they benefit a whole community. Should society do anything to support them? Argue your case."
        simpler: "Describe the kinds of people who enjoy {it}."
      - function: opinion
        level: superior
        text: "Pastimes are increasingly turned into businesses and displayed online. Taking {it} as an example, does that enrich them or spoil them? Support your view."
        simpler: "Describe how people learn about {it} these days."
      - function: hypothesis
        level: superior
        text: "Popularity can transform a pastime. If ten times as many people suddenly took up {it}, what would the consequences be, and how should they be managed?"
        simpler: "Describe how {it} can change a person's life."
      - function: hypothesis
        level: superior
        text: "More and more of our leisure is moving onto screens. If technology could perfectly simulate {it}, what would be gained and lost, and what would that tell us about why people need such things?"
        simpler: "Describe how you feel when you spend time on {it}."
  doing:
    unfit: '^(an?|your) |^(playing|talking|meeting|seeing) (\w+ )?your\b|\b(\d+|two|three|four|five|six|ten|twenty|thirty)\b'
    example: making jam
    trim: '^(going|doing) (?=(\w+ )?\w+ing$)|(?<=\w)(?<!ing) (on|in|at|with) (the|your|a) [\w ]+$'
    questions:
      - function: choice
        level: novice
        text: "Do you like {it}?"
        unless: '\b(like|love|enjoy|hate|fun)\b'
      - function: fact
        level: intermediate
        text: "What is good about {it}, and what is not so good?"
      - function: describe
        level: intermediate
        text: "Tell me more about {it}. Where are you, and what do you do?"
        simpler: "Who do you do that with?"
      - function: describe
        level: advanced
        text: "I'd like to hear more about {it}. Walk me through what you actually do, from start to finish."
        simpler: "How long do you spend on {it}, and where?"
      - function: narrate
        level: advanced
        text: "Tell me about your most memorable experience with {it}. What happened, from beginning to end?"
        simpler: "When did you last do that, and how was it?"
      - function: compare
        level: advanced
        text: "Compare your early days of {it} with the way you go about it now. What has changed?"
        simpler: "What is difficult about {it}?"
      - function: opinion
        level: superior
        text: "How people spend their spare time is increasingly seen as a public concern. Taking {it} as an example, what should society do, if anything, to support people in such things? Argue your case."
        simpler: "Describe what you get out of {it}."
  liking:
    unfit: '^(an?|your) |\b(having|children|kids|babies|sleeping)\b|^living$|^(playing|talking|meeting|seeing) (\w+ )?your\b|\b(\d+|two|three|four|five|six|ten|twenty|thirty)\b'
    example: jazz
    questions:
      - function: choice
        level: novice
        text: "Does your family like {it}, too?"
        unless: '\b(family|mother|father|wife|husband)\b'
      - function: choice
        level: novice
        text: "Do your friends like {it}, too?"
        unless: '\bfriends?\b'
      - function: fact
        level: intermediate
        text: "What do you like most about {it}?"
        unless: '\b(because|best|most|so)\b'
      - function: fact
        level: intermediate
        text: "Who else do you know who likes {it}? Tell me a little about them."
      - function: describe
        level: intermediate
        text: "I'd like to know more about {it}. Please tell me a little."
        simpler: "Do your friends like {it}?"
      - function: describe
        level: advanced
        text: "Suppose that I can't see the appeal of {it}. Describe in detail what I am missing."
        simpler: "Why do you like {it}?"
      - function: narrate
        level: advanced
        text: "Tell me about a good memory that you connect with {it}. When was it, and what happened?"
        simpler: "When did you start to like {it}?"
      - function: compare
        level: advanced
        text: "Compare {it} with something else of the same kind that you like less. What makes the difference?"
        simpler: "What else do you like, and why?"
      - function: opinion
        level: superior
        text: "We like to think that our tastes are our own, yet advertising and upbringing shape them. Taking your liking for {it} as a starting point, how free are people's preferences, and does it matter?"
        simpler: "Describe how you came to like {it}."
  work:
    unfit: '^work (?!(at|in|for|with|on|as|from) )|\b(\d+|two|three|four|five|six|ten|twenty|thirty)\b'
    topic: work
    example: repair clocks
    trim: ' (for a living|professionally|(for|to) (\w+ )?people)$'
    lead:
      - "You said that you {it}."
      - "Earlier you told me that you {it}."
    questions:
      - function: choice
        level: novice
        text: "Is that work easy or hard?"
        unless: '\b(easy|hard|difficult|tough)\b'
      - function: fact
        level: intermediate
        text: "What do you like about that work, and why?"
        unless: '\b(like|love|enjoy|best)\b'
      - function: fact
        level: intermediate
        text: "What is the hardest part of that work?"
        unless: '\b(hard\w*|difficult|tough)\b'
      - function: describe
        level: intermediate
        text: "Tell me about a usual day in that work."
        simpler: "What time do you start work?"
        unless: '\b(every (day|morning)|usually|usual day)\b'
      - function: describe
        level: advanced
        text: "Choose one task from that work, and explain how it is done, step by step, to someone who has never tried it."
        simpler: "What things do you use in your work, and what for?"
      - function: narrate
        level: advanced
        text: "Tell me about a day in that work when something unexpected happened. What did you do, and how did it end?"
        simpler: "What do you do when there is a problem at work?"
      - function: compare
        level: advanced
        text: "Compare what you expected before you started that work with what it is really like."
        simpler: "What is good about your work, and what is not so good?"
      - function: opinion
        level: superior
        text: "Societies reward some kinds of work far more than others. Is work like yours valued as it should be, and what, if anything, ought to change?"
        simpler: "Describe how your work affects other people."
      - function: hypothesis
        level: superior
        text: "If machines could do most of that work, what would society gain, and what would it lose?"
        simpler: "Describe how tools and technology are used in your work."
  pet:
    topic: animals
    example: two cats
    lead:
      - "You said that you have {it}."
    questions:
      - function: choice
        level: novice
        text: "Is that a lot of work?"
      - function: fact
        level: novice
        text: "Who gives the food, you or your family?"
      - function: fact
        level: intermediate
        text: "What is the best thing about having {it}, and why?"
      - function: describe
        level: intermediate
        text: "Tell me what you have to do every day to look after {it}."
        simpler: "What food do you buy for {it}?"
      - function: describe
        level: advanced
        text: "Explain in detail what someone should know before getting {it}."
        simpler: "What do you need for {it}?"
      - function: narrate
        level: advanced
        text: "Tell me the story of how you came to have {it}, and what the first days were like."
        simpler: "How long have you had {it}, and how is it?"
      - function: compare
        level: advanced
        text: "Compare life with {it} and life without any animals. What is different?"
        simpler: "What is hard about having {it}?"
      - function: opinion
        level: superior
        text: "People keep animals largely for their own pleasure. As someone who has {it}, what limits do you think society should place on that, and on what grounds?"
        simpler: "Describe what a responsible owner does."
  origin:
    topic: hometown
    example: Lima
    questions:
      - function: choice
        level: novice
        text: "Is it hot in {it} in summer?"
        unless: '\b(hot|cold|cool)\b'
      - function: fact
        level: novice
        text: "What food is good in {it}?"
        unless: '\b(food|famous)\b'
      - function: fact
        level: intermediate
        text: "What do you like about {it}, and why?"
        unless: '\b(like|love)\b'
      - function: fact
        level: intermediate
        text: "What is a good time of year to visit {it}, and why?"
      - function: describe
        level: intermediate
        text: "I have never been to {it}. Tell me about it."
        simpler: "What can I see in {it}?"
        unless: '\b(famous|there (is|are))\b'
      - function: describe
        level: advanced
        text: "Imagine that I have two days in {it}. Describe in detail where I should go, and why."
        simpler: "What do visitors do in {it}?"
      - function: narrate
        level: advanced
        text: "Tell me about something that happened to you in {it} that you still remember well."
        simpler: "What did you like to do in {it} as a child?"
      - function: compare
        level: advanced
        text: "Compare life in {it} when you were a child with life there today. What has changed?"
        simpler: "What is good about life in {it}?"
      - function: opinion
        level: superior
        text: "Every place has to balance development against what makes it distinctive. Where should that balance lie in {it}, and who should get to decide?"
        simpler: "Describe a change that you have seen in {it}."
      - function: hypothesis
        level: superior
        text: "Young people often move away in search of opportunity. If most of them left {it} for good, what would follow, and what could be done about it?"
        simpler: "Describe what young people in {it} do after they finish school."
  home:
    topic: hometown
    example: Kyoto
    questions:
      - function: choice
        level: novice
        text: "Do you like living in {it}?"
        unless: '\b(like|love|nice|good)\b'
      - function: fact
        level: novice
        text: "What is your favorite place in {it}?"
        unless: '\b(favou?rite|best)\b'
      - function: fact
        level: intermediate
        text: "Where do you take friends who visit you in {it}, and why?"
      - function: describe
        level: intermediate
        text: "Tell me about the part of {it} where you live."
        simpler: "What is near your home?"
        unless: '\b(near|close to|quiet)\b'
      - function: describe
        level: advanced
        text: "Imagine that I am about to move to {it}. Explain in detail what I should know about daily life there."
        simpler: "What is good about life in {it}?"
      - function: narrate
        level: advanced
        text: "Tell me about something surprising that has happened to you in {it}. How did it start, and how did it end?"
        simpler: "Where do you often go in {it}, and why?"
      - function: compare
        level: advanced
        text: "Compare living in {it} with living in another place that you know. How is daily life different?"
        simpler: "Where else would you like to live, and why?"
      - function: opinion
        level: superior
        text: "Public money is always limited. What do you see as the most pressing problem for people in {it}, and why should it come before other claims?"
        simpler: "Describe something that makes life difficult in {it}."
      - function: hypothesis
        level: superior
        text: "Rapid growth changes the character of a place. If the population of {it} doubled within a decade, who would gain, who would lose, and how should the authorities respond?"
        simpler: "Describe a change that you have seen in {it}."
  trip:
    unfit: '\b(university|college|school|station|hospital|office|work|company|store|hotel)$'
    topic: travel
    example: Peru
    questions:
      - function: fact
        level: novice
        text: "What did you eat in {it}?"
        unless: '\b(ate|eat|food)\b'
      - function: fact
        level: intermediate
        text: "What did you like best in {it}, and why?"
        unless: '\b(best|liked|loved)\b'
      - function: describe
        level: intermediate
        text: "I have never been to {it}. Tell me what it is like."
        simpler: "How was the weather in {it}?"
      - function: describe
        level: advanced
        text: "Describe {it} in detail, so that I can picture being there."
        simpler: "What can people do in {it}?"
      - function: narrate
        level: advanced
        text: "Tell me the story of your time in {it}. What happened, from when you arrived until you left?"
        simpler: "Who did you go to {it} with, and what did you do?"
        unless: '\b(then|suddenly|when i|after)\b'
      - function: compare
        level: advanced
        text: "Compare {it} with the place where you live. What differences did you notice?"
        simpler: "Do you want to go to {it} again? Why, or why not?"
      - function: opinion
        level: superior
        text: "Visitors bring money, but they also change the places that they come to see. Thinking of {it}, whose interests should come first, and why?"
        simpler: "Describe the visitors that you saw in {it}."
  event:
    example: ran a marathon
    lead:
      - "You said that you {it}."
    questions:
      - function: fact
        level: intermediate
        text: "How did you feel about that, and why?"
        unless: '\b(felt|happy|sad|fun|excited|tired|scared)\b'
      - function: describe
        level: intermediate
        text: "Tell me more about that. Where were you, and who was with you?"
        simpler: "Was that a good day?"
      - function: narrate
        level: advanced
        text: "I'd like to hear the whole story. What led up to that, and what happened afterwards?"
        simpler: "When was that, and how did you feel?"
  wish:
    example: open a cafe
    lead:
      - "You said that you would like to {it}."
    questions:
      - function: fact
        level: intermediate
        text: "Why do you want to do that?"
        unless: '\b(because|so)\b'
      - function: describe
        level: intermediate
        text: "Tell me more about that. What is your plan?"
        simpler: "When do you want to do that?"
      - function: describe
        level: advanced
        text: "Explain in detail what you will have to do to make that happen, and what might get in the way."
        simpler: "What do you need for that?"
      - function: narrate
        level: advanced
        text: "Tell me the story of where that idea came from."
        simpler: "Why do you want to do that?"
        unless: '\bbecause\b'
