id: food
name: food
examples:
  - My favorite food is sushi.
  - I love spicy food, especially curry.
  - I often eat out at a restaurant near the station.
  - I have bread and coffee for breakfast.
  - I don't like vegetables very much.
  - I like sweets, for example chocolate and ice cream.
  - We had a delicious lunch at an Italian place.
  - In my country people eat rice every day.
  - I am vegetarian, so I don't eat meat.
  - Yesterday I eat noodles and it was very tasty.
facts:
  eats_out:
    affirmed:
      - '\b(i|we) (often |sometimes |usually |always )?(eat out\b|(eat at|eat in|go to) (a |the )?restaurants?\b)'
      - '\bi (like|love|enjoy) (eating|to eat) out\b'
      - '\bmy favou?rite restaurant\b'
    denied:
      - '\bi (never|hardly ever|rarely|dont|do not) (eat out|go to restaurants)( much| often)?($| (i|im|because|but|so)\b)'
readings:
  without imports: without im-ports
  bibimbap: beebim bop
  miso: meeso
  sashimi: sasheemee
  udon: oodon
  kimchi: kimchee
questions:
  - function: choice
    level: novice
    text: "Do you like spicy food?"
    unless: '\bspicy\b'
  - function: choice
    level: novice
    text: "Do you like tea or coffee?"
    unless: '\b(tea|coffee)\b'
  - function: choice
    level: novice
    text: "Do you go to restaurants?"
    asks: eats_out
  - function: fact
    level: novice
    text: "What food do you like?"
    asks: liking
    unless: '\bfavou?rite (food|dish)\b'
  - function: fact
    level: novice
    text: "What fruit do you like?"
    unless: '\b(favou?rite fruit|apples|bananas|oranges|mangoes|strawberries|grapes)\b'
  - function: fact
    level: intermediate
    text: "What do you usually eat and drink for breakfast?"
    unless: '\bbreakfast\b'
  - function: fact
    level: intermediate
    text: "What food don't you like, and why?"
    unless: '\bi (dont like|do not like|hate) (to eat|eating|vegetables|fish|meat|\w+ food)\b'
  - function: fact
    level: intermediate
    text: "Where do you usually have lunch, and what do you eat?"
    unless: '\b(have|eat) (my )?lunch\b|\bfor lunch\b'
  - function: describe
    level: intermediate
    text: "Tell me about a famous food from your country."
    simpler: "Do people in your country eat more rice or more bread?"
  - function: describe
    level: intermediate
    text: "Tell me about your usual dinner."
    simpler: "What time do you eat dinner?"
  - function: describe
    level: intermediate
    text: "Tell me about a restaurant that you like."
    simpler: "What is the name of a restaurant near your home?"
    assumes: [eats_out]
  - function: describe
    level: advanced
    text: "Explain table manners in your country in detail. What should a guest do and avoid, from the start of a meal to the end?"
    simpler: "What do people in your country say before and after a meal?"
  - function: describe
    level: advanced
    text: "Describe in detail a place where people go for a quick meal in your area. What does it look, sound and smell like?"
    simpler: "What do you eat when you are in a hurry?"
  - function: narrate
    level: advanced
    text: "Tell me about a meal that you will never forget. What was the occasion, and what happened?"
    simpler: "What did you eat last night, and who with?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you tried a food that was new to you. How did it come about, and how did you react?"
    simpler: "What new food do you want to try, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when a meal was not what you had expected or ordered. What happened, and what did you do?"
    simpler: "What do you do when you don't like the food on your plate?"
  - function: compare
    level: advanced
    text: "Compare the food of your country with the food of another country. How do the flavors and the eating habits differ?"
    simpler: "Which other country's food do you like, and why?"
  - function: compare
    level: advanced
    text: "Compare eating at a restaurant with eating at home. What are the good and bad points of each?"
    simpler: "What is good about eating at home?"
  - function: compare
    level: advanced
    text: "Compare what you eat now with what you ate as a child. How have your tastes changed, and why?"
    simpler: "What snacks did you like as a child, and when did you eat them?"
  - function: opinion
    level: superior
    text: "Around a third of the world's food is never eaten. Where does the responsibility for that waste chiefly lie, and what would be a fair remedy?"
    simpler: "Describe what happens to leftover food in your home."
  - function: opinion
    level: superior
    text: "Global chains have made the same meals available almost everywhere. Does that enrich local cultures or erode them? Make the case for your view."
    simpler: "Describe the kinds of foreign food that people can find in your area."
  - function: opinion
    level: superior
    text: "What we eat is a private choice with public consequences. How far is a society entitled to influence people's diets for the sake of the environment, and why?"
    simpler: "Describe how you decide what to eat each day."
  - function: hypothesis
    level: superior
    text: "Much of our food travels thousands of miles. If every country had to feed itself without imports, how would economies and cultures be affected?"
    simpler: "Describe the foods that are grown in your part of the world."
  - function: hypothesis
    level: superior
    text: "Shared meals are central to almost every culture. If a single daily pill could replace eating, what would happen to social life, and what might take the place of the table?"
    simpler: "Describe what it is like when you eat with a large group."
  - function: hypothesis
    level: superior
    text: "Scientists can now grow meat without raising animals. If that replaced livestock farming entirely, what would follow for rural communities and for our values?"
    simpler: "Describe a meal without meat that you know well."
