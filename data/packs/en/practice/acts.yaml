# Model-written. For each thing that a learner does, rows in which each grammar item responds to it.
did:
  present-perfect: I have never $done. How was it? | Have you $done many times? | Have you done that before?
  relative-clause: Are you someone who often gets to $base? | What is the thing that you remember best? | Was there anything that surprised you?
  subjunctive: If you could $base again, would you? | If you could do it again, would you change anything?
  because-clause: Did you $base because you wanted to? | Did you do it because you wanted to?
  time-clause: How did you feel when you $past? | What did you do after you $past? | How did you feel when it was over?
  if-clause: If you get the chance, will you $base again? | If you get the chance, will you do it again?
  embedded-question: Can you tell me why you $past? | Can you tell me how it went?
  reported-speech: You said that you $past. How was it? | I thought that you had a story to tell. How did it go?
  past-tense: Why did you $base? | How did you feel about it?
  past-continuous: What were you thinking when you $past? | What were you doing just before that?
  past-perfect: Had you ever $done before that? | Had you done that before?
  used-to: Did you use to $base when you were younger? | Did you use to do that when you were younger?
  future: Will you $base again? | Will you do it again?
  comparison: Was $ing easier than you expected? | Was it better than you expected?
  passive: Were you asked to $base, or was it your idea? | Was it planned, or did it just happen?
  obligation: Did you have to $base, or did you want to? | Did you have to do it, or did you want to?
habit:
  present-perfect: How long have you $done? | How long have you done that?
  relative-clause: Do you know other people who $base? | Do you know other people who do that?
  subjunctive: How would you feel if you couldn't $base? | Would you miss it if you stopped?
  because-clause: Do you $base because you enjoy it? | Do you do it because you enjoy it?
  time-clause: How do you feel when you $base? | How do you feel when you do that?
  if-clause: If you can't $base, what do you do? | If you can't do that, do you miss it?
  embedded-question: Can you tell me why you $base? | Do you remember how it started?
  reported-speech: You said that you $base. Do you enjoy it? | I heard that it was good to have a routine. Is it true for you?
  past-tense: When did you start to $base? | When did you start?
  past-continuous: Were you already $ing last year? | Were you already doing that last year?
  past-perfect: Had you ever $done before this year? | Had you done that before this year?
  used-to: Did you use to $base as a child, too? | Did you use to do that as a child, too?
  future: Will you still $base in ten years? | Will you still do that in ten years?
  comparison: Do you $base more than your friends do? | Do you do that more than your friends do?
  passive: Were you taught to $base, or did you just start? | Were you taught to do that?
  obligation: Do you have to $base, or do you choose to? | Do you have to do that, or do you choose to?
planned:
  present-perfect: Have you ever $done before? | Have you done that before?
  relative-clause: Is there anyone who can help you $base? | Is there anything that you need to do first?
  subjunctive: If you could $base right now, would you be ready? | If I were you, I would start early. Are you ready?
  because-clause: Will you $base because you want to, or because you have to? | Is it because you want to, or because you have to?
  time-clause: What do you need to do before you $base? | What do you need to do before you start?
  if-clause: If you $base, will you tell me about it? | If it goes well, will you tell me about it?
  embedded-question: Do you know when you will $base? | Do you know how long it will take?
  reported-speech: You said that you wanted to $base. Are you ready? | I thought that you had a plan. Are you ready?
  past-tense: When did you decide to $base? | When did you decide that?
  past-continuous: Were you planning to $base for a long time? | Were you thinking about it for a long time?
  past-perfect: I hadn't realised that you planned to $base. Are you ready? | Had you thought about it for long?
  used-to: Did you use to $base, or is it new for you? | Did you use to do that, or is it new for you?
  future: When will you $base? | What will you do first?
  comparison: Is $ing easier than it sounds? | Is it easier than it sounds?
  passive: Were you asked to $base, or was it your idea? | Is everything planned?
  obligation: What do you have to do before you $base? | What do you have to do first?
liked:
  present-perfect: How long have you liked $noun? | Have you always liked it?
  relative-clause: What is the thing that you like most about $noun? | Do you have friends who like it, too?
  subjunctive: How would you feel if you had to give up $noun? | How would you feel if you had to give it up?
  because-clause: I like $noun because it makes a day better. Why do you like it? | I like it because it makes a day better. Why do you?
  time-clause: Did you like $noun when you were a child? | Did you like it when you were a child?
  if-clause: If I want to know more about $noun, where do I start? | If I want to know more, where do I start?
  embedded-question: Can you tell me why you like $noun? | Can you tell me why you like it?
  reported-speech: My sister told me that she loved $noun, too. What is the best thing about it? | My sister told me that she liked it, too. What is the best thing about it?
  past-tense: When did you start to like $noun? | When did you start to like it?
  past-continuous: I was just thinking about $noun! What is the best thing about it? | What were you doing when you first found it?
  past-perfect: I hadn't realised that you liked $noun. How did it start? | I hadn't realised that. How did it start?
  used-to: Did you use to like $noun as a child? | Did you use to like it as a child?
  future: Do you think you will always like $noun? | Do you think you will always like it?
  comparison: Is there anything you like more than $noun? | Is there anything you like more than that?
  passive: How were you introduced to $noun? | Is it loved by your family, too?
  obligation: What should I know about $noun? | What should I know about it?
opined:
  present-perfect: I have often thought that $said. Have you seen it yourself? | Have you always thought so?
  relative-clause: I know other people who think $said. Is there anyone who disagrees? | Do you know anyone who disagrees?
  subjunctive: If someone disagreed that $said, what would you say? | If someone disagreed, what would you say?
  because-clause: Do you think $said because you have seen it yourself? | Do you think so because you have seen it yourself?
  time-clause: When you say that $said, do you have an example? | Did you think so when you were younger?
  if-clause: If $said, what can we do about it? | If that is true, what can we do about it?
  embedded-question: Can you tell me why you think $said? | Can you tell me why you think so?
  reported-speech: A friend also told me that $said. Why do you think so? | A friend told me that she thought so too. What are your reasons?
  past-tense: What made you think that $said? | What made you think so?
  past-continuous: I was also thinking that $said. What are your reasons? | I was thinking the same. What are your reasons?
  past-perfect: I hadn't considered that $said. What are your reasons? | I hadn't seen it that way. What are your reasons?
  used-to: I used to doubt that $said, but now I agree. What are your reasons? | Did you use to think differently?
  future: Will you still think $said in ten years? | Will you still think so in ten years?
  comparison: I agree more than ever that $said. What are your reasons? | Do you feel that more strongly than before?
  passive: It is often said that $said. What are your reasons? | Is that view shared by your friends?
  obligation: I have to agree that $said. What should we do about it? | What should we do about it?
reported:
  present-perfect: How long have you known that $said? | How long have you known that?
  relative-clause: Is there anyone else who knows that $said? | Is that something that matters a lot to you?
  subjunctive: I wish I had known that $said. How do you feel about it? | I wish I had known that. How do you feel about it?
  because-clause: I'm surprised because I didn't know $said. How do you feel about it? | I'm surprised because I didn't know that. How do you feel about it?
  time-clause: How did you feel when you learned that $said? | How did you feel when you found out?
  if-clause: If $said, what does that mean for you? | If that is so, what does it mean for you?
  embedded-question: Do you know why $said? | Can you tell me how you feel about it?
  reported-speech: Nobody told me that $said. How do you feel about it? | Nobody told me that it was so. How do you feel about it?
  past-tense: I didn't know that $said. How did you find out? | How did you find out?
  past-continuous: I wasn't expecting to hear that $said. Were you? | I wasn't expecting that. Were you?
  past-perfect: I hadn't realised that $said. How do you feel about it? | I hadn't realised that. How do you feel about it?
  used-to: So $said. Did it use to be different? | Did it use to be different?
  future: So $said. Will that change anything for you? | Will that change anything for you?
  comparison: So $said. Is that better than you expected? | Is that better than you expected?
  passive: I was never told that $said. How do you feel about it? | I was never told that. How do you feel about it?
  obligation: I should remember that $said. Do we need to do anything? | Do we need to do anything about it?
suffered:
  present-perfect: I'm sorry that $said. Has this happened before? | Has this happened before?
  relative-clause: I'm sorry that $said. Is there anyone who can help? | Is there anything that I can do?
  subjunctive: I wish it weren't true that $said. Can I help? | I wish I could make it better. Can I help?
  because-clause: It must be hard because $said. Can I help? | I want to help because I know it's hard. What do you need?
  time-clause: It's never easy when $said. Can I help? | How did you feel when it happened?
  if-clause: If $said, let's see what we can do. What would help most? | If I can help, please tell me. What do you need?
  embedded-question: Do you know why $said? | Do you know what you will do now?
  reported-speech: You said that $said. Can I help? | I thought that something was wrong. Can I help?
  past-tense: I didn't know that $said. When did it start? | When did it happen?
  past-continuous: I wasn't expecting to hear that $said. Can I help? | I was hoping things were better. Can I help?
  past-perfect: I hadn't realised that $said. Can I help? | I hadn't realised that. Can I help?
  used-to: I'm sorry that $said. Did things use to be better? | Did things use to be better?
  future: I'm sorry that $said. What will you do now? | What will you do now?
  comparison: I'm sorry that $said. Is it worse than before? | I hope tomorrow is better than today. Can I help?
  passive: I'm sorry that $said. Can anything be done? | Can anything be done?
  obligation: It must be hard that $said. What should we do? | You shouldn't have to face that alone. Can I help?
rejoiced:
  present-perfect: I'm glad that $said. Have you told your friends? | Have you told your friends?
  relative-clause: I'm glad that $said. What is the part that you like best? | What is the part that you like best?
  subjunctive: If I were you, I would be so happy that $said. What is the best part? | If I were you, I would be so happy. What is the best part?
  because-clause: I'm happy because $said! What is the best part? | I'm happy because you are happy! What is the best part?
  time-clause: It's a good feeling when $said. What is the best part? | Who do you tell first when you are happy?
  if-clause: If $said, let's celebrate! What shall we do? | If you want to celebrate, I'm in! What shall we do?
  embedded-question: I can see why you're glad that $said. What is the best part? | Can you tell me what the best part is?
  reported-speech: Nobody told me that $said! What is the best part? | I thought that you sounded happy! What is the best part?
  past-tense: I didn't know that $said! Did you expect it? | Did you expect it?
  past-continuous: I was hoping to hear that $said! Were you expecting it? | Were you expecting it?
  past-perfect: I hadn't heard that $said! Had you expected it? | Had you expected it?
  used-to: I'm glad that $said. Did you use to hope for that? | Did you use to hope for that?
  future: I'm glad that $said. Will you celebrate? | Will you celebrate?
  comparison: I'm glad that $said. Is it better than you hoped? | Is it better than you hoped?
  passive: I'm glad that $said. Have your friends been told? | That should be celebrated! Have your friends been told?
  obligation: You must be glad that $said. Should we celebrate? | You must be so pleased. Should we celebrate?
shown:
  present-perfect: I have never seen anything like it. Have you?
  relative-clause: What is the part that you like best?
  subjunctive: I wish I had a camera with me. What do you like best about it?
  because-clause: I like it because it's so different. What do you like about it?
  time-clause: What did you think when you first saw it?
  if-clause: If you ask me, it's hard to beat. What do you like best about it?
  embedded-question: I can see why you like it. What caught your eye?
  reported-speech: I thought that you would like it. What caught your eye?
  past-tense: When did you first notice it?
  past-continuous: I was just thinking the same. What caught your eye?
  past-perfect: I hadn't noticed it until now. What caught your eye?
  used-to: I used to walk past things like this, but now I stop. What caught your eye?
  future: I will remember this. What do you like best about it?
  comparison: It's even better than I expected. What do you like best about it?
  passive: It should be seen by more people. What caught your eye?
  obligation: We should take a picture. What do you like best about it?
polled:
  present-perfect: Have you ever $done? | Have you ever done that?
  relative-clause: Are you someone who likes to $todo? | Is that something that matters to you?
  subjunctive: If you were me, would you $todo? | If I asked you the same, what would you say?
  because-clause: Do you ask because you want to $todo, too? | Do you ask because it's the same for you?
  time-clause: How do you feel when you $todo? | What do you say when people ask you that?
  if-clause: If you get the chance, will you $todo? | If I ask you the same, what will you say?
  embedded-question: I wonder if you $todo, too. Do you? | Can you tell me how it is for you?
  reported-speech: I thought that you liked to $todo, too. Do you? | I thought that you knew. How is it for you?
  past-tense: Did you ever $todo? | What made you think of that?
  past-continuous: Were you thinking of $pastime, too? | Were you thinking about that for yourself?
  past-perfect: I hadn't thought much about $pastime until this year. How about you? | Had you expected a different answer?
  used-to: Did you use to $todo? | It used to be different, though. How about you?
  future: Will you $todo, too? | Will you tell me your own answer?
  comparison: Is $pastime more important to you than to me? | Is it more important to you than to me?
  passive: Have you ever been asked to $todo? | Have you ever been asked that yourself?
  obligation: Do you think everyone should $todo? | Do you think I should change that?
asked:
  present-perfect: Have you thought about it for yourself? | How has it been for you?
  relative-clause: Is that the answer that you expected? | Is that something that we have in common?
  subjunctive: If I asked you the same, what would you say?
  because-clause: Do you ask because it's different for you?
  time-clause: What do you say when people ask you that?
  if-clause: If I ask you the same, what will you say?
  embedded-question: Can you tell me what your own answer is?
  reported-speech: I thought that you might ask that. How about you?
  past-tense: Did you expect that answer? | What made you think of it?
  past-continuous: Were you expecting a different answer?
  past-perfect: Had you expected a different answer?
  used-to: My answer used to be different, though. How about you?
  future: Will you tell me your own answer?
  comparison: Is your own answer more exciting than mine?
  passive: Have you ever been asked that yourself?
  obligation: Now you have to tell me. How about you?
unknown:
  present-perfect: I have never found out $wh. Have you asked anyone else? | Have you asked anyone else?
  relative-clause: Is there someone who knows $wh? | Is there someone who might know?
  subjunctive: I wish I knew $wh. Who could we ask? | I wish I knew. Who could we ask?
  because-clause: I can't say $wh because nobody has told me. Who could we ask? | I can't say more because nobody has told me. Who could we ask?
  time-clause: I'll tell you when I find out $wh. Can it wait? | I'll tell you when I find out. Can it wait?
  if-clause: If I find out $wh, I'll tell you. Can it wait? | If I find out, I'll tell you. Can it wait?
  embedded-question: I don't know $wh. Do you know who we can ask? | Do you know who we can ask?
  reported-speech: I thought that you knew $wh. Who could we ask? | I thought that you knew. Who could we ask?
  past-tense: Nobody told me $wh. Did you ask anyone else? | Did you ask anyone else?
  past-continuous: I was also wondering $wh. Who could we ask? | I was wondering the same. Who could we ask?
  past-perfect: I had never asked myself $wh. Who could we ask? | I had never asked myself that. Who could we ask?
  used-to: I used to know $wh, but I forget. Who could we ask? | I used to know, but I forget. Who could we ask?
  future: I will try to find out $wh. Can it wait? | I will try to find out. Can it wait?
  comparison: It's better to check $wh than to guess. Who could we ask? | It's better to check than to guess. Who could we ask?
  passive: I was never told $wh. Who could we ask? | I was never told. Who could we ask?
  obligation: I have to check $wh. Can it wait? | I have to check. Can it wait?
checked:
  present-perfect: Have you heard anything different?
  relative-clause: Is that the answer that you were hoping for?
  subjunctive: If I were you, I would check, just to be safe.
  because-clause: It's worth checking because things can change.
  time-clause: I'll make sure when I get a moment.
  if-clause: If you want to be sure, I can check.
  embedded-question: I can see why you want to be sure.
  reported-speech: Someone told me that $so. | Someone told me that it was so.
  past-tense: Did you hear something different?
  past-continuous: Were you hoping for a different answer?
  past-perfect: Had you heard something different?
  used-to: It used to be that way, at least.
  future: I will check, just to be sure.
  comparison: Still, it's better to check than to guess.
  passive: I was told that $so. | That's what I was told.
  obligation: We should check, just to be sure.
requested:
  present-perfect: I have made time to $base. | Have you been waiting long?
  relative-clause: Is there anything that I should know before I $base? | Is there anything else that you need?
  subjunctive: Would it be all right if I $past in a minute? | Would it be all right if I did it in a minute?
  because-clause: I can $base now because I have time. | I can do it now because I have time.
  time-clause: I'll $base as soon as I can. | I'll tell you when it's done.
  if-clause: If you give me a minute, I'll $base. | If you give me a minute, I'll do it.
  embedded-question: Can you tell me when you want me to $base? | Can you tell me when you need it?
  reported-speech: I thought that you might want me to $base. | I thought that you might ask.
  past-tense: Did you want me to $base right now? | Did you want it right now?
  past-continuous: I was just getting ready to $base. | I was just getting ready to do it.
  past-perfect: I had already planned to $base. | I had already planned to do it.
  used-to: It used to take me ages, but I'm quick now.
  future: I will $base right away. | I will do it right away.
  comparison: I can $base faster than you think. | It will be quicker than you think.
  passive: It will be done in a moment.
  obligation: Should I $base right now? | Should I do it right now?
allowed:
  present-perfect: I have made sure it's fine.
  relative-clause: Is there anything else that you need?
  subjunctive: If I were you, I would $todo right now. | If it were a problem, I would tell you.
  because-clause: You can $base because it's no trouble at all. | Go ahead, because it's no trouble at all.
  time-clause: You can $base when you are ready. | Go ahead when you are ready.
  if-clause: If you want to $base, go right ahead. | If you need anything else, just ask.
  embedded-question: Do you know when you want to $base? | Can you tell me what else you need?
  reported-speech: I thought that you might want to $base. | I thought that you might ask.
  past-tense: Did you want to $base right now? | Did you need anything else?
  past-continuous: Were you hoping to $base right now? | Were you waiting long?
  past-perfect: I had guessed that you might want to $base. | I had guessed that you might ask.
  used-to: It used to be difficult, but now it's easy.
  future: Will you $base right now? | Will you need anything else?
  comparison: Nothing could be easier than that.
  passive: You are allowed to $base any time. | That can be arranged.
  obligation: You don't have to ask to $base. | You don't even have to ask.
wanted:
  present-perfect: Have you $done before? | Have you been here before?
  relative-clause: I know just the person who can help you $base. | Is there anything special that you need?
  subjunctive: Would it be all right if I took a few details first?
  because-clause: I need a few details because I want to get it right.
  time-clause: I just need a few details before you $base. | I just need a few details before we start.
  if-clause: If you want to $base, I just need a few details. | If you give me a few details, I can start now.
  embedded-question: Can you tell me when you want to $base? | Can you tell me what you have in mind?
  reported-speech: You said that you wanted to $base, so let's start. | My boss said that I should take a few details first.
  past-tense: Did you want to $base today? | Did you have something special in mind?
  past-continuous: Were you hoping to $base today? | Were you thinking of anything special?
  past-perfect: Had you planned to $base today? | Had you thought of anything special?
  used-to: It used to take ages to $base, but now it's quick. | It used to take ages, but now it's quick.
  future: It will only take a few minutes to $base. | It will only take a few minutes.
  comparison: It's easier to $base than you think. | It will be quicker than you think.
  passive: That can be arranged today.
  obligation: To $base, you just have to give me a few details. | I just have to take a few details.
way:
  present-perfect: Have you been there before?
  relative-clause: There is a big sign that shows the way.
  subjunctive: If I were you, I would walk.
  because-clause: You can't miss it because there is a big sign.
  time-clause: You'll see a big sign when you get there.
  if-clause: If you get lost, just ask again.
  embedded-question: Do you see where I mean?
  reported-speech: Someone told me that there was a big sign, too.
  past-tense: I went that way this morning.
  past-continuous: I was just walking that way myself.
  past-perfect: Had you looked there already?
  used-to: It used to be hard to find, but now there is a sign.
  future: You will see a big sign.
  comparison: It's closer than you think.
  passive: The way is marked with signs.
  obligation: You just have to follow the signs.
timed:
  present-perfect: The time hasn't changed, as far as I know.
  relative-clause: That's the time that I was given.
  subjunctive: If I were you, I would be there early.
  because-clause: Come early because it gets busy.
  time-clause: I'll tell you when it's nearly time.
  if-clause: If the time changes, I'll tell you.
  embedded-question: Do you know how long you need to get ready?
  reported-speech: They told me that it would be on time.
  past-tense: I checked the time this morning.
  past-continuous: Were you hoping for an earlier time?
  past-perfect: Had you expected an earlier time?
  used-to: It used to be earlier.
  future: I will tell you if the time changes.
  comparison: Is that later than you hoped?
  passive: The time can be changed, so do check.
  obligation: You should be there ten minutes early.
priced:
  present-perfect: The price hasn't changed all year.
  relative-clause: That's the best price that I can offer.
  subjunctive: I wish I could make it cheaper.
  because-clause: It's a good price because everything is included.
  time-clause: You can pay when you are ready.
  if-clause: If you pay cash, it's a little less.
  embedded-question: Can you tell me how you want to pay?
  reported-speech: My boss said that I couldn't go any lower.
  past-tense: It cost more last month.
  past-continuous: Were you hoping to pay less?
  past-perfect: Had you expected to pay less?
  used-to: It used to cost more.
  future: You won't find a better price.
  comparison: That's cheaper than most places.
  passive: Everything is included in the price.
  obligation: You don't have to pay right now.
complained:
  present-perfect: Has this happened before?
  relative-clause: That is something that should never happen.
  subjunctive: If I were you, I would be upset too.
  because-clause: I'll be quick because you have had enough trouble.
  time-clause: I'll let you know when it's put right.
  if-clause: If it happens again, please tell me at once.
  embedded-question: Can you tell me when you noticed it?
  reported-speech: Nobody told me that there was a problem.
  past-tense: When did you notice it?
  past-continuous: I was hoping everything was all right for you.
  past-perfect: I hadn't realised there was a problem.
  used-to: This never used to happen.
  future: It won't happen again.
  comparison: You deserve better than that.
  passive: It will be put right today.
  obligation: You shouldn't have to put up with that.
phoned:
  present-perfect: Have you tried the mobile number?
  relative-clause: Is there a message that I can pass on?
  subjunctive: Would it help if I took a message?
  because-clause: Try again at three, because the office is quiet then.
  time-clause: Can I take a message before you go?
  if-clause: If you leave your number, I'll pass it on.
  embedded-question: Can you tell me what it's about?
  reported-speech: They said that they would be back at three.
  past-tense: Did you want to leave a message?
  past-continuous: Were they expecting your call?
  past-perfect: Had you arranged a time to talk?
  used-to: Mornings used to be the best time to call, but now it's after three.
  future: I will say that you called.
  comparison: The afternoon is better than the morning.
  passive: Would you like to be called back?
  obligation: Should I take a message?
invited:
  present-perfect: I have wanted to $todo for ages. | I haven't made any other plans.
  relative-clause: Is there anything that we need before we $todo? | Is there anything that we need first?
  subjunctive: If it were up to me, we would $todo right now. | If it were up to me, we would start right now.
  because-clause: Let's $todo, because we both have time. | It's a good time because I'm free.
  time-clause: We can $todo when you are ready. | We can start when you are ready.
  if-clause: If you are ready, we can $todo now. | If you are ready, we can start now.
  embedded-question: Do you know when you want to $todo? | Do you know when you want to start?
  reported-speech: I thought that you might want to $todo. | I thought that you might suggest it.
  past-tense: I wanted to $todo, too. | I had the same idea.
  past-continuous: I was hoping to $todo, too. | I was thinking the same thing.
  past-perfect: I had hoped we could $todo. | I had hoped you would suggest it.
  used-to: We used to $todo more often. | We used to do that more often.
  future: It will be good to $todo. | I will be ready in five minutes.
  comparison: It's better to $todo than to sit and wait. | That's better than my own idea.
  passive: Then it's decided, we'll $todo. | Then it can be arranged.
  obligation: Yes, we really should $todo. | We should start soon.
arranged:
  present-perfect: Have you made any other plans?
  relative-clause: Is there something that suits you better?
  subjunctive: Would it be better if we changed it?
  because-clause: That suits me because I have nothing else on.
  time-clause: Call me when you are ready.
  if-clause: If that doesn't suit you, just say.
  embedded-question: Can you tell me what suits you?
  reported-speech: I thought that it would suit us both.
  past-tense: Did you have something else in mind?
  past-continuous: Were you thinking of something else?
  past-perfect: Had you planned anything else?
  used-to: That always used to work for us.
  future: Will that work for you?
  comparison: Do you have a better idea than that?
  passive: It can be changed, of course.
  obligation: You don't have to decide now.
advised:
  present-perfect: What have you tried so far?
  relative-clause: Do you know anyone who has faced the same choice?
  subjunctive: If I were you, I wouldn't wait too long.
  because-clause: It's worth a try because you can always change your mind.
  time-clause: Talk to a friend before you decide.
  if-clause: If it doesn't work, you can try something else.
  embedded-question: Do you know what matters most to you?
  reported-speech: My teacher said that the first step was the hardest.
  past-tense: That worked for me last year.
  past-continuous: What were you thinking of doing?
  past-perfect: Had you thought of that already?
  used-to: I used to wait too long with such things, so don't.
  future: I think you will be glad you tried.
  comparison: Trying is better than waiting.
  passive: Nothing is lost by trying.
  obligation: You don't have to decide today.
told:
  present-perfect: I have been meaning to $base. | I have been meaning to do that.
  relative-clause: You're not the first person who has told me to $base. | That's advice that I needed.
  subjunctive: I wish I had remembered to $base. | I wish I had thought of that.
  because-clause: I'll $base because I trust you. | I'll do it because I trust you.
  time-clause: I'll $base as soon as I can. | I'll do it as soon as I can.
  if-clause: If you think I should $base, I will. | If you think it's best, I will.
  embedded-question: I see why I should $base. | I see why you say that.
  reported-speech: My sister also said that I should $base. | My sister also said that I should.
  past-tense: I forgot to $base. | I forgot all about it.
  past-continuous: I was planning to $base. | I was planning to do that.
  past-perfect: I hadn't realised I should $base. | I hadn't thought of that.
  used-to: I used to be better about that.
  future: I will $base, I promise. | I will do it, I promise.
  comparison: It's better to $base now than later. | Now is better than later.
  passive: I needed to be reminded to $base. | It will be done.
  obligation: I really must $base. | I really must do that.
served:
  present-perfect: I haven't been here before.
  relative-clause: You're just the person who can help me.
  subjunctive: I would be grateful if you could help me with that.
  because-clause: I'm asking because it's my first time here.
  time-clause: I have one question before we go on.
  if-clause: If you have a minute, I have a question.
  embedded-question: I'm not sure how things work here.
  reported-speech: A friend told me that this was a good place.
  past-tense: A friend sent me here.
  past-continuous: I was hoping to find someone like you.
  past-perfect: I had never been here before today.
  used-to: I used to go somewhere else, so it's all new to me.
  future: I won't take much of your time.
  comparison: You know more about it than I do.
  passive: This place was recommended by a friend.
  obligation: I just have to ask one thing.
offered:
  present-perfect: You have thought of everything.
  relative-clause: That's just the thing that I needed.
  subjunctive: I wish everyone were so kind.
  because-clause: I'm glad because it's just what I wanted.
  time-clause: It's so nice when someone thinks of me.
  if-clause: If it's no trouble, that's perfect.
  embedded-question: You always know what I need.
  reported-speech: I thought that you would never ask!
  past-tense: You read my mind.
  past-continuous: I was hoping for that.
  past-perfect: I had hoped for that.
  used-to: I used to be too shy to say yes.
  future: That will be just right.
  comparison: Nothing could be better than that.
  passive: It is much appreciated.
  obligation: You must let me do the same for you.
thanked:
  present-perfect: I have enjoyed it, too.
  relative-clause: It's the least that I could do.
  subjunctive: If you asked me again, I would do the same.
  because-clause: It was easy because you are so nice to be with.
  time-clause: Just ask when you need me again.
  if-clause: If you need me again, just ask.
  embedded-question: I know how much it means to you.
  reported-speech: I told you that it was no trouble.
  past-tense: I enjoyed it, too.
  past-continuous: I was hoping you would be pleased.
  past-perfect: I had hoped you would be pleased.
  used-to: People used to do the same for me.
  future: I will gladly do it again.
  comparison: I enjoyed it more than you did!
  passive: No thanks are needed.
  obligation: You don't have to thank me.
excused:
  present-perfect: I have done the same myself.
  relative-clause: It's something that can happen to anyone.
  subjunctive: If it were me, you would understand too.
  because-clause: I don't mind because I know you tried.
  time-clause: I'm just glad when people tell me.
  if-clause: If it happens again, just let me know.
  embedded-question: I know how it is.
  reported-speech: I thought that something had come up.
  past-tense: I did the same last week.
  past-continuous: I was only worrying about you.
  past-perfect: I had guessed that something came up.
  used-to: I used to do the same.
  future: We will manage.
  comparison: It matters less than you think.
  passive: No harm is done.
  obligation: You don't have to apologize.
praised:
  present-perfect: You have made my day.
  relative-clause: That's the nicest thing that I've heard all week.
  subjunctive: I wish I heard that more often.
  because-clause: It means a lot because it comes from you.
  time-clause: I always go red when people say that.
  if-clause: If you keep that up, I'll go red.
  embedded-question: You always know what makes me smile.
  reported-speech: I thought that nobody would notice.
  past-tense: You just made my day.
  past-continuous: I was hoping you would notice.
  past-perfect: I had hoped you would notice.
  used-to: Nobody used to say that to me.
  future: I will be smiling all day.
  comparison: You are kinder than I deserve.
  passive: It's nice to be noticed.
  obligation: You must stop, or I'll go red.
blamed:
  present-perfect: I have learned my lesson.
  relative-clause: Is there anything that I can do to fix it?
  subjunctive: I wish I had been more careful.
  because-clause: I feel bad because it's my fault.
  time-clause: Next time I'll think before I act.
  if-clause: If I can put it right, I will.
  embedded-question: I understand why you are upset.
  reported-speech: I thought that it would be all right.
  past-tense: I didn't mean any harm.
  past-continuous: I wasn't thinking.
  past-perfect: I hadn't realised how it looked.
  used-to: I used to be more careful.
  future: It won't happen again.
  comparison: I can do better than that.
  passive: I hope I can be forgiven.
  obligation: I should be more careful.
cared:
  present-perfect: I have been working too hard, that's all.
  relative-clause: It's nothing that a good sleep can't fix.
  subjunctive: I wish I could take a day off.
  because-clause: I'm not worried because I can rest tonight.
  time-clause: I'll be fine after I get some sleep.
  if-clause: If I rest tonight, I'll be fine.
  embedded-question: I know what I need, and it's sleep.
  reported-speech: My sister said that I needed a rest.
  past-tense: I went to bed too late, that's all.
  past-continuous: I was working until midnight, that's all.
  past-perfect: I hadn't realised that it showed.
  used-to: I used to go to bed earlier.
  future: I will be fine tomorrow.
  comparison: I feel better than I look.
  passive: I was kept awake by my cat, that's all.
  obligation: I just need to get some sleep.
