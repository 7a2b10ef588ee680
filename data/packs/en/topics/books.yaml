id: books
name: books and reading
examples:
  - "I like reading books."
  - "I read a novel before I go to bed."
  - "My favorite author writes mysteries."
  - "I often borrow books from the library."
  - "I read a lot of comics."
  - "I am reading a very long novel now."
  - "I prefer paper books to e-books."
  - "I can spend hours in a bookstore."
  - "I don't have time to read."
  - "I love poetry and literature."
facts:
  reads_books:
    affirmed:
      - '\bi (often |sometimes |usually |always |like to |like |love |enjoy )?read(ing)? (a lot of |many )?(books|novels|comics|manga)\b'
      - '\bi (like|love|enjoy) reading($| and\b| because\b)'
      - '\bmy hobby is reading\b'
    denied:
      - '\bi (dont|do not|never) (read|like reading)( any)?( books)?($| at all\b| because\b| so\b)'
readings:
  you read changed: you red changed
  you read or heard: you red or heard
questions:
  - function: choice
    level: novice
    text: "Do you read books?"
    asks: reads_books
  - function: choice
    level: novice
    text: "Do you read the news?"
    unless: '\bread (the |a )?(news|newspapers?)\b'
  - function: choice
    level: novice
    text: "Do you have many books at home?"
    unless: '\bhave (many|a lot of|no) books\b'
  - function: fact
    level: novice
    text: "What kind of books do you like?"
    asks: liking
  - function: fact
    level: novice
    text: "What languages can you read?"
    unless: '\bi can read\b'
  - function: fact
    level: intermediate
    text: "When and where do you usually read?"
    assumes: [reads_books]
  - function: fact
    level: intermediate
    text: "What book is a good present, and why?"
  - function: fact
    level: intermediate
    text: "What do you read on a normal day?"
    unless: '\bread\b( \w+){0,6} (every \w+|often|always|usually|sometimes|(once|twice|times|days) (a|in a|in|per) (day|week|month))\b|\b(every \w+|often|always|usually|sometimes|(once|twice|times|days) (a|in a|in|per) (day|week|month)) (i |we )?read\b'
  - function: describe
    level: intermediate
    text: "Tell me about a library or bookstore you know."
    simpler: "Where can you get books?"
  - function: describe
    level: intermediate
    text: "Tell me about a famous writer."
    simpler: "Name a writer from your country."
  - function: describe
    level: advanced
    text: "Describe a character from a book or story in detail. What makes that character memorable?"
    simpler: "Who do you like in a book or story, and why?"
  - function: describe
    level: advanced
    text: "Explain in detail how you choose a book, from first hearing about it to deciding to read it."
    simpler: "What do you want to read next, and why?"
    assumes: [reads_books]
  - function: narrate
    level: advanced
    text: "Think of a story that you read or heard as a child. Tell it to me from beginning to end."
    simpler: "Who told you stories when you were a child, and when?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when something you read changed your mind. What happened?"
    simpler: "What did you read last, and what was it about?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you had to read something long or difficult. How did it go?"
    simpler: "What books are boring for you, and why?"
  - function: compare
    level: advanced
    text: "Compare paper books with electronic books. What are the good and bad points of each?"
    simpler: "What do you do with old books?"
  - function: compare
    level: advanced
    text: "Compare reading a story with watching the same story as a movie."
    simpler: "What book do you want to see as a movie, and why?"
  - function: compare
    level: advanced
    text: "How are your reading habits now different from those you had ten years ago?"
    simpler: "What do young people in your country like to read?"
  - function: opinion
    level: superior
    text: "Some claim that short online texts are eroding our capacity for sustained thought. How well founded is that concern? Support your view."
    simpler: "Describe a website that you often read, and how you use it."
  - function: opinion
    level: superior
    text: "Publishers sometimes revise classic works to suit modern values. Is that responsible editing or a distortion of the past? Defend your position."
    simpler: "Describe an old book that is well known in your country."
  - function: opinion
    level: superior
    text: "Information is now freely available online. What justification remains for public libraries? Make your case."
    simpler: "Describe a time when you needed to look something up."
  - function: hypothesis
    level: superior
    text: "Copyright is meant to balance reward against access. If every book became free on publication, what would happen to literature?"
    simpler: "Describe a time when you borrowed or lent a book."
  - function: hypothesis
    level: superior
    text: "Listening is beginning to compete with reading. If future generations stopped reading altogether, how would knowledge and debate change?"
    simpler: "Describe how you learned to read."
  - function: hypothesis
    level: superior
    text: "Only a small share of the world's writing is ever translated. If every book appeared in every language, how would national literatures be affected?"
    simpler: "Describe a book or story you know from another country."
