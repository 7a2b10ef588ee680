id: films
name: movies
examples:
  - "I like watching movies."
  - "I went to the cinema last weekend."
  - "My favorite movie is an action film."
  - "I love that actor and I have seen all his films."
  - "Horror movies are too scary for me."
  - "I watch films on Netflix at night."
  - "The ending of the movie made me cry."
  - "I like animated films."
  - "I buy popcorn at the movie theater."
  - "That director makes wonderful films."
facts:
  watches_films:
    affirmed:
      - '\bi (often |sometimes |usually |always |like to |like |love |enjoy )?(watch|watching|see|seeing) (a |many )?(\w+ )?(movies?|films?)\b'
      - '\bi (like|love) (\w+ )?(movies|films)\b'
      - '\bmy favou?rite (movie|film) is\b'
    denied:
      - '\bi (dont|do not|never) (watch|see|like) (any )?(movies|films)($| at all\b| because\b| so\b)'
questions:
  - function: choice
    level: novice
    text: "Do you watch movies?"
    asks: watches_films
  - function: choice
    level: novice
    text: "Do you like long movies or short movies?"
  - function: choice
    level: novice
    text: "Is there a movie theater near your home?"
  - function: fact
    level: novice
    text: "What kind of movies do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "What do people eat at the movies?"
  - function: fact
    level: intermediate
    text: "When do you usually watch movies, and who with?"
    assumes: [watches_films]
  - function: fact
    level: intermediate
    text: "What movie do you want to see next, and why?"
    assumes: [watches_films]
  - function: fact
    level: intermediate
    text: "What is a good movie for children, and why?"
  - function: describe
    level: intermediate
    text: "Tell me about a famous actor."
    simpler: "Name an actor from your country."
  - function: describe
    level: intermediate
    text: "Tell me about a movie theater you know."
    simpler: "How much is a movie ticket?"
  - function: describe
    level: advanced
    text: "Describe a movie character in detail, including looks, personality and behavior."
    simpler: "What does a movie hero usually do?"
  - function: describe
    level: advanced
    text: "Describe a movie scene that you remember clearly, so that I can picture it."
    simpler: "What place from a movie do you want to visit, and why?"
    assumes: [watches_films]
  - function: narrate
    level: advanced
    text: "Choose a movie that you know, and tell me its story from beginning to end."
    simpler: "What was the last movie you saw, and what was it about?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you watched a movie as a child. What happened that day?"
    simpler: "What movies did you like as a child, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when a movie was not what you had expected. What happened before, during and after it?"
    simpler: "What movies do you not like, and why?"
  - function: compare
    level: advanced
    text: "Compare watching a movie at home with watching one in a theater."
    simpler: "Where do you like to sit in a movie theater, and why?"
  - function: compare
    level: advanced
    text: "Compare movies from your country with movies from another country."
    simpler: "What movie from your country is popular, and why?"
  - function: compare
    level: advanced
    text: "Compare movies with television series. What can each do better than the other?"
    simpler: "What television shows do you like, and why?"
  - function: opinion
    level: superior
    text: "Many people learn history mainly from the screen. How much responsibility do filmmakers have to be accurate? Support your view."
    simpler: "Describe a movie you know that is about real people."
  - function: opinion
    level: superior
    text: "A few large studios dominate cinema worldwide. Should countries protect their own film industries, or let audiences decide? Defend your position."
    simpler: "Describe a foreign movie that many people you know have seen."
  - function: opinion
    level: superior
    text: "Cinema is accused both of shaping social values and of merely reflecting them. Which account is more convincing, and why?"
    simpler: "Describe a movie that taught you something."
  - function: hypothesis
    level: superior
    text: "Digital performers are becoming hard to tell from real ones. If studios stopped hiring human actors, what would follow for the art and its audiences?"
    simpler: "Describe some special effects that you have seen in a movie."
  - function: hypothesis
    level: superior
    text: "Most countries restrict what may be shown on screen. If all such limits were removed, what would the consequences be?"
    simpler: "Describe the rules about movies or television that you had as a child."
  - function: hypothesis
    level: superior
    text: "Entertainment is increasingly tailored to the individual. If every viewer saw a different version of each film, what would happen to shared culture?"
    simpler: "Describe a time when you talked about a movie with someone."
