# Model-written. The closed classes of words that the reader needs. Jobs, hobbies and things are not listed.
lists:
  people: >-
    mother father mom mum dad parent sister brother wife husband son daughter child kid baby grandmother grandfather
    grandma grandpa grandparent uncle aunt cousin family friend girlfriend boyfriend partner boss colleague coworker
    neighbor neighbour roommate classmate people pet
  not_jobs: >-
    student pupil person man woman boy girl guy fan lover beginner member foreigner stranger adult teenager customer guest tourist
    visitor expert fool loser winner smoker drinker eater vegetarian vegan christian muslim buddhist native senior junior
    freshman sophomore optimist pessimist perfectionist introvert extrovert speaker learner reader sleeper riser twin
  nations: >-
    japanese english chinese korean french german spanish italian american british indian thai mexican russian
    vietnamese brazilian portuguese canadian australian arabic turkish greek
  times: >-
    today tomorrow yesterday tonight morning afternoon evening night day week weekend weekday month year hour minute
    time everyday monday tuesday wednesday thursday friday saturday sunday o'clock future ago
  vague: >-
    thing something anything nothing everything someone somebody anyone everyone everybody nobody one lot bit kind sort
    type way stuff part other yes yeah ok okay thanks example course fact case reason question sorry hello hi
  uncounted: >-
    furniture equipment luggage baggage information advice homework housework news music money fish sheep deer chicken
    work software hardware art tennis golf chess tv television radio clothes anime manga home nature space china japan
    paper glass wood sushi karaoke yoga medicine jazz rock fun research weather traffic staff people transportation
    breakfast lunch dinner downtown cinema film architecture design origami bonsai ballet crochet macrame soap cheese
    lace cloth fabric wool silk leather perfume pottery rope
  counted: >-
    movie book song game story novel picture photo trip job party test exam class lesson concert problem idea company
    sport apple orange banana egg strawberry cherry sandwich hamburger cookie vegetable flower plant tree mountain
    city country library factory bakery gallery dictionary meeting building painting wedding ring letter report
    present gift ticket walk shower bath break nap cold headache fever family child festival university school bank
    schedule plan team club video language documentary accident marathon stamp refund discount reservation mistake question
    market office shop store restaurant hospital farm role character
  definite: internet sea beach river ocean gym station airport park countryside environment weather world
  generic: music sport movie book car nature game
  not_played: aerobics yoga karate judo kendo aikido gymnastics ballet pilates dance ski snowboard exercise
  institutions: school work bed college university church class home town
  instruments: piano guitar violin cello flute trumpet saxophone clarinet harp ukulele bass trombone accordion organ keyboard harmonica banjo oboe viola
  outings: >-
    shopping fishing swimming skiing snowboarding hiking camping running jogging surfing diving cycling climbing dancing
    bowling sightseeing skating sailing walking drinking abroad home out back
  particles: up out off down back home abroad outside alone
  direct: visit discuss enter marry play call meet reach attend join
  general: like love hate collect watch read keep grow sell make repair fix design breed raise train build write paint climb listen
  intransitive: >-
    swim run walk jog cook dance sing read paint draw ski surf skate fish hike camp climb travel drive sleep study work
    shop knit sew bake exercise relax cycle dive write garden meditate volunteer teach smoke drink graduate retire move
  stative: like love enjoy prefer hate dislike want need know think believe mean feel seem look sound agree understand hope remember thank say
  light: be do have go get make like love enjoy want think know play say take
  liking: like love enjoy prefer adore
  hating: hate dislike
  frames: think believe feel guess say hear hope wish know wonder suppose mean assume imagine expect claim
  attitudes: interesting boring tiring exciting amazing challenging rewarding demanding relaxing going fun
  pastimes: >-
    play collect practice practise knit sew paint draw surf ski skate snowboard swim dance sing hike climb dive fish camp
    jog garden bake
  trades: teach sell manage repair
  chores: homework housework laundry work job business nothing something everything anything shopping cleaning sleep
persons: {my: your, our: your, this: that, these: those}
feelings:
  loss: '^somebody (die\b|pass (away|on$|on (last|in)\b)|be (dead|killed|put to sleep|died?\b|pass(ed)? away))|^somebody lose (my|our|his|her|a) (\w+ )?(mother|father|mom|mum|dad|parents?|wife|husband|son|daughter|brother|sister|grand\w+|friend|baby)\b(?!'')|^somebody (go to|attend|have) (\S+ ){0,3}funeral'
  illness: >-
    (?x)^somebody\ (be|get|feel|become|fall)\ (a\ (bit|little)\ )?(sick(?!\ of)|ill|unwell|injured|hurt|hospitali[sz]ed|in\ (the\ )?hospital|in\ pain)\b
    |^somebody\ (have|be|catch|get|suffer\ from)\ (an?\ |the\ )?(bad\ |high\ |terrible\ )?(flu|fever|\w*ache|cancer|covid|stroke|heart\ attack|surgery|operation|sore\ throat|dementia)\b
    |^somebody\ (have|catch|get)\ (a\ )?(bad\ )?cold\b(?!\ (drink|beer|shower|water))
    |^somebody\ (break|hurt|injure|twist|sprain)\ (my|his|her|its)\ (\w+\ )?(arm|leg|back|knee|ankle|foot|hand|wrist|finger|shoulder|neck)\b
    |^something\ (hurt|ache)$
  trouble: >-
    (?x)^somebody\ (be|get|feel|become)\ (a\ (bit|little)\ )?(sad|tired|exhausted|lonely|homesick|angry|upset|worried|nervous|stressed|depressed|disappointed|scared|fired|laid\ off|robbed|lost|late|bad(?!\ at)|terrible(?!\ at))\b
    |^somebody\ (lose(?!\ weight|\ \w+\ (kilo|pound))|fail|miss|break(?!\ (a|the)\ record)|crash|cry|argue|quarrel)\b
    |^somebody\ have\ (an?\ )?(\w+\ )?(accident|problem|trouble|fight|argument|bad\ (day|time|week))
    |^something\ (die|break|crash)\b
    |^something\ (be|get)\ (terrible|awful|horrible|broken|stolen|cancell?ed|stressful|bad)\b
  glad: >-
    (?x)^somebody\ (pass\ (it|(\S+\ ){0,3}(exam\w*|test|interview|audition|course|class|level))|win|graduate|marry|enjoy)\b
    |^somebody\ (be|get|feel)\ (happy|glad|excited|promoted|engaged|accepted|better|great)\b
    |^somebody\ (get\ married|(get|find)\ (a\ )?(new\ )?(job|promotion|scholarship)|have\ (a\ )?(great|good|wonderful|nice)\ (time|day)|have\ fun|find\ (it|them)($|\ (in|on|under|at|again)\b))
    |^something\ be\ (great|wonderful|amazing|fantastic|fun|delicious|beautiful|exciting|my\ birthday)\b
bereaved: >-
  (?ix)(\b(is|are)|'s|'re)\ (sadly\ )?no\ longer\ (with\ us\b(?!\ (at|in|on)\b)|alive|around\W*$|living\W*$)
  |(\bnot|n't)\ (with\ us|alive)\ (any\ ?more|any\ longer|now)|(\bnot|n't)\ survive\ (the\ (operation|surgery|night|accident)|it)\b
  |\b(we|i)\ (\w+\ )?lost\ (him|her)(\W*$|\ (last|this|when|suddenly|recently|to|in\ (?!(a|the)\ (crowd|park|mall|station|store|shop))|(a\ )?\w+\ \w+\ ago))
  |\blost\ (my|our)\ (\w+\ ){1,2}to\ (cancer|covid|old\ age|an?\ (\w+\ )?(illness|stroke|attack|disease))
  |\b(be|was|were|been|have\ (him|her|it|them|(my|our|the)\ \w+))\ (put\ down\b(?!\ (to|as|on|by|for)\b)|euthani[sz]ed)
  |\bhad\ to\ put\ (him|her|(my|our|the)\ (old\ )?(dog|cat|horse|rabbit|pet))\ (down|to\ sleep)
  |\b(my|our)\ late\ (husband|wife|partner|father|mother|dad|mum|mom|brother|sister|son|daughter|uncle|aunt|friend|grand\w+)
  |(?<!\bi\ )(?<!\bwe\ )(?<!\bit\ )(\b(is|are|went|gone)|'s)\ (now\ )?(in|to)\ heaven|\bis\ in\ a\ better\ place\ now|crossed\ the\ rainbow\ bridge
  |\b(he|she|mother|father|mom|mum|dad|husband|wife|grand\w+)\ passed\ (last\ (year|\w+er|spring)|\w+\ years?\ ago)
  |\b(am|'m|was|became)\ (a\ )?widow(er|ed)?\b|\b(is|are)\ deceased|\btook\ (his|her)\ own\ life|\b(his|her|my\ \w+'s)\ (death|passing|funeral)\b
pleasant: '^\w+ ((be|feel) (well|good(?! at)|happy|fun)$|pass\b|sleep( well)?$)'
asks:
  why: '^(\w+,? )?(why|how come)\b'
  when: '^(\w+,? )?(when|what time)\b'
  where: '\bwhere\b'
  who: '^(\w+,? )?who\b'
  which: '^(\w+,? )?which\b'
  how: '^(\w+,? )?how\b'
  what: '\bwhat\b'
meaning:
  - '(?i)\bwhat(?: does| do| is|''s)? (?:the word )?["“'']?(?:it|that|this|(?!you\b|the\b|meaning\b)([a-z-]+(?: [a-z]+)?))["”'']? mean(?:s|ing)?\b(?! (?:to|for|of|by)\b) ?\??'
  - '(?i)\bwhat(?: is|''s)? (?:the )?meaning(?: of)? ["“'']?(?!(?:it|that|this|life|of)\b)([a-z-]+(?: [a-z]+)?)["”'']? ?(?:[?.]|$)'
  - '(?i)\bwhat do you mean by ["“'']?(?:that|([a-z-]+(?: [a-z]+)?))["”'']? ?(?:[?.]|$)'
  - '(?i)\bwhat(?: is|''s) ["“'']([a-z-]+(?: [a-z]+)?)["”''] ?\??'
  - '(?i)\bwhat means? ["“'']?([a-z-]+)["”'']? ?(?:[?.]|$)'
  - '(?i)(?:^|(?<=sorry, )|(?<=sorry ))what(?: is|''s) (?!(?:it|that|this|up|new|wrong|yours|next|happening|today)\b)([a-z-]+) ?(?:\?|$)'
  - '(?i)\bI (?:don''t|do not) (?:know|understand) (?:the word|the meaning of) ["“'']?([a-z-]+)["”'']?'
back: '(?i)\b(?:(?:and )?(?:how|what) about (?:you|yourself|yours)|and (?:you|yourself|yours))\s*(?:[?.]|$)|(?:^|(?<=[.,] ))you\?'
disowning:
  - '(?i)\bI(?:''m| am) not (?:really )?much of an? (\w+)|\bI(?:''m| am) not (?:really )?an? (\w+) person'
  - '(?i)(\w+) (?:(?:is|are)(?:n''t| not) (?:really )?(?:my (?:thing|cup of tea)|for me)|(?:does|do)(?:n''t| not) (?:really )?(?:interest|appeal to) me)'
  - '(?i)\bI(?: have|''ve got|''ve) no (?:interest in|time for) (\w+)(?= ?(?:[.,!]|at all|and|but|$))'
  - '(?i)\bI \w+ neither (\w+) nor (\w+)'
  - '(?i)\bI (?:don''t|do not|never) (?:have|own|play|like|watch|eat|drink) (?:an? |any )?\w+ or (?:an? |any )?(\w+)(?= ?(?:[.,!]|at all|$))'
  - '(?i)\bI used to (?:(\w+)|\w+ (?:the |an? )?(\w+)),? but (?:I )?(?:not|don''t|do not) (?:any ?more|now)'
  - '(?i)\bI no longer (?:(\w+)|\w+ (?:the |an? )?(\w+))(?= ?(?:[.,!]|$))'
  - '(?i)\bI(?: have|''ve)? never (?:been|gone|went|go) (?:to )?(?:the )?(\w+)(?= ?(?:[.,!]|$))|\bI (?:didn''t|did not) go to (university|college)'
ended: '(?i)\b(quit|(gave|given) (it )?up|stopped \w+ing)\b'
correction: '(?i)\b(actually|in fact|I mean|I said|sorry|not my|instead)\b|(^|[.,] )no\b|, I\b'
