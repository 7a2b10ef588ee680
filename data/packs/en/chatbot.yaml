# What a chatbot puts around an answer that it has written for someone, by kind. All are model-written.
#
# Each is a regular expression. `phrases` are matched in lower case with no punctuation but apostrophes, so that they
# hold for speech too. `layout` is matched in lower case, with the text's own punctuation and lines.
# A {name} stands for one of the `words`. A pattern with a colon before a space needs YAML's `>-`.
words:
  text: answers?|responses?|repl(?:y|ies)|versions?|drafts?|scripts?|paragraphs?|essays?|monologues?|dialogues?|translations?|templates?|speech
  kind: >-
    sample|model|example|suggested|possible|potential|polished|revised|rewritten|improved|natural|sounding|fluent|concise|detailed|strong|good|great|simple|simpler|short|shorter|longer|brief|thoughtful|casual|formal|conversational|spoken|native|advanced|intermediate|superior|high|level|band|\d|[abc][12]|ielts|toefl|opi|actfl|interview|speaking|english|japanese|well|structured|more|friendly|clear|and
  here: here(?:'s|s| is| are)|below (?:is|are)|the following (?:is|are)
  edit: shorten|lengthen|simplify|rephrase|rewrite|reword|tailor|personali[sz]e|customi[sz]e|adapt|adjust|tweak|modify|expand|translate|polish|refine
  style: shorter|longer|simpler|(?:more|less) (?:formal|casual|natural|advanced|concise|detailed|conversational|academic|personal|fluent)
  offer: would you like|do you want|(?<!you )want me|shall i|should i|if you(?:'d| would)? (?:like|want|prefer|need)|let me know if|i can also|i'd be happy to|happy to
  test: interview|exam|test|examiner|interviewer|question
phrases:
  handing_over:
    - \b(?:{here}) (?:an?|one|some|another|your|a few|two|three) (?:(?:{kind}) ){1,5}(?:{text})\b
    - \b(?:{here}) (?:an?|some|another|a few) (?:{text}) (?:\w+ ){0,2}(?:you|for|to|about|on|in|at|that)\b
    - \b(?:{here}) an? (?:sample|example) (?:of )?(?:how|what) (?:you|to (?:answer|respond|say))\b
    - ^(?:sure|certainly|of course|absolutely|okay|ok|no problem|great question) (?:thing )?(?:{here}) (?:an?|some) (?:sample|{text})\b
    - \b(?:{here}) (?:how|what|something|a way|one way) (?:that )?(?:you (?:could|might|can)|to) (?:answer|respond|reply|say|phrase|put it)\b
    - ^(?:an? |one )?(?:sample|model|example|suggested|possible) (?:answer|response)\b
    - \b(?:sample|model|suggested) (?:answer|response) (?:for|to|you|that)\b
    - >-
      \byou (?:could|might|can) (?:answer|respond|reply)(?: to)?(?: (?:this|that|the)(?: question)?)? (?:with )?(?:something )?(?:like this|as follows|along these lines)
    - (?:^|\b(?:sure|certainly|of course|absolutely) )you (?:could|might|can) (?:say|try) something like\b
    - \b(?:happy|glad|love) to help (?:you )?(?:with |prepare for |practi[sc]e for |answer )(?:your|this|that) (?:\w+ ){0,2}(?:{test}|answer)\b
    - \b(?:{here}) (?:an?|one|some|another) (?:\w+ ){0,4}(?:answers?|responses?)\b
    - ^(?:sure|certainly|of course|absolutely) (?:thing )?(?:{here}) (?:an?|one|some) (?:\w+ ){0,4}(?:{text}|sample|summary|description|story|introduction|explanation)\b
  speaking_as_a_machine:
    - \b(?:can't|cannot|unable to) (?:assist|help) with (?:that|this) request\b
    - \b(?:as|i'm|i am) (?:just |only )?an? (?:ai|a i|artificial intelligence|virtual|large) (?:language )?(?:model|assistant|chatbot)\b
    - \b(?:as|i'm|i am) (?:just |only )?an? (?:ai|a i|artificial intelligence|language model|chatbot) (?:i|so|and|but|developed|trained|created|made)\b
    - \bi (?:don't|do not) have (?:any |a )?(?:personal (?:experiences|opinions|preferences|feelings|memories) (?:or|like humans|but (?:here|i can))|physical (?:body|form))
    - \bmy (?:knowledge cut ?off|last (?:knowledge|training) update)\b
  offering_more:
    - \b(?:{offer}) (?:\w+'?\w* ){0,6}(?:{edit}) (?:this|it|that|the (?:{text})) (?:{text}|further|for you|to (?:sound|match|suit|fit|your|be more)|into|based on your|for (?:an?|your) )
    - >-
      \b(?:{offer}) (?:\w+'?\w* ){0,6}(?:make (?:it|this)(?: (?:{text}))?|it to) (?:sound |be )?(?:a bit |a little |even )?(?:{style})\b
    - \b(?:{offer}) (?:\w+'?\w* ){0,6}(?:(?:{style}|different|another|alternative|beginner|advanced) (?:or (?:\w+ ){1,3})?(?:version|sample|draft)|(?:more|other) sample)
    - \b(?:would you like|want) me to (?:shorten|lengthen|simplify|rewrite|reword|tailor|personali[sz]e|polish) (?:this|it)\b
    - \blet me know if you(?:'d| would)? (?:like|need|want) (?:any |some )?(?:more |further |other |another |additional )?(?:examples?|samples?|changes|edits|adjustments|revisions|variations|tips|practice questions)\b
    - >-
      \bhope this helps(?: let me know| good luck|$)
    - >-
      \bi can (?:also )?make (?:it|this)(?: (?:{text}))? (?:sound )?(?:{style}) (?:\w+ ){0,3}if you\b
  advising_the_candidate:
    - \b(?:feel free to|be sure to|remember to) (?:{edit}|change|replace|swap|add) (?:\w+ ){0,6}(?:{text}|details|your own|experiences?|as needed|to (?:fit|match|suit))\b
    - \b(?:replace|swap|adjust|change) (?:\w+ ){0,5}(?:with|for|to (?:fit|match)) your own (?:details|experiences?|information|hometown|name|situation)\b
    - \bgood luck (?:with|on|in) your (?:speaking|oral|placement|english|japanese|opi) (?:\w+ )?(?:test|interview|exam)\b
    - \bhope (?:this|that) helps (?:you )?(?:with|in|for|prepare for) your (?:\w+ ){0,2}(?:{test}|practice|preparation)\b
    - \bthis (?:answer|response) (?:uses|demonstrates|shows|showcases|includes|is (?:suitable|appropriate) for) (?:\w+ ){0,5}(?:vocabulary|grammar|tenses?|structures?|fluency|level|connectors)\b
    - \b(?:tips? for (?:your|the) (?:{test})|why this (?:answer |response )?works)\b
layout:
  blanks:
    - \[(?:your|insert|add|enter|mention) [^\]\n]{2,40}\]
    - \[(?:[a-z']+ )?(?:name|city|hometown|hobby|university|company|country|job title)\]
  markup:
    - (?<![\w*])\*\*[^\W\d_][^*\n]{1,80}\*\*(?!\*)
    - (?m)^#{2,4} \S
    - '(?m)^(?:chatgpt|gemini|copilot|claude|assistant)(?: said)?:'
