# What the corrector and the dictionary know of word forms, beside the LemmInflect lexicon.
contractions: >-
  i'm i've you're you've you'll you'd he's she's we've they're they've they'll that's there's what's don't doesn't
  didn't isn't aren't wasn't weren't haven't hasn't hadn't can't couldn't won't wouldn't shouldn't mustn't
irregular:
  person: {NNS: people persons}
  people: {NN: "", NNS: ""}
  fish: {NNS: fish fishes}
  foot: {NNS: feet}
  leave: {NNS: ""}
  life: {NNS: lives}
  man: {NNS: men}
  woman: {NNS: women}
  child: {NNS: children}
  brother: {NNS: brothers}
  far: {JJR: farther further, JJS: farthest furthest}
  bad: {JJR: worse, JJS: worst}
  good: {JJR: better, JJS: best}
  get: {VBN: got gotten}
  learn: {VBN: learned learnt}
  show: {VBN: shown showed}
  wake: {VBD: woke, VBN: woken}
  drink: {VBD: drank, VBN: drunk}
  forget: {VBN: forgotten}
  work: {VBD: worked, VBN: worked}
  pay: {VBD: paid, VBN: paid}
regular:
  VBD: {'ed$': [e, ''], '(.)\1ed$': ['\1'], 'ied$': [y]}
  NNS: {'(?<!s)s$': [''], '(?<=[sxho])es$': ['']}
  VBZ: {'(?<=[yoh])s$': ['']}
  JJR: {'(?<=good|.bad)d?er$': ['']}
  JJS: {'(?<=good|.bad)d?est$': ['']}
# Long enough to guess at, and not a Japanese word in Roman letters.
misspellable: '(?!(?:(?:([kstpc])\1?|[gzdnhbmrwyjf]|[sc]h|ts|[kgnhbpmr]y)?[aiueo]n?)+s?$)[a-z]{5,20}'
slips:
  '(.)(.)': '\2\1'
  '(.)\1': '\1'
  '[aeiouy]': a e i o u y
  '[aeiou]': ''
  '[lr]': l r
  '[scz]': s c z
  '[bv]': b v
  '[mn]': m n
  '(?=.)': a b c d e f g h i k l m n o p r s t u v w y
  '$': e l s
