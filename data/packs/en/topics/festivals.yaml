id: festivals
name: festivals and holidays
examples:
  - "We have a big festival every summer."
  - "I watched the fireworks at the festival."
  - "We celebrate New Year with special customs."
  - "There is a parade with dancers and drums."
  - "I wore a costume for Halloween."
  - "We give presents at Christmas."
  - "People decorate the streets with lanterns."
  - "It is the most important holiday in my country."
  - "I had a birthday party last week."
  - "The carnival lasts for three days."
facts:
  goes_to_festivals:
    affirmed:
      - '\bi (often |sometimes |usually |always )?(go|went) to (a |the )?(\w+ )?festivals?\b'
    denied:
      - '\bi (dont|do not|never) go to (any )?festivals\b'
      - '\b(i have|ive) never been to a festival\b'
readings:
  celebrations use: celebrations yooz
  Chuseok: Chewsock
  Nowruz: No-rooz
  Seollal: Sullahl
  Setsubun: Setsooboon
  Songkran: Songkrahn
questions:
  - function: choice
    level: novice
    text: "Do you go to festivals?"
    asks: goes_to_festivals
  - function: choice
    level: novice
    text: "Do you like fireworks?"
    unless: '\bfireworks?\b'
  - function: choice
    level: novice
    text: "Do you like big parties or small parties?"
  - function: fact
    level: novice
    text: "What is a big holiday in your country?"
    asks: liking
  - function: fact
    level: novice
    text: "What month is your birthday?"
    unless: '\bmy birthday is\b'
  - function: fact
    level: intermediate
    text: "What do you like to do at a festival?"
    assumes: [goes_to_festivals]
  - function: fact
    level: intermediate
    text: "What do people in your country do on birthdays?"
  - function: fact
    level: intermediate
    text: "What festival in another country do you want to see, and why?"
  - function: describe
    level: intermediate
    text: "Tell me about a festival in your country."
    simpler: "What season has many festivals in your country?"
  - function: describe
    level: intermediate
    text: "Tell me about a good place for a party."
    simpler: "What do you bring to a party?"
  - function: describe
    level: advanced
    text: "Describe a typical wedding celebration in your country, from beginning to end."
    simpler: "What do people wear to a wedding in your country?"
  - function: describe
    level: advanced
    text: "Describe in detail how a town you know looks, sounds and smells during a celebration."
    simpler: "What can people buy in the street at a festival?"
  - function: narrate
    level: advanced
    text: "Tell me about the last festival you went to. What happened, from arriving to going home?"
    simpler: "Who do you go to festivals with, and how do you get there?"
    assumes: [goes_to_festivals]
  - function: narrate
    level: advanced
    text: "Tell me about a celebration that did not go as planned. What happened?"
    simpler: "What do you do when it rains on a holiday?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you helped to prepare a party or a surprise. How did it go?"
    simpler: "How do you invite people to a party?"
  - function: compare
    level: advanced
    text: "Compare how you spent holidays as a child with how you spend them now."
    simpler: "What holiday did you like as a child, and why?"
  - function: compare
    level: advanced
    text: "Compare a small local festival with a large, famous one."
    simpler: "How do you feel in a big crowd, and why?"
  - function: compare
    level: advanced
    text: "Compare giving presents with giving money on special days. What are the good and bad points of each?"
    simpler: "What presents do you like to get, and why?"
  - function: opinion
    level: superior
    text: "Traditional festivals are increasingly staged for tourists. Does that preserve them or empty them of meaning? Support your view."
    simpler: "Describe what visitors do when they come to a festival you know."
  - function: opinion
    level: superior
    text: "Customs often survive long after their purpose is forgotten. Does each generation have a duty to maintain them? Defend your position."
    simpler: "Describe a custom that an older person taught you."
  - function: opinion
    level: superior
    text: "Large celebrations use public resources and disrupt ordinary life. On what grounds, if any, can they be justified?"
    simpler: "Describe what a place looked like after a big event you saw."
  - function: hypothesis
    level: superior
    text: "Public holidays give a society a common rhythm. If everyone chose their own days off instead, what would happen to social unity?"
    simpler: "Describe how you spent the last public holiday."
  - function: hypothesis
    level: superior
    text: "Celebrations now spread easily across borders. If the whole world came to share the same ones, what would be gained and lost?"
    simpler: "Describe a celebration that came to your country from abroad."
  - function: hypothesis
    level: superior
    text: "More and more gatherings take place online. If festivals were only ever held that way, how would communities be affected?"
    simpler: "Describe a time when you celebrated with someone who was far away."
