id: clothes
name: clothes
examples:
  - "I usually wear jeans and a T-shirt."
  - "I am interested in fashion."
  - "I have to wear a suit and tie."
  - "I like simple and comfortable clothes."
  - "I have many pairs of shoes."
  - "I wore a traditional dress."
  - "Most of my clothes are black."
  - "This jacket is too big for me."
  - "I sew my own skirts."
  - "It takes me a long time to choose my outfit."
facts:
  wears_uniform:
    affirmed:
      - '\bi (have to |must |usually |always )?wear (a |my )?(school |work )?uniform\b'
    denied:
      - '\bi (dont|do not|never) (have to )?wear (a )?uniforms?\b'
readings:
  neckties: neck ties
  saris: sarees
questions:
  - function: choice
    level: novice
    text: "Do you like fashion?"
    unless: '\b(like|love|interested in) fashion\b'
  - function: choice
    level: novice
    text: "Do you wear a uniform?"
    asks: wears_uniform
  - function: choice
    level: novice
    text: "Do you wear shoes at home?"
  - function: fact
    level: novice
    text: "What are you wearing today?"
    unless: '\b(im|i am) wearing\b'
  - function: fact
    level: novice
    text: "What colors do you like to wear?"
  - function: fact
    level: intermediate
    text: "What do you usually wear on weekends, and why?"
    unless: '\bi usually wear\b'
  - function: fact
    level: intermediate
    text: "Where do you get your clothes, and why?"
    unless: '\bbuy (my )?clothes (at|in|from|online)\b'
  - function: fact
    level: intermediate
    text: "How do you choose your clothes in the morning?"
  - function: describe
    level: intermediate
    text: "Tell me about your favorite piece of clothing."
    simpler: "How many pairs of shoes do you have?"
    unless: '\bmy favou?rite (clothes|shirt|jacket|dress|coat)\b'
  - function: describe
    level: intermediate
    text: "Tell me about your uniform."
    simpler: "What color is your uniform?"
    assumes: [wears_uniform]
  - function: describe
    level: advanced
    text: "Describe the traditional clothing of your country in detail."
    simpler: "When do people in your country wear special clothes?"
  - function: describe
    level: advanced
    text: "Explain how you wash and look after your clothes, step by step."
    simpler: "When do you wash your clothes, and where do you dry them?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you or someone else wore the wrong clothes for an occasion. What happened?"
    simpler: "What do you wear to a party?"
  - function: narrate
    level: advanced
    text: "Think of a time when you dressed up for an important day. Tell me the whole story."
    simpler: "What do people wear to a job interview?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you lost or damaged some clothing. What happened, and what did you do?"
    simpler: "What do you do with old clothes?"
  - function: compare
    level: advanced
    text: "Compare the way you dress now with the way you dressed ten years ago."
    simpler: "What did you like to wear as a child?"
  - function: compare
    level: advanced
    text: "Compare wearing a uniform with choosing your own clothes. What are the good and bad points of each?"
    simpler: "Who wears uniforms in your country, and why?"
  - function: compare
    level: advanced
    text: "Compare buying a few expensive clothes with buying many cheap ones."
    simpler: "What clothing brands are popular in your country, and why?"
  - function: opinion
    level: superior
    text: "The fashion industry thrives on constant change. Can it ever be truly sustainable? Support your view."
    simpler: "Describe a fashion that was popular for only a short time."
  - function: opinion
    level: superior
    text: "Many institutions impose dress codes. How should personal expression be balanced against collective standards? Defend your position."
    simpler: "Describe the rules about clothes at a place you know."
  - function: opinion
    level: superior
    text: "Designers often borrow from other cultures. Where does inspiration end and exploitation begin? Argue your case."
    simpler: "Describe some clothes from another country that you have seen."
  - function: hypothesis
    level: superior
    text: "Clothing has always signaled status. If everyone had to dress identically, would society become more equal, or would new distinctions emerge?"
    simpler: "Describe someone you know who dresses very well."
  - function: hypothesis
    level: superior
    text: "Most clothing is made far from where it is worn. If every country had to produce its own, what would the global consequences be?"
    simpler: "Describe something handmade that you have worn or seen."
  - function: hypothesis
    level: superior
    text: "Renting is replacing ownership in many areas of life. If nobody owned their clothes, how would identity and industry be affected?"
    simpler: "Describe a time when you borrowed or rented something to wear."
