id: hometown
name: towns and cities
examples:
  - I was born in a small town near the sea.
  - My hometown is famous for its old castle.
  - I come from a big city in the south of Brazil.
  - I grew up in a village, and everybody knew each other.
  - My city is very crowded and has many tall buildings.
  - There is nothing to see in my town, but people is kind.
  - The place where I grew up has changed a lot.
  - About two hundred thousand people live in my hometown.
  - I am from Osaka.
  - I left my home town ten years ago and I miss it.
facts:
  left_hometown:
    affirmed:
      - '\bi (have )?(left|moved away from) my home ?town\b'
      - '\bi (often |sometimes |usually )?(go back to|return to|miss) my home ?town\b'
      - '\bi (dont|do not|no longer) live in my home ?town\b'
    denied:
      - '\bi (still )?live in my home ?town\b'
      - '\b(i|ive) (have )?never left my home ?town\b'
questions:
  - function: choice
    level: novice
    text: "Is your hometown big or small?"
    unless: '\b(big|small|large|little) (city|town|village)\b|\b(town|hometown|city) is (very |not |quite )?(big|small|large)\b'
  - function: choice
    level: novice
    text: "Is your hometown near the sea?"
    unless: '\b(near|by|from) the (sea|ocean|coast)\b|\bon the coast\b'
  - function: choice
    level: novice
    text: "Do you like your hometown?"
    unless: '\b(like|love|hate) my (home ?town|city|town)\b'
  - function: choice
    level: novice
    text: "Do you live far from your hometown now?"
    asks: left_hometown
  - function: fact
    level: novice
    text: "What is the name of your hometown?"
    asks: origin
  - function: fact
    level: novice
    text: "What is your hometown famous for?"
    unless: '\b(famous|known) for\b'
  - function: fact
    level: intermediate
    text: "What do people do for fun in your hometown?"
  - function: fact
    level: intermediate
    text: "What place do you like best in your hometown, and why?"
    unless: '\bfavou?rite place\b'
  - function: fact
    level: intermediate
    text: "What new things does your hometown need, and why?"
  - function: fact
    level: intermediate
    text: "What do you do when you go back to your hometown?"
    assumes: [left_hometown]
  - function: describe
    level: intermediate
    text: "Tell me about the people in your hometown."
    simpler: "What language do people speak in your hometown?"
  - function: describe
    level: intermediate
    text: "Tell me about a street that you know well in your hometown."
    simpler: "What is the name of one street in your hometown?"
  - function: describe
    level: advanced
    text: "Imagine that we are standing in the center of your hometown. Describe in detail what we can see and hear around us."
    simpler: "What buildings are in the center of your hometown?"
  - function: describe
    level: advanced
    text: "Explain how people in your hometown make a living, and how that affects everyday life."
    simpler: "What jobs do many people have in your hometown?"
  - function: narrate
    level: advanced
    text: "Tell me about something that happened in your neighborhood when you were a child. How did it start, and how did it end?"
    simpler: "Where did you play as a child, and who with?"
  - function: narrate
    level: advanced
    text: "Tell me the story of an event that everyone in your hometown talked about. What happened, and how did people react?"
    simpler: "How do you get news about your hometown?"
  - function: narrate
    level: advanced
    text: "Think of a time when you showed someone around a town, or someone showed you around. Tell me how the day went, from beginning to end."
    simpler: "Where is a good place to meet someone in your hometown, and why?"
  - function: narrate
    level: advanced
    text: "Tell me the story of how you left your hometown. What led to the move, and what were the first days like?"
    simpler: "When did you leave your hometown, and where did you go?"
    assumes: [left_hometown]
  - function: compare
    level: advanced
    text: "Compare your hometown today with the way it was when you were a child. What has changed, and what has stayed the same?"
    simpler: "What is new in your hometown?"
  - function: compare
    level: advanced
    text: "Compare your hometown with another town or city that you know. How is life different in the two places?"
    simpler: "What other town do you like, and why?"
  - function: compare
    level: advanced
    text: "Compare growing up in a big city with growing up in the countryside. What is good and bad about each?"
    simpler: "Is your hometown a good place for children? Why, or why not?"
  - function: opinion
    level: superior
    text: "In many countries, small towns are shrinking while the largest cities keep growing. Should governments try to reverse this trend, or accept it? Make the case for your view."
    simpler: "Describe what young people from your hometown do after they finish school."
  - function: opinion
    level: superior
    text: "Growing cities often have to choose between preserving their heritage and making room for development. How should that conflict be settled, and who should have the final say?"
    simpler: "Describe an old building that you know well."
  - function: opinion
    level: superior
    text: "Some argue that local identity is losing its meaning in an increasingly mobile world. How far do you agree, and what does a society stand to lose or gain?"
    simpler: "Describe a custom or a way of speaking that is special to your home area."
  - function: hypothesis
    level: superior
    text: "A town's fortunes can depend on a single industry. If such a town lost its main employer overnight, how would the community change, and what might allow it to recover?"
    simpler: "Describe a business that is important to your hometown."
  - function: hypothesis
    level: superior
    text: "Planners rarely have the chance to start from nothing. If a city could be designed entirely afresh, what principles should guide it, and what unintended consequences might follow?"
    simpler: "Describe a part of your hometown that you would like to change."
  - function: hypothesis
    level: superior
    text: "Most local decisions are made by a small number of officials. Suppose that residents decided every major project directly. How would towns develop differently, and whose interests might be overlooked?"
    simpler: "Describe how people in your hometown help each other."
