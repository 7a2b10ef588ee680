# Model-written. A small model follows the examples far more than the instruction.
greeting: Hello!
subjects: [beach, sister, dinner, manager, computer, spain]
bands:
  A1:
    wording: very short sentences and very easy words
    chars: [14, 50]
    examples:
    - [I went to the beach with my sister., Nice! Do you like the sea?]
    - [What would you like for dinner?, I want fish. And you?]
    - ["Excuse me, where can I find the manager?", He is not here.]
    - [My computer stopped working today., Oh no. Is it old?]
  A2:
    wording: short sentences and everyday words
    chars: [36, 85]
    examples:
    - [I went to the beach with my sister., That sounds like fun. Did you swim in the sea?]
    - [What would you like for dinner?, I would like some fish because I had meat for lunch.]
    - [My computer stopped working today., I am sorry to hear that. Can your friend help you?]
  B1:
    wording: clear, natural sentences
    chars: [55, 125]
    examples:
    - [I went to the beach with my sister., "Spending a day outside is a good way to relax, especially if the weather is warm."]
    - [What would you like for dinner?, "I have been trying to eat healthier food recently, so I would prefer a salad."]
    - [My computer stopped working today., You should probably ask someone to repair it before you decide to buy a new one.]
  B2:
    wording: one long sentence with varied vocabulary
    chars: [80, 170]
    examples:
    - [I went to the beach with my sister., "Escaping to the coast is an effective way to reduce stress, although the crowds can be frustrating in summer."]
    - [What would you like for dinner?, "Considering how exhausting the day has been, I would appreciate something that requires little preparation."]
    - [My computer stopped working today., "Technical failures tend to occur at inconvenient moments, so I recommend consulting a specialist immediately."]
  C1:
    wording: one long, formal sentence with advanced vocabulary
    chars: [100, 220]
    examples:
    - [I went to the beach with my sister., "Coastal excursions offer considerable psychological benefits, particularly for individuals whose professional obligations otherwise dominate their existence."]
    - [What would you like for dinner?, "My culinary preferences fluctuate considerably, although contemporary Mediterranean cuisine invariably provides an appealing combination of nutrition and simplicity."]
  C2:
    wording: one long, scholarly sentence with rare and abstract words
    chars: [125, 270]
    examples:
    - [I went to the beach with my sister., "The perennial allure of the shoreline arguably epitomizes humanity's ambivalence toward modernity, affording ephemeral respite from the relentless exigencies of metropolitan existence."]
    - [What would you like for dinner?, "Notwithstanding my predilection for gastronomic extravagance, the intrinsic sophistication of unadorned seasonal ingredients frequently transcends the most ostentatious culinary innovations."]
grammar:
  present-perfect:
  - [I am going to Spain in May., "Have you ever been there before?"]
  - [What would you like for dinner?, "I have already eaten, thank you."]
  - [My computer stopped working today., I have had the same problem with mine.]
  relative-clause:
  - [I am going to Spain in May., I have a friend who lives in Spain.]
  - [What would you like for dinner?, I would like the soup that you made last week.]
  - [My computer stopped working today., I know a shop which repairs computers.]
  subjunctive:
  - [I am going to Spain in May., I wish I could go to Spain too.]
  - [What would you like for dinner?, "If I had the choice, I would eat pizza."]
  - [My computer stopped working today., "If I were you, I would take it to a shop."]
