book: wordnet
meanings_in: en
# Model-written. WordNet has no words of grammar: its "in" is an inch, and its "who" an agency.
grammar_words:
  a an: one; used before a thing that you have not spoken of yet
  the: used before a thing when the listener knows which one you mean
  this these: the one or ones here, or near you
  that: the one there, or not near you ;; joins two parts of a sentence
  those: the ones there, or not near you
  some: a number or an amount of, when it does not matter how much
  any: even one, or even a little ;; it does not matter which
  "no": the opposite of yes ;; not any
  not: makes a word or a sentence negative
  every each: all of a group, one by one
  all: the whole number or amount
  both: the two together
  either: one or the other of two ;; also, in a negative sentence
  neither nor: not one and not the other
  another: one more, or a different one
  other others: different from this one or these
  such: of this kind ;; so very
  much: a large amount
  many: a large number
  more: a larger number or amount
  most: the largest number or amount; nearly all
  few: a small number
  i me: the person who is speaking
  my mine: belonging to the person who is speaking
  you: the person or people that you are speaking to
  your yours: belonging to the person or people that you are speaking to
  he him: the man or boy that you are speaking about
  his: belonging to that man or boy
  she: the woman or girl that you are speaking about
  her hers: that woman or girl, or belonging to her
  it: the thing or animal that you are speaking about ;; starts a sentence about the time or the weather
  its: belonging to that thing or animal
  we us: the speaker and one or more other people
  our ours: belonging to the speaker and other people
  they them: the people or things that you are speaking about
  their theirs: belonging to those people or things
  myself yourself himself herself itself ourselves yourselves themselves: the same one that does the action ;; without help
  who whom: which person ;; starts words that tell more about a person
  whose: belonging to which person
  which: what one, out of a few ;; starts words that tell more about a thing
  what: asks about a thing ;; the thing that
  when: at what time ;; at the time that
  where: in or to what place
  why: for what reason
  how: in what way ;; asks about an amount, as in "how many"
  whatever whichever whoever whenever wherever: any at all; it does not matter which
  there: in or to that place ;; "there is" says that something exists
  here: in or to this place
  be am is are being been: the verb "be", which says what or where something is ;; makes the -ing and passive forms
  was were: the past of "be", which says what or where something is
  do does did done: to perform an action or a job ;; helps to make questions and negatives
  have has had: to own or hold ;; to eat, drink or experience ;; helps to make the perfect, as in "I have seen"
  can: to be able to ;; to be allowed to
  could: was able to ;; makes a polite request, or says that something is possible
  will shall: says that something is in the future
  would: speaks of something imagined ;; makes a polite request or wish, as in "I would like"
  should ought: says that something is a good idea, or the right thing to do
  may might: says that something is possible ;; asks or gives permission
  must: says that something is necessary ;; says that you are sure
  i'm you're we're they're: short for "I am", "you are", "we are" or "they are"
  he's she's it's that's there's what's who's here's where's how's: "'s is short for \"is\" or \"has\""
  i've you've we've they've: "'ve is short for \"have\""
  i'll you'll he'll she'll it'll we'll they'll: "'ll is short for \"will\""
  i'd you'd he'd she'd we'd they'd: "'d is short for \"would\" or \"had\""
  don't doesn't didn't: short for "do not", "does not" or "did not"
  isn't aren't wasn't weren't: short for "is not", "are not", "was not" or "were not"
  haven't hasn't hadn't: short for "have not", "has not" or "had not"
  couldn't wouldn't shouldn't mustn't: "n't is short for \"not\""
  can't cannot: is not able to, or is not allowed to
  won't: short for "will not"
  let's: short for "let us"; suggests doing something together
  and: joins two words or ideas
  or: shows a choice
  but: joins two ideas that are different
  so: for that reason ;; very
  because: for the reason that
  if: in the case that ;; whether
  although though: even if it is true that; but
  while whereas: during the time that ;; but, in contrast
  until till: up to the time that
  unless: except if
  since: from that time until now ;; because
  as: in the same way, or in the role of ;; while ;; because
  than: comes before the second of two things that you compare
  then: after that ;; at that time ;; in that case
  whether: if, when there are two possibilities
  of: belonging to, or part of
  in: inside a place, a thing or a period of time
  "on": touching the top or the side of ;; used before a day ;; about
  at: shows an exact place or time
  to: in the direction of ;; comes before a verb, as in "I want to go"
  for: meant to be given to or used by ;; shows how long or why
  from: shows where something starts or comes from
  with: together ;; using
  without: not having
  within: inside; in no more than
  by: near ;; shows who does something, or how ;; not later than
  about: on the subject of ;; a little more or less than
  into onto: to the inside, or to the top, of
  over above: higher than ;; more than
  under below: lower than ;; less than
  after: later than
  before: earlier than
  between among: in the middle of two or more things
  through: from one side or end to the other
  during throughout: in or all through a period of time
  against: not agreeing with ;; touching
  toward towards: in the direction of
  beside: next to
  despite: without being stopped by
  except: not including
  per: for each
  upon via: on; by way of
  up: to a higher place
  down: to a lower place
  out: away from the inside
  "off": away from ;; not working, or not switched on
  too: also ;; more than is good
  just: only ;; a very short time ago ;; exactly
  else: other, or more
  yes yeah: says that something is true, or that you agree
  ok okay: all right
  oh: shows surprise, or that you understand
  please: makes a request polite
  something anything: a thing, when you do not say which
  someone anyone somebody anybody: a person, when you do not say who
  everything: all things
  everyone everybody: all people
  nothing: not anything
  nobody: no person
# Words that WordNet lacks, or whose first sense there is not the everyday one.
first_meanings:
  app/N: a program on a phone or a computer
  smartphone/N: a mobile phone that works as a small computer
  phone/N: a machine for talking to someone who is far away
  online/J: on the internet
  online/R: on the internet
  selfie/N: a photograph that you take of yourself
  anime/N: Japanese cartoon films and programmes
  manga/N: Japanese comics
  ramen/N: Japanese noodles in soup
  like/V: to enjoy something, or to think that it is nice
  like/J: similar to; in the same way as
  mean/V: to have as its meaning
  take/V: to get hold of, carry or use something
  make/V: to create or prepare something
  live/V: to have your home in a place
  play/V: to take part in a game, or to make music
  study/V: to spend time learning about a subject
  visit/V: to go to see a person or a place
  spend/V: to use time or money
  miss/V: to feel sad because someone or something is not there
  meet/V: to come together with someone
  work/V: to do a job
  try/V: to do something to see if you can, or if you like it
  class/N: a lesson, or a group of students who learn together
  table/N: a piece of furniture with a flat top and legs
  plant/N: a living thing with leaves and roots
  subject/N: something that you study or talk about
  thing/N: an object, an action or an idea that you do not name
  kind/N: a type or sort
  free/J: not busy, or costing nothing
  great/J: very good
  favorite/J: liked the most
  favourite/J: liked the most
  last/J: the most recent, or the one after all others
  lot/N: a large number or amount
  cat/N: a small furry animal that people keep as a pet
  dog/N: an animal that barks, and that people keep as a pet
  hobby/N: something that you enjoy doing in your free time
  party/N: a time when people meet to eat, drink and have fun
  station/N: a place where trains or buses stop
  shop/N: a place where you buy things
  store/N: a place where you buy things
  food/N: what people and animals eat
  movie/N: a story in moving pictures
  film/N: a story in moving pictures
  music/N: sounds made by singing or by playing instruments
  park/N: a place in a town with grass and trees, where people walk and play
  sport/N: a game or an activity in which you use your body
  weather/N: the sun, rain, wind and heat at a place and time
  bike/N: a bicycle or a motorcycle
  club/N: a group of people who meet to do something that they enjoy
  band/N: a group of people who play music together
  match/N: a game between two players or teams
  test/N: questions that show how much you know
  ticket/N: a paper or a card that shows that you have paid to travel or to go in
  menu/N: the list of food in a restaurant
  bill/N: a paper that shows how much you must pay
  spring/N: the season between winter and summer
  library/N: a place where you can read or borrow books
  child/N: a young person, or someone's son or daughter
  book/V: to arrange to have a seat, a table or a room later
  call/V: to speak to someone by phone
  ride/V: to travel on a bicycle or a horse, or in a vehicle
  sing/V: to make music with your voice
  stay/V: to remain in a place, or to live there for a short time
  order/V: to ask for food or goods that you will pay for
  catch/V: to take hold of something that is moving, or to get on a bus or a train
  practice/V: to do something often, to get better at it
  practise/V: to do something often, to get better at it
  give_up/V: to stop trying, or to stop doing something
  get_up/V: to leave your bed, or to stand up
  delicious/J: tasting very good
  short/J: not long, or not tall
