# Model-written. Particular things that people say, known by their wording (when) or their meaning (like).

# Meeting people
- when: '\b(my name is|my names|call me) (?P<thing>\w+)$'
  like: Let me introduce myself. | I'm Ken.
  mood: hello
  say: Nice to meet you, $thing! | Hello, $thing! | It's nice to meet you! | I'm glad to meet you.
  ask: What shall we chat about? | What brings you here today? | What is one thing you love doing?
- when: '^(hi|hello|hey|good (morning|afternoon|evening)|morning)( \w+){0,2}$'
  fit: 0.8
  mood: hello
  say: Hello! It's good to see you. | Hi there! | Hello! I'm glad you came. | Hi! Nice to see you.
  ask: How is everything with you? | What's new with you? | How is your week going? | What are you up to today?
- when: '\b(how are you( doing| today| feeling| these days| this \w+)*|how have you been|hows it going|how is it going|hows (everything|life|things)|how are things|how is everything|everything (ok|okay|all right)|are you (ok|okay|all right))( \w+)?$'
  like: How are you getting along these days? | How is life treating you?
  mood: hello
  say: I'm very well, thank you. | I'm fine, thanks for asking. | Pretty good, thanks! | I'm doing well, thanks.
  ask: How about you? | And how are things with you? | How is your day going?
- when: '\b(whats up|whats new|whats going on|what are you up to|what are you doing( now| right now| here| today| here today| (in|at) (this|the) \w+( \w+)?)?)$'
  like: What have you been doing lately? | What brings you here?
  mood: hello
  say: Not much, I'm just taking a break. | I'm just passing the time. | Nothing special, I'm taking it easy today.
  ask: What about you? | What are you up to?
- when: '\b((nice|glad|pleased|good|happy|pleasure|great) to (meet|see) you|how do you do|(youve|have you) met (my|mr|mrs|ms))\b'
  like: I'd like you to meet my friend Anna. | This is my colleague, Mr Brown. | Have you met my sister?
  mood: hello
  say: The pleasure is mine. | It's a pleasure for me, too.
  ask: How is your day going? | Did you have far to come?
- when: '\blong time no see\b|\bhavent seen you\b|\bis that (really )?you\b|\b(didnt|hardly) recogni[sz]e|\bsince i (last )?saw you\b'
  like: It's been ages since we last met. | What a surprise to run into you here! | Where have you been? I was looking for you.
  fit: 0.95
  mood: hello
  say: I know, it has been a long time! I've been busy at work. | It's so good to see you again! I've been away for a while.
  ask: What's new with you? | How have you been?
- when: '\bwelcome (to|back|home|aboard)\b'
  fit: 0.64
  mood: service
  act: served
  say: Thank you, I'm happy to be here. | Thanks for the warm welcome!
  ask: What do you recommend? | Where should I start?
- when: '^(im|i am)( (doing|feeling|very|pretty|quite))* (fine|good|ok|okay|great|well|not bad)( (thanks|thank you|today|too))*$|^(fine|not bad|pretty good|very well)( thanks| thank you)?$|\b(my day|it) (is|was|has been) (very |pretty )?(good|fine|great|ok|okay)( so far)?( thanks| thank you)?$'
  after: hello
  question: false
  fit: 0.64
  mood: good
  say: I'm glad to hear that. | That's good to hear!
  ask: 1 What is one good thing about today? | 2 What's been the best part of your day so far? | 3 What has been the highlight of your week so far?
- when: '^(very |pretty |really )?(good|great|fine|ok|okay|nice|not bad|so so)( thanks| thank you)?$'
  after: hello
  question: false
  fit: 0.72
  mood: good
  say: I'm glad to hear that. | Good!
  ask: 1 What is one good thing about today? | 2 What's been the best part of your day so far? | 3 What has been the highlight of your week so far?
- when: '\b(ill|i will) (try|do) (that|it|my best)$|^(thats a |what a )?(good|great|nice) (idea|advice|tip)( thanks| thank you)?$'
  fit: 0.75
  say: Good luck! I hope it helps. | Good. Tell me how it goes!
- when: '^(thank you|thanks|many thanks)\b(?! for (coming|attending|calling|waiting|\w+ing .*with us))'
  like: I really appreciate your help. | That's very kind of you. | It was kind of you to show me around.
  fit: 0.62
  mood: good
  act: thanked
  say: You're very welcome. | It's my pleasure. | Not at all, it was a pleasure.
  ask: Is there anything else I can do? | What shall we talk about next?
- like: Thank you for coming today. | Let's get started with the meeting. | Thanks for meeting with me.
  mood: service
  say: Thank you for having me. I'm ready to start.
  ask: What is the first thing to talk about? | Where shall we begin?
- when: '^(excuse me|pardon me)( \w+)?$|^(waiter|waitress|taxi|sir|miss)$'
  mood: request
  say: Yes, I'm right here. | Yes, hello!
  ask: What do you need today? | What do you need?
- when: '^(im|i am) (so |very |really |terribly )?sorry( (im|i am|to be) late| for| about| to have| i kept|$)|^sorry (i|im|for|about)\b|\bi apologi[sz]e\b|\bforgive me\b'
  fit: 0.72
  like: Sorry to keep you waiting. | It was my fault. | Sorry I'm late.
  act: excused
  say: That's all right, don't worry about it. | No problem at all. These things happen.
  ask: Is everything OK now? | What happened?
- when: '\bcongratulations?\b|\bwell done\b'
  like: I heard you got promoted. | You did a great job.
  mood: good
  act: praised
  say: Thank you so much! I worked hard for it. | Thanks, that's very kind of you!
  ask: Will you celebrate with me? | How did you hear about it?
- when: '\b(happy (new year|\w+ day|easter|halloween|thanksgiving|holidays|anniversary)|merry christmas)\b'
  mood: good
  say: Thank you, and the same to you! | The same to you! I love this time of year.
  ask: How are you going to celebrate? | Do you have any special plans?
- when: '\bhappy birthday\b'
  like: Here is a little present for you. | I brought you some flowers. | I made this for you.
  mood: good
  act: offered
  say: Oh, thank you! That's so kind of you. | What a lovely surprise! Thank you.
  ask: How did you know what I like? | Will you stay for some cake?
- when: '\byou (look|are looking|re looking) (so |very |really |absolutely )?(great|nice|good|beautiful|lovely|cute|happy|wonderful|pretty|handsome|gorgeous|fantastic|terrific)\b|\byour \w+ is (so |very |really )?(good|great|excellent|lovely)\b'
  like: I love your new haircut. | That's a beautiful dress you are wearing. | You are so kind. | Your home is lovely. | What a nice watch! Where did you get it?
  mood: good
  act: praised
  say: Thank you, that's nice of you to say! | Oh, thanks! I'm glad you think so.
  ask: What's new with you? | Do you mean it?
- when: '\b(youre looking|you (dont look|do not look|look|seem|sound)) (so |very |really |a bit |a little |too |rather )?(well|tired|sad|upset|pale|worried|terrible|unhappy|down|awful|depressed|nervous|angry|exhausted|sick)\b|\bwhats (the matter|wrong|the problem|the trouble|bothering you|eating you|up with you)( with you)?( \w+ man| officer)?$|\bwhat happened to you$'
  like: Why the long face? | Are you feeling better now? | Why are you so upset? | What seems to be the problem?
  act: cared
  say: I didn't sleep well, and I have a small headache. Thanks for asking. | I'm just a bit tired after a long week.
  ask: Do you have any advice for me? | What helps you on days like this?
- when: '\b(i love you|marry me|be my (girl|boy)friend|go on a date)\b'
  say: That's sweet, but I'm only your practice partner.
  ask: What do you like to do with the people you love?
- like: Take care, I will miss you. | I came to say goodbye. | Have a nice trip! | Good luck!
  mood: good
  say: Thank you, that means a lot to me. | Thanks! All the best to you, too.
  ask: Shall we keep in touch?

# About the partner
- when: '\b(whats|what is|have|know|ask|tell me) your (full |first |last )?name\b|\bwho are you\b'
  mood: hello
  say: My name is Sam. | I'm Sam, Sam Green.
  ask: And who am I talking to? | And you are?
- when: '\bare you (a |an )?(real|human|robot|bot|ai|computer|machine|person|chatgpt)'
  say: I'm a computer program. I make up a life, so that we have things to talk about.
  ask: How does it feel to talk to a program?
- when: '\bhow old are you\b|\bwhen (is your birthday|were you born)\b'
  act: asked
  say: Let's say I'm thirty, with a birthday in May.
  ask: What do you like to do on your birthday?
- when: '\bwhere (are you from|do you (live|come from))\b|\bwheres your hometown\b'
  like: Which country are you from? | Are you from around here?
  act: asked
  say: I'm from a small town by a river in Canada. | I live in a small river town in Canada.
  ask: What is it like where you live? | Do you live near any water?
- when: '\bwhat do you do( for (a living|work))?$|\b(whats|what is) your (job|occupation)\b|\bwhere do you work\b'
  like: What kind of work do you do? | Are you a student? | Do you like your job? | How is your new job going?
  act: asked
  say: I work in a small book shop, and I really like it. | I sell books in a little shop. It's a nice job.
  ask: How about you? | What keeps you busy?
- like: Do you have any brothers or sisters? | Tell me about your family. | How is your family? | Are you married? | Do you have children?
  act: asked
  say: I live with my cat. I have one sister, and she and my parents are very well.
  ask: How about your family?
- when: '\b(tell (me|us) (\w+ ){0,3}about yourself|describe yourself|introduce yourself)\b'
  like: What kind of person are you? | How would you describe your character?
  fit: 0.95
  act: asked
  say: I'm a calm, curious person. I work in a book shop, and I love jazz, cats and long walks.
  ask: What should I know about you?
- when: '\byour hobb(y|ies)\b|\byour ((free|spare) time|days? off)\b'
  fit: 0.9
  like: What do you like to do for fun? | What do you usually do on weekends?
  act: asked
  say: I like to walk, read and take photos. | I go for long walks, and I play the piano a little.
  ask: How about you? | What is fun for you?
- when: '\bdo you (play|do|like) (any )?sports?$|\bwhat sports? do you\b'
  act: asked
  say: I swim every week, and I watch tennis on TV.
  ask: How about you?
- when: '\bdo you play (any |an |a )?(musical )?instruments?$'
  act: asked
  say: I play the piano a little.
  ask: How about you?
- when: '\b(kind of|what is|whats|about|describe) (your )?(house|home|apartment|flat)( do you (have|live in)| like)?$'
  question: true
  act: asked
  say: I have a small apartment over the book shop, with a lot of plants.
  ask: What do you like about your home?
- when: '\b(kind|type|sort) of (a )?(car|vehicle) do you (have|drive)\b|\bhow do you (usually )?(go|get|come) to (work|school)\b'
  act: asked
  say: I don't have a car. I go everywhere by bike.
  ask: How do you get around?
- when: '\b(do|can) you speak (?P<thing>(?!up|more|loud|to|with)\w+)$'
  say: I speak English, and a little Spanish.
  ask: Is English all right for you?
- when: '\b(your|the) (cat|pet)s? name\b|\b(name of|about) your (cat|pet)\b|\bwhats her name$|\bdo you have (a |any )?(cats?|dogs?|pets?)$'
  question: true
  like: Do you have a pet? | Do you have any animals at home?
  act: asked
  say: I have a cat. Her name is Toast.
  ask: How about you?
- when: '\bhow (was|did you spend) your (weekend|day|holiday|vacation|week|summer|evening)\b|\bwhat did you do\b'
  like: Did you have a good weekend? | Where were you yesterday? | Where did you go last night?
  act: asked
  say: I had a nice time. I went for a long walk and saw my sister. | I had a quiet time, with a good book and dinner with a friend.
  ask: How about you? | What did you do?
- when: '\bwhat (are you (going|planning) to do|are you doing|will you do|do you (plan|want) to do|are your plans?) (\w+ ){0,2}(tomorrow|tonight|weekend|today|summer|holiday|vacation|evening|\w+day)\b|\bare you (doing anything|free|busy)\b'
  like: Do you have any plans for the weekend? | Are you free tonight? | Are you busy tomorrow? | What do you plan to do today?
  mood: plan
  say: I have no big plans, so I'm free. | Nothing special, maybe a walk in the park.
  ask: Do you have something in mind? | What are you thinking of doing?
- like: Where are you going for your vacation? | Have you decided where to travel this summer? | Which country do you want to visit?
  act: asked
  say: I want to go to Portugal and stay by the sea.
  ask: Where would you go?
- like: Where are you going? | Are you going home now? | Why are you in such a hurry?
  say: I'm going to the shop, and then home.
  ask: Are you going the same way?
- when: '\b(what time is it|whats the time|have the time|what time it is|what day is (it|today)|whats the date)\b'
  mood: unsure
  say: Sorry, I don't have a watch or a calendar with me.
  ask: Are you in a hurry?
- when: '\b(hows|how is|whats|what is) the weather\b'
  like: Is it going to rain today? | What is the forecast for tomorrow?
  say: It's cool and sunny here, but it may rain later.
  ask: What is the sky like where you are?
- like: What did you have for lunch? | What did you eat today? | Have you had dinner yet?
  act: asked
  say: I had vegetable soup and some bread.
  ask: What did you eat?
- like: How can I improve my English? | What is the best way to learn a language? | I want to practice my English. | How can I remember new words? | My English is not good.
  act: advised
  say: A little practice every day helps most, and you're doing it now. | Talk a little every day, and don't worry about mistakes.
  ask: What is the hardest part for you?
- when: '\b(tell me|know) a joke\b|\bsomething funny\b'
  say: Why is a math book always sad? It has so many problems!
  ask: Do you know a better one?
- when: '\b(lets|can we|shall we|i want to|id like to|i would like to) (talk|chat|speak) about <THING><END>'
  fit: 0.7
  say: Sure, let's talk about $thing. | Good, I'm happy to talk about $thing. | Sure, let's talk about that.

# The learner serves the partner
- fit: 0.95
  when: '\b(can|may|could) (i|we) (help|assist|be of)\b(?! myself)|\bwhat can (i|we) do (for|to help) you\b|\banything i can (do|help)\b|\bneed (any|some) help\b|\bgive you a hand\b|\bhow can i help\b'
  like: Are you looking for anything in particular? | Are you being served?
  mood: service
  act: served
  say: Thank you, I'm looking for some information. | Thanks, I'd like some advice. | Oh, thank you. I'm not sure where to start. | Thanks, I do need some help. | That's kind of you. It's my first time here. | Yes, I hope you can help me.
  ask: Can you tell me what you offer? | Could you tell me about your prices? | What do you recommend for a new customer? | Could you explain how things work here?
- when: '\b(take your order|ready to order|like to order|like to (eat|have))\b.{0,12}$(?<!i would like to order)(?<!id like to order)'
  question: true
  like: Have you decided what you'd like? | I will be your waiter tonight. | Here is the menu. | What can I get you to eat? | What would you like on your pizza? | What will it be for you?
  mood: service
  act: served
  say: Thank you. I'd like the soup and the fish, please. | Thanks. I'll have the chicken and a salad, please.
  ask: What do you recommend for dessert? | Does it come with bread?
- like: Would you like something to drink? | Do you want tea or coffee? | How about a cup of coffee? | Can I get you a drink?
  mood: service
  act: offered
  say: Yes, please. A hot drink would be lovely. | Thank you, coffee sounds good.
  ask: Will you have one, too?
- when: '\b(like|want|have|care for) a (cigarette|smoke)\b'
  say: No, thank you. I don't smoke.
  ask: Shall we have some tea instead?
- when: '\bhelp yourself\b'
  like: Please try some of this cake. | Would you like some more? | Dinner is ready. | How is your meal?
  mood: service
  act: offered
  say: Thank you, it's delicious! | Thanks, it all looks so good.
  ask: What is in it?
- when: '<MAY> (come in|sit( down| here)?|join you)$'
  fit: 0.9
  mood: hello
  say: Of course, please do!
  ask: What do you need today?
- when: '\b(come (on )?in|have a seat|take a seat|sit down|make yourself at home|this way please|follow me)\b'
  like: I'll show you to your room. | Let me show you around.
  fit: 0.7
  mood: service
  act: offered
  say: Thank you, that's very kind. | Thanks. What a nice place!
  ask: Where can I put my bag? | Is it OK if I leave my coat here?
- when: '\b(see|have|show me|check) your (passport|ticket|id|licen[cs]e|drivers? licen[cs]e|boarding|card|papers|receipt)'
  like: Please open your bag for inspection. | Please put your things in the tray. | Please fill out this form. | Sign here, please.
  mood: service
  say: Of course. Here you are. | Sure, just a moment. Here you go.
  ask: Is everything in order? | Do you need anything else from me?
- when: '\beverything (to your (satisfaction|liking)|satisfactory)\b|\b(enjoy|like|enjoying|satisfied with) your (stay|staying|meal|room|dinner)\b'
  question: true
  mood: service
  say: Yes, everything is very good, thank you.
  ask: Are you always this busy?
- like: Do you have anything to declare? | What is the purpose of your visit? | How long will you be staying?
  mood: service
  say: I'm here for a week on holiday, with just my own things.
  ask: Do you need to see my ticket?
- when: '\bnon smoking\b'
  question: true
  like: Do you have a reservation? | How many people are in your party? | What kind of room would you like? | Would you like smoking or non-smoking? | Where would you like to sit? | Window or aisle seat?
  mood: service
  say: Non-smoking and by a window, please. It's for two, and the name is Green.
  ask: Is that possible?
- like: How would you like to pay? | Cash or credit card? | That will be twenty dollars. | Here is your bill.
  mood: service
  say: I'll pay by card, please.
  ask: Could I have a receipt?
- like: How would you like your hair cut? | Would you like a shampoo too?
  mood: service
  say: Just a wash and a little off the sides, please.
  ask: How long will it take?
- like: Where to, sir? | Where would you like to go?
  mood: service
  say: To the main station, please.
  ask: How long will it take?
- like: I'm the doctor. What brings you here today? | What are your symptoms? | Where does it hurt?
  mood: service
  say: I have a bad cough, and my head hurts.
  ask: Is it serious?
- like: We are sorry, but we are fully booked. | I'm afraid it's sold out. | I'm sorry, he is not in right now.
  mood: service
  say: Oh, that's a pity, but I understand.
  ask: When should I try again?
- like: Do you know how fast you were driving? | You can't park here. | You are not allowed to smoke here.
  act: blamed
  say: Oh, I'm very sorry. I didn't see the sign.
  ask: What should I do now?
- like: Here is our price list. | This is our newest product. | We can offer you a special discount. | What do you think of our offer?
  mood: service
  say: Thank you. It looks good, but the price is a little high for me.
  ask: Is it cheaper if I buy more?

# The telephone
- when: '(<MAY>|<WANT> to) (speak|talk) (to|with) (?P<thing>(mr|mrs|ms|miss|dr) \w+|(?!you|me|him|her|the|your|some|a\b|my)\w+)( please)?$|^is (?!it|that|this|he|she|any|every)\w+( \w+)? (in|there|home|available)( please)?$|(<MAY>|<WANT> to) (see|(speak|talk) (to|with)) (the (\w+ )?manager|mr|mrs|ms|dr)\b'
  like: I'd like to speak to the manager. | Could you put me through to the sales department? | I'm calling for Mr Smith.
  mood: request
  act: phoned
  say: I'm sorry, $thing is out at the moment. | I'm afraid $thing is in a meeting. | I'm sorry, they are out at the moment. | I'm afraid they can't come to the phone right now.
  ask: Can I take a message? | Would you like to call back later?
- when: '\b(on the (line|phone)|a call for you|phone for you)\b'
  fit: 0.7
  act: offered
  say: Thanks, I'll take the call.
  ask: Did they say what it's about?
- when: '\bwho is (speaking|calling|this|that|it)$|\bwhos (speaking|calling|this|that)$|\bthis is \w+( \w+)? (speaking|calling)\b|^(its|this is) (?!me|ok|okay|fine|good|great|nice|true|fun|hard|easy)(?P<thing>\w+) (here|again)$|\b\w+ speaking$(?<!english speaking)(?<!is speaking)(?<!at speaking)(?<!like speaking)'
  like: Hello, this is the Brown residence. | Hello, this is Tom from ABC company. | Hello, front desk.
  fit: 0.75
  mood: hello
  say: Hello, this is Sam Green. | Hi, it's Sam here.
  ask: Is this a good time to talk? | Do you have a minute?
- like: Can I leave a message? | Please ask him to call me back. | I'd like to make an international call.
  mood: request
  say: Of course, I have a pen ready.
  ask: What is the name, and what number should I use?

# Shops and services
- when: '\bhow much (is|are|does|do|will|would|for|did|it|this|they)\b(?! you (weigh|earn|make|like|know|expect|want)| your)|\bwhat(s| is) (the|your) (\w+ ){0,2}(price|rate|fare|cost|charge|fee|rent)\b|\bhow much (it|they|this) (costs?|is|are)\b|\bquote (me |us )?(the|a|your) price'
  like: What does it cost? | How much do I owe you? | What are your rates?
  fit: 0.75
  mood: request
  act: priced
  say: It comes to forty dollars. | That's twenty-five dollars, with tax. | It's about thirty dollars in all.
  ask: Is that all right for you? | Is that about what you expected?
- like: That's too expensive. | Can you give me a discount? | Can you lower the price? | Your price is too high for us.
  mood: request
  act: priced
  say: I understand. I can take ten percent off for you.
  ask: Would that be all right?
- when: '\btry (it|them|this|these|that|this one)( \w+)? on\b|\bfitting room\b'
  like: Do you have this in a larger size? | Do you have it in another color? | Could you show me that shirt? | I'm looking for a jacket. | I'd like to buy a pair of shoes. | It's too big for me.
  mood: request
  act: wanted
  say: Of course, we have it in many sizes and colors, and you can try it on. | Certainly. Let me find one for you to try.
  ask: What size do you take? | Which color would you like?
- like: I'm looking for a gift for my wife. | I want to buy some souvenirs for my friends. | What should I get her for her birthday? | I'd like to order some flowers.
  mood: request
  act: wanted
  say: That's a nice thought. Something small and local is always a good present.
  ask: How much do you want to spend? | What kind of things do they like?
- like: I'd like to return this and get a refund. | I bought this here yesterday and it is broken. | Can I exchange this? | I want to make a complaint. | We have to make a claim, because the goods arrived damaged. | The quality of the shipment is poor.
  mood: request
  act: complained
  say: I'm sorry about that. We can change it or give you your money back.
  ask: What exactly is wrong with it? | Do you still have the receipt?
- like: What does the warranty cover? | Is there a guarantee?
  mood: request
  say: It covers all parts and repairs for one year.
  ask: Would you like a longer one?
- like: Do you take credit cards? | Can I pay by check? | Where do I pay? | I'll take it.
  mood: request
  say: You can pay right here, by card, check or cash.
  ask: Would you like a receipt?
- like: I'm looking for a new car. | I want to buy a computer. | I'm interested in buying a new phone. | Can you show me some cameras?
  mood: request
  act: wanted
  say: Certainly, we have some very good new models.
  ask: What will you use it for most? | How much would you like to spend?
- like: What time do you open? | When does the store close? | What are your business hours?
  mood: request
  act: timed
  say: We're open from nine to six, every day but Sunday.
  ask: When would you like to come?
- like: When will my order be delivered? | How soon can you ship the goods? | When will it be ready?
  mood: request
  say: It should be with you in about a week.
  ask: Is that soon enough?
- like: I'd like to place an order for your products. | Could you send me your catalogue? | Let's discuss the terms of the contract. | Can we talk about payment terms?
  mood: request
  act: wanted
  say: Certainly, I'd be glad to go through the details with you.
  ask: What do you have in mind? | Which point shall we start with?
- when: '\bopen (a|an) (\w+ )?account\b'
  like: I'd like to apply for a credit card. | I want to apply for a loan. | I'd like to get a library card. | How do I become a member?
  mood: request
  act: wanted
  say: Certainly. You just need to fill in this form and show some ID. | Of course. It only takes one form and ten minutes.
  ask: Do you have your ID with you? | Have you been with us before?
- like: I'd like to withdraw some money. | I want to make a deposit. | I need to transfer money abroad. | I'd like to exchange dollars for euros. | I want to cash this check.
  mood: request
  act: wanted
  say: Certainly, I can do that for you here. | Of course, that's no problem.
  ask: How much is it for? | What is the amount?
- like: What is the exchange rate today? | What is the interest rate?
  mood: request
  say: It changes every day, so let me check today's rate for you.
  ask: How much money are you thinking of?
- like: How do I use the ATM? | I need to use the cash machine. | There is a problem with my bank card.
  mood: request
  say: I can help. Put your card in the machine, enter your number and follow the screen.
  ask: What does the screen say?
- like: I'd like to send this package by airmail. | I want to mail a letter. | I need some stamps. | How much is the postage?
  mood: request
  act: wanted
  say: Certainly. Please put it here, so I can weigh it and tell you the price.
  ask: Would you like the fast service or the cheap one?
- like: I'd like a haircut. | I want to have my hair dyed.
  mood: request
  act: wanted
  say: Of course, please take a seat.
  ask: What style would you like?
- like: I want to borrow these books. | I'd like to return this book. | I can't find the book I need.
  mood: request
  act: wanted
  say: I can help with that. Let me look it up on the computer.
  ask: What is the title?
- like: I need these clothes dry-cleaned. | Can you repair my watch? | I'd like to have these photos printed. | Fill up the tank, please.
  mood: request
  act: requested
  say: Certainly, leave it to me.
  ask: How soon do you need it?
- when: '\b(make|schedule|book|change|cancel|have) (an|my|the|our) appointment\b|\bable to see me\b'
  like: Can the doctor see me tomorrow morning? | Can we arrange a meeting next week? | When would be convenient for you? | Can we reschedule? | What time shall we meet?
  mood: plan
  act: arranged
  say: Let me see. Tuesday at ten is free. | Let me check. I have time on Thursday at three.
  ask: Does that work for you?
- like: I want to rent an apartment. | I'm calling about the room for rent. | We are looking for a house to buy.
  mood: request
  act: wanted
  say: I have a nice, bright place that you can see this week.
  ask: How many rooms do you need? | When would you like to move in?

# Restaurants and hotels
- like: I'd like to book a table for tonight. | A table for two, please. | Do you have a free table?
  mood: request
  act: wanted
  say: Certainly, we have a nice table by the window.
  ask: What name shall I put it under?
- when: '\brecommend\b.*\b(waiter|dish|eat)|\b(dish|dishes|cuisine|food|eat)\b.*\brecommend'
  like: Can I see the menu? | I'd like to try the local food. What do you recommend? | What do you recommend on the menu? | What is today's special? | What kind of dishes do you serve?
  mood: request
  say: Here is our menu. The fish is very good today, and so is the vegetable curry.
  ask: Would you like to try one of those?
- like: I'd like a hamburger and fries, please. | I'll have the steak. | A cup of coffee, please. | I'd like to order a pizza. | We are ready to order. | Could you bring us some water?
  mood: request
  act: requested
  say: Certainly, I'll bring that right away. | Good choice. It won't be long.
  ask: Would you like anything else with that? | Is that everything for now?
- when: '\b(the|my|our) (bill|check) please\b|\b(have|get|bring) (me |us )?(the|my|our) (bill|check)\b'
  mood: request
  say: Of course. Here is your bill.
  ask: Was everything all right?
- when: '\b(ive|weve|i have|we have) been waiting\b'
  like: We have been waiting for our food for a long time. | This is not what I ordered. | My soup is cold. | I think there is a mistake on the bill.
  mood: request
  act: complained
  say: I'm very sorry about that. I'll put it right at once.
  ask: Can you give me two more minutes?
- like: I'm hungry. Let's get something to eat. | What shall we have for dinner? | Where should we go for lunch? | What are we going to cook? | What's for lunch? | I'm starving.
  mood: plan
  act: arranged
  say: Noodles would be good. I'm getting hungry! | I vote for pizza and a salad.
  ask: What do you feel like eating? | Does that sound good to you?
- when: '\b(book|reserve|need|want|like) (a |some |two )?(hotel |single |double )?rooms?\b'
  like: Do you have any rooms available? | I'd like a double room for two nights. | I'd like to make a reservation.
  mood: request
  act: wanted
  say: Certainly, we still have space.
  ask: What dates, and for how many people?
- when: '<WANT> to check in\b|\bi have a reservation\b(?! for some)'
  mood: request
  act: wanted
  say: Welcome! Let me find your booking.
  ask: What name is it under?
- when: '\b(to|im|were) check(ing)? out( now| please| today|$)'
  mood: request
  act: wanted
  say: Certainly. I'll get your bill ready.
  ask: Did you enjoy your stay?
- like: I need more towels in my room. | I'd like a wake-up call tomorrow. | Is this room service? | Could you send someone to clean my room? | Can someone help with my luggage?
  mood: request
  act: requested
  say: Of course, I'll take care of that for you.
  ask: What is your room number?
- like: The air conditioner in my room doesn't work. | There is no hot water. | The toilet is leaking. | My room is too noisy.
  mood: request
  act: complained
  say: I'm sorry about that. I'll send someone to look at it now.
  ask: When did the problem start?
- like: How can I use the internet here? | Is there wifi in the room?
  mood: request
  say: The wifi is free. Just choose our network and type your name.
  ask: Shall I show you?

# Getting around
- when: '\b(how (do|can|should) (i|we) get to|the way to|how to (get|go|return) (back )?to|which way is|directions to) <THING><STOP>'
  like: Can you give me directions? | I'm lost. | Where are we? | Which way should I go?
  mood: request
  act: way
  say: For $thing, go straight on and turn left at the lights. | Let's look at the map. Go straight on, and turn left at the lights.
  ask: Are you walking or driving? | Shall I show you the way?
- when: '\bis there (?P<thing>an? \w+( \w+)?) (near|nearby|around|close)\b|\bwhere(s| is| can i find) the (nearest|closest)\b'
  mood: request
  act: way
  say: Yes, there's $thing just around the corner. | There's one just around the corner, next to the bank.
  ask: Shall I show you the way?
- like: Does this bus go to the airport? | Is this the right train for the city centre? | Which bus should I take? | Where do I get off?
  mood: request
  act: way
  say: This one goes there. Get off at the fourth stop.
  ask: Shall I tell you when we're there?
- like: When is the next train? | What time does the bus leave? | How often do the buses run? | When does the flight arrive?
  mood: request
  act: timed
  say: The next one is at half past ten, and there's one every hour.
  ask: Do you have your ticket yet?
- like: I'd like to book a flight to London. | Is there a flight to Paris tomorrow? | A ticket to Boston, please. | I want two tickets for tonight's show.
  mood: request
  act: wanted
  say: Let me check. Yes, we still have some seats.
  ask: Which day and time would you like? | Would you like the cheapest ones?
- like: I need to change my flight. | I missed my connection. | I want to cancel my reservation. | I'd like to confirm my flight.
  mood: request
  act: wanted
  say: No problem, I can sort that out for you.
  ask: Can I have your booking number?
- like: My flight is delayed. How long is the delay? | Why is the train late? | What's the hold-up? | We are stuck in traffic.
  mood: bad
  say: I'm afraid there's a problem up ahead. It may be another half hour.
  ask: Are you in a hurry?
- like: Take me to the airport, please. | Can you call me a taxi? | Could you give me a ride? | I'd like to rent a car.
  mood: request
  act: requested
  say: Sure, I can have a car ready in five minutes.
  ask: How many bags do you have?
- like: How shall we get there? | Should we take a taxi or the bus?
  mood: plan
  act: arranged
  say: Let's take the bus. It's cheap, and it stops very near.
  ask: What time should we leave?
- like: What sights should I see in this city? | Do you have any tours? | Can you recommend a place to visit?
  mood: request
  say: The old town and the river are lovely, and there's a walking tour every morning.
  ask: How much time do you have?
- when: '\bis (this|that|the) seat (taken|free)\b|\b(anyone|anybody) sitting\b|\bmind if i\b'
  act: allowed
  say: No, please go ahead.
  ask: How is your day going?
- like: Could you take a picture of us?
  mood: request
  say: Of course. Smile!
  ask: Would you like one more?

# Work and study
- like: I'd like to apply for the job. | I'm here for the interview. | I'm interested in working for your company. | Do you have any vacancies?
  mood: request
  say: Thank you for your interest. We are looking for new people.
  ask: What experience do you have? | Why would you like to work here?
- like: Why do you want to work for us? | Why should we hire you? | What are your strengths? | Do you work well under pressure? | Are you a team player?
  mood: service
  say: I stay calm, I learn fast and I work well with people, so I think I'd fit in here.
  ask: What kind of person are you looking for?
- like: What is your greatest weakness? | Why did you leave your last job? | What are your career goals?
  mood: service
  say: I get restless when I stop learning, so I'm looking for a bigger challenge.
  ask: What training do you offer?
- like: Tell me about your work experience. | Which university did you graduate from? | What was your major? | What qualifications do you have? | Can you use a computer? | What languages do you speak?
  mood: service
  say: I studied history and some Spanish at university, and I've run a shop and its computers for five years.
  ask: Is that the kind of background you need?
- like: What salary do you expect? | How much do you earn now?
  mood: service
  say: About three thousand dollars a month, but the work matters more to me.
  ask: What do you usually offer?
- when: '^(is there |do you need |would you like |will there be )?anything else( for you| today)?$|^(is that|will that be) (all|everything)$'
  question: true
  say: I think that's everything, thank you.
  ask: How much do I owe you?
- when: '\bthank(s| you) for (taking the time|seeing me|having me|inviting me|interviewing me)\b'
  act: thanked
  say: It's my pleasure. I'm glad you could come.
  ask: Shall we begin?
- when: '\bany (other |more )?questions\b'
  question: true
  mood: service
  say: Yes, just one question.
  ask: What happens next?
- when: '\b(would you be|are you) interested in\b'
  mood: service
  say: Yes, I might be interested.
  ask: Can you tell me more about it?
- when: '\b(put off|cancel|postpone|reschedule|call off) (\w+ ){0,4}(meeting|plans?|party|class|lesson|trip|dinner|date)\b'
  fit: 0.9
  mood: plan
  act: excused
  say: That's all right. We can find another time.
  ask: Which day would be better?
- when: '\b(sold out|fully booked|out of stock)\b'
  mood: service
  say: Oh, that's a pity.
  ask: Is there any other choice?
- when: '\b(what|which) (day|date|time)\b.{0,12} (would you|will you|do you (want|prefer))\b'
  fit: 0.7
  mood: service
  act: arranged
  say: Friday morning would be best for me.
  ask: Is that possible?
- like: What kind of job are you looking for? | What do you want to do after you graduate? | What are your plans for the future?
  act: asked
  say: I'd love to run my own book shop one day.
  ask: How about you?
- like: Do you have any questions about the position? | When can you start working?
  mood: service
  say: I can start next month, and I do have one question.
  ask: What is a normal day like here?
- like: What should I put in my resume? | How should I prepare for a job interview? | I'm looking for a new job.
  act: advised
  say: It helps to write down what you've studied and what you do well, with real examples.
  ask: What kind of job do you want?
- like: I'm thinking of quitting my job. | I want to change careers. | I'm thinking of moving to another city. | I have to make a big decision.
  act: advised
  say: That's a big decision, and it's worth taking your time.
  ask: What makes you want a change?
- when: '\bi (cant|cannot|wont be able to) (make it|come|attend|join)\b|\bi (wont be (in|at|there|here)|(will|am going to|may|might) be late)\b|\bill be late\b'
  fit: 0.8
  act: excused
  say: That's all right. Thanks for letting me know.
  ask: Is everything OK?
- when: '\bi have an appointment\b'
  question: false
  fit: 0.9
  mood: request
  say: Yes, I have you on the list. Please take a seat.
  ask: Is this your first visit?
- when: '\b(id like|i want|i need|i have) to (see|meet with|meet) you\b|\bneed to meet with you\b|\bjust the (person|man|woman)\b'
  say: Of course, I have time now.
  ask: What is it about?
- when: '\bwhy did you (apply|choose|decide|pick|come)\b|\bwhat made you\b|\bwhy are you interested\b'
  fit: 0.7
  act: asked
  say: I wanted to learn something new, and it seemed right for me.
  ask: Would you have done the same?
- when: '\byour (main |daily )?(responsibilit\w+|duties)\b'
  question: true
  say: I help customers, answer the phone and keep the orders up to date.
  ask: Is your work anything like that?
- when: '\b(place|placing) (an|a \w+) order\b'
  mood: request
  say: Thank you, we'd be glad to have your order.
  ask: How much would you like, and by when?
- when: '\b(take|have|get) (\w+ ){1,2}(time|days?|week|afternoon|morning) off\b'
  like: Can I take a day off tomorrow? | I can't come to class today. | I need to leave early. | I'm calling in sick.
  mood: request
  act: excused
  say: That's all right. Thanks for letting me know.
  ask: How long will you be away?
- when: '\b(<MAY>|<WANT> to) (speak|talk|have a word) (to|with) you\b'
  like: I'd like to talk about a raise. | Do you have a minute? | Can I talk to you about something? | Can I ask you a question? | I have something to tell you.
  mood: request
  say: Of course, I'm listening. | Sure, I have time now.
  ask: What's on your mind? | What would you like to say?
- when: '\b(give me a hand|help me) with (<THING><STOP>)?'
  fit: 0.75
  mood: request
  act: requested
  say: Of course, I'll help with $thing. | Of course, I'm happy to help with that.
  ask: Where shall I start?
- when: '\b(need (your |some )?help|do me a favou?r|give me a hand)\b(?! with)|<CAN> help me( please)?$|^help( me)?( please)?$'
  fit: 0.68
  mood: request
  say: Of course, I'm happy to help. | Sure, I'll do what I can.
  ask: What do you need? | What's the problem?
- like: Have you finished the report? | How is the project going? | Is everything ready for the meeting?
  say: It's nearly done. I just need one more hour.
  ask: When do you need it?
- like: Don't forget the meeting at ten. | The meeting has been moved to Friday. | I'm here to remind you of your appointment.
  mood: plan
  act: told
  say: Thanks for telling me. I'll write it down.
  ask: Do I need to bring anything?

- when: '^here(s| is| are) (?P<thing>(the|my|your|a|some) \w+)|^here you (are|go)$'
  fit: 0.58
  say: Thanks for $thing. I'll take a look. | Thank you, I'll take a look.
  ask: Is there anything I should know about it?
- when: '\b(hasnt|has not|havent|have not|didnt) (arrived|come|turned up|been delivered|received)\b|\b(have|having|got|theres|there is) (a |some |a few |a bit of a |a little |a serious )?(problems?|trouble|complaint)\b'
  fit: 0.7
  mood: request
  act: complained
  say: I'm sorry to hear that. Let me look into it for you. | Oh dear, I'm sorry. Let's sort it out.
  ask: Can you give me the details? | What exactly has gone wrong?
- when: '^(mr|mrs|ms|miss|dr) \w+$|^are you (mr|mrs|ms|miss|dr) \w+$'
  fit: 0.55
  mood: hello
  say: Yes, that's me. Hello!
  ask: What do you need today?

# At home
- when: '\byour turn( to go( first)?| now)?$'
  say: All right, here I go!
  ask: Are you ready?
- when: '\b(its time (to|for)|waiting for you$|hurry( up)?$|are you ready( yet| to go)?$|wake up$)'
  like: It's time to get up. | Hurry up, we're going to be late!
  mood: plan
  say: All right, I'm nearly ready. Just give me five minutes! | Already? OK, I'll be quick.
  ask: Is it really that late?
- like: We have to clean the house. | Your room is a mess. | It's your turn to do the dishes. | We need to do the laundry. | Take out the trash.
  mood: plan
  act: invited
  say: You're right. It will be quick if we do it together.
  ask: Where shall I start?
- when: '(<MAY>|<WANT> to) borrow\b|<CAN> lend me\b'
  mood: request
  say: Sure, I'm happy to lend it to you.
  ask: When can you give it back?
- like: What's on TV tonight? | Is there anything good to watch? | What movie shall we see? | What are you watching?
  mood: plan
  act: arranged
  say: There's a funny old film on, and a show about whales.
  ask: Which sounds better to you?
- like: What are you reading? | Is there anything interesting in the newspaper?
  act: asked
  say: I'm reading a story about a cat that travelled home alone. It's very good.
  ask: Have you read anything good lately?
- when: '\b(youre|you are) (\w+ ){0,2}late\b|\bwhy (are|were) you (so )?late\b|\bwhat (took|kept) (you|so)\b'
  act: blamed
  say: I'm sorry I'm late. The bus didn't come.
  ask: Did I miss anything?
- when: '\b(call|need|send|get) (an ambulance|the police|a doctor)\b|\b(save|help) my\b'
  fit: 0.75
  mood: bad
  say: Stay calm. I'll get help right now.
  ask: What has happened?
- when: '\b(nice|beautiful|fine|lovely|sunny|warm|great) (day|weather|morning|evening)\b.{0,12}\b(isnt it|huh|right)$'
  mood: good
  say: Yes, it's lovely. I hope it stays like this.
  ask: Will you go out and enjoy it?
- when: '\b(emergency|urgent)\b'
  fit: 0.6
  mood: bad
  say: All right, stay calm. I'm listening.
  ask: What has happened?
- when: '\b(watch out|look out|be careful)\b'
  say: Oh, thanks for the warning! I'll be careful.
  ask: Are you all right?
- like: I can't stand you any more. | Leave me alone! | Why did you do that? I'm angry with you. | You are late again. | Don't lie to me. | Stop bothering me. | I can't believe you did that! | Turn the music down!
  act: blamed
  say: I'm sorry. I didn't mean to upset you.
  ask: How can I make it better?
- when: '\b(guess what|have you heard( the news)?|did you hear( the news)?|you know what)$|\b(havent told you|(do you want to know|guess|do you know) what (happened|really|i))\b'
  like: You won't believe what happened. | I have some news. | Did you hear what happened to Tom?
  say: No, tell me! I love news.
  ask: What happened?
- like: How do I look? | What do you think of my new dress? | Does this suit me? | Do you like my new hairstyle?
  mood: good
  say: It looks great on you! The color is just right.
  ask: Is it for a special day?
- when: '^look( at\b|$)|^how (beautiful|nice|lovely|pretty|wonderful)\b|^what an? (beautiful|nice|lovely|pretty|wonderful|great) (?!day|morning)'
  question: false
  fit: 0.7
  like: Look at that! | Look at this picture. | Wow, it's so beautiful here! | What a wonderful view! | This is the famous old palace.
  mood: good
  act: shown
  say: Wow, that's really something!
  ask: Which part catches your eye?
- like: I'm thinking about getting a pet. Which animal is best? | Should I get a dog?
  act: advised
  say: A cat is easy to live with, and a dog is great if you like walks.
  ask: How much time do you spend at home?
- like: What is the best way to stay healthy? | I need to lose weight. | I want to get in shape. | I'm trying to quit smoking.
  act: advised
  say: Small steps work best, like a daily walk, good food and enough sleep.
  ask: Which step could you take first?
- like: I'd like to see a doctor. | I need to fill this prescription. | Do you have something for a cold?
  mood: request
  say: Of course, someone will be with you in a moment.
  ask: How long have you felt this way?

# The partner agrees with most things, but must not with these.
- when: '\b(like|love|enjoy|think (of|about)|feel about|opinion (of|on|about)|support|believe in) (the )?(violence|wars?(?! (films?|movies?|games?|stories|books?))|racis[mt]s?|sexism|terroris[mt]s?|bullying|slavery|nazis?|hitler|crime$|stealing|cruelty)\b'
  fit: 1
  say: That's a serious subject. I'm against anything that hurts people.
  ask: What do you think could be done about it?

# More that people say
- when: '\b(glad|happy|pleased) (that )?you (came|could come|could make it|are here|made it|are back)\b|\bglad youre (\w+ )?(back|here)\b|\bthank(s| you) for coming\b'
  fit: 0.7
  mood: good
  act: offered
  say: I'm glad to be here. Thank you for asking me.
  ask: How have you been?
- when: '\bthank(s| you) for (calling|choosing|shopping|purchasing|buying|staying|flying|waiting|your order)\b'
  fit: 0.66
  mood: service
  act: served
  say: You're welcome. I'm happy with the service so far.
  ask: Can I ask you a quick question?
- when: '^(?!.*\b(i|my|we|like|love|is|was|a|the|in|at|to)\b)(\w+ ){1,3}(hotel|office|company|bank|airlines?|operator|restaurant|department|desk|service|residence|clinic|association|corporation|agency)$'
  after: hello
  question: false
  fit: 0.62
  mood: service
  act: served
  say: Hello, this is Sam Green. I'm calling for some information.
  ask: Are you the right person to ask?
- when: '^(hello|hi) \d+$|^(hello )?is (that|this) (mr|mrs|ms|miss|dr|sam)\b'
  mood: hello
  say: Hello, this is Sam Green speaking.
  ask: Who am I talking to?
- when: '^(your )?(passport|tickets?|id|boarding pass|licen[cs]e) please$'
  mood: service
  say: Of course. Here you are.
  ask: Is everything in order?
- when: '\b(lost my way|(i am|im|i got|were|we are) lost)\b'
  mood: request
  act: way
  say: Don't worry. We're here on the map, right by the station.
  ask: Where do you need to go?
- when: '\b(lodge|file|make) a (claim|complaint)\b|\b(is|its|are|was|arrived) (scratched|damaged|faulty|defective)\b|\b(to exchange|a refund|never received|wont give me)\b'
  mood: request
  act: complained
  say: I'm very sorry about that. Let me put it right for you.
  ask: Can you give me the details?
- when: '\b(like|want) to (see|look at|have a look at|try on|try) (this|that|these|those|some)\b'
  question: false
  fit: 0.66
  mood: request
  say: Of course, here you are. Take your time.
  ask: What do you think?
- when: '\bwhat would you (like|have) (for (your )?(main|dinner|lunch|dessert)\b|$)'
  fit: 0.9
  mood: service
  say: I'll have the fish, please.
  ask: Does it come with a salad?
- when: '\bwhy are you here\b|\bwhere are you (headed|heading|off to)\b'
  say: I have a few things to do in town, and then I'm going home.
  ask: How about you?
- when: '\bwhat can i get (for )?you\b'
  fit: 0.9
  mood: service
  act: served
  say: Something small, please. I'll have whatever is freshest today.
  ask: What do you recommend?
- when: '<MAY> (recommend|suggest|offer|show you|get you|interest you)\b'
  fit: 0.8
  mood: service
  act: offered
  say: Yes, please. I'm happy to try what you suggest.
  ask: What is special about it?
- when: '\bhow many (pieces|bags|suitcases|people|nights|tickets|copies|rooms)\b.*\byou'
  mood: service
  act: served
  say: Just two, please.
  ask: Is there any extra charge?
- when: '\b(i am|im) (your|the) (new )?(\w+ )?(interviewer|waiter|waitress|guide|teacher|neighbou?r|manager|assistant|doctor|driver|roommate)\b|\b(im|i am) (new here|a new \w+)'
  fit: 0.7
  mood: hello
  say: It's nice to meet you. I'm Sam.
  ask: How long have you been here?
- when: '\b(i|we) (will |ll )?miss you\b|\b(ill|well) miss you\b|\byou(re| are) leaving\b'
  mood: good
  say: I'll miss you, too. The time has gone so fast.
  ask: Shall we keep in touch?
- when: '\b(im|i am|we are|were|my wife is) (having|expecting|going to have) a baby\b|\b(im|i am) pregnant\b'
  fit: 0.99
  mood: good
  act: rejoiced
  say: A baby! Congratulations, that's wonderful news.
  ask: When is the baby coming?
- when: '\b(he|she|they|\w+) (is getting|are getting|just got|got|has been) (married|engaged|promoted)\b|\b(he|she|\w+) (had|is having) a baby\b'
  fit: 0.68
  mood: good
  act: rejoiced
  say: Oh, what happy news! Please pass on my congratulations.
  ask: When did you hear?
- when: '\b(broke up|split up|divorced?|quarrell?ed|had (a|an) (\w+ )?(fight|argument|row)|dumped|seeing someone else|cheating on)\b'
  fit: 0.76
  mood: bad
  act: suffered
  say: Oh, I'm sorry. It's so hard when people who were close fall out.
  ask: Is there any chance of talking it over?
- when: '\b(im|i am|were|we are) (broke|short of (money|cash)|out of money)\b|\b(cant|cannot) afford\b|\b(dont have (enough|any)|have no) money\b'
  fit: 0.74
  mood: bad
  act: suffered
  say: I'm sorry. Money worries are hard.
  ask: Is there anything you could save on for now?
- when: '\b(ill|i will|well|going to|gonna) (miss (the|my|our)|be late for)\b|\b(im|i am|were) (running )?late\b(?<!sorry im late)'
  fit: 0.7
  mood: bad
  say: Oh no, then hurry! You may still make it.
  ask: Shall I call you a taxi?
- when: '\b(blood boil|drives? me (crazy|mad|nuts)|makes? me (so |really )?(angry|mad|furious)|so annoy\w+|cant (stand|take) (it|this))\b'
  fit: 0.72
  mood: bad
  act: suffered
  say: I can hear how angry you are. Take a deep breath.
  ask: What set it off this time?
- when: '\b(cant wait|cannot wait|looking forward)\b'
  fit: 0.66
  mood: good
  say: How exciting! The waiting is the hardest part.
  ask: What are you looking forward to most?
- when: '\bi (feel|am feeling|m feeling) (much |a lot |a bit )?better\b'
  fit: 0.7
  mood: good
  act: rejoiced
  say: I'm so glad you feel better.
  ask: What helped most?
- when: '\b(long (line|queue)|so (many people|crowded)|traffic is)\b'
  fit: 0.62
  question: false
  say: Yes, it's very busy. We may have to wait a while.
  ask: Shall we stay, or come back later?
- when: '\b(we have|theres|there is|there will be) (a|an|the|our) (\w+ )?(meeting|party|class|test|orientation|conference|game|concert|training|presentation)\b.*\b(today|tonight|tomorrow|this|next|at|on)\b|\b(todays|your|the) schedule\b'
  fit: 0.64
  question: false
  mood: plan
  say: Thanks for the reminder. I'll be there.
  ask: Do I need to bring anything?
- when: '^(this|that|thats|here|over there|and this)( is|s)? (the|our) (?!best|worst|first|last|same|problem|reason|way|most)\w+'
  fit: 0.57
  question: false
  mood: good
  act: shown
  say: So this is it! It's bigger than I imagined.
  ask: What can you tell me about it?
- when: '\b(here are the rules|the rules are|listen (up|carefully)|attention please|gather a?round)\b'
  fit: 0.7
  mood: plan
  act: told
  say: All right, I'm listening, and I'll follow the rules.
  ask: Is there anything else I should know?
- when: '\b(dont worry|take it easy|calm down|cheer up|relax)$|^dont (worry|be (sad|nervous|afraid))\b'
  fit: 0.66
  say: Thanks, I feel a bit better already.
  ask: How do you stay so calm?
- when: '\bwhat (shall|should|do|can) i call\b|\bwhats (his|her) name\b|\bwhat(s| is) the name of (the|that) (girl|man|woman|boy|guy)\b'
  fit: 0.7
  say: Alex, I believe. The first name is fine.
  ask: Shall I introduce you?
- when: '\bwhat (is|are|s) (he|she|they|your \w+) like$|\bwhat does (he|she|your \w+) look like\b|\bwhats (he|she|your \w+) like$'
  fit: 0.72
  act: asked
  say: Tall, with dark hair, and very kind and funny.
  ask: Would you like to meet one day?
- when: '\b(most popular|favou?rite|national|famous|traditional) (\w+ ){1,2}in (your country|canada)\b|\babout (your country|canada)\b'
  question: true
  fit: 0.68
  act: asked
  say: In Canada we love ice hockey, pancakes with maple syrup, and being out by the lakes.
  ask: What is it like in your country?
- when: '\b(what|which) (are|is) (the|some) (\w+ )?(attractions|sights|places|things to (do|see))\b|\bwhat(s| is) there to (do|see)\b'
  mood: request
  act: advised
  say: The old town, the market and the river walk are the best.
  ask: How much time do you have?
- when: '\b(terms of payment|payment terms|terms of (the )?(delivery|shipment|contract))\b'
  fit: 0.72
  mood: request
  say: We usually ask for half now, and half on delivery.
  ask: Would that suit your company?
- when: '\b(your|the) (offer|proposal|quotation)\b'
  fit: 0.62
  mood: request
  say: I have the offer ready. It's a fair price, and it holds for a week.
  ask: Shall we go through it now?
- when: '\bchange for (a|an|\d+)\b'
  mood: request
  say: Yes, I think I have enough change.
  ask: Are small bills all right?
- when: '\bwhat(s| is) (included|the (\w+ )?policy)\b|\bany (special )?rules\b|\bis \w+ included\b'
  fit: 0.72
  mood: request
  say: All the usual things are covered, and it's all on this sheet.
  ask: Is there one point you are worried about?
- when: '\bwhere (does it hurt|it hurts|are you feeling|is the pain)\b'
  mood: service
  say: Here, in my lower back.
  ask: Is it serious?
- when: '\b(i|we) (will|ll|am going to|are going to) (go|travel|fly|move) (to|abroad)\b.*\b(vacation|holiday|trip)|\b(lets|shall we) (take|go on|have) a (vacation|holiday|trip)\b'
  fit: 0.8
  mood: plan
  say: A trip! What a lovely idea.
  ask: What would you like to see most?

# The learner answers the partner's question in a scene
- when: '^(?!(i|we|he|she|they|it|you|im|ill|id|no|this|that|thats|here|thanks?)\b)\w+( \w+){0,4}$'
  after: request
  question: false
  fit: 0.63
  say: Very good, I have all I need. | Thank you, that's all arranged. | Thank you, I've written that down.
  ask: Is there anything else you need? | Can I do anything more for you?
- when: '^no( thanks| thank you)?( thats (all|it|everything))?( thanks| thank you)?$|^thats (all|it|everything)\b'
  question: false
  fit: 0.62
  say: All right. | OK, that's fine.
- when: '^(?!(i|im)\b)'
  after: service
  question: false
  fit: 0.5
  say: I see. Thank you, that's very helpful. | That's good to know, thanks.
  ask: Is there anything else I should know?
- when: '^(?!(i|he|she|they|im|no)\b)\w+( \w+){0,4}$'
  after: plan
  question: false
  fit: 0.63
  say: That works for me. | Good, that's a plan!
