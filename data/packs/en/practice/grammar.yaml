# Model-written. Every row uses its item. One that does not ask is followed by the situation's own question.
present-perfect:
  topical: |
    Have you ever $done?
    I have never $done. Have you?
    Have you $done this year?
    My sister has $done. Have you?
    Have you $done lately?
    Have you ever wanted to $base?
    3 Have you ever $done, and if so, has the experience altered your outlook?
  any: You have made me curious. | I'm glad you have told me. | You have given me something to think about.
  good: You have made me smile! | That has made my day. | Has the rest of your day been good, too?
  bad: Has this happened before? | Have you told anyone else about it? | I have had days like that, too.
  hello: How has your day been? | What have you done today? | Have you had a good week? | I have looked forward to our talk.
  request: You have come to the right person. | I'm glad you have asked me. | I hope I have understood you.
  service: I haven't been here before. | You have been very kind. | I have heard good things about you.
  plan: I haven't made any other plans. | I'm glad you have brought it up. | I have thought about it, too.
  unsure: I have never looked into it. | Have you asked anyone else? | What have you heard so far?
  asked: I'm glad you have asked. | I hope I have answered your question. | Now you have heard my answer.
  goodbye: I have enjoyed our talk.
relative-clause:
  topical: |
    Do you know anyone who has $done?
    I have a friend who loves $ing. Do you like it, too?
    Are you a person who enjoys $ing?
    What would you say to someone who wants to $base?
    Is there a friend who would like to $base with you?
    Is $ing something that you would like?
    3 What distinguishes people who relish $ing from those who avoid it?
  any: That is something that I want to understand. | I like people who tell me what they think. | Is there anything else that I should know?
  good: That's the kind of thing that makes me happy. | Is there anything else that made you smile today? | You are someone who always cheers me up.
  bad: Is there anyone who can help you? | Is there anything that I can do? | That is something that nobody enjoys.
  hello: Is there any news that you want to share? | Is there something that you'd like to talk about? | I like days that start with a chat.
  request: Just tell me if there is anything that is not clear. | I'll do everything that I can.
  service: There is one thing that I want to ask. | Is there anything that I should know first? | It's nice to meet someone who is so helpful.
  plan: Is there a time that suits you best? | Is there anything that we need to prepare? | There is one thing that we should decide.
  unsure: Do you know anyone who could tell us? | Is there someone who might know more? | It's something that I should find out.
  asked: That's the best answer that I can give. | I like people who ask questions. | That's a question that I like.
  goodbye: You are a person who is easy to talk to.
subjunctive:
  topical: |
    If you had more time, would you $base?
    If I were free tomorrow, I would love to try $ing. Would you?
    If you could $base tomorrow, would you do it?
    If a friend asked you to $base, what would you say?
    Do you ever wish you could $base?
    How would you feel if you had to $base?
    3 If circumstances were entirely favourable, would you contemplate $ing?
  any: I wish I knew more about it. | I wish we had all day to talk. | If I were you, I might say the same.
  good: I wish every day were like this. | I wish I heard things like that more often. | If you were here, I would give you a big smile.
  bad: I wish I could do more to help. | If I were you, I would feel the same. | Would it help if we talked about it?
  hello: I wish we could talk more often. | If you were here, I would make you some tea. | If you could do anything today, what would it be?
  request: I wish every question were so easy. | I wish everyone were as polite as you. | If you needed anything else, I would be glad to help.
  service: What would you suggest if you were me? | Would you mind if I asked a few questions? | I wish everyone were as helpful as you.
  plan: Would it be all right if we started soon? | If it were up to you, when would we do it? | Would you mind if I made a suggestion?
  unsure: I wish I knew more. | Would it help if I asked someone? | If you had to guess, what would you say?
  asked: I wish I had a better answer. | If I were you, I would ask that too. | If we had more time, I would tell you more.
  goodbye: I wish we had more time.
because-clause:
  topical: I ask because I want to try it. Do you like $ing? | Some people like $ing because it is fun. Do you? | My friend is happy because she $past. Do you want to do that, too? | Do people $base because they enjoy it?
  any: I want to hear more because I am curious. | I ask a lot because I like your answers. | I am listening because it is new to me.
  good: I am smiling because you made me happy. | It's a good day because we have good news.
  bad: I am sorry because I know that is hard. | I ask because I want to help.
  hello: I am happy because you are here. | It's a good day because we can talk.
  request: You can ask me anything because I am here to help. | I have a question because I want to get it right.
  service: I need some help because I am new here. | I have a question because it is my first time.
  plan: Let's decide now because we both have time. | I have a question because I like to plan.
  unsure: I can't say much because I don't know the details. | It's hard because I am not an expert.
  asked: I like that question because it makes me think. | I am glad you asked because I like to talk about it.
  goodbye: I had fun because you are easy to talk to.
time-clause:
  topical: Do you like to $base when you have time? | How do you feel after you $base? | What do you need before you $base? | When you were younger, did you ever $base?
  any: I learn a lot when we talk like this. | I have a question before we go on. | I like it when you tell me these things.
  good: I feel happy when I hear things like that. | I smile when you say that.
  bad: I take a short walk when I feel that way. | It often looks better after you rest.
  hello: I am always happy when you come. | I was making tea when you came in.
  request: I have one question before you go. | Just tell me when you need anything.
  service: I have one question before I decide. | I feel better when someone helps me. | I have a question before we go on.
  plan: Let's check one thing before we start. | I will be ready when you call.
  unsure: I will tell you when I know more. | I want to check before I say more.
  asked: I like it when you ask me things. | I have a question before we go on.
  goodbye: Come back when you have time.
if-clause:
  topical: If you have time this month, will you $base? | If I ask you to $base, what will you say? | If you $base, do you tell your friends? | What do I need if I want to $base?
  any: If you have time, I want to hear more. | Stop me if I ask too much.
  good: If you are happy, I am happy too. | If every day is like this, life is good.
  bad: If you want to talk about it, I am here. | If you need help, please tell me.
  hello: If you have time, let's talk. | If you are ready, we can start.
  request: If anything is not clear, just ask. | If you need more help, I am here.
  service: If it's no trouble, I have a question. | If you have a minute, I need some advice.
  plan: If we plan it now, it will be easy. | If anything changes, tell me.
  unsure: If I find out more, I will tell you. | If you tell me more, maybe I can help.
  asked: If you want to know more, just ask. | If you don't mind, I have a question too.
  goodbye: If you have time tomorrow, come back.
embedded-question:
  topical: Do you know why people want to $base? | I wonder if you like $ing. Do you? | Do you remember when you last $past? | I wonder how it feels to $base. Do you know?
  any: I want to know how you see it. | I think I understand what you mean. | I can see why you mention it.
  good: I understand why you feel good. | I know how nice that is.
  bad: I know how hard that can be. | I understand why you feel that way.
  hello: I was wondering when you would come. | I wonder what we will talk about.
  request: I think I know how I can help. | I can see why you are asking.
  service: I can see why people like you. | I hope I know what I'm doing.
  plan: I wonder how long it will take. | I know what we need.
  unsure: I wonder who knows more. | I am not sure what the answer is.
  asked: I can see why you are asking. | Now you know what I think.
  goodbye: I wonder what we will talk about next time.
reported-speech:
  topical: My friend said she loved $ing. Do you like it, too? | My sister told me that she wanted to $base. Do you? | I heard that it was fun to $base. Is that true? | Someone told me I should $base. What do you think?
  any: My sister said that I should listen more, so I am listening. | My teacher told me that it was good to ask questions.
  good: My mother always said that good things were for sharing. | I told you it was a good day!
  bad: A friend told me that she had the same trouble. | My mother always said that bad days didn't last.
  hello: They told me that you were coming. | My sister said that I should say hello.
  request: My boss said that I should take good care of you. | They told me that you might ask.
  service: A friend told me that you were very helpful. | My sister said that I should ask you.
  plan: My sister said that she wanted to come, too. | A friend told me that it was best to plan early.
  unsure: My teacher said that it was always good to check. | My mother told me that I should never guess.
  asked: They told me that you would have questions. | My sister said that you would ask me that.
  goodbye: I told you that it would be fun.
past-tense:
  topical: My friend $past last month. Did you ever do that? | Did you $base last year? | When did you last $base? | My sister $past, and she loved it. Did you ever try it?
  any: You made me curious. | I am glad you told me. | You gave me something to think about.
  good: You made me smile. | That was nice to hear.
  bad: I had the same problem last year. | I felt like that last week.
  hello: I got up early today. | I had a nice walk this morning.
  request: You came to the right person. | I am glad you asked me.
  service: I came here for the first time today. | My friend told me about this place.
  plan: I am glad you brought it up. | I thought about it this morning, too.
  unsure: I never learned much about it. | Nobody told me much about it.
  asked: I am glad you asked. | I hope that answered your question.
  goodbye: I enjoyed our talk.
past-continuous:
  topical: I was thinking about $ing. Do you like it? | My friend was $ing when I called her. Do you ever do that? | My sister was talking about $ing yesterday. Do you want to try it? | I was wondering, do you ever $base?
  any: I was hoping to hear your news. | I was wondering what you would say.
  good: I was hoping to hear something nice. | I was smiling as you said that.
  bad: I was hoping for better news. | I was having the same trouble last week.
  hello: I was waiting for you. | I was just making some tea.
  request: I was hoping I could help you. | I was wondering if you needed anything.
  service: I was just looking for someone to ask. | I was hoping to get some help.
  plan: I was thinking about that, too. | I was just looking at my calendar.
  unsure: I was wondering about that, too. | I was asking myself the same thing.
  asked: I was hoping you would ask. | I was wondering when you would ask.
  goodbye: I was having a lot of fun.
past-perfect:
  topical: Had you ever $done before this year? | My friend had never $done until last month. Have you tried it? | Had you $done by the time you were fifteen? | My sister told me she had $done. Would you like to?
  any: I had not thought about it before you said it. | I had hoped you would tell me something.
  good: I had hoped for something nice today. | I had not expected that!
  bad: I had hoped things were better. | I had not realised that before you told me.
  hello: I had just made some tea when you came. | I had hoped to see you today.
  request: I had hoped I could help you today. | I had guessed that you might ask.
  service: I had never been here before today. | I had hoped someone would help me.
  plan: I had not made any plans before you spoke. | I had already thought about it.
  unsure: I had never thought about it before you asked. | I had hoped you would know.
  asked: I had hoped you would ask. | I had not expected that question.
  goodbye: I had not noticed the time.
used-to:
  topical: My sister used to $base. Did you ever do that? | I used to dream about $ing. Do you like the idea? | My friend used to love $ing. How about you? | I used to think that $ing was hard. What do you think?
  any: I used to talk too much, but now I like to listen. | I used to be too shy to ask questions.
  good: My mother used to love hearing things like that. | I used to dream of days like this.
  bad: I used to have the same problem. | I used to feel like that a lot.
  hello: We used to talk more often, so let's catch up. | I used to be shy, but now I love to talk.
  request: I used to need help with these things, too. | I used to be new here myself, so just ask.
  service: I used to come here years ago. | I used to be too shy to ask questions.
  plan: I used to be bad at making plans, but not now. | I used to leave everything to the last minute, but not now.
  unsure: I used to know more about it. | I used to ask the same thing.
  asked: My answer used to be different, though. | Did you use to wonder about that yourself?
  goodbye: I used to hate goodbyes.
future:
  topical: Will you $base this year? | My friend is going to $base soon. Will you do that, too? | Do you think you will ever $base? | I think I will try $ing. Will you join me?
  any: I will remember that. | I am going to ask you more about it.
  good: I will smile about that all day. | It is going to be a good day.
  bad: I hope it will be better soon. | I will help if I can.
  hello: I think we will have a good talk. | I am going to ask you a lot today.
  request: I will do my best for you. | I will be here if you need me.
  service: I will not take much of your time. | I will ask if I need anything.
  plan: I will put it in my calendar. | I think it will go well.
  unsure: I will try to find out. | I will ask a friend about it.
  asked: I will tell you more if you like. | Now I will ask you something.
  goodbye: I will be here tomorrow.
comparison:
  topical: Is $ing more fun than watching TV? | Is $ing easier than it looks? | Do you like $ing more than your friends do? | Is $ing as nice as people say?
  any: You know more about it than I do. | Listening to you is better than talking.
  good: That is better than I hoped. | Today is nicer than yesterday.
  bad: I hope tomorrow is better than today. | That is harder than people think.
  hello: Talking is better than sitting alone. | Today is already nicer than yesterday.
  request: It is easier than you think. | It will be quicker than you think.
  service: You know more about it than I do. | You are more helpful than most people.
  plan: Sooner is better than later. | Two heads are better than one.
  unsure: You may know more than I do. | That question is harder than it looks.
  asked: Asking is easier than answering! | I hope my answer is better than nothing.
  goodbye: The time went faster than I thought.
passive:
  topical: Have you ever been asked to $base? | If you were invited to $base, would you say yes? | My friend was invited to $base. Would you like that? | I was told that $ing is fun. Do you agree?
  any: I am glad that I was told. | Your point is taken.
  good: Good things should be shared. | My day is made!
  bad: Most problems can be solved in time. | I was told that talking helps.
  hello: I was told that you were coming. | The tea is made, so we can talk.
  request: Just tell me if anything else is needed. | It will all be taken care of.
  service: I was told to ask here. | I was sent here by a friend.
  plan: It can be arranged. | The best plans are made early.
  unsure: I was never told much about it. | I am often asked that.
  asked: I am not often asked that. | I hope your question is answered.
  goodbye: You are invited back any time.
obligation:
  topical: Do you think everyone should $base? | What do you have to do before you $base? | My friend says I must $base. Should I? | Do you need to be brave to $base?
  any: You must tell me more. | I should learn more about it. | I have to ask you something.
  good: We should enjoy this. | You must tell me more.
  bad: You should be kind to yourself. | You don't have to face it alone.
  hello: You must tell me your news. | We should talk more often.
  request: You don't have to worry. | I have to ask you one thing.
  service: I have to ask you something. | I need to know one more thing.
  plan: We should plan it well. | I have to check one thing.
  unsure: I have to check that. | We should ask someone.
  asked: Now I must ask you something. | I have to ask you something, too.
  goodbye: You must come again.
