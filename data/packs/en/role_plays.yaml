- id: cafe_order
  level: novice
  card:
    en: "You are at a cafe, and I work there. Order something to drink and something to eat. Then ask me a question."
    ja: "あなたはカフェにいます。相手は店員です。英語で飲み物と食べ物を注文して、一つ質問してください。"
  setup: "You are at a cafe. I work here."
  lines:
    - function: fact
      text: "Hello. What do you want to drink?"
    - function: fact
      text: "And what do you want to eat?"
      unless: '\b(cake|sandwich|toast|cookie|bread|salad|donut)'
    - function: fact
      text: "Now please ask me a question. You can ask about the price, or the cafe."
  answers:
    - {when: '\b(how much|price|cost)', text: "It's six dollars."}
    - {when: '\b(what time|open|close)', text: "We are open from eight to six."}
    - {when: '\b(toilet|restroom|bathroom|where)', text: "It's over there, by the door."}
    - {when: '\b(wi ?fi|internet)', text: "Yes, the internet is free."}
    - {when: '\b(card|cash|pay)\b', text: "Cards and cash are both okay."}
    - {when: '\b(recommend|popular|what is good)', text: "Our apple cake is very good."}
    - {when: '\bdo you have\b', text: "Yes, we do."}
  unsure: "Sorry, I don't know."
  closing: "Here you are. Thank you."

- id: new_classmate
  level: novice
  card:
    en: "I am a new student in your class. Say hello, and ask me some easy questions."
    ja: "相手はクラスの新しい学生です。英語であいさつをして、簡単な質問をしてください。"
  setup: "I am a new student in your class."
  lines:
    - function: fact
      text: "Hi. I'm new here. What's your name?"
    - function: fact
      text: "Now please ask me a question about me."
    - function: fact
      text: "Please ask me one more question."
  answers:
    - {when: '\byour? name\b', text: "My name is Emma."}
    - {when: '\b(where.*(from|country)|you from|your country)', text: "I'm from Canada."}
    - {when: '\b(where.*live|you live)', text: "I live near the station."}
    - {when: '\b(how old|your age)', text: "I'm twenty."}
    - {when: '\bhow are you', text: "I'm fine, thank you."}
    - {when: '\b(what|your|you)\b.*\b(food|eat)', text: "I like pizza."}
    - {when: '\b(what|your|you)\b.*\b(sports?|hobby|hobbies|free time|weekend)', text: "I like tennis and movies."}
    - {when: '\b(what|your|you)\b.*\b(music|song)', text: "I like pop music."}
    - {when: '\b(what|your|you)\b.*\b(colou?r)', text: "I like green."}
    - {when: '\b(your|you)\b.*\b(family|brother|sister)', text: "I have one brother."}
    - {when: '\b(your|you)\b.*\b(pet|dog|cat|animal)', text: "I have a small dog."}
    - {when: '^(do )?you like\b', text: "Yes, I do."}
  unsure: "Hmm, I don't know."
  closing: "Nice to meet you. See you in class."

- id: bike_rental
  level: intermediate
  card:
    en: "You want to rent a bicycle for a day. I work at the rental shop. Ask me three or four questions to find out what you need to know."
    ja: "あなたは自転車を一日借りたいと思っています。相手はレンタル店の店員です。知りたいことを三つか四つ、英語で質問してください。"
  setup: "You want to rent a bicycle. I work at the shop. Please ask me some questions."
  lines:
    - {function: fact, text: "Hello. Welcome to our bike shop. How can I help you?"}
    - {function: fact, text: "What else would you like to know?"}
    - {function: fact, text: "What else do you want to ask before you choose a bike?"}
  answers:
    - {when: '\b(how much (is|are|does|do|for|will)|how much$|price|costs?|fee)\b', text: "It's ten dollars a day."}
    - {when: '\b(what time|open|close|closing|how long|return|bring (it )?back)\b', text: "We open at nine. Please bring the bike back here by six."}
    - {when: '\b(kinds?|types?|electric|mountain bike|which bike)\b', text: "We have city bikes, mountain bikes and electric bikes."}
    - {when: '\b(helmets?|locks?|lights?|baskets?)\b', text: "Every bicycle comes with a helmet, a lock, a light and a basket."}
    - {when: '\b(pay|credit card|cash)\b', text: "You can pay by card or in cash."}
    - {when: '\b(passport|id|license|deposit)\b', text: "I just need to see something with your name and photo."}
    - {when: '\b(map|routes?|where (can|should) i (go|ride)|good places?)\b', text: "The road by the river is very nice. I can give you a map."}
    - {when: '\b(sizes?|tall|child|children|kids)\b', text: "We have all sizes, for adults and children."}
    - {when: '\b(breaks?|broken|flat tire|accident|insurance)\b', text: "If you have any trouble, call us and we will come."}
  unsure: "I'm sorry, I'm not sure about that."
  closing: "Thank you for coming in. Have a nice day."

- id: hotel_booking
  level: intermediate
  card:
    en: "You need a hotel room for next weekend. I work at the hotel. Call me and ask three or four questions about the hotel and its rooms."
    ja: "あなたは来週末に泊まるホテルを探しています。相手はホテルの受付係です。電話をかけて、ホテルや部屋について三つか四つ、英語で質問してください。"
  setup: "You need a hotel room. I work at the hotel. Please call me and ask some questions."
  lines:
    - {function: fact, text: "Hello, this is the Garden Hotel. How can I help you?"}
    - {function: fact, text: "What else can I tell you about the hotel?"}
    - {function: fact, text: "What more would you like to ask?"}
  answers:
    - {when: '\b(how much|price|costs?|rates?)\b', text: "A single room is eighty dollars a night, and a double is one hundred."}
    - {when: '\b(available|vacancy|vacancies|(have|book|reserve) (a |any )?(single |double )?rooms?)\b', text: "We have single and double rooms for next weekend."}
    - {when: '\b(breakfast|restaurant|dinner|meals?)\b', text: "Breakfast is free, from seven to ten. Our restaurant also serves dinner."}
    - {when: '\bcheck ?(in|out)\b', text: "You can check in from three, and check out by eleven."}
    - {when: '\b(where is (the |your )?hotel|where are you|station|airport|how far|address|location)\b', text: "We are next to the park, five minutes on foot from the station."}
    - {when: '\b(wi ?fi|internet)\b', text: "The internet is free in every room."}
    - {when: '\b(parking|park my)\b', text: "There is free parking behind the hotel."}
    - {when: '\b(pool|gym)\b', text: "We have a pool and a small gym."}
    - {when: '\b(pay|credit card|cash)\b', text: "You can pay by card or in cash when you arrive."}
    - {when: '\bcancel', text: "You can cancel for free until the day before."}
  unsure: "I'm sorry, I don't have that information."
  closing: "Thank you for calling the Garden Hotel. Goodbye."

- id: train_ticket
  level: intermediate
  card:
    en: "You want to go to a town called Greenfield by train today. I work at the ticket office. Ask me three or four questions about the trip."
    ja: "あなたは今日、電車でグリーンフィールドという町へ行きたいと思っています。相手は切符売り場の係員です。三つか四つ、英語で質問してください。"
  setup: "You want to go to Greenfield by train. I sell tickets. Please ask me some questions."
  lines:
    - {function: fact, text: "Hello. What can I do for you?"}
    - {function: fact, text: "What else do you need to know?"}
    - {function: fact, text: "What other questions do you have about your trip?"}
  answers:
    - {when: '\b(how much(?! time)|price|costs?|fare)\b', text: "It's twenty dollars one way, or thirty five there and back."}
    - {when: '\b(next train|leaves?|depart|departure|how often|what time is the train|when is the train)\b', text: "The next train leaves at ten thirty. There is one every hour."}
    - {when: '\b(how long|how much time|how many (hours|minutes)|arrives?|how far)\b', text: "The trip takes two hours."}
    - {when: '\b(platform|track|gate|where (is the train|do i|can i (take|catch|get on)))\b', text: "Please go to platform four."}
    - {when: '\b(change trains?|transfer|direct|have to change|need to change)\b', text: "The train goes straight to Greenfield."}
    - {when: '\b(seats?|reserve|reservation)\b', text: "You can choose any seat that you like."}
    - {when: '\b(food|eat|drinks?|lunch|coffee)\b', text: "You can buy food and drinks on the train."}
    - {when: '\b(pay|credit card|cash)\b', text: "We take cards and cash."}
    - {when: '\b(last train|come back)\b', text: "The last train back is at nine in the evening."}
    - {when: '\b(discount|cheaper)\b', text: "Students and children pay half price."}
  unsure: "I'm sorry, I don't know about that."
  closing: "Thank you. Have a good trip."

- id: restaurant_booking
  level: intermediate
  card:
    en: "You want to have dinner at a restaurant with some friends on Friday. I work at the restaurant. Call me and ask three or four questions."
    ja: "あなたは金曜日に友人とレストランで夕食をとりたいと思っています。相手はレストランの店員です。電話をかけて、三つか四つ、英語で質問してください。"
  setup: "You want to have dinner with friends on Friday. I work at a restaurant. Please call me and ask some questions."
  lines:
    - {function: fact, text: "Hello, this is the Blue Door restaurant. How can I help you?"}
    - {function: fact, text: "What else would you like to know about our restaurant?"}
    - {function: fact, text: "What other questions do you have?"}
  answers:
    - {when: '\b(how much|price|costs?|expensive)\b', text: "Dinner is about twenty five dollars for one person."}
    - {when: '\b(what time|open|close|closing|hours)\b', text: "We are open from five to eleven every evening."}
    - {when: '\b(table|book|reserve|reservation|seats?|available)\b', text: "We have tables on Friday for up to ten people."}
    - {when: '\b(menu|kind of food|what food|recommend|popular|special)\b', text: "We serve Italian food. Our mushroom pizza is very popular."}
    - {when: '\b(vegetarian|vegan|vegetables?|without meat|halal)\b', text: "We have many dishes with no meat or fish."}
    - {when: '\b(where is|where are|address|station|location|how (do|can) (i|we) get)\b', text: "We are on King Street, across from the station."}
    - {when: '\b(parking|park my)\b', text: "You can park behind the restaurant."}
    - {when: '\b(pay|credit card|cash)\b', text: "Cards and cash are both fine."}
    - {when: '\b(drinks?|wine|beer|juice)\b', text: "We have juice, tea, coffee, beer and wine."}
    - {when: '\b(desserts?|cake|birthday)\b', text: "We have ice cream and cake, and we can make a birthday cake too."}
  unsure: "I'm sorry, I'm not sure. I would have to ask the manager."
  closing: "Thank you for calling. We hope to see you soon."

- id: art_class
  level: intermediate
  card:
    en: "You are interested in a painting class at a community center. I work at the front desk. Ask me three or four questions about the class."
    ja: "あなたは地域のセンターで開かれている絵画教室に興味があります。相手は受付係です。教室について三つか四つ、英語で質問してください。"
  setup: "You want to join a painting class. I work at the front desk. Please ask me some questions."
  lines:
    - {function: fact, text: "Hello. What would you like to know about our painting class?"}
    - {function: fact, text: "What other questions do you have?"}
    - {function: fact, text: "What else can I tell you before you decide?"}
  answers:
    - {when: '\b(how much|price|costs?|fee)\b', text: "It's forty dollars a month."}
    - {when: '\b(when (is|does|do|are)|what time|what days?|which days?|how often|schedule)\b', text: "The class is every Tuesday at seven in the evening."}
    - {when: '\b(how long|how many (hours|minutes)|finish)\b', text: "Each class is ninety minutes long."}
    - {when: '\b(teacher|teaches|instructor)\b', text: "The teacher is Anna. She has taught painting for ten years."}
    - {when: '\b(how many (people|students|members)|how big)\b', text: "There are about twelve people in the class."}
    - {when: '\b(bring|brush|brushes|materials|tools|wear|what do i need)\b', text: "Just wear old clothes. We have the paint and the brushes."}
    - {when: '\b(beginners?|level|experience|difficult|first time)\b', text: "Most of our students are beginners."}
    - {when: '\b(where is|which room|what room|which floor)\b', text: "The class is in room five, on the second floor."}
    - {when: '\b(trial|try|sign up|register|how (can|do) i join)\b', text: "Just write your name here. Your first class is free."}
  unsure: "I'm sorry, I'm not sure. The teacher may know."
  closing: "Thanks for stopping by. Have a good day."

- id: apartment_viewing
  level: intermediate
  card:
    en: "You are looking for a place to live. I have an apartment for rent. Ask me three or four questions about it."
    ja: "あなたは住む部屋を探しています。相手はアパートの大家です。部屋について三つか四つ、英語で質問してください。"
  setup: "You are looking for an apartment. I have one for rent. Please ask me some questions."
  lines:
    - {function: fact, text: "Hello. What would you like to know about the apartment?"}
    - {function: fact, text: "What else can I tell you?"}
    - {function: fact, text: "What other questions do you have before you decide?"}
  answers:
    - {when: '\b(how much|price|costs?|the rent|deposit)\b', text: "It's seven hundred dollars a month, with no deposit."}
    - {when: '\b(how (big|large)|how many (bed)?rooms|size|kitchen|bathroom|bedrooms?)\b', text: "It has one bedroom, a living room, a kitchen and a bathroom."}
    - {when: '\b(where is|station|bus|how far|location|address)\b', text: "It's on Hill Street, ten minutes on foot from the station."}
    - {when: '\b(furniture|furnished|bed|fridge|washing machine|air conditioner)\b', text: "It has a bed, a fridge, a washing machine and an air conditioner."}
    - {when: '\b(pets?|dogs?|cats?)\b', text: "Small pets are welcome."}
    - {when: '\b(move in|available|when can i (move|start|live))\b', text: "You can move in next month."}
    - {when: '\b(floor|elevator|how old)\b', text: "It's on the third floor of a new building with an elevator."}
    - {when: '\b(supermarkets?|shops?|stores?|quiet|noisy|neighbou?rs?|neighbou?rhood|safe)\b', text: "The area is quiet and safe, and there is a supermarket nearby."}
    - {when: '\b(internet|wi ?fi|electricity|water|utilities)\b', text: "Water, electricity and internet are included."}
    - {when: '\bcan i (see|visit|look)\b', text: "You can come and see it any afternoon."}
  unsure: "I'm sorry, I would have to check that."
  closing: "Thank you for your interest. Call me any time."

- id: lost_bag
  level: advanced
  card:
    en: "You left your bag on a train this morning. Something in it is needed tonight. I work at the lost property office. Explain what happened, describe the bag, and find a way to get it back in time."
    ja: "あなたは今朝、電車にかばんを置き忘れました。中には今夜必要な物が入っています。相手は忘れ物窓口の係員です。英語で事情とかばんの特徴を説明し、間に合うように受け取る方法を相談してください。"
  setup: "You left your bag on a train, and you need it tonight. I work at the lost property office. Explain the problem, and try to get your bag back."
  lines:
    - {function: narrate, text: "Lost property office. Please tell me exactly what happened, from the time you got on the train."}
    - {function: describe, text: "Several bags were found today. Please give me as much detail as you can about yours and what is inside."}
    - function: opinion
      text: "A bag like that is at our last station, but we normally need three days to send it here. What do you suggest we do?"
      reactions:
        - when: '\b(go|pick|collect|get it|come|myself|taxi)\b'
          text: "You could collect it yourself, yes."
        - when: '\b(send|deliver|courier|next train|bring|express)\b'
          text: "We might be able to send it on a later train, but someone would have to sign for it there."
        - when: '\b(friend|someone|colleague|brother|sister)\b'
          text: "Someone else could collect it for you, yes."
        - when: '.'
          text: "I see. That might be possible."
    - function: opinion
      text: "There is one more problem. That office closes in an hour, and they need proof that the bag is yours. How do you want to handle that?"
      reactions:
        - when: '\b(id|passport|licen[cs]e|card|photo|picture|name)\b'
          text: "Yes, that should be enough proof."
        - when: '\b(call|phone|ring|wait)\b'
          text: "Yes, I can call ahead and ask them."
        - when: '.'
          text: "That sounds worth trying."
  closing: "All right. I'll speak to my manager now and see what we can do."

- id: faulty_headphones
  level: advanced
  card:
    en: "You bought headphones last week, and they have stopped working. You cannot find the receipt. I work at the store. Explain what happened, and persuade me to solve the problem."
    ja: "先週買ったヘッドホンが壊れてしまいましたが、レシートが見つかりません。相手は店の店員です。英語で事情を説明し、対応してもらえるよう交渉してください。"
  setup: "Your new headphones have stopped working, and you have no receipt. I work at the store. Explain the problem, and ask me to solve it."
  lines:
    - {function: narrate, text: "Good afternoon. Please tell me what has happened since you bought the headphones."}
    - function: opinion
      text: "I'm afraid that we don't normally take anything back without a receipt. How else could you show that you bought them here?"
      unless: '\b(statement|credit card|my card|bank|banking|loyalty|member\w*)\b'
      reactions:
        - when: '\b(card|bank|statement|app|email|online|record|history)\b'
          text: "Yes, a record of the payment will do."
        - when: '\b(box|bag|sticker|tag|label|warranty|camera|staff|remember)\b'
          text: "That helps. I can check it against our records."
        - when: '.'
          text: "All right. I'll take your word for it."
    - function: opinion
      text: "The trouble is, that model is sold out, and a repair would take a month. What would be a fair solution for you?"
      reactions:
        - when: '\b(refund|money back)\b'
          text: "I can't give a refund myself, but I can ask for one."
        - when: '\b(another|different|other|similar|exchange|replace\w*|difference)\b'
          text: "An exchange for a similar model should be possible."
        - when: '\b(lend|borrow|loan|temporary)\b'
          text: "We may be able to lend you a pair in the meantime."
        - when: '.'
          text: "That seems a reasonable thing to ask."
  closing: "I understand. I'll pass that on to the manager, and we'll call you today."

- id: borrowed_camera
  level: advanced
  card:
    en: "You borrowed a camera from a friend, and it was damaged while you had it. I am your friend. Explain how it happened, apologize, and work out what to do."
    ja: "友人から借りたカメラを壊してしまいました。相手はその友人です。英語で経緯を説明して謝り、これからどうするかを相談してください。"
  setup: "You borrowed my camera, and now it is broken. I am your friend. Tell me what happened, and offer a solution."
  lines:
    - {function: narrate, text: "Hi. I got your message about my camera. What happened? Tell me the whole story."}
    - {function: describe, text: "Oh, no. What condition is it in now? Tell me exactly what works and what doesn't."}
    - function: opinion
      text: "The trouble is, I promised to take photos at a wedding this Saturday, and a repair takes two weeks. What do you think we should do?"
      reactions:
        - when: '\b(rent|rental|hire)\b'
          text: "Renting one could work."
        - when: '\b(borrow|lend|my camera|mine)\b'
          text: "Borrowing another one could work."
        - when: '\b(buy|new one|new camera)\b'
          text: "A new one? That's generous of you."
        - when: '\b(phone|smartphone)\b'
          text: "I'm not sure that a phone is good enough, but maybe."
        - when: '.'
          text: "Hmm, that might work."
    - function: opinion
      text: "But I'd need a day to practice before the wedding, and I'm at work until Friday night. How can we manage that?"
      reactions:
        - when: '\b(bring|deliver|drop|come|office)\b'
          text: "If you can bring it to me, that would really help."
        - when: '.'
          text: "All right, let's try it that way."
  closing: "Okay. Thanks for telling me. Let's talk again tonight."

- id: noisy_neighbor
  level: advanced
  card:
    en: "Noise from the apartment next door has kept you awake several nights this week. I am your neighbor. Explain the problem politely, and try to reach an agreement."
    ja: "今週、隣の部屋の音で何日も眠れませんでした。相手はその隣人です。英語で丁寧に状況を説明し、お互いが納得できる解決策を話し合ってください。"
  setup: "I am your neighbor, and noise from my apartment keeps you awake. Explain the problem, and try to reach an agreement with me."
  lines:
    - {function: describe, text: "Oh, hello. You wanted to talk to me. What seems to be the problem?"}
    - {function: narrate, text: "I had no idea. Tell me about the worst night. What did you hear, and what did you do?"}
    - function: opinion
      text: "You see, I'm a musician. I have a concert next month, and I can only practice late at night. How can we make this work for both of us?"
      reactions:
        - when: '\b(headphones?|mute|silent|electric|quiet\w*)\b'
          text: "I could play more quietly for some of the time."
        - when: '\b(studio|somewhere|another (room|place)|other room|center|centre)\b'
          text: "I could look for another place on some nights."
        - when: '\b(until|before|by|after|earlier|oclock|weekends?|schedule)\b'
          text: "I could try to keep to certain hours."
        - when: '.'
          text: "Well, I could try that."
    - function: opinion
      text: "But in the last week, my whole group needs to rehearse here, and that will be loud. What could we do about that week?"
      reactions:
        - when: '\b(stay|away|earplugs?|friend|parents|hotel)\b'
          text: "That's very kind of you. I'd make it up to you."
        - when: '.'
          text: "That sounds fair. I'll put it to the others."
  closing: "I'm glad you came to talk to me."

- id: missed_flight
  level: advanced
  card:
    en: "You were delayed on the way to the airport and have missed your flight. You must be at an important event tomorrow morning. I work for the airline. Explain what happened, and find a way to get there."
    ja: "空港へ向かう途中でトラブルがあり、飛行機に乗り遅れました。明日の朝には大切な用事があります。相手は航空会社の係員です。英語で事情を説明し、間に合う方法を相談してください。"
  setup: "You have missed your flight, and you have an important event tomorrow morning. I work for the airline. Explain what happened, and find a solution."
  lines:
    - {function: narrate, text: "I'm sorry, that flight has already left. Can you tell me what happened on your way here?"}
    - function: opinion
      text: "There is a flight tonight to a city three hours from where you are going, or a direct flight tomorrow at noon. Neither is ideal. What do you want to do?"
      reactions:
        - when: '\b(another|other|different) airline'
          text: "I can look at other airlines for you."
        - when: '\b(tonight|first|train|drive|car|bus|taxi)\b'
          text: "All right, I can hold a seat for you tonight."
        - when: '\b(tomorrow|noon|direct)\b'
          text: "All right, I can hold a seat for tomorrow."
        - when: '.'
          text: "I see. Let me check that."
    - function: opinion
      text: "Unfortunately, your ticket doesn't allow changes, so you would have to pay the full fare again. How would you like to deal with that?"
      reactions:
        - when: '\b(half|discount|fee|difference|miles|points|part)\b'
          text: "A smaller fee might be possible."
        - when: '\b(manager|supervisor|fault|unfair|fair)\b'
          text: "I understand, and I'll put that to my supervisor."
        - when: '\b(pay|card|insurance)\b'
          text: "Thank you. I'll give you a receipt for it."
        - when: '.'
          text: "I understand."
  closing: "Thank you for your patience. Please take a seat while I see what I can arrange."

- id: library_closure
  level: superior
  style: formal
  card:
    en: "Your city plans to close its public library and offer an online service instead. You represent local residents at a public hearing, and I chair the committee. Present a formal case against the plan, and respond to my objections."
    ja: "市は公立図書館を閉鎖し、オンラインサービスに切り替える計画です。あなたは住民の代表として公聴会に出席しています。相手は委員長です。改まった英語で反対意見を述べ、反論に答えてください。"
  setup: "The city plans to replace its library with an online service. You represent the residents at a formal hearing, and I chair the committee. Please argue against the plan."
  lines:
    - {function: opinion, text: "The committee thanks you for attending. Would you kindly set out the grounds on which the residents oppose this proposal?"}
    - {function: opinion, text: "With respect, visits have halved in a decade. How would you justify asking the whole community to support a building that serves only a minority?"}
    - {function: hypothesis, text: "Suppose that we kept the library open, and other services had to be reduced as a result. What consequences would you foresee, and how would you propose that we defend that decision?"}
  closing: "Thank you for your contribution. The committee will give your remarks careful consideration."

- id: friend_big_decision
  level: superior
  style: casual
  card:
    en: "I am an old friend, and we are chatting in a cafe. I am about to give up a steady job to make travel videos. You have doubts. Talk to me casually, as a close friend would, and get me to think again without hurting my feelings."
    ja: "相手は昔からの親友で、二人はカフェで話しています。親友は安定した仕事を辞めて、旅の動画で生計を立てようとしています。くだけた英語で、相手を傷つけないように考え直すよう説得してください。"
  setup: "We're old friends, chatting over coffee. I want to quit my job to make travel videos, and you have doubts. Talk to me like a close friend, and get me to think again."
  lines:
    - {function: opinion, text: "So, I'm handing in my notice on Monday. Come on, I know that look. What do you really think?"}
    - {function: opinion, text: "Yeah, but everyone's always going on about following your dreams. Isn't playing it safe just a nice way of saying you chickened out?"}
    - {function: hypothesis, text: "Okay, say you were in my shoes, bored out of your mind, and this might be your last shot. What would you do, and how do you figure it would pan out?"}
  closing: "Well, you've given me a lot to chew on. Thanks for being straight with me. Next coffee's on me."
