# Model-written. The drawings are in ../pictures, and every language shares them.
- id: picture_park
  kind: scene
  name: A park
  image: park.svg
  text: Please look at this picture of a park. Describe the place, and tell me what the people are doing.
  simpler: What can you see in this picture of a park?
  alternative: Think of a park on a sunny day. Describe the place, and tell me what people are doing there.
  alternative_simpler: What can you see in a park?
  shows:
    - It is a sunny day in a park, with trees and a pond with two ducks.
    - An old man is reading a book on a bench. A woman is walking her dog.
    - A boy is kicking a ball, and a girl is flying a kite.
  words: [sun/sunny, tree, pond/lake, duck/bird, bench, read/book, dog, ball/soccer/football, kite, boy/girl/child/children/kid, old man/grandfather, woman/lady, flower/grass]

- id: picture_kitchen
  kind: scene
  name: A kitchen
  image: kitchen.svg
  text: Please look at this picture of a family in the kitchen. Describe the room, and tell me what everyone is doing.
  simpler: What can you see in this picture of a kitchen?
  alternative: Think of a kitchen at breakfast time. Describe the room, and tell me what everyone is doing.
  alternative_simpler: What things do people have in a kitchen?
  shows:
    - It is eight in the morning in a kitchen, with a fridge, a window and a clock.
    - A man is cooking at the stove. A woman is standing and drinking coffee.
    - A girl is having bread and milk at the table, and a cat is sleeping under it.
  words: [cook/pan/pot/stove, fridge/refrigerator, window, clock/eight, coffee/tea/cup/drink, table/chair, bread/toast/milk/breakfast, cat, sleep, man/father, woman/mother, girl/daughter, apple/fruit]

- id: picture_classroom
  kind: scene
  name: A classroom
  image: classroom.svg
  text: Please look at this picture of a classroom. Describe the room, and tell me what the people are doing.
  simpler: What can you see in this picture of a classroom?
  alternative: Think of a classroom in the middle of a lesson. Describe the room, and tell me what the people are doing.
  alternative_simpler: What things are there in a classroom?
  shows:
    - A teacher is pointing at shapes on the board. It is raining outside, and the clock shows three.
    - One student has her hand up, one is reading, and one is asleep at his desk.
    - There is a plant by the window, and a bag on the floor.
  words: [teacher, student, board/blackboard, triangle/circle/square/shape/math, hand, read/book, sleep/asleep, desk/chair, window, rain/rainy, clock, plant, bag]

- id: picture_market
  kind: scene
  name: A market
  image: market.svg
  text: Please look at this picture of a market. Describe the shops, and tell me what the people are doing.
  simpler: What can you see in this picture of a market?
  alternative: Think of a busy street market. Describe the shops, and tell me what people are doing there.
  alternative_simpler: What can you buy at a market?
  shows:
    - A man is selling apples, oranges and bananas at one stall, and a woman is selling fish at another.
    - A woman with a basket is paying for fruit. A boy is holding a red balloon.
    - A cat is looking at the fish.
  words: [fruit, apple, orange, banana, fish, sell, buy/pay/money, basket/bag, balloon, cat, boy/child, woman/women/lady]

- id: picture_beach
  kind: scene
  name: A beach
  image: beach.svg
  text: Please look at this picture of a beach. Describe the place, and tell me what the people are doing.
  simpler: What can you see in this picture of a beach?
  alternative: Think of a beach on a hot summer day. Describe the place, and tell me what people are doing there.
  alternative_simpler: What can people do at a beach?
  shows:
    - It is sunny at the beach. A boat is sailing, birds are flying, and someone is swimming with a ring.
    - A woman is reading under an umbrella. A boy is building a sandcastle, near a crab and a ball.
    - A man is eating an ice cream.
  words: [sea/ocean, sun/sunny, boat/yacht/ship, bird, swim, umbrella/parasol, read/book, sand/castle/sandcastle, crab, ball, ice cream, boy/child]

- id: picture_bus_stop
  kind: scene
  name: A bus stop
  image: bus_stop.svg
  text: Please look at this picture of a street. Describe the place and the weather, and tell me what the people are doing.
  simpler: What can you see in this picture of a street?
  alternative: Think of a city street on a rainy day. Describe the place, and tell me what people are doing there.
  alternative_simpler: What can you see on a city street?
  shows:
    - It is raining in a city street, with tall buildings, a traffic light and a yellow bus.
    - A woman with a red umbrella and an old man with a stick are waiting at the bus stop.
    - A man with a bag is running for the bus, and a child in a raincoat is jumping in a puddle.
  words: [rain/rainy, bus, building, traffic light/signal, umbrella, wait, run, bag, old man/stick/cane, child/boy/girl/kid, jump/puddle, raincoat]

- id: picture_rain
  kind: story
  name: No umbrella
  image: rain.svg
  text: These four pictures show what happened to a man yesterday. Please tell me the story, from beginning to end.
  simpler: Look at the pictures of the man. What is the weather like, and what is he doing?
  alternative: Yesterday a man went out without his umbrella. It began to rain, and someone helped him. Please tell me his story from beginning to end, and add your own details.
  alternative_simpler: What do you do when it rains and you have no umbrella?
  shows:
    - A man leaves home on a sunny day, and leaves his umbrella by the door.
    - It starts to rain, and he runs with his bag over his head.
    - A woman offers to share her umbrella.
    - The sun comes out, and they have coffee together under a rainbow.
  words: [umbrella, rain/rainy, sun/sunny, house/home, left/leave/forgot/forget, ran/run, wet, bag, woman/lady, share/help/offer, coffee/tea/cafe, rainbow]

- id: picture_cake
  kind: story
  name: The birthday cake
  image: cake.svg
  text: These four pictures show what happened to a woman and her cake last week. Please tell me the story, from beginning to end.
  simpler: Look at the pictures of the woman. What is she making, and what is the dog doing?
  alternative: Last week a woman made a birthday cake for her son, but their dog ate it. Please tell me the story from beginning to end, and add your own details.
  alternative_simpler: What do you usually do on a birthday?
  shows:
    - A woman makes a birthday cake, while her dog watches.
    - She turns away to talk on the phone, and the dog climbs up to the cake.
    - She is shocked to find the plate empty and the dog asleep.
    - At the party, she and her son have a pizza with candles in it.
  words: [cake, dog, made/make/bake, phone/call/telephone, ate/eat, table/plate, shock/surprise/angry, slept/sleep/asleep, pizza, candle, birthday/party, son/boy]

- id: picture_wallet
  kind: story
  name: The lost wallet
  image: wallet.svg
  text: These four pictures show what happened to an old woman and a girl last Sunday. Please tell me the story, from beginning to end.
  simpler: Look at the pictures. What does the old woman drop, and what does the girl do?
  alternative: Last Sunday an old woman dropped her wallet, and a girl found it. Please tell me the story from beginning to end, and add your own details.
  alternative_simpler: What do you do when you find something in the street?
  shows:
    - An old woman drops her wallet as she walks through a park.
    - A girl finds it on the path.
    - At an ice cream stand the woman cannot find her money, and the girl runs up with the wallet.
    - She thanks the girl with an ice cream, and they both have one.
  words: [wallet/purse, drop/lost/lose/fell, walk, park, found/find/pick, ran/run, money/pay, ice cream, gave/give/return, thank, bought/buy, shop/stand/store]

- id: picture_late
  kind: story
  name: Late for school
  image: late.svg
  text: These four pictures show what happened to a student one morning. Please tell me the story, from beginning to end.
  simpler: Look at the pictures of the student. Where is he, and what is he doing?
  alternative: One morning a student woke up late, missed the bus, and had to get to school another way. Please tell me his story from beginning to end, and add your own details.
  alternative_simpler: What do you do when you get up late?
  shows:
    - A student wakes up in bed, and is shocked to see the time.
    - He runs after the bus, but misses it.
    - He rides a bicycle as fast as he can.
    - He reaches school, and finds the gate locked.
  words: [woke/wake/overslept/got up, bed/slept/sleep, clock/alarm, late, bus, miss, ran/run/hurry/hurried, bicycle/bike/rode, school, gate/door, lock/close, holiday/sunday]
