# Model-written. Replies to lines that make sense only as answers to the partner's own question.
- answers: &well '^are you (ok|okay|all right|feeling better)|^how (are things|are you doing|is .* doing) now'
  when: '^(yes|yeah)$|^((yes|yeah) )?((i am|im|he is|hes|she is|shes|it is|its) )?(much |a little |a bit )?(ok|okay|fine|better|all right)( now)?( thanks?( you)?)?$'
  mood: good
  say: I'm glad to hear that. | Oh, good.
  ask: &next What would you like to talk about next? | What else is new with you?
- answers: *well
  when: '^(no )?(no|not (yet|really|good|well|so good|very well))$'
  mood: bad
  say: I'm sorry. I hope things get better soon.
  ask: Is there someone who can help?
- answers: '^why\b|\breason\b'
  when: '^(no )?(no( special| particular)? reason|not really|just because)$'
  say: That's fine.
  ask: *next
- answers: '^why\b|\breason\b'
  when: '^because\b'
  fit: 0.7
  say: I see, so that's why. | Ah, now I understand.
  ask: Can you tell me a little more about that? | What else can you tell me about it?
