id: friends
name: friends
examples:
  - "My best friend is very funny."
  - "I have known her since we were children, and we are still close friends."
  - "I often hang out with my friends."
  - "It is hard to make new friends."
  - "I talk with my friends about everything."
  - "I had an argument with my friend."
  - "I keep in touch with old friends."
  - "I have a few close friends."
  - "My friend always helps me."
  - "Friendship is very important to me."
facts:
  has_best_friend:
    affirmed:
      - '\bmy (best|closest) friend\b'
      - '\bi have a (best|close) friend\b'
    denied:
      - '\bi (dont|do not) have (a |any )?(best |close )?friends?($| now\b| so\b| because\b)'
      - '\bi have no (best |close )?friends?\b'
readings:
  friend live: friend liv
questions:
  - function: choice
    level: novice
    text: "Do you have a best friend?"
    asks: has_best_friend
  - function: choice
    level: novice
    text: "Do you like meeting new people?"
    unless: '\bmeet(ing)? new people\b'
  - function: choice
    level: novice
    text: "Do you call friends or send messages?"
  - function: fact
    level: novice
    text: "Where do people meet friends in your town?"
  - function: fact
    level: novice
    text: "What day is good for seeing friends?"
  - function: fact
    level: intermediate
    text: "What do you like to do with friends?"
    unless: '\bwith (my )?friends\b'
  - function: fact
    level: intermediate
    text: "What do you talk about with friends?"
  - function: fact
    level: intermediate
    text: "What do you say when you meet someone new?"
  - function: describe
    level: intermediate
    text: "Tell me about your best friend."
    simpler: "Where does your best friend live?"
    assumes: [has_best_friend]
  - function: describe
    level: intermediate
    text: "Tell me about a friend from when you were a child."
    simpler: "What game do children play with friends?"
  - function: describe
    level: advanced
    text: "Explain in detail how a newcomer to your area can make friends."
    simpler: "What clubs or groups can people join in your town?"
  - function: describe
    level: advanced
    text: "Describe in detail what makes someone a good friend, with examples from your own life."
    simpler: "How do friends help each other?"
  - function: narrate
    level: advanced
    text: "Tell me how you met your best friend, and how you became close."
    simpler: "How often do you see your best friend, and where?"
    assumes: [has_best_friend]
  - function: narrate
    level: advanced
    text: "Tell me about a time when you and a friend misunderstood each other. What happened, and how did it end?"
    simpler: "What do you do when a friend is late?"
  - function: narrate
    level: advanced
    text: "Tell me the story of a day with friends that you still remember well."
    simpler: "When did you last see a friend, and what did you do?"
  - function: compare
    level: advanced
    text: "Compare making friends as a child with making friends as an adult."
    simpler: "Why do some children have many friends?"
  - function: compare
    level: advanced
    text: "Compare having a few close friends with having a wide circle of friends."
    simpler: "What do you like to do alone, and why?"
  - function: compare
    level: advanced
    text: "Compare friendships that are online with friendships that are face to face."
    simpler: "What do you send to friends on your phone?"
  - function: opinion
    level: superior
    text: "People are said to be more connected than ever, yet less close. Has the meaning of friendship changed in modern society? Support your view."
    simpler: "Describe how you keep in touch with people who live far away."
  - function: opinion
    level: superior
    text: "Personal connections often open doors that talent alone cannot. Where should society draw the line between loyalty and unfairness?"
    simpler: "Describe a time when someone introduced you to a helpful person."
  - function: opinion
    level: superior
    text: "People tend to choose friends who resemble themselves. How far does that weaken a society, and should anything be done about it?"
    simpler: "Describe someone you know who is very different from you."
  - function: hypothesis
    level: superior
    text: "Artificial companions are becoming more convincing. If many people preferred them to human friends, what would the consequences be?"
    simpler: "Describe a long conversation that you enjoyed."
  - function: hypothesis
    level: superior
    text: "The law recognizes marriage but largely ignores friendship. If friends could have similar legal rights, how would society change?"
    simpler: "Describe a promise that you made to a friend."
  - function: hypothesis
    level: superior
    text: "Modern careers increasingly require people to move. If nobody stayed anywhere for more than two years, what would happen to trust and community?"
    simpler: "Describe a time when you or a friend moved to a new place."
