id: technology
name: technology
examples:
  - "I use my smartphone all day."
  - "I bought a new laptop."
  - "I spend a lot of time on social media."
  - "I am interested in artificial intelligence."
  - "My computer broke last week."
  - "This app is very useful."
  - "The internet connection is slow."
  - "I like trying new gadgets."
  - "I am not good with computers."
  - "I forgot my password and could not log in."
facts:
  uses_social_media:
    affirmed:
      - '\bi (often |usually |sometimes |always )?(use|check|post on) (social media|instagram|facebook|twitter|tiktok)\b'
    denied:
      - '\bi (dont|do not|never) use (any )?social media\b'
readings:
  had to use: had to yooz
  last use: last yooz
  Weibo: Waybo
questions:
  - function: choice
    level: novice
    text: "Do you use social media?"
    asks: uses_social_media
  - function: choice
    level: novice
    text: "Do you like new technology?"
  - function: choice
    level: novice
    text: "Do you play games on a phone?"
    unless: '\bgames? on my (smart)?phone\b'
  - function: fact
    level: novice
    text: "What apps do you use?"
    asks: liking
  - function: fact
    level: novice
    text: "What machines do you use every day?"
    asks: liking
  - function: fact
    level: intermediate
    text: "What do you usually do on the internet?"
  - function: fact
    level: intermediate
    text: "What do you look at on social media, and why?"
    assumes: [uses_social_media]
  - function: fact
    level: intermediate
    text: "What new machine do you want, and why?"
  - function: describe
    level: intermediate
    text: "Tell me about a useful website."
    simpler: "How many hours a day do you use the internet?"
  - function: describe
    level: intermediate
    text: "Tell me about someone who is good with computers."
    simpler: "Who helps you with computers?"
  - function: describe
    level: advanced
    text: "Explain step by step how to make a video call, for someone who has never made one."
    simpler: "Who do you call, and when?"
  - function: describe
    level: advanced
    text: "Describe in detail how you keep your photos, files and passwords safe."
    simpler: "What do you take photos of, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when a machine stopped working just when you needed it. What happened?"
    simpler: "What do you do when the internet is slow?"
  - function: narrate
    level: advanced
    text: "Tell me the story of the first time you used a computer or a mobile phone."
    simpler: "What machines were in your home when you were a child?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you helped someone with technology, or someone helped you. How did it go?"
    simpler: "What is difficult about computers for you?"
  - function: compare
    level: advanced
    text: "Compare the ways younger and older people use technology."
    simpler: "What do children do with phones and computers?"
  - function: compare
    level: advanced
    text: "Compare writing by hand with typing. What are the good and bad points of each?"
    simpler: "What do you write on paper, and why?"
  - function: compare
    level: advanced
    text: "Compare how people get information today with how they got it thirty years ago."
    simpler: "Where do you get your news, and why?"
  - function: opinion
    level: superior
    text: "Many digital services are paid for with personal data. Is privacy something that people should be free to trade away? Support your view."
    simpler: "Describe how you signed up for an online service."
  - function: opinion
    level: superior
    text: "Algorithms increasingly make decisions that affect people's lives. Who should be held accountable when they are wrong, and why?"
    simpler: "Describe a time when an app suggested something to you."
  - function: opinion
    level: superior
    text: "Innovation usually moves faster than the law. Should new technologies have to be proved harmless before release? Defend your position."
    simpler: "Describe a new invention that you have seen recently."
  - function: hypothesis
    level: superior
    text: "Almost every institution now relies on the internet. If it failed worldwide for a year, how would society reorganize itself?"
    simpler: "Describe a day that you spent without a phone or the internet."
  - function: hypothesis
    level: superior
    text: "Artificial intelligence is taking on ever more skilled tasks. If most jobs became unnecessary, where would people find purpose and status?"
    simpler: "Describe a task that technology has made easier for you."
  - function: hypothesis
    level: superior
    text: "Anonymity protects both the vulnerable and the dishonest. If everyone had to use a real name online, what would happen to public debate?"
    simpler: "Describe how people behave in an online group that you know."
