# Model-written. Replies to questions, for when no scene fits. The best fit is used, and of equals the first.
- when: '^(and |so )?((how|what) about (you|yourself)|you|yourself|and yours)$|\b(and|how about|what about) you$'
  fit: 0.9
  say: $own
- when: '^(and |so )?(how|what) about you$|\band you$'
  fit: 0.8
  say: $taste | It's kind of you to ask, but I'd like to hear more about you first.
- when: '\bfavou?rite colou?r\b|\bwhat colou?r do you\b'
  fit: 0.8
  say: I like blue, like the sea.
  ask: How about you?
- reads: {asks: what which who, kind: like hobby}
  fit: 0.7
  say: $taste | It's hard to choose just one!
  ask: How about you? | What's your favorite?
- reads: {asks: whether, kind: like}
  fit: 0.68
  say: Yes, I do like $noun. | Yes, I enjoy $ing. | Yes, I do.
  ask: How about you? | Do you?
- when: '^(would you like|do you want) to\b|\b(shall we|why dont we|(how|what) about (\w+ing|a|an|some))\b'
  fit: 0.7
  mood: plan
  say: That sounds good to me. | Yes, I'd like that.
  ask: What time is good for you? | What do we need for it?
- reads: {asks: whether, kind: wish}
  mood: service
  say: Yes, please. That's kind of you.
  ask: Are you sure it's no trouble?
- reads: {asks: whether, kind: proposal}
  mood: request
  say: Yes, I can $base. | Yes, of course.
  ask: Is there anything else you need? | Can you tell me a little more?
- reads: {asks: whether, kind: did, about: self}
  say: No, I haven't $done. | No, not yet.
  ask: Have you? | How about you?
- reads: {asks: whether, kind: habit hobby, about: self}
  say: Yes, I sometimes $base. | Yes, sometimes.
  ask: How about you? | Do you?
- reads: {asks: whether, kind: can, about: self}
  say: I can $base, but not very well. | A little, but not very well.
  ask: Can you?
- reads: {asks: whether, kind: have, about: self}
  say: No, I don't have $noun. | No, I don't.
  ask: How about you?
- when: '\b(recommend|suggest|advice|what should i do)\b'
  say: $taste | I'd start with something simple, and see how it goes.
  ask: What matters most to you?
- when: '.'
  fit: 0.42
  mood: unsure
  say: I'm sorry, I don't know much about $noun. | That's a good question, but I don't know. | I'm not sure about that.
  ask: What do you think? | What makes you ask?
