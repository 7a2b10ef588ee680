id: cooking
name: cooking
examples:
  - "I cook dinner for myself every night."
  - "I like baking cakes and cookies."
  - "I am not good at cooking."
  - "My grandmother taught me how to cook."
  - "I often try new recipes."
  - "I cut the vegetables and fry them in a pan."
  - "I take a cooking class once a month."
  - "Yesterday I burned the meat in the oven."
  - "I watch cooking videos and copy them."
  - "I make my own lunch box in the kitchen."
facts:
  cooks:
    affirmed:
      - '\bi (often |sometimes |usually |always |also )?(cook|bake)\b'
      - '\bi (really )?(like|love|enjoy) (to cook|cooking|baking)\b(?! (shows?|videos?|programs?))'
      - '\bmy hobby is (cooking|baking)\b'
    denied:
      - '\bi (dont|do not|never|cant|cannot) cook( at all| myself)?($| because\b| so\b)'
readings:
  people use: people yooz
  countries use: countries yooz
questions:
  - function: choice
    level: novice
    text: "Do you cook?"
    asks: cooks
  - function: choice
    level: novice
    text: "Do you watch cooking shows?"
    unless: '\bcooking (shows?|videos?|programs?)\b'
  - function: choice
    level: novice
    text: "Is cooking easy or difficult for you?"
    unless: '\b(good|bad) at cooking\b|\bcooking is (very )?(easy|difficult|hard)\b'
  - function: fact
    level: novice
    text: "What is an easy thing to cook?"
  - function: fact
    level: novice
    text: "Name three things in a kitchen."
  - function: fact
    level: intermediate
    text: "What do you usually cook, and who for?"
    assumes: [cooks]
    unless: '\bi (usually|often) cook\b'
  - function: fact
    level: intermediate
    text: "What do you want to learn to cook, and why?"
  - function: fact
    level: intermediate
    text: "What do you do when you are hungry and have no time to cook?"
  - function: describe
    level: intermediate
    text: "Tell me about a good cook you know."
    simpler: "Who cooks well?"
  - function: describe
    level: intermediate
    text: "Tell me about a kitchen you know well."
    simpler: "What color is good for a kitchen?"
  - function: describe
    level: advanced
    text: "Choose a dish that you often cook, and explain how you make it, step by step."
    simpler: "What do you buy before you cook, and where?"
    assumes: [cooks]
  - function: describe
    level: advanced
    text: "Explain in detail how people in your country prepare a meal for a lot of guests."
    simpler: "When do people in your country cook a big meal?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when something went wrong in a kitchen. What happened, and how did it end?"
    simpler: "What do you do when food does not taste good?"
  - function: narrate
    level: advanced
    text: "Tell me the story of how you learned to cook, from your first try until now."
    simpler: "Where do you get new ideas for cooking?"
    assumes: [cooks]
  - function: narrate
    level: advanced
    text: "Think of a time when someone cooked something special for you. Tell me the whole story."
    simpler: "Who last cooked for you, and what did they make?"
  - function: compare
    level: advanced
    text: "Compare cooking from fresh ingredients with buying ready-made meals. What are the good and bad points of each?"
    simpler: "What ready-made food do you like, and why?"
  - function: compare
    level: advanced
    text: "How is the way people cook today different from the way they cooked fifty years ago?"
    simpler: "What do older people in your country often cook?"
  - function: compare
    level: advanced
    text: "Compare learning to cook from a person with learning from videos. What are the main differences?"
    simpler: "What do you want to ask a cooking teacher?"
  - function: opinion
    level: superior
    text: "In many households, the work of cooking is still shared unequally. How far is this a private matter, and how far a problem for society? Support your view."
    simpler: "Describe how the kitchen work was shared when you were a child."
  - function: opinion
    level: superior
    text: "Some argue that a culture loses part of its identity when people stop cooking at home. How convincing do you find that argument, and why?"
    simpler: "Describe a traditional way of cooking in your country."
  - function: opinion
    level: superior
    text: "Leading chefs are now celebrated much as artists are. Does cooking deserve the status of an art? Make the case for your position."
    simpler: "Describe the most beautiful plate of food you have seen."
  - function: hypothesis
    level: superior
    text: "Some planners predict that private kitchens will disappear. If homes were built without them, how would community life change?"
    simpler: "Describe a time when you saw people cooking together."
  - function: hypothesis
    level: superior
    text: "Recipes are usually treated as common property. If they could be owned like inventions, what would the consequences be for creativity and trade?"
    simpler: "Describe a dish that is famous at one shop or restaurant you know."
  - function: hypothesis
    level: superior
    text: "Automation is reaching even the most skilled trades. If robots could cook better than any person, what would society gain and lose?"
    simpler: "Describe a useful kitchen machine and how people use it."
