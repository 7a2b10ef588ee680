id: weather
name: the weather
examples:
  - "It is very hot and humid today."
  - "It rains a lot in June."
  - "I like winter because it snows."
  - "My favorite season is spring."
  - "I check the weather forecast every morning."
  - "I forgot my umbrella and got wet."
  - "It is cloudy and a little cold."
  - "We had a big storm last night."
  - "I feel happy on sunny days."
  - "The temperature goes below zero."
facts:
  has_snow:
    affirmed:
      - '\bit (often |sometimes |usually )?snows\b'
      - '\bwe (have|get) (a lot of |much |heavy )?snow\b'
    denied:
      - '\bit (never snows|doesnt snow|does not snow)\b'
      - '\bwe (dont|do not|never) (have|get) (any )?snow\b'
questions:
  - function: choice
    level: novice
    text: "Do you like hot days or cold days?"
    unless: '\b(like|love|prefer|hate) (the )?(hot|cold) (days|weather)\b'
  - function: choice
    level: novice
    text: "Does it snow where you live?"
    asks: has_snow
  - function: choice
    level: novice
    text: "Do you have an umbrella with you?"
  - function: fact
    level: novice
    text: "How is the weather today?"
    unless: '\b(sunny|rainy|raining|cloudy|hot|cold) today\b|\btoday (it )?is (very )?(sunny|rainy|cloudy|hot|cold)\b'
  - function: fact
    level: novice
    text: "What season do you like?"
    asks: liking
  - function: fact
    level: intermediate
    text: "What do you usually do on a rainy day?"
    unless: '\brainy days?\b|\bwhen it rains\b'
  - function: fact
    level: intermediate
    text: "How do you stay cool on a hot day?"
  - function: fact
    level: intermediate
    text: "What do people in your town do when it snows?"
    assumes: [has_snow]
  - function: fact
    level: intermediate
    text: "How do you check the weather, and when?"
  - function: describe
    level: intermediate
    text: "Tell me about the weather in your town in January."
    simpler: "What is the coldest month in your town?"
  - function: describe
    level: intermediate
    text: "Tell me about a day with perfect weather for you."
    simpler: "What temperature do you like?"
  - function: describe
    level: advanced
    text: "Describe in detail how the weather changes through the year where you live."
    simpler: "When does it rain a lot in your town, and for how long?"
  - function: describe
    level: advanced
    text: "Explain how people in your area prepare for bad weather, step by step."
    simpler: "What do you take with you when the weather is bad?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when the weather changed your plans. What happened?"
    simpler: "How was the weather last weekend, and what did you do?"
  - function: narrate
    level: advanced
    text: "Tell me the story of the hottest or coldest day you can remember."
    simpler: "How do you stay warm on a cold night?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you had fun outside as a child because of the weather. What happened?"
    simpler: "What do children like to do on sunny days?"
  - function: compare
    level: advanced
    text: "Compare the climate where you live with the climate of another place you know."
    simpler: "What country has nice weather, and why do you think so?"
  - function: compare
    level: advanced
    text: "Compare the weather these days with the weather when you were a child."
    simpler: "How is the weather this year?"
  - function: compare
    level: advanced
    text: "Compare living with four clear seasons and living with the same weather all year."
    simpler: "What month do you not like, and why?"
  - function: opinion
    level: superior
    text: "Climate is often said to shape the character of a people. Is that a real insight or merely a stereotype? Support your view."
    simpler: "Describe how the weather changes your mood."
  - function: opinion
    level: superior
    text: "The burdens of a changing climate fall unevenly across the world. How should responsibility be shared between nations and generations?"
    simpler: "Describe what you do to save energy at home."
  - function: opinion
    level: superior
    text: "Weather services must warn the public while facing real uncertainty. How should they balance caution against the risk of losing trust?"
    simpler: "Describe a time when the weather forecast was wrong."
  - function: hypothesis
    level: superior
    text: "Scientists are exploring ways of controlling the weather. If that became possible, what conflicts would arise, and how might they be settled?"
    simpler: "Describe a job you know that depends on the weather."
  - function: hypothesis
    level: superior
    text: "Modern cities rely heavily on heating and cooling. If both were strictly limited, how would architecture and working life change?"
    simpler: "Describe how homes in your area are built for the local weather."
  - function: hypothesis
    level: superior
    text: "Many traditions follow the rhythm of the year. If the seasons disappeared, what would the effects on culture be?"
    simpler: "Describe a custom in your country that marks a new season."
