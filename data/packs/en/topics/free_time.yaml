id: free_time
name: free time
examples:
  - In my free time I like drawing pictures.
  - My hobby is taking photos.
  - On weekends I just relax and do nothing.
  - I play video games when I have time.
  - I like knitting and making things by hand.
  - I collect old stamps and coins.
  - On my day off I do puzzles or play chess.
  - I have no hobby, but I want to start something new.
  - I joined a pottery class just for fun.
  - When I am free, I enjoy to do gardening.
facts:
  has_hobby:
    affirmed:
      - '\bmy (main |favou?rite )?hobb(y|ies) (is|are)\b'
      - '\bi have (a|many|some|two|three|several|a lot of) hobb(y|ies)\b'
    denied:
      - '\bi (dont have|do not have|dont really have|have no) (a |any )?(special |particular )?hobb(y|ies)\b'
questions:
  - function: choice
    level: novice
    text: "Do you have a hobby?"
    asks: has_hobby
    unless: '\bmy hobb(y|ies)\b|\b(in my (free|spare) time|my hobb(y|ies)|keen on|i (also )?(like|love|enjoy) (\w+ing|to \w+)|(i|we) (\w+ )?(play|go \w+ing))\b'
  - function: choice
    level: novice
    text: "On a free day, do you like to stay home or go out?"
    unless: '\b(stay|staying) (at )?home\b'
  - function: choice
    level: novice
    text: "Do you like games?"
    unless: '\b(games?|gaming)\b'
  - function: fact
    level: novice
    text: "What day of the week are you free?"
    unless: '\bdays? off\b|\bfree on\b'
  - function: fact
    level: novice
    text: "Where do you go to have fun?"
  - function: fact
    level: intermediate
    text: "What do you do to relax?"
    unless: '\b(to|i) relax\b'
  - function: fact
    level: intermediate
    text: "What new hobby do you want to try, and why?"
  - function: fact
    level: intermediate
    text: "What do you do for fun on a rainy day?"
    unless: '\brainy days?\b|\bwhen it rains\b'
  - function: describe
    level: intermediate
    text: "Tell me about a good day off for you."
    simpler: "Who do you like to spend a day off with?"
  - function: describe
    level: intermediate
    text: "Tell me about a hobby that is popular in your country."
    simpler: "What game do many people play in your country?"
  - function: describe
    level: advanced
    text: "Choose a simple game that you know well. Explain the rules in detail, so that I could play it."
    simpler: "What game is good for a group of people, and why?"
  - function: describe
    level: advanced
    text: "Describe in detail how people spend a free afternoon where you live. Where do they go, and what is the atmosphere like?"
    simpler: "What can people do for free near your home?"
  - function: narrate
    level: advanced
    text: "Tell me about the best weekend that you have had recently. What happened, from start to finish?"
    simpler: "What did you do last Saturday?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you tried a new activity just for fun. How did it come about, and how did it go?"
    simpler: "What fun thing did you do for the first time this year?"
  - function: narrate
    level: advanced
    text: "Tell me about a day off that did not go as you had planned. What happened, and what did you do instead?"
    simpler: "What are your plans for your next free day?"
  - function: compare
    level: advanced
    text: "Compare how you spend your free time now with how you spent it as a child. What has changed, and why?"
    simpler: "What toys did you like as a child, and why?"
  - function: compare
    level: advanced
    text: "Compare hobbies that people do alone with hobbies that they do in a group. What do people get from each?"
    simpler: "What do you enjoy doing by yourself?"
  - function: compare
    level: advanced
    text: "Compare the ways that younger and older people spend their free time in your country. How are they alike, and how are they different?"
    simpler: "What do older people in your country do for fun?"
  - function: opinion
    level: superior
    text: "There is growing pressure to make even our leisure productive. Does doing nothing have a value that modern society overlooks? Make the case for your view."
    simpler: "Describe what you do when you have nothing to do."
  - function: opinion
    level: superior
    text: "Critics say that the entertainment industry has turned us from makers into spectators. How far do you agree, and why does it matter for a culture?"
    simpler: "Describe something that you made yourself."
  - function: opinion
    level: superior
    text: "Free time is far from equally shared. Should leisure be regarded as a right, or as a reward to be earned? Defend your position."
    simpler: "Describe the things that take away your free time."
  - function: hypothesis
    level: superior
    text: "Communities depend heavily on people giving up their spare time. If everyone were required to volunteer one day a month, how would that change society, and the meaning of volunteering?"
    simpler: "Describe a club or a group in your area."
  - function: hypothesis
    level: superior
    text: "The shared weekend sets the rhythm of modern life. If it disappeared and everyone rested on different days, what would the consequences be for communities?"
    simpler: "Describe what your neighborhood is like on a Sunday."
  - function: hypothesis
    level: superior
    text: "Boredom is sometimes called the mother of invention. If entertainment became so good that nobody was ever bored, what would happen to creativity and ambition?"
    simpler: "Describe an activity that makes you forget the time."
