id: home
name: your home
examples:
  - I live in a small apartment on the third floor.
  - My house has two bedrooms and a little garden.
  - I live alone in a studio.
  - There is a bed, a desk and a sofa in my room.
  - I moved to a new flat last month.
  - My room is very narrow but I like it.
  - I share a house with two roommates.
  - My neighbors are quiet, and the building is new.
  - I want to live in bigger house with a balcony.
  - We painted the living room and changed the curtains.
facts:
  lives_alone:
    affirmed:
      - '(?<!if )\b(i|im|i am) (now |still |currently )?(live|living) (alone|by myself|on my own)\b'
      - '\b(i|im|i am) (live|living) in (\w+ ){1,4}(alone|by myself|on my own)\b'
    denied:
      - '\b(i dont|i do not|im not|i am not) (live|living) (alone|by myself|on my own)\b'
      - '\b(i|im|i am) (now |still |currently )?(live|living) (in (\w+ ){1,4})?(together )?with (my |a |an |two |three |some )?(\w+ )?(family|parents?|mother|father|mom|dad|wife|husband|partner|boyfriend|girlfriend|friends?|roommates?|flatmates?|brothers?|sisters?|sons?|daughters?|children|kids|grand\w+)\b'
      - '\bi (have|share \w+ \w+ with) (a|one|two|three) (roommate|flatmate|housemate)s?\b'
  has_moved_home:
    affirmed:
      - '\b(i|we|ive) (have )?(just |recently )?moved (house|here|into|to)\b'
    denied:
      - '\b(i|ive) (have )?never moved\b'
      - '\bin the same (house|home|apartment) all my life\b'
readings:
  people live: people liv
  else uses: else yoozes
  know lives: know livz
questions:
  - function: choice
    level: novice
    text: "Do you live in a house or an apartment?"
    unless: '\b(live|living) in (an? |the )?(\w+ ){0,2}(house|apartment|flat|dorm|dormitory|studio)\b|\bmy (apartment|flat|dorm|dormitory)\b'
  - function: choice
    level: novice
    text: "Do you live alone?"
    asks: lives_alone
  - function: choice
    level: novice
    text: "Is your home old or new?"
    unless: '\b(old|new) (house|apartment|flat|building)\b|\b(home|house|apartment|flat|building) is (very |quite )?(old|new)\b'
  - function: choice
    level: novice
    text: "Did you ever move to a new home?"
    asks: has_moved_home
  - function: fact
    level: novice
    text: "How many rooms are in your home?"
    unless: '\b(one|two|three|four|five|six|\d) (bed)?rooms?\b'
  - function: fact
    level: novice
    text: "What color is your front door?"
  - function: fact
    level: intermediate
    text: "What do you like about your home?"
    unless: '\b(like|love) my (home|house|apartment|flat)\b'
  - function: fact
    level: intermediate
    text: "Where do you spend the most time in your home, and why?"
  - function: fact
    level: intermediate
    text: "What do you want to buy for your home, and why?"
  - function: fact
    level: intermediate
    text: "What do you like about living alone?"
    assumes: [lives_alone]
  - function: describe
    level: intermediate
    text: "Tell me about the room where you sleep."
    simpler: "What color are the walls in your room?"
  - function: describe
    level: intermediate
    text: "Tell me about the area around your home."
    simpler: "Is your street quiet or noisy?"
  - function: describe
    level: advanced
    text: "Take me on a tour of your home, starting at the front door. Describe each part in detail, so that I can picture it."
    simpler: "What do you see first when you walk into your home?"
  - function: describe
    level: advanced
    text: "Explain how people find a new home where you live. What are the steps, from the first search to getting the keys?"
    simpler: "What is important to you when you choose a home?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when something broke or went wrong in your home. What happened, and how was the problem solved?"
    simpler: "What do you do when something breaks at home?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you had a guest at home, or were a guest yourself. What happened during the visit?"
    simpler: "What do you do before a guest comes to your home?"
  - function: narrate
    level: advanced
    text: "Tell me about something that happened between you and a neighbor, now or in the past. How did it begin, and how did it end?"
    simpler: "When do you see your neighbors, and what do you say?"
  - function: narrate
    level: advanced
    text: "Tell me the story of the day you moved into your present home, from packing to the first night."
    simpler: "When did you move to your home, and why?"
    assumes: [has_moved_home]
  - function: compare
    level: advanced
    text: "Compare your home with another home that you know well. How are they different, and which is more comfortable?"
    simpler: "Whose home do you like to visit, and why?"
  - function: compare
    level: advanced
    text: "Compare living alone with living with other people. What are the good and bad points of each?"
    simpler: "What do you do when you are alone at home?"
  - function: compare
    level: advanced
    text: "Compare traditional homes in your country with the homes that are built today. What has changed?"
    simpler: "What do old houses in your country look like?"
  - function: opinion
    level: superior
    text: "Housing is both a basic need and a form of investment. How should a society balance those two roles, and what would you say to someone who disagrees?"
    simpler: "Describe the kinds of homes that people live in around you."
  - function: opinion
    level: superior
    text: "It is often claimed that modern housing gives people privacy at the expense of community. How convincing do you find that claim, and why?"
    simpler: "Describe a place near your home where neighbors meet."
  - function: opinion
    level: superior
    text: "One person's freedom at home can be another person's nuisance. Where should the line be drawn between the rights of a resident and those of the neighborhood? Defend your position."
    simpler: "Describe the rules that people follow in your building or on your street."
  - function: hypothesis
    level: superior
    text: "In many cultures, owning a home is a mark of success. If homes could only ever be rented, how would that change people's life plans and society as a whole?"
    simpler: "Describe the home that you hope to have in ten years."
  - function: hypothesis
    level: superior
    text: "More people live on their own today than ever before. If nearly every adult did so, what would the consequences be for cities and for social life?"
    simpler: "Describe how someone you know lives, alone or with others."
  - function: hypothesis
    level: superior
    text: "Living space is becoming scarce in many cities. Suppose that there were a legal limit on the size of a home. What effects would that have, intended and unintended?"
    simpler: "Describe how you store your things and make space at home."
