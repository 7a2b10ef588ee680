id: travel
name: travel
examples:
  - I like traveling to other countries.
  - Last summer I went to Italy on vacation.
  - I want to visit Canada someday.
  - We stayed at a nice hotel and went sightseeing.
  - I have been abroad three times.
  - I took a short trip with just a backpack.
  - I lost my passport during my holiday.
  - I always buy souvenirs when I go on a trip.
  - I am planning a tour around Europe next year.
  - I have never go to foreign country.
facts:
  been_abroad:
    affirmed:
      - '\b(i|ive|we|weve) (have )?(often |sometimes |once )?(been|went|traveled|travelled|lived|studied|go|travel) (abroad|overseas)\b'
      - '\b(i|ive) (have )?(been to|visited) (many|several|some|two|three|four|five|\d+) (different |foreign |other )?countries\b'
    denied:
      - '\b(i|ive) (have )?(never|not|havent) (been|gone|go|went|traveled|travelled) (abroad|overseas|to (a |any )?(foreign|other|another) countr(y|ies))\b(?! (alone|by myself|for|since|with|recently|this year))'
      - '\b(i|ive) (have )?never left my country\b'
questions:
  - function: choice
    level: novice
    text: "Do you like to travel?"
    unless: '\b(like|love|enjoy|hate) (to travel|travel|travell?ing|trips)\b|\bhobby is travel'
  - function: choice
    level: novice
    text: "Have you been to another country?"
    asks: been_abroad
  - function: choice
    level: novice
    text: "Do you like long trips or short trips?"
  - function: fact
    level: novice
    text: "What country do you want to visit?"
    unless: '\b(want|like|hope) to (visit|travel to)\b'
  - function: fact
    level: novice
    text: "What do you put in your bag for a trip?"
  - function: fact
    level: intermediate
    text: "What do you like to do on a trip?"
  - function: fact
    level: intermediate
    text: "Who is a good person to travel with, and why?"
  - function: fact
    level: intermediate
    text: "What time of year is good for a trip, and why?"
    unless: '\btravel in (the )?(spring|summer|autumn|fall|winter)\b'
  - function: describe
    level: intermediate
    text: "Tell me about a good place for a vacation in your country."
    simpler: "What city in your country has many visitors?"
  - function: describe
    level: intermediate
    text: "Tell me about the kind of hotel that you like."
    simpler: "Do you like big hotels or small hotels?"
  - function: describe
    level: advanced
    text: "Explain how you would plan a trip, step by step, from the first idea to the day you leave."
    simpler: "Where do you get ideas for trips?"
  - function: describe
    level: advanced
    text: "Describe in detail the most interesting place that you have visited, so that I can picture it."
    simpler: "What do you like to take photos of on a trip?"
  - function: narrate
    level: advanced
    text: "Tell me about a trip that you remember well, even a short one. What happened, from the day you left to the day you came back?"
    simpler: "Where did you go on your last trip, and for how long?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you got lost or had a problem away from home. What happened, and how did it end?"
    simpler: "How do you find your way in a new place?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you met someone interesting away from home. How did you meet, and what happened next?"
    simpler: "Who do you talk to when you are on a trip, and what about?"
  - function: narrate
    level: advanced
    text: "Tell me the story of your first day in another country. What happened after you arrived?"
    simpler: "What was the first country that you visited, and when did you go?"
    assumes: [been_abroad]
  - function: compare
    level: advanced
    text: "Compare traveling on your own with traveling on an organized tour. What are the good and bad points of each?"
    simpler: "What is difficult about traveling alone?"
  - function: compare
    level: advanced
    text: "Compare taking a vacation in your own country with taking one abroad. How is the experience different?"
    simpler: "What part of your country do you want to see next, and why?"
  - function: compare
    level: advanced
    text: "Compare the way people travel today with the way they traveled thirty years ago. What has become better, and what has become worse?"
    simpler: "How do you use a phone on a trip?"
  - function: opinion
    level: superior
    text: "Tourism brings prosperity, but it can overwhelm the places that depend on it. Whose interests should come first, and how can limits be justified?"
    simpler: "Describe a place that you know where there are many tourists."
  - function: opinion
    level: superior
    text: "It is often said that travel broadens the mind, though some believe that it only confirms our prejudices. Which view is closer to the truth, and why?"
    simpler: "Describe something that you learned from visiting a new place."
  - function: opinion
    level: superior
    text: "Visitors often bring expectations that clash with local customs. How far should each side be expected to adapt? Defend your position."
    simpler: "Describe the things that surprise visitors to your country."
  - function: hypothesis
    level: superior
    text: "Long-distance travel carries a heavy environmental cost. If each person were allowed only one flight every five years, how would economies and international relations change?"
    simpler: "Describe a trip that people can take from your home in one day."
  - function: hypothesis
    level: superior
    text: "Virtual experiences are becoming ever more convincing. If people could visit any place without leaving home, what would become of real travel and of the regions that rely on it?"
    simpler: "Describe a place that you know only from pictures or videos."
  - function: hypothesis
    level: superior
    text: "Living abroad is still the experience of a minority. If every young adult spent a year in another country, how would societies be different a generation later?"
    simpler: "Describe someone you know who has lived far from home."
