# What a candidate's report may quote, and what it suggests. Model-written.

# An answer that matches is never quoted. It adds to `off_limits` and `unsuitable` in language.yaml.
private: >-
  (?x)\b(passed\ away|passing|no\ longer\ with|grave|cemetery|widow\w*|orphan\w*|griev\w+|grief|suicid\w+|dying|dies
  |doctor|clinic|surgery|operation|therap\w+|counsell?\w+|diagnos\w+|cancer|tumou?r|diabet\w+|asthma|allerg\w+|dementia|alzheimer\w*|stroke|autis\w+|adhd
  |depress\w+|anxi\w+|panic|injur\w+|pain\w*|hurt\w*|wheelchair|blind|deaf|medication|pills?|miscarriage|abortion|accident|crash\w*
  |sad\w*|cr(y|ied|ies|ying)|tears|lonely|homesick|unhappy|afraid|ashamed|embarrass\w+|bull(y|ied|ying)|abus\w+|harass\w+|fight\w*|fought|secret\w*
  |(boy|girl)friends?|ex|dating|affair|broke\ up|break\ ?up|separated|left\ (us|me)|adopted|gay|lesbian|transgender
  |mosque|muslim|christian|catholic|jewish|hindu|buddhist|voted?|protest\w*
  |police|arrest\w*|prison|jail|court\ case|stole\w*|robbed|illegal\w*|visa|refugees?|asylum|deport\w+|war|bomb\w*|earthquake|tsunami|flood\w*
  |fired|laid\ off|unemployed|lost|bankrupt\w*|loans?|owes?|earns?|failed|drunk|alcohol\w*|addict\w*|gambl\w+
  |name\ is|named|e\ ?mail|gmail|street)\b|\d{3}\ ?\d{2,}

# A sentence that matches is about someone else, and is not quoted. Doing something with them is not about them.
others: >-
  (?x)\b(he|hes|she|shes|him|his|her|mr|mrs|ms)\b
  |(?<!with\ )\b(my|our|their|the|a)\ (\w+\ )?(?:(grand|step)?(mother|father|parent|son|daughter|child|ma|pa)|mom|mum|dad|brother|sister|wife|husband|partner
  |children|kid|baby|aunt|uncle|cousin|niece|nephew|family|friend|neighbou?r|roommate|classmate|coworker|colleague|boss|manager|teacher|professor|landlord)s?\b

# The grammar item to practise for each kind of task.
tasks:
  describe: because-clause
  narrate: past-tense
  compare: comparison
  opinion: because-clause
  hypothesis: subjunctive

# The grammar items to try next at each major level, the most useful first.
next:
  novice: [because-clause, past-tense, future]
  intermediate: [past-tense, because-clause, time-clause, comparison, future, if-clause, present-perfect, relative-clause]
  advanced: [relative-clause, subjunctive, past-perfect, reported-speech, passive, used-to]
  superior: []
