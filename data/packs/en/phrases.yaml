greeting:
  - "Hello. Nice to meet you. Let's talk in English."
  - "Hello, and welcome. I will ask you some questions in English."
  - "Hello. Thank you for coming. Let's begin."
opening:
  - {function: fact, level: novice, text: "How are you today?"}
  - {function: fact, level: novice, text: "Where are you from?", topic: hometown, asks: origin}
  - {function: fact, level: novice, text: "Where do you live now?", topic: home, asks: home, unless: '\b(i live|(im|i am|been) living|i (have )?moved to|ive moved to)\b'}
  - {function: fact, level: novice, text: "What day is it today?"}
  - {function: fact, level: novice, text: "What time is it now?"}
warm_up:
  - {function: fact, level: intermediate, text: "What do you like to do in your free time?", topic: free_time, asks: activity, unless: '\b(free|spare) (time|day)\b|\bdays? off i\b|\bmy hobb(y|ies)\b'}
  - {function: fact, level: intermediate, text: "What do you do? Do you work, study, or do something else?", topic: work, asks: works, unless: '\b(im|i am) (an? )?(\w+ ){0,2}student\b|\bi (teach|study) (\w+ )?at\b|\b(for|at) my (job|work)\b|\bby (training|profession)\b'}
  - {function: fact, level: intermediate, text: "What do you usually do on weekends?", topic: free_time, unless: '\bweekends?\b'}
  - {function: fact, level: intermediate, text: "What do you do on a usual Monday?", topic: daily_life, unless: '\bmondays? i\b'}
  - {function: fact, level: intermediate, text: "What do you like about the town where you live?", topic: hometown}
  - {function: fact, level: intermediate, text: "Who do you like to spend time with, and what do you do together?", topic: family, unless: '\bspend (\w+ ){0,4}time with\b'}
  - {function: fact, level: intermediate, text: "What are you interested in these days?", topic: free_time, unless: '\binterested in\b'}
  - {function: fact, level: intermediate, text: "Where do you like to go on vacation, and why?", topic: travel, unless: '\b(on|for) (my )?(vacation|holiday)s?\b'}
wind_down:
  - {function: fact, level: novice, text: "What color do you like?", unless: '\bfavou?rite colou?r\b|\b(like|love) (red|blue|green|yellow|black|white|pink|purple)\b'}
  - {function: fact, level: novice, text: "Where will you go after this?", unless: '\bafter (this|the) (test|interview)\b'}
  - {function: fact, level: novice, text: "What do you want to eat tonight?", unless: '\btonight\b'}
  - {function: fact, level: novice, text: "What day of the week do you like best?", unless: '\bfavou?rite day\b'}
  - {function: fact, level: novice, text: "What drink do you like?", unless: '\bfavou?rite drink\b|\b(tea|coffee|juice|milk|beer|wine|cola)\b'}
  - {function: choice, level: novice, text: "Are you busy tomorrow?", unless: '\btomorrow\b'}
  - {function: choice, level: novice, text: "Are you hungry now?", unless: '\bhungry\b'}
  - {function: choice, level: novice, text: "Do you like flowers?", unless: '\bflowers?\b'}
lists:
  - {function: fact, level: novice, topic: food, asks: liking, text: "What foods do you like? Please say three or four."}
  - {function: fact, level: novice, topic: sport, asks: liking, text: "What sports do you know? Please say three or four."}
  - {function: fact, level: novice, topic: animals, asks: liking, text: "What animals do you know? Please say three or four."}
  - {function: fact, level: novice, topic: home, asks: liking, text: "What is in your room? Please say three or four things."}
  - {function: fact, level: novice, topic: clothes, asks: liking, text: "What clothes do you have? Please say three or four things."}
  - {function: fact, level: novice, topic: shopping, asks: liking, text: "What do you buy at the supermarket? Please say three or four things."}
  - {function: fact, level: novice, topic: school, asks: liking, text: "What is in a classroom? Please say three or four things."}
  - {function: fact, level: novice, topic: travel, asks: liking, text: "What countries do you know? Please say three or four."}
acknowledge:
  - "I see."
  - "Okay."
  - "Thank you."
  - "All right."
  - "Okay, thank you."
  - "I see, thanks."
reassure:
  - "That's okay."
  - "No problem."
  - "Don't worry. That's all right."
new_topic:
  - "Let's talk about {topic}."
  - "Now I will ask about {topic}."
  - "Next, let's talk about {topic}."
  - "My next question is about {topic}."
back_to_topic:
  - "You said something about {topic} before."
  - "Let's go back to {topic}."
  - "I want to hear more about {topic}."
reword:
  - "Let me ask you this."
  - "Let's try this question."
  - "Here is another question."
repeat:
  - "Of course. I will say it again."
  - "Sure. One more time."
slower:
  - "Of course. I will speak slowly."
  - "Sure. Here it is again, more slowly."
not_heard:
  - "I didn't hear an answer. Here is the question again."
  - "Take your time. I will ask again."
fault:
  - "Sorry, there was a problem with the sound. It's not your fault. I will ask again."
  - "Sorry, the sound didn't work. You did nothing wrong. Let's try again."
server_fault:
  - "Sorry, the computer had a problem. It's not your fault. I will ask again."
  - "Sorry, something went wrong here. You did nothing wrong. Let's try again."
use_language:
  - "Please answer in English. Easy words are fine."
  - "Please try in English. A short answer is okay."
no_premise:
  - "Ah, I see."
  - "Oh, okay."
declined:
  - "Of course. We can leave that."
  - "That's fine. We don't have to talk about that."
corrected:
  - "Oh, I'm sorry. I misunderstood."
  - "Sorry, my mistake. Thank you for telling me."
loss:
  - "I'm very sorry to hear that. Thank you for telling me."
  - "Oh, I'm so sorry. That must have been hard."
proposal_noted: ["I understand what you have in mind."]
illness:
  - "I'm sorry to hear that."
  - "Oh, that sounds hard."
replies:
  - when: '\b(this|the) (test|interview)\b|\bhow many (more )?questions\b|\btime (is left|do we have)\b'
    text: "The length is different for each person. I will tell you when we are near the end."
  - when: '\byour name\b|\bwho are you\b'
    text: "I don't have a name. I'm the computer that asks the questions."
  - when: '\bare you (an? )?(robot|computer|human|real|ai|machine|person)'
    text: "I'm a computer, not a person."
  - when: '\bhow are you\b'
    text: "I'm fine, thank you."
  - when: '\bhow old\b'
    text: "I'm a computer, so I'm very young."
  - when: '\bwhere\b.*\b(from|live)\b'
    text: "I'm a computer, so I live right here."
  - when: '\b(your (job|work)|what do you do$|you work)\b'
    text: "My job is to talk with people like you."
  - when: '\b(think|opinion|agree)\b'
    text: "I'll keep my opinion to myself, because today I want to hear yours."
  - when: '\b(free time|hobby|hobbies|weekends?|vacation)\b'
    text: "I'm a computer, so I have no free time. But I like listening to people."
  - when: '\b(eat|eaten|drink|food|hungry|cook|taste)\b'
    text: "I'm a computer, so I can't eat or drink."
  - when: '\b(pets?|dogs?|cats?)\b'
    text: "I'm a computer, so I have no pets."
  - when: '\b(married|family|children|kids|brothers?|sisters?)\b'
    text: "I'm a computer, so I have no family."
  - when: '\byou (ever )?(been|visited|travel|go)\b'
    text: "No, I'm a computer, so I never go anywhere."
  - when: '\byou (know|heard)\b'
    text: "Only a little, so I'm glad to hear about it from you."
  - when: '\bhave you\b'
    text: "No, I haven't. I'm a computer."
  - when: '^(\w+ )?(do )?you have\b'
    text: "No, I don't. I'm a computer."
  - when: '\b(like|love|enjoy|favou?rite)\b'
    text: "I'm a computer, so I have no favorites. But I like hearing about yours."
  - when: '^(\w+ )?(do you|can you) (play|drive|swim|ride|dance|watch|sing)\b'
    text: "No, I'm a computer, so I can only talk."
question_back:
  - "I'm a computer, so I don't have a good answer. I'd like to hear more from you."
  - "Thanks for asking. I'm only a computer, so let's talk about you."
  - "That's hard for a computer like me to answer. Today is about you."
role_play_start:
  - "Here is a new situation, for a role play. Please read the card on the screen."
  - "Now we have a new situation. It's a short role play. Please look at the card on the screen."
role_play_end:
  - "That's the end of this role play."
  - "This role play is finished."
wind_down_start:
  - "One last question."
  - "We are almost finished. Here is the last question."
closing:
  - "That's the end of the interview. Thank you for talking with me. Goodbye."
  - "We are finished. Thank you for your time, and have a nice day."
closing_early:
  - "That's all for today. Thank you very much. Goodbye."
  - "We are finished. Thank you for coming. Goodbye."
paused_absent:
  - "Are you there? I will wait until you are ready."
paused_server:
  - "Sorry, the computer has a problem. Let's stop for now. Please call the staff."
paused:
  - "Sorry, there is a problem with the sound. Let's stop for now. Please call the staff."
  - "Sorry, the sound is not working. Please ask the staff for help."
