id: nature
name: nature and the outdoors
examples:
  - "I love spending time in nature."
  - "I go hiking in the mountains."
  - "We went camping by a lake."
  - "I grow flowers in my garden."
  - "I like walking in the forest."
  - "The sunset over the sea was beautiful."
  - "I enjoy looking at the stars."
  - "We should protect the environment."
  - "The leaves turn red and yellow on the trees."
  - "I like the sound of the river and the fresh air."
facts:
  grows_plants:
    affirmed:
      - '\bi (also |often )?grow (some |many )?(plants|flowers|vegetables|tomatoes|herbs|roses)\b'
      - '\bi have (some |many |a lot of )?(plants|houseplants)\b'
      - '\bi (like|love|enjoy) gardening\b'
    denied:
      - '\bi (dont|do not|never) (grow|have) (any )?plants\b'
questions:
  - function: choice
    level: novice
    text: "Do you like the mountains or the sea?"
    unless: '\b(like|love|prefer) (the )?(mountains?|sea|ocean)\b|\b(hiking|trekking|climbing|surfing) in\b'
  - function: choice
    level: novice
    text: "Do you grow any plants?"
    asks: grows_plants
  - function: choice
    level: novice
    text: "Do you like camping?"
    unless: '\bcamping\b'
  - function: fact
    level: novice
    text: "What flowers or trees do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "What can you see in the sky at night?"
  - function: fact
    level: intermediate
    text: "Where do you go for fresh air, and why?"
  - function: fact
    level: intermediate
    text: "What do you take with you for a day outside?"
  - function: fact
    level: intermediate
    text: "How do you take care of your plants?"
    assumes: [grows_plants]
  - function: describe
    level: intermediate
    text: "Tell me about a park or garden you know."
    simpler: "How far is the nearest park from your home?"
  - function: describe
    level: intermediate
    text: "Tell me about a river or mountain in your country."
    simpler: "What is the highest mountain in your country?"
  - function: describe
    level: advanced
    text: "Describe in detail the most beautiful natural view you have seen."
    simpler: "Where is a good place to watch the sun go down, and why?"
  - function: describe
    level: advanced
    text: "Explain in detail how people in your area deal with trash and recycling."
    simpler: "What do you do with empty bottles and old paper?"
  - function: narrate
    level: advanced
    text: "Think of a day outdoors when something unexpected happened. Tell me the whole story."
    simpler: "When did you last take a long walk, and where?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you discovered something in nature as a child. What happened?"
    simpler: "Where did you play outside as a child, and who with?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you or someone you know tried to grow something. How did it go?"
    simpler: "What do you want to grow in a garden, and why?"
  - function: compare
    level: advanced
    text: "Compare a city park with a truly wild place. What does each offer?"
    simpler: "What do people do in parks in your town?"
  - function: compare
    level: advanced
    text: "Compare the nature in two different parts of your country."
    simpler: "What part of your country is very green, and what grows in it?"
  - function: compare
    level: advanced
    text: "Compare how much contact with nature children have today with how much they had in the past."
    simpler: "What can children learn outside?"
  - function: opinion
    level: superior
    text: "Economic growth often comes at the expense of the natural world. Can the two be reconciled? Support your view."
    simpler: "Describe a green place you know that has changed over the years."
  - function: opinion
    level: superior
    text: "Some hold that nature has value regardless of its use to people. How convincing is that position, and what follows from it?"
    simpler: "Describe how spending time in nature affects you."
  - function: opinion
    level: superior
    text: "Environmental campaigns often focus on personal habits. Does that empower people or distract from larger causes? Defend your position."
    simpler: "Describe what someone you know does to help the environment."
  - function: hypothesis
    level: superior
    text: "Some scientists propose leaving half the planet wild. If that were attempted, who would gain, who would lose, and what conflicts would arise?"
    simpler: "Describe the quietest outdoor place you have been to."
  - function: hypothesis
    level: superior
    text: "Clean air and water are often treated as free. If companies had to pay their full value, how would the economy change?"
    simpler: "Describe what the air and water are like where you live."
  - function: hypothesis
    level: superior
    text: "Virtual experiences are becoming remarkably lifelike. If they could replace visits to nature, what would happen to our wish to protect it?"
    simpler: "Describe a nature program or photograph that you remember."
