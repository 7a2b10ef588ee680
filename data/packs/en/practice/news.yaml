# Model-written. Replies to statements, by what the reading finds in them. The best fit is used, and of equals the first.

# News with a feeling
- reads: {feeling: loss, denied: null, confidence: 0.5}
  fit: 0.95
  mood: bad
  say: I'm so sorry about $who. | I'm very sorry to hear that.
  ask: Would you like to talk about it, or about something else? | How are you doing now?
- reads: {feeling: illness, about: other}
  fit: 0.9
  mood: bad
  say: I'm sorry to hear that about $who. | That must be a worry.
  ask: How is $who doing now? | How are things now?
- reads: {feeling: illness}
  fit: 0.89
  mood: bad
  say: I'm sorry to hear that. | Oh no. Please take care.
  ask: How are things now? | When did it start?
- reads: {feeling: trouble, denied: null}
  fit: 0.78
  mood: bad
  say: 1 Oh, I'm sorry. | 1 That's too bad. | 2 I'm sorry to hear that. | 2 That sounds hard. | 3 That sounds thoroughly disheartening.
  ask: 1 What happened? | 1 Are you OK? | 2 What would make things better? | 3 How have you been coping with the situation?
- reads: {feeling: glad}
  fit: 0.78
  mood: good
  say: 1 That's great! | 2 I'm glad to hear that. | 2 That's lovely to hear. | 3 That sounds immensely gratifying.
  ask: 1 Can you tell me more? | 2 What is the best thing about it? | 3 Which aspect do you find most rewarding?

# About the learner
- reads: {kind: job, about: self, past: false}
  fit: 0.72
  say: Oh, you're $role. | So you $base. | I see, so that's what you do.
  ask: 1 Do you like it? | 2 What is a normal day like for you? | 3 What do outsiders tend to misunderstand about it?
- reads: {kind: state, about: self, head: student, past: false}
  fit: 0.7
  say: Oh, you're a student.
  ask: What are you studying these days?
- reads: {kind: study, about: self}
  fit: 0.7
  say: Oh, you study $noun. | I see, so that's what you study.
  ask: 1 Is it hard? | 2 Why did you choose it? | 3 What first drew you to that field?
- reads: {kind: like hobby, about: self, past: false}
  fit: 0.68
  act: liked
  say: 1 Oh, you like $noun. | 1 Oh, you like $ing. | 2 So you enjoy $noun. | 2 So you enjoy $ing. | 3 So you have a particular fondness for $noun. | That sounds nice.
  ask: 1 Why do you like that? | 2 How did you get interested in that? | 3 What would you say accounts for the appeal?
- reads: {kind: dislike, about: self}
  fit: 0.66
  say: So you don't like $noun. | So you don't like $ing. | I see. We can't like everything.
  ask: 1 Why not? | 2 What do you prefer?
- reads: {kind: live, about: self}
  fit: 0.66
  say: Oh, $noun. | I see.
  ask: 1 Is it a nice place? | 2 What is it like there? | 3 What distinguishes it from other places?
- reads: {kind: plan wish, about: self}
  fit: 0.65
  act: planned
  say: So you're thinking of $ing. | Oh, $noun. | I see.
  ask: 1 Why is that? | 2 What gave you the idea? | 3 What prompted that particular decision?
- reads: {kind: did, about: self}
  fit: 0.65
  act: did
  say: 1 Oh, you $past. | 2 So you $past. | 3 Interesting, so you $past. | I see.
  ask: 1 How was it? | 2 What do you remember best about it? | 3 In retrospect, what made the strongest impression?
- reads: {kind: have, about: self}
  fit: 0.63
  say: Oh, you have $noun. | I see.
  ask: Can you tell me more?
- reads: {kind: can, about: self}
  fit: 0.63
  say: Oh, you can $base. | I see.
  ask: Is it easy for you?
- reads: {kind: habit, about: self}
  fit: 0.62
  act: habit
  say: So you $base. | I see.
  ask: 1 Do you enjoy that? | 2 How long have you been doing that?
- reads: {kind: opinion, denied: null}
  fit: 0.62
  say: 1 I see. | 2 That's an interesting view. | 3 That's a thought-provoking perspective.
  ask: 1 Why do you think so? | 2 Can you give me an example? | 3 How would you respond to someone who disagreed?
- reads: {kind: proposal}
  mood: request
  say: All right.
  ask: Can you tell me a little more?
- reads: {about: other, denied: null}
  say: Oh, I see.
  ask: Can you tell me more about $who? | What else can you tell me about $who?
- reads: {kind: habit hobby, about: self, denied: true, past: false}
  fit: 0.55
  say: Oh, you don't $base.
  ask: Is there a reason? | What do you do instead?
- reads: {kind: can, about: self, denied: true, past: false}
  fit: 0.55
  say: Oh, you can't $base.
  ask: Would you like to?

# Anything else gets a reply that is true whatever was said.
- when: '.'
  affirmed: false
  fit: 0.42
  say: 1 I see. | 1 Oh, OK. | 2 I see, thanks for telling me. | 2 Right, I understand. | 3 I appreciate the explanation.
  ask: 1 Can you tell me more? | 2 How do you feel about that? | 3 Would you care to elaborate on that?
