id: animals
name: animals
examples:
  - "I have a dog and two cats."
  - "I walk my dog every morning."
  - "I love animals."
  - "We saw pandas at the zoo."
  - "I want to have a pet."
  - "My cat sleeps on my bed."
  - "I am afraid of snakes."
  - "I had a hamster when I was a child."
  - "I feed my rabbit twice a day."
  - "The dolphins at the aquarium were cute."
facts:
  has_pet:
    affirmed:
      - '\b(i|we) (have|keep) (a|an|one|two|three|some) (\w+ )?(pets?|dogs?|cats?|rabbits?|hamsters?|birds?|turtles?|puppy|kitten)\b(?! allerg)'
    denied:
      - '\b(i|we) (dont|do not) have (a |any )?pets?\b'
      - '\b(i|we) have no pets?\b'
readings:
  animals live: animals liv
  seen or read: seen or red
  dachshund: doxhund
questions:
  - function: choice
    level: novice
    text: "Do you have a pet?"
    asks: has_pet
  - function: choice
    level: novice
    text: "Do you like zoos?"
    unless: '\b(like|love|hate) (the |going to the )?zoos?\b'
  - function: choice
    level: novice
    text: "Are you afraid of any animals?"
    unless: '\b(afraid|scared) of\b'
  - function: fact
    level: novice
    text: "What animals do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "What animals live on a farm?"
  - function: fact
    level: intermediate
    text: "What do you do with your pet every day?"
    assumes: [has_pet]
  - function: fact
    level: intermediate
    text: "What animal do you want to see, and why?"
  - function: fact
    level: intermediate
    text: "What animals do you see near your home, and when?"
  - function: describe
    level: intermediate
    text: "Tell me about your pet."
    simpler: "What is your pet's name?"
    assumes: [has_pet]
  - function: describe
    level: intermediate
    text: "Tell me about a famous animal from your country."
    simpler: "What is the biggest animal in your country?"
  - function: describe
    level: advanced
    text: "Choose a wild animal, and describe in detail how it looks and how it lives."
    simpler: "What animals live in the sea, and what do they eat?"
  - function: describe
    level: advanced
    text: "Explain in detail what someone should think about and prepare before getting a pet."
    simpler: "What pet is good for a small home, and why?"
  - function: narrate
    level: advanced
    text: "Tell me the story of how your pet came to live with you."
    simpler: "How old is your pet, and where is it from?"
    assumes: [has_pet]
  - function: narrate
    level: advanced
    text: "Tell me about a time when you came close to a wild animal or a farm animal. What happened?"
    simpler: "When did you last touch an animal, and where?"
  - function: narrate
    level: advanced
    text: "Tell me a story about an animal that you heard as a child, from beginning to end."
    simpler: "What animal from a book or cartoon do you like, and why?"
  - function: compare
    level: advanced
    text: "Compare cats and dogs as pets. What does each need, and what does each give?"
    simpler: "Why do people like having pets?"
  - function: compare
    level: advanced
    text: "Compare the life of an animal in a zoo with its life in the wild."
    simpler: "What can people do at a zoo?"
  - function: compare
    level: advanced
    text: "How has the way people treat animals in your country changed over the years?"
    simpler: "What pets are popular in your country now, and why?"
  - function: opinion
    level: superior
    text: "People cherish some animals and make use of others. Can that difference in treatment be justified? Support your view."
    simpler: "Describe how someone you know treats animals."
  - function: opinion
    level: superior
    text: "Conservation often clashes with the livelihoods of local people. Whose interests should come first, and on what principle?"
    simpler: "Describe a problem that animals cause in a place you know."
  - function: opinion
    level: superior
    text: "Animals have long been used for entertainment. How much weight should tradition carry against concern for their welfare? Defend your position."
    simpler: "Describe a show or video with animals that you have seen."
  - function: hypothesis
    level: superior
    text: "Some philosophers argue that animals deserve legal rights. If they were granted them, how would industry and daily life have to change?"
    simpler: "Describe the rules for pet owners where you live."
  - function: hypothesis
    level: superior
    text: "Science may one day revive extinct species. If it did, what ecological and ethical consequences would follow?"
    simpler: "Describe a rare animal that you have seen or read about."
  - function: hypothesis
    level: superior
    text: "Researchers are trying to decode animal communication. If we could understand other species, how would our view of humanity change?"
    simpler: "Describe how an animal you have seen shows its feelings."
