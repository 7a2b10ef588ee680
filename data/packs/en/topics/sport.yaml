id: sport
name: sports
examples:
  - "I play tennis with my friends on Sundays."
  - "I am a big fan of a soccer team."
  - "I watch baseball games on TV."
  - "I go to the gym three times a week."
  - "I was in the basketball club."
  - "Our team won the match last week."
  - "I ran a marathon last year."
  - "I like swimming in the pool."
  - "I am not good at sports."
  - "I enjoyed watching the Olympics."
facts:
  plays_sport:
    affirmed:
      - '\bi (often |sometimes |usually |also |still )?(play|practice|do) (tennis|soccer|football|baseball|basketball|volleyball|badminton|golf|rugby|cricket|table tennis|judo|karate|sports?)\b'
      - '\bi (like|love|enjoy) (playing|to play) (tennis|soccer|football|baseball|basketball|volleyball|badminton|golf|sports?)\b'
    denied:
      - '\bi (dont|do not|never) (play|do) (any )?sports?\b'
  watches_sport:
    affirmed:
      - '\bi (often |sometimes |usually |always |like to |like |love |enjoy )?watch(ing)? (sports?|soccer|football|baseball|basketball|tennis|rugby|cricket)\b'
    denied:
      - '\bi (dont|do not|never) watch (any )?sports?\b'
readings:
  taekwondo: tie kwon doe
  futsal: footsal
  lacrosse: la cross
questions:
  - function: choice
    level: novice
    text: "Do you play any sports?"
    asks: plays_sport
  - function: choice
    level: novice
    text: "Do you watch sports?"
    asks: watches_sport
  - function: choice
    level: novice
    text: "Can you swim?"
    unless: '\bswim'
  - function: fact
    level: novice
    text: "What sport do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "What sports are popular in your country?"
  - function: fact
    level: intermediate
    text: "What do you do to get ready before you play a sport?"
    assumes: [plays_sport]
  - function: fact
    level: intermediate
    text: "What new sport do you want to try, and why?"
  - function: fact
    level: intermediate
    text: "Where do people play sports near your home, and when?"
  - function: describe
    level: intermediate
    text: "Tell me about a famous sports player."
    simpler: "Name one famous sports player."
  - function: describe
    level: intermediate
    text: "Tell me about a team you like to watch."
    simpler: "What is the name of a team you like?"
    assumes: [watches_sport]
  - function: describe
    level: advanced
    text: "Describe in detail what a town is like on the day of a big sports event."
    simpler: "What do sports fans wear and bring to a game?"
  - function: describe
    level: advanced
    text: "Explain how a young person in your country becomes a professional athlete, stage by stage."
    simpler: "What does a good player do every day?"
  - function: narrate
    level: advanced
    text: "Tell me about a game or race that you took part in and still remember. What happened, from start to finish?"
    simpler: "When did you last play a sport, and where?"
    assumes: [plays_sport]
  - function: narrate
    level: advanced
    text: "Think back to a sports day or a sports lesson when you were a child. Tell me what happened."
    simpler: "What games did you play outside as a child?"
  - function: narrate
    level: advanced
    text: "Tell me the story of a surprising win or loss in sports that you saw or heard about."
    simpler: "What do people in your country do when their team wins?"
  - function: compare
    level: advanced
    text: "Compare team sports with individual sports. What does each give people that the other does not?"
    simpler: "Who do you like to exercise with, and why?"
  - function: compare
    level: advanced
    text: "Compare watching a game in a stadium with watching it on a screen."
    simpler: "What big sports event do you want to see, and why?"
  - function: compare
    level: advanced
    text: "How have the sports that people enjoy in your country changed since you were a child?"
    simpler: "What sports do older people like, and why?"
  - function: opinion
    level: superior
    text: "Cities compete fiercely to host international sporting events. Do the benefits to society justify the cost? Support your view."
    simpler: "Describe a stadium or sports center that you have seen."
  - function: opinion
    level: superior
    text: "Top athletes are often expected to be moral examples. Is that a fair demand, and what does it reveal about society?"
    simpler: "Describe a time when you saw a player behave very well or very badly."
  - function: opinion
    level: superior
    text: "Competition is said to build character, yet critics say it teaches people to value only winning. Where do you stand, and why?"
    simpler: "Describe a coach or sports teacher you remember."
  - function: hypothesis
    level: superior
    text: "Commercial interests now shape nearly every major sport. If all sponsorship were banned, what would the consequences be?"
    simpler: "Describe an advertisement with an athlete that you have seen."
  - function: hypothesis
    level: superior
    text: "International sport is closely tied to national pride. If athletes no longer represented countries, how would its meaning change?"
    simpler: "Describe what you remember of the last Olympics or World Cup."
  - function: hypothesis
    level: superior
    text: "Technology is steadily replacing human judgment in sport. If machines made every decision, what would happen to our idea of fair play?"
    simpler: "Describe what a referee does during a game."
