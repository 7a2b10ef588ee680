id: work
name: work
examples:
  - I work for a trading company.
  - I am an engineer, and I design machines.
  - My job is very busy and I do overtime every day.
  - I have a part-time job three days a week.
  - My boss is strict, but my coworkers are nice.
  - I have many meetings with clients at the office.
  - I am working in sales department.
  - I changed my job last year.
  - I run my own small business.
  - I am preparing for job interviews now.
facts:
  works:
    affirmed:
      - '(?<!if )(?<!will )\b(i|im|i am) (also |now |still |currently |usually )?(work|working) (at|for|in|as|from home|part time|full time)\b'
      - '\bi (also )?have an? (part time |full time |new )?job\b(?! interview)'
      - '\bmy (job|boss|workplace|office) is\b'
      - '\b(im|i am) (an? )?(\w+ )?(office worker|company employee|engineer|teacher|nurse|doctor|programmer|accountant|designer|lawyer|manager|salesman|salesperson|civil servant|freelancer|self employed)\b'
      - '\bi (run|own) (a|my own) (small )?(business|company|shop)\b'
      - '^(yes )?i work$'
      - '\bi work (there|here|shifts|nights|(\w+ )?(store|shop|company|factory|restaurant|hospital|hotel|office|bank))\b'
      - '^(and )?part time job\b(?! interview)'
      - '\b(im|i am) (an? )?(cook|chef|architect|driver|cleaner|farmer|waiter|waitress|mechanic|scientist)\b'
    denied:
      - '\b(i dont|i do not|im not|i am not) (work|working)( (right )?now| yet| any ?more| at the moment)?($| (i|im|because)\b)'
      - '\bi (dont have|do not have|have no) (a |any )?job\b(?! interview)'
      - '\b(im|i am) (now |already )?(retired|unemployed|between jobs)\b'
      - '\b(i|ive) (have )?never (worked($| (i|im|before)\b)|had a job\b)'
readings:
  barista: bar-eesta
questions:
  - function: choice
    level: novice
    text: "Do you have a job?"
    asks: works
  - function: choice
    level: novice
    text: "Which is better for you, working inside or working outside?"
  - function: choice
    level: novice
    text: "Do you like working in a team?"
  - function: choice
    level: novice
    text: "Do you like your job?"
    assumes: [works]
    unless: '\b(like|love|enjoy|hate) my (job|work)\b'
  - function: fact
    level: novice
    text: "What is your job?"
    assumes: [works]
    unless: '\bmy job is\b|\b(work|working) as\b|\b(im|i am) an? (\w+ )?(\w+(er|or|ist|ian|ant)|nurse|employee|chef|salesman|salesperson)\b'
  - function: fact
    level: novice
    text: "What job did you want as a child?"
    unless: '\bi wanted to (be|become)\b'
  - function: fact
    level: novice
    text: "What time do most people start work in your country?"
  - function: fact
    level: intermediate
    text: "What do you usually do at work?"
    unless: '\bat work i\b|\bmy job is to\b|\bi work (at|for|in|as)\b.*\b(meetings?|then i)\b'
    assumes: [works]
  - function: fact
    level: intermediate
    text: "What kind of work do you want to do in the future, and why?"
    unless: '\bi want to (be an?|become|work)\b'
  - function: fact
    level: intermediate
    text: "What job do you think is very hard, and why?"
  - function: fact
    level: intermediate
    text: "What kinds of work are you good at?"
  - function: describe
    level: intermediate
    text: "Tell me about the place where you work."
    simpler: "How many people work with you?"
    assumes: [works]
  - function: describe
    level: intermediate
    text: "Tell me about a person you know who works hard."
    simpler: "Who is the busiest person you know?"
  - function: describe
    level: intermediate
    text: "Tell me about a popular job in your country."
    simpler: "What is one big company in your country?"
  - function: describe
    level: advanced
    text: "Choose one important task in your job. Explain how you do it, step by step, to someone who is new."
    simpler: "What tools do you use at work, and what for?"
    assumes: [works]
  - function: describe
    level: advanced
    text: "Explain how people usually find a job in your country, from the first search to the first day."
    simpler: "What do people do before a job interview?"
  - function: describe
    level: advanced
    text: "Describe in detail what a good boss does, and how that affects the people in the team."
    simpler: "Do you want to be a boss? Why, or why not?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when a problem came up in your job. What happened, what did you do, and how did it end?"
    simpler: "Who helps you at work, and how?"
    assumes: [works]
  - function: narrate
    level: advanced
    text: "Tell me the story of how you got started in your present job."
    simpler: "When did you start your job, and why did you choose it?"
    assumes: [works]
  - function: narrate
    level: advanced
    text: "Tell me about the first time that you did some real work, paid or unpaid. What happened that day?"
    simpler: "What work did you help with when you were young?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you had to finish a task in a hurry. What led up to it, and how did it turn out?"
    simpler: "What do you do when you have too much to do?"
  - function: compare
    level: advanced
    text: "Compare working from home with working in an office. What are the good and bad points of each?"
    simpler: "Where can you work best, and why?"
  - function: compare
    level: advanced
    text: "Compare working for a large company with working for a small one. How is the experience different?"
    simpler: "What company do you think is a good place to work, and why?"
  - function: compare
    level: advanced
    text: "Compare working life in your country today with working life a generation ago. What has changed?"
    simpler: "How many hours do people work in your country, and when do they rest?"
  - function: opinion
    level: superior
    text: "What people earn often bears little relation to their value to society. What ought to determine pay, and how would you defend that principle against its critics?"
    simpler: "Describe a job that helps you in your everyday life."
  - function: opinion
    level: superior
    text: "Lifelong loyalty to one employer is becoming rare. What do employers and employees owe each other today, and why?"
    simpler: "Describe the career of an older person that you know."
  - function: opinion
    level: superior
    text: "Young people are often told to look for personal fulfillment in their careers. Is that a healthy expectation for a society to encourage? Support your view."
    simpler: "Describe a piece of work that made you feel proud."
  - function: hypothesis
    level: superior
    text: "Some economists expect the working week to keep getting shorter. If a three-day week became the norm, how would the economy and society be transformed?"
    simpler: "Describe how people you know balance work and rest."
  - function: hypothesis
    level: superior
    text: "Most organizations are built on hierarchy. If large companies did away with managers altogether, how would decisions be made, and what might be gained or lost?"
    simpler: "Describe how a team that you were part of made its decisions."
  - function: hypothesis
    level: superior
    text: "Work gives many people their identity as well as their income. If nobody needed to work any longer, what would take its place, and what new problems might arise?"
    simpler: "Describe some work that you would gladly do for free."
