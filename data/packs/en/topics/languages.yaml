id: languages
name: languages
examples:
  - "I have studied English for six years."
  - "I can speak three languages."
  - "English grammar is difficult for me."
  - "I want to learn Spanish."
  - "I memorize new words every day."
  - "My pronunciation is not good."
  - "My native language is Vietnamese."
  - "I practice speaking with a language partner."
  - "People in my region speak a different dialect."
  - "I want to become fluent."
facts:
  learns_other_language:
    affirmed:
      - '\b(i|im|i am) (also )?(study|studying|learn|learning) (spanish|french|german|chinese|korean|japanese|italian|arabic|russian|portuguese)($| now\b| too\b| and\b| because\b| at\b| in\b| language\b)'
    denied:
      - '\bi (only (study|learn) english|(study|learn) only english)\b'
readings:
  often use: often yooz
  Quechua: Ketchwah
  Tagalog: Tuh-gahlog
  Hausa: Howsa
  Marathi: Ma-rahtee
  Cebuano: Sebwahno
  Khmer: Kuh-mair
questions:
  - function: choice
    level: novice
    text: "Are you learning any languages other than English?"
    asks: learns_other_language
  - function: choice
    level: novice
    text: "Do you use English every day?"
    unless: '\b(use|speak) english every ?day\b'
  - function: choice
    level: novice
    text: "Which is easier for you, speaking or writing?"
  - function: fact
    level: novice
    text: "What languages do you speak?"
    unless: '\bi (can )?speak (two|three|four|\w+ and \w+)\b|\bmy (native|first) language\b|\bmother tongue\b'
  - function: fact
    level: novice
    text: "What English word do you like?"
  - function: fact
    level: intermediate
    text: "Why are you learning English?"
    unless: '\b(study|studying|learn|learning) english (because|for my|to)\b'
  - function: fact
    level: intermediate
    text: "What do you do when you do not know a word?"
  - function: fact
    level: intermediate
    text: "What language do you want to learn in the future, and why?"
    unless: '\bi want to (learn|study) \w+(ish|ese|ch|an|ic)\b'
  - function: describe
    level: intermediate
    text: "Tell me about a language teacher you remember."
    simpler: "Where did you learn English?"
  - function: describe
    level: intermediate
    text: "Tell me about your first language."
    simpler: "How do you say hello in your first language?"
  - function: describe
    level: advanced
    text: "Explain in detail how people show politeness in your first language."
    simpler: "How do people greet each other in your country?"
  - function: describe
    level: advanced
    text: "Describe in detail how you divide your time and effort between the languages you are learning."
    simpler: "When do you study languages, and for how long?"
    assumes: [learns_other_language]
  - function: narrate
    level: advanced
    text: "Tell me about a misunderstanding caused by language. What happened, and how did it end?"
    simpler: "What do you say when someone speaks too fast?"
  - function: narrate
    level: advanced
    text: "Tell me the story of your first real conversation in a foreign language."
    simpler: "Who do you speak English with, and what about?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you helped someone who did not know the local language, or someone helped you. What happened?"
    simpler: "What words does a visitor to your country need?"
  - function: compare
    level: advanced
    text: "Compare English with another language you know. What are the main differences?"
    simpler: "What is easy about English for you?"
  - function: compare
    level: advanced
    text: "Compare learning a language in a class with learning it on your own."
    simpler: "What do students do in an English class?"
  - function: compare
    level: advanced
    text: "Compare the way younger and older people speak in your country."
    simpler: "What words do young people often use, and what do they mean?"
  - function: opinion
    level: superior
    text: "English has become dominant in science and commerce. Does a single global language promote equality or entrench privilege? Support your view."
    simpler: "Describe where you see and hear English in your town."
  - function: opinion
    level: superior
    text: "Many of the world's languages may vanish within a century. How far should societies go to preserve them, and why?"
    simpler: "Describe a local language or dialect that you have heard."
  - function: opinion
    level: superior
    text: "People are often judged by their accents. Is the idea of a standard language useful, or merely a form of prejudice? Defend your position."
    simpler: "Describe someone whose way of speaking you admire."
  - function: hypothesis
    level: superior
    text: "Machine translation is improving rapidly. If it became flawless, what would happen to language learning and to understanding between cultures?"
    simpler: "Describe a time when you used a dictionary or a translation app."
  - function: hypothesis
    level: superior
    text: "Language is said to shape thought. If all humanity spoke just one language, how would culture and ideas develop?"
    simpler: "Describe a word in your language that is hard to translate."
  - function: hypothesis
    level: superior
    text: "Few education systems make everyone bilingual. If all children were taught in two languages, what would the long-term consequences be?"
    simpler: "Describe how languages were taught when you were a child."
