id: school
name: school and studying
examples:
  - I am a university student.
  - My major is economics.
  - I have an exam next week, so I study in the library.
  - I have three classes on Monday and a lot of homework.
  - My favorite subject in high school was math.
  - Our professor gives very interesting lectures.
  - I graduated from college two years ago.
  - I am writing my thesis for master degree.
  - My campus is big and has many students.
  - When I was in elementary school, my teacher was very strict.
facts:
  studies:
    affirmed:
      - '\b(im|i am) (also |still |now )?(an? )?((university|college|graduate|undergraduate|masters|phd|doctoral|international|exchange|\w+ year|full time|part time) ){0,2}student\b'
      - '\b(im|i am) an? (freshman|sophomore|undergraduate)\b'
      - '\b(i study|im studying|i am studying) (\w+ ){0,3}(at|in) (\w+ ){0,3}(university|college|school)\b'
      - '\bi (go to|attend) (a |the )?(university|college|graduate school)\b'
      - '\b(my major is|im majoring in|i am majoring in)\b'
    denied:
      - '\b(im|i am) (not|no longer) (a )?student\b'
      - '\bi (dont|do not) go to (school|university|college)( now| any ?more)?($| (i|im)\b)'
questions:
  - function: choice
    level: novice
    text: "Are you a student?"
    asks: studies
  - function: choice
    level: novice
    text: "Did you like school as a child?"
    unless: '\b(liked|loved|hated|didnt like) school\b'
  - function: choice
    level: novice
    text: "Do you like to study alone or with other people?"
  - function: fact
    level: novice
    text: "What was your favorite subject at school?"
    unless: '\bfavou?rite (subject|class)\b'
  - function: fact
    level: novice
    text: "How old were you when you started school?"
  - function: fact
    level: novice
    text: "What do you study?"
    assumes: [studies]
    asks: study
    unless: '\bmy major is\b|\bmajor(ing)? in\b'
  - function: fact
    level: intermediate
    text: "Where is a good place to study, and why?"
  - function: fact
    level: intermediate
    text: "What do you want to learn next, and why?"
    unless: '\bi want to (learn|study)\b'
  - function: fact
    level: intermediate
    text: "What subject is difficult for many children, and why?"
  - function: fact
    level: intermediate
    text: "What classes do you have this week?"
    assumes: [studies]
  - function: describe
    level: intermediate
    text: "Tell me about a teacher that you remember."
    simpler: "Were your teachers kind or strict?"
  - function: describe
    level: intermediate
    text: "Tell me about your first school."
    simpler: "Was your first school big or small?"
  - function: describe
    level: intermediate
    text: "Tell me about the place where you are a student now."
    simpler: "Is your school near your home?"
    assumes: [studies]
  - function: describe
    level: advanced
    text: "Explain how the school system works in your country, from the first year to the last."
    simpler: "When does the school year start in your country, and when are the holidays?"
  - function: describe
    level: advanced
    text: "Explain in detail how to prepare for an important exam. What should a person do, and in what order?"
    simpler: "How do you remember new things?"
  - function: narrate
    level: advanced
    text: "Tell me about a day at school that you still remember clearly. What happened, from beginning to end?"
    simpler: "What did you usually do after school as a child?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when something was hard to learn, but you kept trying. What did you do, and how did it turn out?"
    simpler: "What do you do when you don't understand something?"
  - function: narrate
    level: advanced
    text: "Think back to your first day at a new school or in a new class. Tell me what happened that day."
    simpler: "How did you get to school as a child, and who with?"
  - function: narrate
    level: advanced
    text: "Tell me the story of how you chose your present course of study. Who or what helped you to decide?"
    simpler: "What do you like about being a student?"
    assumes: [studies]
  - function: compare
    level: advanced
    text: "Compare learning online with learning in a classroom. What are the good and bad points of each?"
    simpler: "What do you use a computer for when you study?"
  - function: compare
    level: advanced
    text: "Compare the life of a student with the life of someone who works full time. How are they different?"
    simpler: "What do students in your country do in their long holidays?"
  - function: compare
    level: advanced
    text: "Compare two schools or courses that you have known. How did the teaching and the atmosphere differ?"
    simpler: "How many students were in your class at school, and what were they like?"
  - function: opinion
    level: superior
    text: "Examinations are defended as fair and criticized as narrow. How much weight should a society give them in deciding people's futures, and why?"
    simpler: "Describe an important test that you took."
  - function: opinion
    level: superior
    text: "Universities are under growing pressure to serve the job market. Should that be their main purpose? Make your case, and answer the other side."
    simpler: "Describe something that you learned at school and still use."
  - function: opinion
    level: superior
    text: "Education is often called the great equalizer, yet it can also pass on privilege. Which role do you think it mainly plays, and on what grounds?"
    simpler: "Describe how families in your area choose a school."
  - function: hypothesis
    level: superior
    text: "Compulsory schooling is a fairly recent invention. If it were abolished, how would children grow up, and what would the consequences be for society?"
    simpler: "Describe something useful that you learned outside school."
  - function: hypothesis
    level: superior
    text: "Teachers and schools normally decide what is worth learning. If students designed the entire curriculum, how would education change, and what risks would that carry?"
    simpler: "Describe a club or an activity that students ran at your school."
  - function: hypothesis
    level: superior
    text: "We concentrate education in the first twenty years of life. If everyone returned to study for one year in every ten, how would careers and society be affected?"
    simpler: "Describe how adults you know keep learning."
