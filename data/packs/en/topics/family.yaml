id: family
name: family
examples:
  - There are four people in my family.
  - I have one older brother and two younger sisters.
  - I am married and we have a little daughter.
  - My parents are very kind to me.
  - I visit my grandmother every month.
  - I am an only child.
  - My son is five years old and looks like his father.
  - I have many cousins, aunts and uncles.
  - I call to my mother every week.
  - My wife and I are very close to her relatives.
facts:
  has_siblings:
    affirmed:
      - '\b(i have|ive got) (a|an|one|two|three|four|five|six|\d) ((older|elder|younger|big|little|twin) )?(brother|sister|sibling)s?\b(?! in law)'
      - '\bmy ((older|elder|younger|big|little|twin) )?(brother|sister|sibling)s?\b(?! in law)'
    denied:
      - '\b(im|i am) (an |the )?only child\b'
      - '\bi (dont have|do not have|have no) (any |a )?(siblings?|brothers? (or|and) (a )?sisters?|sisters? (or|and) (a )?brothers?)\b'
  has_children:
    affirmed:
      - '\b(i|we) have (a|one|two|three|four|five|\d) (little |young |small )?(child|children|kids?|sons?|daughters?)\b'
      - '\bmy (son|daughter|children|kids)s?\b'
    denied:
      - '\b(i|we) (dont have|do not have|have no) (any |a )?(child|children|kids)\b'
questions:
  - function: choice
    level: novice
    text: "Do you have any brothers or sisters?"
    asks: has_siblings
  - function: choice
    level: novice
    text: "Is your family big or small?"
    unless: '\b(big|small|large) family\b|\b(people|members) in my family\b|\bmy family (is (very )?(big|small|large)|has \w+ (people|members))\b'
  - function: choice
    level: novice
    text: "Do you like taking family photos?"
  - function: fact
    level: novice
    text: "Who is the youngest person in your family?"
  - function: fact
    level: novice
    text: "Who is the tallest person in your family?"
  - function: fact
    level: intermediate
    text: "What do families in your country like to do together?"
  - function: fact
    level: intermediate
    text: "Who are you most like in your family, and how?"
  - function: fact
    level: intermediate
    text: "What is a good present for someone in your family, and why?"
  - function: fact
    level: intermediate
    text: "What do you like to do with your child or children?"
    assumes: [has_children]
  - function: describe
    level: intermediate
    text: "Tell me about one person in your family."
    simpler: "Who talks the most in your family?"
  - function: describe
    level: intermediate
    text: "Tell me about a family that you know well, not your own."
    simpler: "How many children do most families have in your country?"
  - function: describe
    level: advanced
    text: "Describe in detail a habit or a tradition from the family you grew up in. How did it work, and what part did each person play?"
    simpler: "What did your family usually do on Sundays when you were young?"
  - function: describe
    level: advanced
    text: "Explain in detail how families in your country share the work of raising children. Who does what, and why?"
    simpler: "Who looked after you as a child, and what did you do together?"
  - function: narrate
    level: advanced
    text: "Tell me about a family get-together that you remember well. What happened, from beginning to end?"
    simpler: "When do families in your country get together, and where?"
  - function: narrate
    level: advanced
    text: "Tell me a funny story from your family. How did it start, and what happened in the end?"
    simpler: "Who makes you laugh in your family, and how?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when an older person taught you something as a child. What happened, and what did you learn?"
    simpler: "What did adults often say to you when you were a child?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you and a brother or sister got into trouble together. What happened?"
    simpler: "What games did you play with your brother or sister?"
    assumes: [has_siblings]
  - function: compare
    level: advanced
    text: "Compare growing up in a large family with growing up in a small one. What are the good and bad points of each?"
    simpler: "What is good about the size of your family?"
  - function: compare
    level: advanced
    text: "Compare family life in your country today with family life fifty years ago. What has changed?"
    simpler: "What do grandparents in your country do for their families?"
  - function: compare
    level: advanced
    text: "Choose two people in your family and compare their personalities. How are they alike, and how are they different?"
    simpler: "Who is the quietest person in your family, and what does that person like?"
  - function: opinion
    level: superior
    text: "Many societies are growing older. How should responsibility for older generations be divided between families and the wider community, and why?"
    simpler: "Describe the daily life of an older person that you know."
  - function: opinion
    level: superior
    text: "Modern parents are sometimes accused of protecting their children too much. Is that criticism fair, and what is at stake for society?"
    simpler: "Describe the rules that you had at home as a child."
  - function: opinion
    level: superior
    text: "Cultures differ on whether duty to family should come before personal ambition. Where do you think the balance should lie, and how would you answer the opposite view?"
    simpler: "Describe how people in your family help each other."
  - function: hypothesis
    level: superior
    text: "The family is often called the foundation of society. If children were raised by whole communities instead, how would people's values and loyalties change?"
    simpler: "Describe an adult outside your family who was important to you as a child."
  - function: hypothesis
    level: superior
    text: "In many countries, families are getting smaller. If almost nobody had brothers, sisters or cousins, how would society be different after two generations?"
    simpler: "Describe the children that you grew up with."
  - function: hypothesis
    level: superior
    text: "In much of the world, the generations now live apart. If it became normal everywhere for three generations to share a home, what would the social and economic effects be?"
    simpler: "Describe how people in your family keep in touch."
