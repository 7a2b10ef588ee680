# Model-written. Each question is followed by the partner's own answer.
- id: food
  name: food
  words: '\b(food|eat\w*|ate|lunch|dinner|breakfast|pizza|sushi|ramen|rice|noodles?|meat|fruit|cake|chocolate|spicy|delicious|curry|pasta|bread|ice cream|snacks?|chicken|vegetables?)\b'
  about: I love eating delicious food, and my favourite dish is noodles.
  activities: '[try] Thai food | [eat] something very spicy | [eat] breakfast outside | [try] a new kind of fruit'
  taste: I love noodles, and I often eat apples. | Hot vegetable soup is my number one.
  ask: |
    1 Can you eat a very hot curry? = I can eat a little.
    1 What fruit do you eat a lot? = I eat a lot of apples.
    1 What is good to eat on a cold day? = For me, it is hot soup.
    1 What is your next meal? = My next meal is rice and fish.
    2 Is there a dish that reminds you of being a child? = Pancakes always remind me of Sunday mornings.
    2 Which food did you use to hate but now enjoy? = I couldn't stand mushrooms until I was twenty.
    2 What's the most unusual thing you've ever tasted? = I once tried garlic ice cream, and it wasn't bad.
    3 To what extent are our tastes determined by our upbringing? = I suspect that childhood habits are remarkably persistent.
    3 Which delicacy do you consider thoroughly overrated? = Oysters have always struck me as absurdly overpriced.
    3 Does authenticity in cuisine matter, or is flavour the only criterion? = I'd argue that every tradition began as an experiment.
- id: cooking
  name: cooking
  words: '\b(cook\w*|bak(e|ed|ing)|recipes?|kitchen|oven|ingredients?|fry|boil)\b'
  about: I cook meals at home in my kitchen and try new recipes.
  activities: '[cook] for a big group | [make] bread at home | [try] a recipe from another country | [make] a birthday cake'
  taste: I like to make tomato pasta. It is quick and easy.
  ask: |
    1 What can you make with eggs? = I can make egg sandwiches.
    1 Who is the best cook you know? = My grandmother is the best cook.
    1 Can you make a cake? = I can make a banana cake.
    1 Do you like to wash the dishes? = I don't like it, but I do it.
    2 Do you follow recipes exactly, or do you experiment? = I usually experiment, with mixed results.
    2 What's the worst mistake you've made in the kitchen? = I once used salt instead of sugar in a cake.
    2 What would you prepare for an important guest? = I'd probably roast some vegetables and fish.
    3 Is culinary skill primarily a matter of intuition or of discipline? = I'd say that intuition emerges from relentless repetition.
    3 Which technique have you found frustratingly difficult to master? = Pastry defeats me, despite numerous attempts.
    3 Has convenience food eroded something valuable in domestic life? = I think we've sacrificed ritual for efficiency.
- id: drinks
  name: cafés and restaurants
  words: '\b(coffee|tea|juice|caf[eé]s?|restaurants?|drinks?|drinking|milk|eat out)\b'
  about: I drink coffee or tea in a cafe, and eat out at restaurants.
  activities: '[try] a new café | [drink] tea from another country | [eat] alone in a restaurant | [make] really good coffee'
  taste: I like green tea, and I love small, quiet cafés.
  ask: |
    1 What do you drink in the morning? = I drink green tea in the morning.
    1 Is there a good café near you? = There is a small one on my street.
    1 Do you put sugar in your drinks? = I don't use sugar.
    1 Do you like to sit inside or outside? = I like to sit outside.
    2 What makes you return to the same restaurant? = Friendly staff matter more to me than the menu.
    2 Can you concentrate in a noisy café? = Actually, a little noise helps me to think.
    2 How long would you wait in line for a meal? = Twenty minutes is my limit.
    3 How much credibility do you give to anonymous restaurant reviews? = I treat the extreme ones with considerable scepticism.
    3 Can independent cafés withstand competition from multinational chains? = They can, provided they cultivate a distinctive atmosphere.
    3 Is tipping a generous custom or an outdated obligation? = I'd prefer transparent prices and adequate wages.
- id: travel
  name: travel
  words: '\b(travel\w*|trips?|vacation|abroad|touris\w+|sightseeing|hotels?|flights?|visit(ed)?|overseas|kyoto|paris|london|hawaii|italy|france|korea|thailand)\b'
  about: I went on a trip abroad for my vacation and visited famous places.
  activities: '[travel] alone | [visit] a small island | [take] a night train | [plan] a long trip'
  taste: I love small towns by the sea, and I want to see Portugal.
  ask: |
    1 Where do you want to go next? = I want to go to Portugal.
    1 Do you take a big bag or a small bag? = I take one small bag.
    1 Do you like planes? = I like them, but I like trains more.
    1 What do you buy on a trip? = I always buy postcards.
    2 Do you plan every detail, or decide as you go? = I book the first night and leave the rest open.
    2 What's one thing you always forget to pack? = I forget my phone charger nearly every time.
    2 Which place was different from what you'd expected? = Venice was much quieter at night than I'd imagined.
    3 Does travel genuinely broaden the mind, or merely confirm our prejudices? = It depends on our willingness to tolerate discomfort.
    3 Which destination would you be reluctant to revisit, for fear of spoiling the memory? = There's a remote Scottish island that I prefer to leave undisturbed.
    3 Is spontaneity worth the inevitable logistical complications? = My most memorable encounters were entirely unplanned.
- id: family
  name: family
  words: '\b(family|mother|father|mom|mum|dad|parents|sisters?|brothers?|wife|husband|sons?|daughters?|grand(ma|pa|mother|father|parents)|cousins?|kids|children)\b'
  about: My family, my parents, my brother and my sister.
  activities: '[cook] a family dinner | [look] at old family photos | [go] on a family trip | [write] a letter to a relative'
  taste: I have one sister, and we talk every Sunday.
  ask: |
    1 Who is the funny one in your family? = My sister is the funny one.
    1 Who gets up first in your home? = In my family, it is my father.
    1 What do you like to do together? = We like to play cards.
    1 Who do you look like? = I look like my mother.
    2 Which relative do you go to for advice? = I go to my aunt, because she's always honest.
    2 Is there a story that your family tells again and again? = Ours is about the day my father lost the car.
    2 What habit have you picked up from your family? = I arrive early everywhere, just like my mother.
    3 Which inherited trait do you recognise in yourself, however reluctantly? = I've undoubtedly inherited my father's stubbornness.
    3 Does birth order have any genuine influence on personality? = I suspect the effect is considerably exaggerated.
    3 How do family dynamics shift once the children become independent? = In my experience, authority gradually gives way to companionship.
- id: friends
  name: friends
  words: '\b(friends?|friendship|classmates?|hang out|neighbou?rs?|roommates?)\b'
  about: I meet my best friend and we talk and hang out together.
  activities: '[meet] an old friend | [invite] friends to dinner | [travel] with a friend | [make] a friend from another country'
  taste: My best friend is Mia. She is very funny.
  ask: |
    1 Do you call your friends or write to them? = I write to them.
    1 Who makes you laugh? = My friend Mia makes me laugh.
    1 Where is a good place to meet friends? = I like to meet them in the park.
    1 Do you like big groups or small groups? = I like small groups.
    2 Are your friends similar to you, or quite different? = Most of mine are much louder than I am.
    2 What's the kindest thing a friend has done for you? = One drove for three hours to help me move.
    2 How do you stay close to people who live far away? = We send each other silly photos.
    3 Is complete honesty compatible with a lasting friendship? = I'd say that tact is just as indispensable as candour.
    3 Why do some friendships endure while others gradually dissolve? = Proximity probably matters more than we care to acknowledge.
    3 What distinguishes a genuine friend from a pleasant acquaintance? = For me, it's the ability to share a comfortable silence.
- id: work
  name: work
  words: '\b(work(s|ed|ing)?|jobs?|office|boss|company|colleagues?|coworkers?|meetings?|career|business|engineer|nurse|manager|project)\b'
  about: I work in an office at a company, with my boss and colleagues.
  activities: '[work] from home | [work] in another country | [teach] a new colleague | [give] a presentation'
  taste: I work in a small book shop, and I like it.
  ask: |
    1 Do you like to work alone or with people? = I like to work with people.
    1 What is a good job for you? = A book shop is good for me.
    1 Where do you have lunch on a work day? = I have lunch in the park.
    1 Is Monday a hard day for you? = Monday is slow for me.
    2 Which part of the working day goes fastest for you? = My mornings fly by, because the shop is busy.
    2 What job would you like to try for just one week? = I'd love to drive a train for a week.
    2 What's the most useful advice you've had about work? = Someone told me to ask questions early.
    3 Which professional skill do you consider most undervalued? = Writing concisely is chronically underestimated.
    3 Is ambition compatible with contentment, in your experience? = Only if you define achievement on your own terms.
    3 What would persuade you to abandon a secure position? = Greater autonomy would tempt me more than prestige.
- id: school
  name: school
  words: '\b(school|class(es)?|teachers?|students?|universit\w+|college|homework|exams?|tests?|stud(y|ying|ied)|math|lessons?|major|course)\b'
  about: I am a student and I study for classes and exams at school.
  activities: '[study] all night | [take] an online course | [study] in a library | [teach] something to a friend'
  taste: I like history, but math is hard for me.
  ask: |
    1 Can you study with the TV on? = I need a quiet room.
    1 Do you study in the morning or at night? = I study in the morning.
    1 What new thing do you want to learn? = I want to learn to draw.
    1 Do you write with a pen or on a computer? = I write with a pen.
    2 How do you remember things before an exam? = I explain them aloud to my cat.
    2 Which subject do you wish you had taken more seriously? = I regret ignoring science.
    2 What helps you when you can't concentrate? = A short walk usually solves the problem for me.
    3 What essential skill is conspicuously absent from the curriculum? = Financial literacy seems an obvious omission.
    3 Does competition stimulate learning, or merely generate anxiety? = In moderation it motivates, but it easily becomes corrosive.
    3 Which assumption of yours has education overturned? = I abandoned the notion that talent is innate.
- id: languages
  name: languages
  words: '\b(english|languages?|japanese|chinese|spanish|french|grammar|vocabulary|pronunciation|speak\w*|words?)\b'
  about: I am learning English and want to speak a foreign language better.
  activities: '[keep] a diary in English | [watch] a film in English | [talk] to a tourist in English | [learn] a third language'
  taste: I am learning Spanish. I like how it sounds.
  ask: |
    1 Which English word sounds nice to you? = I like the word "sunny".
    1 Is it easy for you to read or to listen? = Reading is easy for me.
    1 Do you know any English songs? = I know a lot of old songs.
    1 Who do you want to talk to in English? = I want to talk to people from all over the world.
    2 Have you ever had a dream in another language? = I once dreamed in Spanish and understood nothing.
    2 What do you do when you forget a word? = I describe it and use my hands a lot.
    2 Which word in your language is hard to translate? = In English, I think "cosy" is a tricky one.
    3 Does your personality alter when you switch languages? = I'm noticeably more blunt in Spanish, through sheer lack of vocabulary.
    3 Is a flawless accent a worthwhile aspiration? = Intelligibility seems a far more sensible objective.
    3 Which nuances tend to evaporate in translation? = Irony is invariably the first casualty.
- id: music
  name: music
  words: '\b(music|songs?|sing\w*|bands?|concerts?|piano|guitar|violin|jazz|rock|pop|karaoke|album|danc\w+)\b'
  about: I listen to music, sing songs and play the guitar.
  activities: '[sing] in front of people | [listen] to live jazz | [learn] a musical instrument | [write] a song'
  taste: I love jazz, and I play the piano a little.
  ask: |
    1 What song makes you happy? = Old jazz songs make me happy.
    1 Do you sing at home? = I sing in the kitchen.
    1 Do you like fast songs or slow songs? = I like slow songs.
    1 Can you dance? = I can dance, but not well.
    2 Which matters more to you, the words or the tune? = I notice the tune first, and the words much later.
    2 Is there a song that takes you back to a certain time? = One song always reminds me of my first job.
    2 How do you usually discover new artists? = My sister sends me recommendations.
    3 Why does melancholy music so often prove consoling? = Perhaps it articulates what we struggle to express.
    3 Have recommendation algorithms broadened or narrowed your taste? = Mine has become suspiciously predictable.
    3 Is technical virtuosity essential to a compelling performance? = I find sincerity considerably more persuasive.
- id: films
  name: films and TV
  words: '\b(movies?|films?|cinema|tv|television|dramas?|anime|actors?|actress|netflix|series|comedy|theat(er|re))\b'
  about: I watch movies and TV shows, at home or at the cinema.
  activities: '[watch] the same film twice | [watch] a film from another country | [see] a play | [watch] a whole series in one day'
  taste: I like funny films, and I love old cartoons.
  ask: |
    1 Do you like funny films or sad films? = I like funny films.
    1 What do you eat when you watch a film? = I eat popcorn.
    1 What is a good film for me? = My pick for you is "Toy Story".
    1 Do you watch TV in bed? = I don't. I go to sleep too fast.
    2 Which film could you watch again and again? = I never get tired of "Back to the Future".
    2 Do you mind if someone tells you the ending? = It really annoys me.
    2 Which character would you like to meet? = I'd like to have tea with Sherlock Holmes.
    3 Do you prefer an ambiguous ending or a definitive resolution? = Ambiguity lingers longer, provided it isn't mere evasion.
    3 Which acclaimed production left you utterly indifferent? = Most superhero epics strike me as interminable.
    3 What makes a villain genuinely compelling? = A plausible motive is far more unsettling than cruelty.
- id: books
  name: books
  words: '\b(books?|read(ing)?|novels?|library|manga|comics?|authors?|stor(y|ies)|magazines?|poe\w+)\b'
  about: I like reading books, novels and comics.
  activities: '[read] a book in one day | [read] a book in English | [write] a short story | [join] a book club'
  taste: I love detective stories, like Sherlock Holmes.
  ask: |
    1 Where do you like to read? = I like to read on the train.
    1 Do you like long books or short books? = I like short books.
    1 What is a good book for a child? = I think "Winnie-the-Pooh" is good.
    1 Are there books next to your bed? = I have too many books.
    2 Do you finish a book even if it's boring? = I give it fifty pages, and then I give up.
    2 If you could step inside a story, which would it be? = I'd choose a quiet detective story by the sea.
    2 How do you decide what to read next? = I usually judge by the first page.
    3 Can fiction convey truths that journalism cannot? = It grants access to motives, which reporters can only infer.
    3 Which supposed masterpiece have you abandoned halfway? = I've surrendered to "Ulysses" on three occasions.
    3 Should an author's conduct affect our estimation of the work? = I try to separate them, though not always successfully.
- id: sport
  name: sport
  words: '\b(sports?|soccer|football|tennis|baseball|basketball|volleyball|golf|swim\w*|ski\w*|team|match|badminton|olympics?)\b'
  about: I play sports like soccer and tennis, and watch my team's matches.
  activities: '[watch] a match in a stadium | [play] in a team | [try] a new sport | [swim] in a lake'
  taste: I like to swim, and I watch tennis on TV.
  ask: |
    1 Do you like to play or to watch? = I like to watch.
    1 Can you run fast? = I am very slow.
    1 Who is a great player? = I think Serena Williams is great.
    1 Is there a new sport on your list? = I want to try skiing.
    2 How do you feel when your side loses? = I'm quiet for an hour, and then I forget it.
    2 What's the most exciting match you remember? = I remember a tennis final that lasted five hours.
    2 Which sport looks easier than it really is? = Golf looks simple, but I can't even hit the ball.
    3 Why do spectators invest so much emotion in strangers' victories? = I suppose it satisfies a tribal instinct fairly harmlessly.
    3 Has video technology enhanced refereeing or undermined the spectacle? = We've gained accuracy at the expense of spontaneity.
    3 Is resilience more decisive than natural ability? = At the elite level, temperament seems paramount.
- id: fitness
  name: keeping fit
  words: '\b(exercis\w+|gym|jog\w*|run(ning)?|yoga|healthy|diet|weight|fit|work ?out|walk(ing|s)?|stress)\b'
  about: I exercise at the gym and go running to stay healthy.
  activities: '[run] in the morning | [try] yoga | [join] a gym | [walk] for a whole day'
  taste: I walk every day, and I swim on Fridays.
  ask: |
    1 Do you walk a lot? = I walk for an hour every day.
    1 Do you take the stairs? = I take the stairs at work.
    1 Do you drink a lot of water? = I drink six glasses a day.
    1 What helps after a long day? = I take a hot bath.
    2 What gets you moving when you feel lazy? = I promise myself a snack afterwards.
    2 Which good habit would you like to start? = I'd like to stretch every morning.
    2 Do you prefer exercising indoors or outdoors? = I prefer the fresh air, even in winter.
    3 Why do sensible resolutions so rarely survive the winter? = We overestimate willpower and underestimate routine.
    3 Do fitness trackers encourage motivation or obsession? = Mine turned a pleasant stroll into an obligation.
    3 How do you evaluate contradictory nutritional advice? = I'm sceptical of anything promising a transformation.
- id: weather
  name: the weather
  words: '\b(weather|rain\w*|snow\w*|sunny|cloudy|windy|seasons?|summer|winter|spring|autumn|storm|typhoon|humid)\b'
  about: The weather today is hot, cold, sunny or rainy in this season.
  activities: '[walk] in the rain | [play] in the snow | [spend] a winter in a warm country | [watch] a big storm'
  taste: I love autumn. I like cool, sunny days.
  ask: |
    1 Do you like the rain? = I like the sound of rain.
    1 What do you do on a very hot day? = I eat ice cream.
    1 What is the best month for you? = October is the best for me.
    1 Do you often lose your umbrella? = I lose one every year.
    2 Does the weather change your mood? = Grey skies make me sleepy.
    2 Do you trust the forecast, or look out of the window? = I check the forecast and still get wet.
    2 What's the first sign of spring where you live? = Here, the birds start singing before my alarm.
    3 To what extent does climate shape a region's temperament? = It's a seductive theory, but I suspect it's largely stereotype.
    3 Would perpetual sunshine eventually become monotonous? = I'd miss the anticipation that the seasons provide.
    3 Why is the weather such an irresistible conversational refuge? = It's universally relevant and reassuringly uncontroversial.
- id: animals
  name: animals
  words: '\b(animals?|pets?|dogs?|cats?|pupp(y|ies)|kittens?|birds?|zoo|rabbits?|horses?|hamsters?|pandas?)\b'
  about: I have a pet dog and a cat, and I love animals.
  activities: '[ride] a horse | [look] after a friend''s pet | [see] a whale | [visit] a farm'
  taste: I love cats. My cat is called Toast.
  ask: |
    1 Do you like big dogs or small dogs? = I like big, quiet dogs.
    1 What is a good name for a cat? = My cat's name is Toast.
    1 Are there any birds on your street? = I see a lot of birds.
    1 Can you touch a snake? = I can't! They scare me.
    2 If you could be an animal for a day, which would you choose? = I'd be an eagle, just for the view.
    2 Do you think pets understand what we say? = My cat understands, but she doesn't care.
    2 What's the funniest thing you've seen an animal do? = I saw a bird steal a whole sandwich.
    3 Do we attribute emotions to animals too readily? = Possibly, though denying them seems equally presumptuous.
    3 Why do charismatic species monopolise conservation funding? = Our sympathy is regrettably influenced by appearance.
    3 Which creature's intelligence is most underestimated? = The octopus is astonishingly resourceful.
- id: home
  name: homes
  words: '\b(house|apartment|flat|rooms?|bedroom|furniture|sofa|rent|moved?|moving|clean\w*|laundry|housework|balcony)\b'
  about: I live in a small apartment, and clean and decorate my room.
  activities: '[paint] a room | [build] a bookshelf | [clean] the whole house | [change] a room around'
  taste: I live in a small flat with a big window.
  ask: |
    1 What can you see from your window? = I can see a big tree.
    1 Is your home quiet? = My home is quiet at night.
    1 Where do you like to sit at home? = I like my old green chair.
    1 What color are your walls? = My walls are white.
    2 Which job around the house do you always put off? = I avoid ironing for as long as possible.
    2 Do you keep old things or throw them away? = I keep far too much, especially letters.
    2 What would you add to your home if you had the space? = I'd add a room just for books.
    3 What transforms mere accommodation into a home? = For me, it's the gradual accumulation of memories.
    3 Is minimalism liberating, or just another fashionable constraint? = I admire it in theory and ignore it in practice.
    3 Would you sacrifice space for a more convenient location? = I already have, and I rarely regret the compromise.
- id: town
  name: towns and cities
  words: '\b(city|cities|towns?|hometown|village|countryside|neighbou?rhood|tokyo|osaka|downtown|live in)\b'
  about: I live in a big city, and my hometown is a small town.
  activities: '[walk] around a city at night | [stay] in a small village | [give] a visitor a tour | [visit] a local market'
  taste: I like small towns with a river and a good market.
  ask: |
    1 Where do you go for a walk in your town? = I walk by the river.
    1 Is your street busy? = My street is busy in the morning.
    1 What is good to eat in your town? = My town has very good bread.
    1 Is there a park near you? = There is a small park near me.
    2 Which local spot do visitors usually miss? = They miss our tiny garden behind the station.
    2 What sound reminds you of your town? = For me, it's the bell at the market.
    2 Which other city could you imagine living in? = I could imagine a year in Lisbon.
    3 What gives a neighbourhood its distinctive character? = Independent shops contribute more than grand architecture.
    3 Is urban anonymity a liberation or a deprivation? = It's exhilarating initially, and isolating eventually.
    3 Can a district be regenerated without displacing its inhabitants? = Only with deliberate protection for existing tenants.
- id: shopping
  name: shopping
  words: '\b(shop\w*|buy\w*|bought|stores?|mall|supermarket|sale|cheap|expensive|prices?)\b'
  about: I went shopping and bought something at the store on sale.
  activities: '[buy] something second-hand | [sell] something online | [spend] a whole day shopping | [visit] a street market'
  taste: I like book shops and street markets.
  ask: |
    1 Do you write a shopping list? = I write one, and then I forget it.
    1 What is next on your shopping list? = I want a new bag.
    1 Do you like big shops or small shops? = I like small shops.
    1 Do you shop fast or slowly? = I shop very fast.
    2 What's the best bargain you've ever found? = I found a leather chair for ten dollars.
    2 Do you compare prices before you decide? = I compare them for days, even for socks.
    2 Which purchase do you regret? = I regret a bread machine that I used twice.
    3 How susceptible are you to persuasive advertising? = More than I'd willingly acknowledge.
    3 Why does the satisfaction of a purchase evaporate so rapidly? = Anticipation seems to be the principal pleasure.
    3 Is ethical consumption realistic on a modest budget? = Buying less is the one universally accessible strategy.
- id: clothes
  name: clothes
  words: '\b(clothes|wear\w*|wore|dress(es)?|shirts?|shoes|jeans|jackets?|coat|fashion\w*|hats?|skirt|sweater|suit)\b'
  about: I wear fashionable clothes, a shirt, jeans and new shoes.
  activities: '[wear] traditional clothes | [make] clothes by hand | [buy] shoes online | [try] a completely new style'
  taste: I like jeans and my big blue sweater.
  ask: |
    1 What color looks good on you? = Blue looks good on me.
    1 Do you put on a hat in winter? = I have one red hat.
    1 Are your shoes old or new? = My shoes are very old.
    1 Do you like summer clothes or winter clothes? = I like warm winter clothes.
    2 What's the oldest thing in your wardrobe? = I have a jacket that belonged to my grandfather.
    2 Which matters more to you, comfort or style? = Comfort wins every time for me.
    2 Is there a fashion that you'll never follow? = I refuse to pay for jeans with holes.
    3 How reliably does clothing signal personality? = It reveals aspirations rather than character, I suspect.
    3 Why do discarded fashions invariably resurface? = Nostalgia is an extraordinarily profitable commodity.
    3 Are formal dress codes obsolete? = They're fading, though subtler conventions have replaced them.
- id: technology
  name: phones and computers
  words: '\b(phones?|smartphones?|computers?|laptops?|internet|apps?|online|technology|ai|software|youtube|instagram|social media|e ?mails?|robots?)\b'
  about: I use my smartphone, computer and apps on the internet.
  activities: '[spend] a day without a phone | [make] a website | [use] a paper map | [teach] someone to use a computer'
  taste: I like my map app. I use it every day.
  ask: |
    1 Is your phone old or new? = My phone is five years old.
    1 Do you look at your phone in bed? = I do, and then I sleep late.
    1 Can you type fast? = I type with two fingers.
    1 Do you want a robot at home? = I want a robot to wash my dishes.
    2 Which app would you miss the most? = I'd be lost without my map app.
    2 What do you do when a computer stops working? = I turn it off and on, and hope.
    2 What would you like someone to invent? = I'd like a machine that folds clothes.
    3 Which decisions should never be delegated to an algorithm? = Anything requiring compassion deserves human scrutiny.
    3 Has constant connectivity diminished our capacity for concentration? = Mine has certainly become more fragmented.
    3 Which obsolete device do you feel nostalgic about? = I miss the deliberate pace of film cameras.
- id: games
  name: games
  words: '\b(games?|gaming|chess|cards|puzzles?|nintendo|minecraft|pokemon|playstation)\b'
  about: I play video games, board games and cards.
  activities: '[play] chess | [play] a game all night | [learn] a new card game | [make] a new game'
  taste: I like chess and easy card games.
  ask: |
    1 Do you play games alone or with friends? = I play with my sister.
    1 Do you often win? = I don't win very often.
    1 What game is good for a party? = Card games are good for a party.
    1 Can you play chess? = I can play, but I am slow.
    2 Do you play to win, or just for fun? = I say it's for fun, but I hate losing.
    2 Which game has taken the most hours of your life? = A farming game took my whole winter.
    2 Do you prefer games of luck or games of skill? = I prefer luck, because then I have a chance.
    3 Do video games deserve recognition as an art form? = The finest ones are as sophisticated as any novel.
    3 What distinguishes an absorbing game from a manipulative one? = A respectful design allows you to stop.
    3 Does competitive play reveal someone's true character? = Defeat is certainly illuminating.
- id: transport
  name: getting around
  words: '\b(trains?|bus(es)?|cars?|driv\w+|bikes?|bicycles?|subway|traffic|commut\w+|taxi|station)\b'
  about: I go by train, bus, bicycle or car, and the traffic is heavy.
  activities: '[ride] a bike to work | [drive] a long way | [take] a boat | [take] the first train of the day'
  taste: I love trains, and I ride my bike to work.
  ask: |
    1 Do you like to sit by the window? = I always sit by the window.
    1 Can you sleep on a bus? = I can sleep on any bus.
    1 Do you have a bike? = I have an old red bike.
    1 Is the station near your home? = My station is ten minutes away.
    2 How do you pass the time on a long ride? = I listen to stories and watch the view.
    2 Have you ever got off at the wrong stop? = I once woke up at the end of the line.
    2 Would you ride in a car with no driver? = I'd try it, but only on a quiet road.
    3 Is commuting wasted time, or a valuable transition? = I appreciate the interval between obligations.
    3 Why does driving provoke such disproportionate aggression? = Anonymity and impatience are a volatile combination.
    3 What would persuade motorists to relinquish their cars? = Reliability matters more than any subsidy.
- id: nature
  name: nature
  words: '\b(nature|mountains?|sea|beach|ocean|hik\w+|camp\w*|forest|rivers?|lakes?|flowers?|garden\w*|trees?|plants?|parks?|fishing|stars)\b'
  about: I go hiking in the mountains, camping and to the beach, and love flowers.
  activities: '[climb] a mountain | [sleep] in a tent | [grow] vegetables | [watch] the sun come up'
  taste: I love the sea, and I grow tomatoes at home.
  ask: |
    1 Can you see the stars at night? = I can see a few stars.
    1 What flower do you like? = I like sunflowers.
    1 Do you like to eat outside? = I love to eat outside.
    1 Do you have any plants? = I have three tomato plants.
    2 What's the most beautiful view you've ever seen? = I saw the sun rise above the clouds once.
    2 Could you spend a week without electricity? = I'd manage two days, at most.
    2 Where do you go when you need some fresh air? = I follow a path along the river.
    3 Why do natural landscapes have such a restorative effect? = They make our preoccupations seem reassuringly trivial.
    3 Should genuine wilderness remain inaccessible to visitors? = Some fragile habitats probably should.
    3 Do we romanticise rural existence? = Undoubtedly, especially those of us who've never farmed.
- id: free-time
  name: free time
  words: '\b(hobb(y|ies)|free time|spare time|weekends?|saturday|sunday|day off|relax\w*)\b'
  about: On the weekend, in my free time, I relax and enjoy my hobby.
  activities: '[try] a new hobby | [spend] a whole day at home | [join] a club | [make] something by hand'
  taste: I like to walk, read and take photos.
  ask: |
    1 What is a perfect Sunday for you? = For me, it is a long walk and a good book.
    1 Do you like to stay in or go out? = I like to go out in the morning.
    1 What can you teach me? = I am good at making soup.
    1 What do you want to try this year? = I want to try camping.
    2 What would you do with one extra hour every day? = I'd finally practise the piano.
    2 Which activity makes you forget the time? = I lose hours when I'm taking photos.
    2 Is there a hobby that you started and gave up? = I gave up knitting after half a scarf.
    3 Do you feel obliged to make your leisure productive? = I do, and I'm attempting to resist the impulse.
    3 Would turning a passion into a profession diminish it? = Deadlines tend to extinguish my enthusiasm.
    3 Is boredom an underrated source of creativity? = My most original ideas emerge from idleness.
- id: routine
  name: mornings and evenings
  words: '\b(wake|woke|get up|got up|sleep\w*|slept|bed|alarm|routine|every (day|morning|night)|shower|bath|dreams?)\b'
  about: Every day I get up early, take a shower and go to bed late.
  activities: '[sleep] until noon | [take] an early walk | [keep] a diary | [stay] up all night'
  taste: I like early mornings. I get up at six.
  ask: |
    1 Is it easy for you to get up? = It is easy for me in summer.
    1 What is the best part of your day? = The best part for me is breakfast.
    1 Do you sleep in the afternoon? = I do on Sundays.
    1 What is the last thing you do at night? = I read a few pages.
    2 Which small habit makes your day better? = I open the window before I do anything else.
    2 Do you usually remember your dreams? = I only remember the strange ones.
    2 What do you skip when you're running late? = I skip breakfast and regret it by ten.
    3 Is a rigid routine stifling or liberating? = Eliminating trivial decisions frees my attention.
    3 What's your most persistent form of procrastination? = I reorganise shelves whenever a deadline looms.
    3 Does society unfairly favour early risers? = We do tend to confuse punctuality with virtue.
- id: celebrations
  name: parties and holidays
  words: '\b(birthday|part(y|ies)|christmas|new years?|festivals?|wedding|presents?|gifts?|celebrat\w+|holidays?|halloween)\b'
  about: We celebrate a birthday party or a festival and give presents.
  activities: '[plan] a surprise party | [make] a present by hand | [watch] fireworks | [send] a birthday card'
  taste: I love New Year, with my family and a lot of food.
  ask: |
    1 What cake do you like for a birthday? = I like chocolate cake.
    1 What is a good present for a friend? = I think a book is a good present.
    1 At a party, do you talk, eat or dance? = I eat, and then I talk.
    1 What is the next holiday for you? = My next holiday is New Year.
    2 Do you enjoy surprises, or prefer to know in advance? = I like giving surprises more than getting them.
    2 What's the most thoughtful gift you've received? = A friend made me a book of our photos.
    2 If you could invent a holiday, what would it celebrate? = Mine would celebrate doing nothing.
    3 Why do rituals retain their power even for sceptics? = They provide continuity in otherwise unpredictable lives.
    3 Is exchanging gifts generosity or disguised obligation? = Reciprocity is always lurking somewhere, I suspect.
    3 Which occasion deserves more recognition than it receives? = Anniversaries of friendship go entirely unacknowledged.
- id: art
  name: art and photos
  words: '\b(art|paint\w*|draw\w*|museums?|photo\w*|pictures?|camera|galler\w+|design|exhibition)\b'
  about: I draw and paint pictures, take photos and visit art museums.
  activities: '[paint] a picture | [visit] an art museum | [take] photos at night | [take] a drawing class'
  taste: I like pictures of the sea, and I take a lot of photos.
  ask: |
    1 Can you draw? = I can draw cats.
    1 What is the last photo on your phone? = Mine is a photo of my cat.
    1 Is there a picture on your wall? = I have a picture of the sea.
    1 What colors do you like together? = I like blue and yellow.
    2 Which photo means the most to you? = Mine shows my grandmother laughing.
    2 How long can you stay in a museum before you're tired? = After an hour, I start looking for the café.
    2 What would you create if you had the skill? = I'd paint a huge picture of my street.
    3 Must art be beautiful in order to be worthwhile? = Provocation can be equally legitimate.
    3 Does photographing an experience preserve it or displace it? = I frequently remember the image rather than the occasion.
    3 Should a flawless forgery be valued less than the original? = Apparently we prize provenance above appearance.
- id: money
  name: money
  words: '\b(money|sav(e|ing|ings)|bank|cash|budget|rich|lottery|invest\w*|credit card|econom\w+)\b'
  about: I save money in the bank and try not to spend too much.
  activities: '[save] money for a trip | [spend] nothing for a week | [keep] a budget | [give] money to a charity'
  taste: I like to save my money for trips.
  ask: |
    1 Do you pay with cash or a card? = I pay with a card.
    1 Is it easy for you to save? = It is hard for me in a book shop.
    1 What is fun and free? = A walk in the park is fun and free.
    1 What is expensive in your town? = Coffee is expensive in my town.
    2 What's always worth paying extra for? = I never regret buying good shoes.
    2 What did you buy with the first money you earned? = I bought a second-hand guitar.
    2 Would you rather have more time or more money? = I'd choose time, as long as I could pay the rent.
    3 At what point does additional wealth cease to improve life? = Probably once it has eliminated everyday anxiety.
    3 Where is the boundary between prudence and stinginess? = It's crossed when others bear the cost of your thrift.
    3 Would the disappearance of cash concern you? = The implications for privacy are somewhat troubling.
- id: future
  name: dreams for the future
  words: '\b(future|my dream|someday|one day|goals?|next year|hope to|become|retire\w*)\b'
  about: My dream for the future is to become successful and reach my goals.
  activities: '[learn] a new skill | [work] for yourself | [spend] a year abroad | [write] a list of goals'
  taste: My dream is a small house by the sea.
  ask: |
    1 What do you want to do next year? = I want to learn to drive.
    1 Where do you want to live one day? = I want to live by the sea.
    1 Who helps you with your plans? = My sister helps me.
    1 What can you start this week? = I can start a new book.
    2 What did you dream of becoming as a child? = I wanted to be a pilot.
    2 What small step could you take this month? = I could finally book my driving lessons.
    2 What are you looking forward to most? = I'm looking forward to a week by the sea.
    3 Which ambition have you relinquished without regret? = I've cheerfully abandoned any prospect of fame.
    3 Is meticulous planning compatible with seizing opportunities? = I regard plans as provisional hypotheses.
    3 What would constitute success for you a decade from now? = Absorbing work and dependable companions would suffice.
