id: shopping
name: shopping
examples:
  - "I like going shopping on weekends."
  - "I buy almost everything online."
  - "There was a big sale at the mall."
  - "I go to the supermarket twice a week."
  - "I always compare prices before I buy."
  - "I returned it to the store and got a refund."
  - "I enjoy window shopping."
  - "I bought a present at the department store."
  - "The shop assistant was very helpful."
  - "I look for discounts and use coupons."
facts:
  shops_online:
    affirmed:
      - '\bi (often |sometimes |usually |always )?(shop|buy|order) (\w+ ){0,2}(online|on the internet|on amazon)\b'
      - '\bi (like|love|use|do|prefer) online shopping\b'
    denied:
      - '\bi (dont|do not|never) (shop|buy|order) (things |anything )?online\b'
questions:
  - function: choice
    level: novice
    text: "Do you like shopping?"
    unless: '\b(like|love|enjoy|hate) (going |to go )?shopping\b'
  - function: choice
    level: novice
    text: "Do you shop online?"
    asks: shops_online
  - function: choice
    level: novice
    text: "Do you pay by cash or by card?"
    unless: '\b(cash|credit card)\b'
  - function: fact
    level: novice
    text: "Where do you go shopping?"
    asks: liking
  - function: fact
    level: novice
    text: "What do you buy every week?"
  - function: fact
    level: intermediate
    text: "What do you usually buy online, and why?"
    assumes: [shops_online]
  - function: fact
    level: intermediate
    text: "Who do you like to go shopping with, and why?"
  - function: fact
    level: intermediate
    text: "What do you want to buy next, and why?"
    unless: '\bi want to buy\b'
  - function: describe
    level: intermediate
    text: "Tell me about a shop you like."
    simpler: "What is the name of a shop near your home?"
  - function: describe
    level: intermediate
    text: "Tell me about something you bought this year."
    simpler: "What did you buy last?"
  - function: describe
    level: advanced
    text: "Explain in detail how you decide on an important purchase, from the first idea to paying."
    simpler: "What do you check before you buy something?"
  - function: describe
    level: advanced
    text: "Describe a busy shopping street you know, with its sights, sounds and people."
    simpler: "When are the shops busy in your town, and why?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when there was a problem with something you bought. What happened, and what did you do?"
    simpler: "What do you say in a shop when you need help?"
  - function: narrate
    level: advanced
    text: "Tell me about a time when you searched for a present for someone. What happened, from start to finish?"
    simpler: "What presents do you like to give, and why?"
  - function: narrate
    level: advanced
    text: "Tell me the story of the first thing you remember buying by yourself."
    simpler: "What did you like to buy as a child?"
  - function: compare
    level: advanced
    text: "Compare shopping online with shopping in a store. What are the good and bad points of each?"
    simpler: "What things do you like to see before you buy them, and why?"
  - function: compare
    level: advanced
    text: "Compare small local shops with large chain stores."
    simpler: "What big stores are popular in your country, and why?"
  - function: compare
    level: advanced
    text: "Compare buying things new with buying them used."
    simpler: "What do you do with things you no longer need?"
  - function: opinion
    level: superior
    text: "Advertising is said to create desires rather than satisfy them. How far are consumers really free in their choices? Support your view."
    simpler: "Describe an advertisement that you remember well."
  - function: opinion
    level: superior
    text: "Cheap goods often carry hidden costs for workers and the environment. Should responsibility lie with shoppers, companies or regulators? Defend your position."
    simpler: "Describe a brand that you trust, and what it makes."
  - function: opinion
    level: superior
    text: "Many people now expect to shop at any hour. Is that convenience a form of social progress? Argue your case."
    simpler: "Describe a time when you needed to buy something late at night."
  - function: hypothesis
    level: superior
    text: "Retail has long been at the heart of town life. If physical shops disappeared, what would become of town centers?"
    simpler: "Describe how the shops in your area have changed."
  - function: hypothesis
    level: superior
    text: "Modern economies depend on people replacing their possessions. If every product had to last twenty years, what would the consequences be?"
    simpler: "Describe something that you have owned for a long time."
  - function: hypothesis
    level: superior
    text: "Sellers know more and more about their customers. If everyone were charged a different price, what would happen to trust in the market?"
    simpler: "Describe how sales and discounts work in your country."
