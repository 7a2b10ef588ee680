spellings:
  '\b(can''?t|cannot)\b': can not
  '\bwon''?t\b': will not
  '\b(do|does|did|is|are|was|were|have|has|had|could|would|should|must|need)n''?t\b': '\1 not'
  '\bi''?m\b': i am
  '''re\b': ' are'
  '''ll\b': ' will'
  '''ve\b|(?<=\bi)ve\b': ' have'
  '''d\b': ' would'
  '\b(it|he|she|that|there|here|what|where|who|how)''s\b': '\1 is'
  '\bme\b': i
  '\bgonna\b': going to
  '\bwanna\b': want to
  '(?<=\d),(?=\d{3})': ''
  'our(?=ite|ful|s?\b)(?<=favour)|(?<=col)our': or
padding: a an the very really so oh just actually ok okay please yes yeah
ending: '(?<=...)(ie[sd]|y|(?<![s])e?s|e?ly|e|(?:(?<=n)n|(?<=p)p|(?<=t)t|(?<=m)m)?(ed|ing))$'
openers: [well, and]
people: [i, you, he, she, we, they]
numbers: {one: 1, once: 1, two: 2, twice: 2, couple: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
  ninety: 90, hundred: 100, thousand: 1000}
negation: '(?<!^) (not(?! (only|stand|wait) )|no|never|nothing|nobody|none|nowhere|neither|without|hardly|barely|rarely|seldom|unable|impossible|too \w+ (for \w+ )?to)(?= )|^ (not|never|nothing|nobody|none|neither|no(?! (i|it|we|he|she|they|thanks?) ))(?= )'
marks:
  asks: '^ ((and|so|well|oh|sorry) )*((what|where|when|which|who|why|how|whose)( \w+){0,4} |)(do|does|did|is|are|am|was|were|have|has|can|could|will|would|should|may|shall) (you|your|i|my|it|there|we|they|he|she|the|this|that) |^ (what|how|where|which|who|why) '
  open: ' (what|where|when|which|who|why|how|describe|explain|tell me) '
  past: ' (was|were|had|did|ago|yesterday|last|went|came|saw|got|took|made|said|told|bought|ate|met|gave|felt|left|began|ran|spent|lost|paid|forgot|wrote|drove|drank|slept|woke|grew|won|sold|(?<! is )(?<! am )(?<! are )(?<!very )\w{2,}[^e ]ed) '
  future: ' (will|going to|tomorrow|next|plan|planning|intend|someday|future) '
  wish: ' (want|wants|would (like|love)|hope|wish|dream|feel like) '
  duty: ' (must|should|ought|(have|has|had|need|needs|got) to|necessary|required|had better) '
  able: ' (can|could|able|unable|possible|impossible|know how|knows how|allowed|may) '
  passive: ' (is|are|am|was|were|be|been) (not )?\w{2,}(ed|en|t|de|wn) (\w+ ){0,3}by | (got|get|gets|heard|received?|borrow(ed)?) (\w+ ){0,3}from '
  compares: ' (than|prefer|prefers|as \w+ as) '
  concedes: ' (but|although|though|despite|even if|however) '
  speaker: ' (i|me|my|mine|we|us|our) '
  listener: ' (you|your|yours) '
  man: ' (he|him|his) '
  woman: ' (she|her|hers) '
restating:
  frames: '\b(you(''re| are| were)? (ask(ed|ing)?|mean|(want|would like) (to know|me to (tell you|say|talk))|wonder(ing)?)( me)?|(your|the) question (is|was)|(i( will|''ll| am going to|''m going to)|let me) (tell you|talk|describe|explain)|(that(''s| is) an? )?(good|difficult|interesting) question)\b( about\b)?|^\W*(whether|if(?= i .*\?))'
  persons: {i: you, me: you, my: your, mine: yours, myself: yourself, am: are, "i'm": you are, "i've": you have, "i'd": you would}
  vague: [a, an, the, thing, things, something, stuff, somewhere, place, some, because, it, is, are, that, about, and,
    so, well, ok, okay, let, see, you, your, do]
  exempt: '\bor\b|\bask\b|\bquestions?\b'
passage_words: 22
opposites:
  - like love enjoy fan fond favorite adore keen prefer | hate dislike detest can_not_stand
  - good great excellent wonderful nice fine fantastic lovely | bad terrible awful horrible poorly badly
  - big large huge enormous spacious bigger larger | small little tiny cramped smaller
  - expensive costly pricey cost_a_lot | cheap inexpensive affordable cheaper
  - easy simple easier | difficult hard tough harder complicated
  - hot warm boiling warmer hotter | cold cool freezing chilly colder
  - near close_to nearby close_by next_to closer | far distant long_way farther
  - early earlier on_time | late later delayed
  - fast quick rapid faster | slow slower
  - happy glad pleased cheerful delighted | sad unhappy upset miserable
  - interesting fun exciting enjoyable interested | boring dull bored
  - busy | free free_time spare_time available
  - quiet silent peaceful calm | noisy loud noise
  - clean tidy neat | dirty messy mess untidy
  - tall taller long longer | short shorter brief
  - high higher | low lower
  - old older elder elderly ancient | young younger new modern
  - open | close shut
  - start begin began begun | finish end stop quit give_up gave_up
  - remember | forget forgot forgotten
  - win won beat | lose lost
  - find found | lose lost missing
  - pass succeed success | fail
  - catch caught | miss
  - buy bought purchase | sell sold
  - borrow | lend lent
  - give gave send sent | receive
  - arrive reach | leave left depart
  - get_up got_up wake woke awake stay_up | go_to_bed went_to_bed sleep slept asleep
  - always every_day daily all_the_time every_morning every_night | sometimes occasionally now_and_then from_time_to_time
  - many much lot lots plenty | few little bit
  - more most | less fewer least
  - better best | worse worst
  - before | after
  - inside indoors at_home stay_home | outside outdoors go_out went_out eat_out
  - alone by_myself on_my_own | together
  - hungry starving | full
  - full crowded packed | empty
  - safe | dangerous unsafe risky
  - healthy | sick ill unwell unhealthy
  - tired exhausted worn_out sleepy | energetic energy
  - delicious tasty | disgusting tasteless
  - kind friendly polite | unkind unfriendly rude
  - rich wealthy | poor
  - strong | weak
  - heavy heavier | light lighter
  - bright | dark
  - wide | narrow
  - wet | dry
  - beautiful pretty | ugly
  - right correct true | wrong incorrect false mistake
  - agree accept | disagree refuse against
  - same similar alike | different differ
  - convenient handy useful | inconvenient useless
  - comfortable | uncomfortable
  - important matter | unimportant
  - married | single unmarried
  - increase rise rose go_up went_up | decrease fall fell go_down went_down drop
  - turn_on switch_on put_on | turn_off switch_off take_off
  - nervous worried anxious afraid scared frightened | relaxed confident
  - famous well_known popular | unknown unpopular
  - broken broke out_of_order | fixed repaired
  - first | last
  - left | right
  - above over upstairs | below under downstairs
  - in_front_of | behind
kinds:
  - monday | tuesday | wednesday | thursday | friday | saturday | sunday | weekend | weekday
  - january | february | march | april | june | july | august | september | october | november | december
  - spring | summer | autumn fall | winter
  - morning | afternoon | evening | night tonight
  - yesterday | today | tomorrow
  - minute | hour | day daily | week weekly | month monthly | year yearly
  - breakfast | lunch | dinner supper
  - red | blue | green | yellow | black | white | brown | pink | purple | gray grey
  - mother mom mum | father dad | brother | sister | son | daughter | wife | husband | grandmother grandma | grandfather grandpa | uncle | aunt | cousin | friend | parents | family
  - man men boy | woman women girl lady
  - bus | train | car drive drove | bike bicycle cycle | walk on_foot | plane fly flew | taxi cab | boat ship | subway underground metro
  - sunny sun | rain rainy | snow snowy | cloudy | windy
  - north | south | east | west
  - coffee | tea | milk | juice | water | beer | wine
  - meat | fish | vegetables | fruit | rice | bread | noodles
  - dog puppy | cat kitten | bird | rabbit | horse
  - soccer football | tennis | baseball | basketball | volleyball | golf | swim swam | ski
  - piano | guitar | violin | drums
  - english | japanese | chinese | korean | french | spanish | german | italian
  - eat ate eaten | drink drank | cook | read | write wrote | listen | watch see saw seen | speak spoke talk
  - study learn | teach taught
  - student | teacher | doctor | nurse | engineer
