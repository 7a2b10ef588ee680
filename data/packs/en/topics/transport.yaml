id: transport
name: getting around
examples:
  - "I take the train every morning."
  - "The buses are always late."
  - "I drive my car everywhere."
  - "I ride my bicycle to the station."
  - "The subway is very crowded at rush hour."
  - "There are a lot of traffic jams."
  - "I got my driver's license last year."
  - "I have to change trains twice."
  - "Public transportation is cheap and convenient."
  - "I missed the last bus and took a taxi."
facts:
  drives:
    affirmed:
      - '\bi (can |often |usually |sometimes |always )?drive\b'
      - '\bi (like|love|enjoy) driving\b'
      - '\bi (have|got) (a|my) (drivers?|driving) licen[sc]e\b'
    denied:
      - '\bi (dont|do not|cant|cannot|never) drive($| a car\b| at all\b| so\b| because\b| yet\b)'
      - '\bi (dont|do not) have a (drivers?|driving) licen[sc]e\b'
questions:
  - function: choice
    level: novice
    text: "Can you drive?"
    asks: drives
  - function: choice
    level: novice
    text: "Do you like walking?"
    unless: '\b(like|love|enjoy|hate) (to )?walk(ing)?\b|\bi (often |usually )?(walk|go for a walk)\b'
  - function: choice
    level: novice
    text: "Is there a bus stop near your home?"
  - function: fact
    level: novice
    text: "How do you usually go around town?"
    asks: liking
  - function: fact
    level: novice
    text: "How much is a bus ticket in your town?"
  - function: fact
    level: intermediate
    text: "Where do you usually drive, and why?"
    assumes: [drives]
  - function: fact
    level: intermediate
    text: "What do you do while you wait for a bus or train?"
  - function: fact
    level: intermediate
    text: "When are the roads busy in your town, and why?"
  - function: describe
    level: intermediate
    text: "Tell me about a station or bus stop you know."
    simpler: "What color are the buses in your town?"
  - function: describe
    level: intermediate
    text: "Tell me about the roads near your home."
    simpler: "Are the roads near your home wide or narrow?"
  - function: describe
    level: advanced
    text: "Explain to a visitor how to use public transportation in your area, step by step."
    simpler: "Where do people buy tickets, and how do they pay?"
  - function: describe
    level: advanced
    text: "Describe in detail a route that you often take, and what you see along the way."
    simpler: "Where do you often walk, and how long does it take?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when a transportation problem made you late. What happened, and what did you do?"
    simpler: "What do you do when you miss a bus or train?"
  - function: narrate
    level: advanced
    text: "Tell me the story of how you learned to drive."
    simpler: "What is difficult about driving?"
    assumes: [drives]
  - function: narrate
    level: advanced
    text: "Tell me about a time when you took the wrong road, bus or train. How did you find your way?"
    simpler: "How do you find the way to a new place?"
  - function: compare
    level: advanced
    text: "Compare owning a car with relying on public transportation."
    simpler: "What kind of car do you like, and why?"
  - function: compare
    level: advanced
    text: "Compare getting around in a big city with getting around in the countryside."
    simpler: "What places are hard to get to from your home, and why?"
  - function: compare
    level: advanced
    text: "How is transportation in your area different now from when you were a child?"
    simpler: "How did you get to school as a child, and who with?"
  - function: opinion
    level: superior
    text: "Some cities are closing their centers to private cars. How should individual freedom be weighed against the common good? Support your view."
    simpler: "Describe a place you know where people can walk without traffic."
  - function: opinion
    level: superior
    text: "Remote bus and rail lines rarely pay for themselves. Is mobility a right that society must guarantee? Defend your position."
    simpler: "Describe how older people get around in your area."
  - function: opinion
    level: superior
    text: "Transportation policy has long treated speed as progress. Have faster journeys really improved our lives? Argue your case."
    simpler: "Describe the fastest vehicle you have ever been on."
  - function: hypothesis
    level: superior
    text: "Driverless vehicles may soon be commonplace. If human driving were banned, what would follow for employment and personal responsibility?"
    simpler: "Describe a good driver you know."
  - function: hypothesis
    level: superior
    text: "Fares influence where people live and work. If all public transportation were free, what intended and unintended effects would you expect?"
    simpler: "Describe a very crowded ride that you remember."
  - function: hypothesis
    level: superior
    text: "The automobile shaped the modern city. If it had never been invented, how differently would society have developed?"
    simpler: "Describe an old part of a town you know, and how people get around it."
