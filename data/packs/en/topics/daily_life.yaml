id: daily_life
name: your daily life
examples:
  - I get up at six thirty every morning.
  - I take a shower and brush my teeth before I go out.
  - I usually go to bed around midnight.
  - Every day is the same routine for me.
  - I do the laundry and clean my room in the evening.
  - After I come home, I take a bath and sleep.
  - I am not a morning person, so I need three alarms.
  - My weekdays are very busy from morning to night.
  - I wash the dishes and take out the trash every day.
  - Today I waked up late and had no time to get ready.
readings:
  had to close: had to cloze
questions:
  - function: choice
    level: novice
    text: "Do you like mornings or evenings?"
    unless: '\b(morning|night) person\b|\b(like|love|hate) (the )?(morning|evening)s?\b'
  - function: choice
    level: novice
    text: "Are you busy today?"
    unless: '\bbusy today\b|\btoday (im|i am) (very |not )?busy\b'
  - function: choice
    level: novice
    text: "Do you use an alarm clock?"
    unless: '\balarms?\b'
  - function: fact
    level: novice
    text: "What time do you get up?"
    unless: '\b(get|wake|got|woke) up (at|around|about)\b'
  - function: fact
    level: novice
    text: "What time do you go to bed?"
    unless: '\b(go to bed|go to sleep|sleep) (at|around|about)\b'
  - function: fact
    level: intermediate
    text: "What do you usually do in the morning?"
    unless: '\b(every morning|in the morning) i\b'
  - function: fact
    level: intermediate
    text: "What do you usually do after dinner?"
    unless: '\bafter dinner\b'
  - function: fact
    level: intermediate
    text: "What things do you carry with you every day, and why?"
  - function: describe
    level: intermediate
    text: "Tell me about your usual afternoon."
    simpler: "Where are you at three o'clock on most days?"
  - function: describe
    level: intermediate
    text: "Tell me about the people that you see every day."
    simpler: "Who do you talk to first each day?"
  - function: describe
    level: advanced
    text: "Describe your busiest day of the week in detail. What do you have to do, and how do you fit everything in?"
    simpler: "What day of the week do you like least, and why?"
  - function: describe
    level: advanced
    text: "Explain in detail how you plan your time and keep track of what you need to do."
    simpler: "What do you need to do tomorrow?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you were late for something important. What happened, and how did it end?"
    simpler: "What do you do when you are late?"
  - function: narrate
    level: advanced
    text: "Tell me about an ordinary day when something unexpected happened. Take me through it from beginning to end."
    simpler: "What did you do yesterday?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you lost or forgot something that you needed. What happened, and what did you do?"
    simpler: "What things do you often forget?"
  - function: compare
    level: advanced
    text: "Compare your daily life now with your daily life five years ago. What has changed, and which do you prefer?"
    simpler: "What is one new habit that you have, and when did you start it?"
  - function: compare
    level: advanced
    text: "Compare your weekdays with your weekends. How are the pace and the mood different?"
    simpler: "What do you usually do on Friday night?"
  - function: compare
    level: advanced
    text: "Compare following a fixed routine with taking each day as it comes. What are the good and bad points of each?"
    simpler: "What do you do at the same time every day?"
  - function: opinion
    level: superior
    text: "Despite all our time-saving inventions, people say that they feel busier than ever. What explains this paradox, and is it a problem for individuals or for society to solve?"
    simpler: "Describe the ways that you save time in your day."
  - function: opinion
    level: superior
    text: "Modern life is increasingly organized around convenience. What are the hidden costs of that, and are they worth paying? Support your view."
    simpler: "Describe a service that makes your daily life easier."
  - function: opinion
    level: superior
    text: "Cultures differ sharply in their attitudes to punctuality. Is strict timekeeping a form of respect, or an unnecessary source of pressure? Argue your position."
    simpler: "Describe what people in your country do when someone keeps them waiting."
  - function: hypothesis
    level: superior
    text: "We spend about a third of our lives asleep. If people no longer needed sleep, how would society reorganize itself, and who would really benefit?"
    simpler: "Describe what your area is like late at night."
  - function: hypothesis
    level: superior
    text: "The clock governs almost everything that we do. If a society gave up fixed schedules altogether, how would its institutions and relationships have to change?"
    simpler: "Describe a day when you do not need to look at the clock."
  - function: hypothesis
    level: superior
    text: "Many services now run around the clock. If everything had to close at six in the evening, what would the social and economic consequences be?"
    simpler: "Describe the errands that you have to do each week."
