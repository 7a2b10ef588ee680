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
slots:
  vehicle:
    words: [
      bus, train, subway, metro, tram, taxi,
      car, bicycle, bike, motorbike, motorcycle, scooter,
      ferry, boat, plane, airplane, bullet train, monorail,
      minibus, van, moped, cable car, night bus, night train,
      express train, local train, light rail, streetcar, electric bike, electric car,
      rickshaw, shuttle bus,
    ]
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
    asks: vehicle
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
  - function: choice
    level: novice
    text: "Do you often go by {vehicle}?"
    unless: '\b(go|take|ride|drive|commute)\b( \w+){0,6} (every \w+|often|always|usually|sometimes|(once|twice|times|days) (a|in a|in|per) (day|week|month))\b|\b(every \w+|often|always|usually|sometimes|(once|twice|times|days) (a|in a|in|per) (day|week|month)) (i |we )?(go|take|ride|drive|commute)\b|\b(work|school) by\b|\bdriver\b'
  - function: fact
    level: intermediate
    text: "You mentioned the {vehicle}. What is good about going by {vehicle}?"
  - function: fact
    level: intermediate
    text: "Where can you go by {vehicle}?"
  - function: describe
    level: intermediate
    text: "Tell me about the people who travel by {vehicle}."
    simpler: "Is going by {vehicle} cheap or expensive?"
  - function: describe
    level: advanced
    text: "You mentioned the {vehicle}. Explain in detail the rules and manners people should follow when they go by {vehicle}."
    simpler: "What do you take with you when you go by {vehicle}?"
  - function: narrate
    level: advanced
    text: "You mentioned the {vehicle}. Tell me the story of the first journey by {vehicle} that you can remember."
    simpler: "When did you last go by {vehicle}, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about something unexpected that happened on a journey by {vehicle}, to you or to someone else."
    simpler: "What do you not like about going by {vehicle}?"
  - function: compare
    level: advanced
    text: "Compare going by {vehicle} with another way of making the same journey."
    simpler: "When is it better to walk than to go by {vehicle}?"
  - function: opinion
    level: superior
    text: "You mentioned the {vehicle}. Travel by {vehicle} has costs and benefits that reach beyond the traveler. Should governments encourage it or discourage it? Support your view."
    simpler: "Describe what you see, hear and feel when you go by {vehicle}."
  - function: hypothesis
    level: superior
    text: "Societies come to depend on their transportation systems. If travel by {vehicle} suddenly became impossible, how would the effects spread through the economy?"
    simpler: "Describe a day when you had to change your usual way of getting somewhere."
