# Model-written. A sense is `meaning = translation @ cues`, and `;;` separates senses. See `Glossary` for the cues.
book: wordnet
meanings_in: en
translations_in: ja
unsuitable_meanings: >-
  (?x) \b( sex\w* | \w+sexual\w* | erot\w+ | coit\w+ | copulat\w+ | intercourse | fornicat\w+ | adulter(y|er|ess|ous) | incest\w*
  | genital\w* | phall\w+ | peni(s|le)\w* | test(is|es|icle\w*) | scrot\w+ | vulva\w* | clitor\w+ | pubic | anus | anal | semen | sperm(?!\ whale)
  | ejaculat\w+ | erections? | foreskin | fellat\w+ | cunniling\w+ | sodom\w+ | dildo | condoms? | aphrodisiac\w* | libid\w+ | virginity
  | buttocks | breasts | nipples? | excrement | feces | faeces | turds? | farts? | defecat\w+ | urinat\w+ | shit\w* | cum
  | lust\w*(?<!luster)(?<!lustre)(?<!lustrous) | lewd\w* | lech\w+ | lascivious\w* | licentious\w* | salacious\w* | smut\w* | bawdy | obscen\w+ | orgy | orgies
  | promiscu\w+ | seduc\w+ | unchaste | wanton | pervert\w* | perversion | fetish\w* | sadis\w+ | masochis\w+ | bestiality | voyeur\w* | lolita\w* | lolicon
  | brothels? | harlots? | courtesans? | concubines? | mistress | pimps? | red-light | striptease\w* | strip\ (show|club) | call\ girl | love\ hotel | soapland
  | make\ love | making\ love | lovemaking | love\ affair | grop(er|ing) | in\ heat | x-rated | adult\ (video|film|movie|entertainment)
  | derogatory | disparag\w+ | pejorative | slurs? | slang | vulgar | (offensive|insulting|contemptuous|abusive)\ (term|name|word)s? | terms?\ of\ abuse
  | used\ offensively | considered\ offensive | street\ names? | negro\w* | mulatto\w* | half-breed | coolies? | effeminate | subnormal | mentally\ (deficient|retarded)
  | (ugly|unattractive|unpleasant|disagreeable|malicious|spiteful|slovenly|loose|immoral|fat|dirty|scolding)\ ([\w-]+\ ){0,3}(wom[ae]n|girls?) | hags? )\b
# Slurs and crude words whose main sense WordNet does not mark, or explains in harmless words.
unsuitable_words: >-
  bimbo bint chinaman cock coolie coon cripple dago darkie darky dope dyke fatso floozy gook gyp gypsy hag half-breed half-caste hick
  hillbilly homo hussy kaffir lesbo midget mongoloid mulatto negress negro negroid nympho pecker poof pouf quadroon redneck redskin
  sambo shag sissy skank slag spastic spaz squaw stripper tranny wench wog
# WordNet has no words of grammar: its "in" is an inch, and its "who" an agency.
grammar_words:
  a an: one; used before a thing that you have not spoken of yet = 一つの
  the: used before a thing when the listener knows which one you mean = その
  this these: the one or ones here, or near you = これ、この
  that: the one there, or not near you = あれ、その ;; joins two parts of a sentence = 〜ということ @ <think <say <know <hope <hear <VBD >i >you >we >he >she >they
  those: the ones there, or not near you = あれらの
  some: a number or an amount of, when it does not matter how much = いくつかの
  any: even one, or even a little = 少しでも ;; it does not matter which = どれでも
  "no": the opposite of yes = いいえ ;; not any = 少しも〜ない @ >NN >NNS
  not: makes a word or a sentence negative = 〜ない
  every each: all of a group, one by one = それぞれの、毎〜
  all: the whole number or amount = すべての
  both: the two together = 両方
  either: one or the other of two = どちらか ;; also, in a negative sentence = 〜もまた(ない) @ >.
  neither nor: not one and not the other = どちらも〜ない
  another: one more, or a different one = もう一つの
  other others: different from this one or these = ほかの
  such: of this kind = そのような ;; so very = とても @ >a
  much: a large amount = たくさんの
  many: a large number = 多くの
  more: a larger number or amount = もっと
  most: the largest number or amount; nearly all = いちばん、ほとんどの
  few: a small number = 少しの
  i me: the person who is speaking = 私
  my mine: belonging to the person who is speaking = 私の
  you: the person or people that you are speaking to = あなた
  your yours: belonging to the person or people that you are speaking to = あなたの
  he him: the man or boy that you are speaking about = 彼
  his: belonging to that man or boy = 彼の
  she: the woman or girl that you are speaking about = 彼女
  her hers: that woman or girl, or belonging to her = 彼女を、彼女の
  it: the thing or animal that you are speaking about = それ ;; starts a sentence about the time or the weather = (天気や時間の文の主語) @ rain sunny cold hot o'clock snow
  its: belonging to that thing or animal = その
  we us: the speaker and one or more other people = 私たち
  our ours: belonging to the speaker and other people = 私たちの
  they them: the people or things that you are speaking about = 彼ら、それら
  their theirs: belonging to those people or things = 彼らの、それらの
  myself yourself himself herself itself ourselves yourselves themselves: the same one that does the action = 自分自身 ;; without help = 自分で @ <by
  who whom: which person = だれ ;; starts words that tell more about a person = 〜する(人) @ <NN <NNS
  whose: belonging to which person = だれの
  which: what one, out of a few = どちら、どの ;; starts words that tell more about a thing = 〜する(もの) @ <NN <NNS
  what: asks about a thing = 何 ;; the thing that = 〜するもの @ >i >you >we
  when: at what time = いつ ;; at the time that = 〜するとき @ >i >you >we >he >she >they >it
  where: in or to what place = どこ
  why: for what reason = なぜ
  how: in what way = どのように ;; asks about an amount, as in "how many" = どのくらい @ >many >much >long >often >old >far
  whatever whichever whoever whenever wherever: any at all; it does not matter which = 〜でも
  there: in or to that place = そこに ;; "there is" says that something exists = 〜がある @ >be
  here: in or to this place = ここに
  be am is are being been: the verb "be", which says what or where something is = 〜である、いる ;; makes the -ing and passive forms = (進行形や受け身を作る) @ >VBG >VBN
  was were: the past of "be", which says what or where something is = 〜だった、いた
  do does did done: to perform an action or a job = する ;; helps to make questions and negatives = (疑問文や否定文を作る) @ >you >i >we >they >he >she >it >not
  have has had: to own or hold = 持っている ;; to eat, drink or experience = 食べる、経験する @ breakfast lunch dinner coffee tea fun party ;; helps to make the perfect, as in "I have seen" = (完了形を作る) @ >VBN ever never been already
  can: to be able to = 〜できる ;; to be allowed to = 〜してもよい @ >i
  could: was able to = 〜できた ;; makes a polite request, or says that something is possible = 〜していただけますか、〜かもしれない @ >you >i >be
  will shall: says that something is in the future = 〜するだろう
  would: speaks of something imagined = 〜だろう ;; makes a polite request or wish, as in "I would like" = 〜したい、〜していただけますか @ like please mind
  should ought: says that something is a good idea, or the right thing to do = 〜すべきだ
  may might: says that something is possible = 〜かもしれない ;; asks or gives permission = 〜してもよい @ >i ;; the fifth month of the year = 5月 @ <in <last <next <of >CD
  must: says that something is necessary = 〜しなければならない ;; says that you are sure = 〜にちがいない @ >be >have
  i'm you're we're they're: short for "I am", "you are", "we are" or "they are" = 〜である
  he's she's it's that's there's what's who's here's where's how's: "'s is short for \"is\" or \"has\" = 〜である"
  i've you've we've they've: "'ve is short for \"have\" = (完了形を作る)"
  i'll you'll he'll she'll it'll we'll they'll: "'ll is short for \"will\" = 〜するだろう"
  i'd you'd he'd she'd we'd they'd: "'d is short for \"would\" or \"had\" = 〜だろう、〜していた"
  don't doesn't didn't: short for "do not", "does not" or "did not" = 〜しない
  isn't aren't wasn't weren't: short for "is not", "are not", "was not" or "were not" = 〜ではない
  haven't hasn't hadn't: short for "have not", "has not" or "had not" = 〜していない
  couldn't wouldn't shouldn't mustn't: n't is short for "not" = 〜ない
  can't cannot: is not able to, or is not allowed to = 〜できない
  won't: short for "will not" = 〜しないだろう
  let's: short for "let us"; suggests doing something together = 〜しましょう
  and: joins two words or ideas = 〜と、そして
  or: shows a choice = または
  but: joins two ideas that are different = しかし
  so: for that reason = だから ;; very = とても @ >JJ >RB >much >many
  because: for the reason that = 〜だから
  if: in the case that = もし〜なら ;; whether = 〜かどうか @ <know <ask <wonder <see
  although though: even if it is true that; but = 〜だけれども
  while whereas: during the time that = 〜する間に ;; but, in contrast = 一方で
  until till: up to the time that = 〜まで
  unless: except if = 〜でない限り
  since: from that time until now = 〜以来 ;; because = 〜だから
  as: in the same way, or in the role of = 〜として、〜のように ;; while = 〜するとき ;; because = 〜だから
  than: comes before the second of two things that you compare = 〜よりも
  then: after that = それから ;; at that time = そのとき @ <back <since ;; in that case = それなら @ if
  whether: if, when there are two possibilities = 〜かどうか
  of: belonging to, or part of = 〜の
  in: inside a place, a thing or a period of time = 〜の中に
  "on": touching the top or the side of = 〜の上に ;; used before a day = 〜(曜日・日)に @ monday tuesday wednesday thursday friday saturday sunday weekend day ;; about = 〜について @ book opinion view
  at: shows an exact place or time = 〜で、〜に
  to: in the direction of = 〜へ ;; comes before a verb, as in "I want to go" = 〜すること、〜するために @ >VB
  for: meant to be given to or used by = 〜のために ;; shows how long or why = 〜の間、〜の理由で @ year hour minute month week day long
  from: shows where something starts or comes from = 〜から
  with: together = 〜と一緒に ;; using = 〜を使って @ cut write knife pen chopstick
  without: not having = 〜なしで
  within: inside; in no more than = 〜以内に
  by: near = 〜のそばに ;; shows who does something, or how = 〜によって、〜で @ <VBN >VBG bus train car bike plane ;; not later than = 〜までに @ >CD tomorrow friday monday
  about: on the subject of = 〜について ;; a little more or less than = 約 @ >CD
  into onto: to the inside, or to the top, of = 〜の中へ、〜の上へ
  over above: higher than = 〜の上に ;; more than = 〜より多く @ >CD
  under below: lower than = 〜の下に ;; less than = 〜未満 @ >CD
  after: later than = 〜のあとで
  before: earlier than = 〜の前に
  between among: in the middle of two or more things = 〜の間に
  through: from one side or end to the other = 〜を通って
  during throughout: in or all through a period of time = 〜の間
  against: not agreeing with = 〜に反対して ;; touching = 〜に接して @ wall
  toward towards: in the direction of = 〜のほうへ
  beside: next to = 〜のそばに
  despite: without being stopped by = 〜にもかかわらず
  except: not including = 〜を除いて
  per: for each = 〜につき
  upon via: on; by way of = 〜の上に、〜経由で
  up: to a higher place = 上へ
  down: to a lower place = 下へ
  out: away from the inside = 外へ
  "off": away from = 離れて ;; not working, or not switched on = 休みで、切れて @ day turn switch
  too: also = 〜もまた ;; more than is good = 〜すぎる @ >JJ >RB >much >many
  just: only = ただ〜だけ ;; a very short time ago = たった今 @ >VBD >VBN ;; exactly = ちょうど @ >like >right
  else: other, or more = ほかに
  yes yeah: says that something is true, or that you agree = はい
  ok okay: all right = わかった、大丈夫
  oh: shows surprise, or that you understand = ああ
  please: makes a request polite = どうぞ、〜してください
  something anything: a thing, when you do not say which = 何か
  someone anyone somebody anybody: a person, when you do not say who = だれか
  everything: all things = すべて
  everyone everybody: all people = みんな
  nothing: not anything = 何も〜ない
  nobody: no person = だれも〜ない
  one: the number 1 = 1 ;; a thing or a person of the kind just named = (〜な)もの @ <JJ <this <that <which <the
  two: the number 2 = 2
  three: the number 3 = 3
  four: the number 4 = 4
  five: the number 5 = 5
  six: the number 6 = 6
  seven: the number 7 = 7
  eight: the number 8 = 8
  nine: the number 9 = 9
  ten: the number 10 = 10
  eleven: the number 11 = 11
  twelve: the number 12 = 12
  thirteen: the number 13 = 13
  fourteen: the number 14 = 14
  fifteen: the number 15 = 15
  sixteen: the number 16 = 16
  seventeen: the number 17 = 17
  eighteen: the number 18 = 18
  nineteen: the number 19 = 19
  twenty: the number 20 = 20
  thirty: the number 30 = 30
  forty: the number 40 = 40
  fifty: the number 50 = 50
  sixty: the number 60 = 60
  seventy: the number 70 = 70
  eighty: the number 80 = 80
  ninety: the number 90 = 90
  hundred: the number 100 = 100
  thousand: the number 1000 = 1000
# Common words, in place of WordNet's senses, which are harder and often in another order.
senses:
  january/N: the first month of the year = 1月
  february/N: the second month of the year = 2月
  march/N: the third month of the year = 3月
  april/N: the fourth month of the year = 4月
  june/N: the sixth month of the year = 6月
  july/N: the seventh month of the year = 7月
  august/N: the eighth month of the year = 8月
  september/N: the ninth month of the year = 9月
  october/N: the tenth month of the year = 10月
  november/N: the eleventh month of the year = 11月
  december/N: the twelfth month of the year = 12月
  gender/N: being a man, a woman or another identity = 性別
  tiger/N: a large wild cat with black stripes = トラ
  wheel/N: a round part that turns and lets a vehicle move = 車輪
  elevator/N: a machine that carries people up and down in a building = エレベーター
  ability/N: being able to do something = 能力
  accident/N: something bad that happens by chance = 事故
  account/N: money that you keep in a bank = 口座 @ bank open money ;; your own name and password on a website = アカウント @ online password email social ;; a story of what happened = 説明
  activity/N: something that you do, often for fun = 活動
  actor/N: someone who plays a part in a film or a play = 俳優
  address/N: the place where someone lives, written down = 住所 ;; the name to which you send an e-mail = アドレス @ email mail web
  adult/N: a person who has grown up = 大人
  advantage/N: a good point of something = 利点
  advertisement/N ad/N: a notice that tries to sell something = 広告
  advice/N: what you tell someone to help them decide = 助言、アドバイス
  afternoon/N: the time between noon and evening = 午後
  age/N: how old someone is = 年齢 ;; a time in history = 時代 @ modern middle stone digital
  air/N: what we breathe = 空気
  airport/N: a place where planes arrive and leave = 空港
  alarm/N: a sound that wakes or warns you = アラーム、警報
  animal/N: a living thing that moves and eats, such as a dog or a fish = 動物
  anime/N: Japanese cartoon films and programmes = アニメ
  answer/N: what you say or write after a question = 答え、返事
  apartment/N: a set of rooms to live in, in a larger building = アパート、マンション
  app/N: a program on a phone or a computer = アプリ
  apple/N: a round, hard fruit that is red or green = りんご
  appointment/N: a time that you arrange to see someone = 予約、約束
  area/N: a part of a town or a country = 地域 ;; a subject or a kind of work = 分野 @ study research work
  argument/N: an angry talk = 口論 ;; a reason for an opinion = 主張 @ >for >against strong
  arm/N: the part of your body between the shoulder and the hand = 腕
  art/N: pictures and other beautiful things that people make = 芸術、美術
  artist/N: someone who makes art = 芸術家
  athlete/N: someone who is good at sport = 運動選手
  atmosphere/N: the feeling of a place = 雰囲気 ;; the air around the earth = 大気 @ earth gas carbon
  attention/N: careful looking or listening = 注意
  audience/N: the people who watch or listen = 観客
  aunt/N: the sister of your mother or father = おば
  autumn/N: the season between summer and winter = 秋
  baby/N: a very young child = 赤ちゃん
  back/N: the part of your body behind your chest = 背中 @ <my <your <his <her hurt pain ;; the part that is furthest from the front = 後ろ @ >of <the
  bag/N: something that you carry things in = かばん、袋
  balance/N: having the right amount of each thing = バランス
  ball/N: a round thing that you throw or kick in games = ボール
  banana/N: a long yellow fruit = バナナ
  band/N: a group of people who play music together = バンド ;; a thin piece of material that goes around something = ひも、帯 @ rubber hair
  bank/N: a place that keeps people's money = 銀行 ;; the land along the side of a river = 川岸 @ river lake stream
  bar/N: a place where people buy and have drinks = バー ;; a long, hard piece of something = 棒、板 @ chocolate soap iron metal
  baseball/N: a game in which you hit a ball with a bat and run = 野球
  basketball/N: a game in which you throw a ball into a high net = バスケットボール
  bat/N: a stick for hitting a ball = バット ;; a small animal that flies at night = コウモリ @ fly cave night animal wing
  bath/N: washing your body while you sit in water = 風呂
  bathroom/N: a room with a bath or a toilet = 浴室、トイレ
  beach/N: the sand beside the sea = 浜辺、ビーチ
  bean/N: a seed that you cook and eat = 豆
  bear/N: a large wild animal with thick fur = クマ
  beaver/N: an animal with a flat tail that builds in rivers = ビーバー
  bed/N: the furniture that you sleep on = ベッド
  bedroom/N: a room for sleeping = 寝室
  beef/N: meat from a cow = 牛肉
  beer/N: a drink with alcohol, made from grain = ビール
  behavior/N behaviour/N: the way that someone acts = 行動、ふるまい
  benefit/N: a good result = 利点、利益
  bicycle/N: a machine with two wheels that you ride = 自転車
  bike/N: a bicycle or a motorcycle = 自転車、バイク
  bill/N: a paper that shows how much you must pay = 請求書、勘定 ;; a piece of paper money = 紙幣 @ dollar ;; a plan for a new law = 法案 @ law government pass vote
  bird/N: an animal with wings and feathers = 鳥
  birthday/N: the day of the year on which you were born = 誕生日
  bit/N: a small amount = 少し
  board/N: a flat piece of wood, or a surface to write on = 板、黒板 ;; the people who direct a company = 役員会 @ company meeting director member
  boat/N: a small ship = ボート、船
  body/N: all of a person or an animal, from head to foot = 体
  book/N: written pages, joined together, that you read = 本
  boss/N: the person who tells you what to do at work = 上司
  bottle/N: a tall container for drinks = びん、ボトル
  bottom/N: the lowest part = 底、いちばん下
  bowl/N: a deep, round dish = 茶わん、ボウル
  box/N: a container with straight sides = 箱
  boy/N: a child who will grow up to be a man = 男の子
  branch/N: a part of a tree that grows from the trunk = 枝 ;; one office or shop of a large company = 支店 @ bank office company store open
  bread/N: a food made from flour and baked = パン
  break/N: a short rest from work or study = 休憩 ;; a holiday from school = 休み @ summer winter spring school
  breakfast/N: the first meal of the day = 朝食
  bridge/N: a road or a path over a river = 橋
  brother/N: a boy or man who has the same parents as you = 兄、弟
  budget/N: the money that you plan to spend = 予算
  building/N: a house or other place with walls and a roof = 建物
  bus/N: a large road vehicle that carries many people = バス
  business/N: buying and selling things or services = 商売、仕事 ;; a company = 会社 @ own start run small family
  butter/N: a yellow food made from cream = バター
  cafe/N: a place where you buy drinks and light meals = カフェ、喫茶店
  cake/N: a sweet food made from flour, eggs and sugar = ケーキ
  calendar/N: a list of the days of the year = カレンダー
  call/N: a talk on the phone = 電話
  camera/N: a machine for taking photographs = カメラ
  camp/N camping/N: staying in a tent = キャンプ
  candy/N: a sweet food made from sugar = あめ、菓子
  cap/N: a soft hat with a part that sticks out in front = 帽子
  capital/N: the city where a country's government is = 首都
  car/N: a road vehicle for a few people = 車
  card/N: a small piece of thick paper or plastic = カード ;; one of a set that you use in games = トランプ @ play game
  career/N: the jobs that you do in your life = 職業、経歴
  carrot/N: a long orange vegetable = にんじん
  case/N: an example of something that happens = 場合 ;; a box or a bag to keep something in = ケース @ pencil phone carry glasses
  cash/N: money in coins and notes = 現金
  castle/N: a large, strong old building = 城
  cat/N: a small furry animal that people keep as a pet = 猫
  celebration/N: a happy event for a special day = お祝い
  center/N centre/N: the middle = 中心 ;; a building for an activity = センター @ shopping sport community
  chair/N: a seat for one person = いす
  challenge/N: something new and difficult = 挑戦、課題
  chance/N: a time when you can do something = 機会 ;; how likely something is = 可能性 @ >of rain
  change/N: becoming different = 変化 ;; the money that you get back when you pay, or coins = おつり、小銭 @ keep dollar coin pay money here
  character/N: a person in a story = 登場人物 ;; what kind of person someone is = 性格 @ his her my kind ;; a sign used in writing = 文字 @ chinese kanji write
  charge/N: the money that you pay for a service = 料金 ;; control, in "in charge" = 担当 @ <in
  cheese/N: a solid food made from milk = チーズ
  chess/N: a game for two, played on a board = チェス
  chicken/N: a farm bird, or its meat = にわとり、とり肉
  child/N: a young person, or a son or daughter = 子ども
  childhood/N: the time when you are a child = 子ども時代
  chip/N: a thin piece of fried potato = ポテトチップス、フライドポテト ;; a very small part in a computer = チップ @ computer memory
  chocolate/N: a sweet brown food = チョコレート
  choice/N: choosing, or the thing that you choose = 選択
  cinema/N: a place where you watch films = 映画館
  city/N: a large town = 都市
  class/N: a lesson = 授業 ;; a group of students who learn together = クラス @ classmate student people <my <our
  classmate/N: someone in the same class as you = 同級生
  climate/N: the usual weather of a place = 気候
  clock/N: a machine that shows the time = 時計
  clothes/N: the things that you wear = 服
  cloud/N: a white or grey shape in the sky = 雲
  club/N: a group of people who meet to do something that they enjoy = クラブ、部
  coach/N: someone who trains people in a sport = コーチ ;; a bus for long trips = 長距離バス @ <by travel trip
  coat/N: warm clothing that you wear over other clothes = コート
  coffee/N: a hot brown drink made from beans = コーヒー
  cold/N: a common illness that makes you cough and sneeze = 風邪 @ <a catch have ;; cold weather = 寒さ @ <the
  colleague/N coworker/N: someone that you work with = 同僚
  college/N: a place where you study after high school = 大学
  color/N colour/N: red, blue, green and so on = 色
  community/N: the people who live in one area = 地域社会
  commute/N: the trip between home and work = 通勤
  company/N: a business that makes or sells things = 会社 ;; being with other people = 一緒にいること @ keep enjoy
  competition/N: an event in which people try to win = 大会、競争
  computer/N: a machine that keeps and works with information = コンピューター
  concert/N: music that is played for people to listen to = コンサート
  condition/N: how good or bad something is = 状態 ;; something that must be true first = 条件 @ <one <on
  consequence/N result/N: what happens because of something = 結果
  conversation/N chat/N: a talk between people = 会話
  cook/N: someone who makes meals = 料理人
  cooking/N: making food ready to eat = 料理
  corner/N: the place where two streets or sides meet = 角
  cost/N: the money that you need for something = 費用
  country/N: a land with its own government, such as Japan = 国 ;; the land away from towns = 田舎 @ countryside farm village
  countryside/N: the land away from towns = 田舎
  course/N: a set of lessons = 講座、コース ;; one part of a meal = 一品 @ main meal dinner ;; a place for golf or a race = コース @ golf race
  court/N: a place for games such as tennis = コート @ tennis basketball play ;; the place where a judge decides a case = 裁判所 @ judge law case
  cousin/N: a child of your aunt or uncle = いとこ
  cow/N: a large farm animal that gives milk = 牛
  crane/N: a tall bird with long legs = ツル ;; a tall machine that lifts heavy things = クレーン @ lift build steel construction operator
  culture/N: the way of life and the art of a group of people = 文化
  cup/N: a small container that you drink from = カップ ;; a prize in a sport = 優勝杯 @ world win
  curry/N: a spicy dish with a thick sauce = カレー
  custom/N: something that the people of a place usually do = 習慣
  customer/N: someone who buys something = 客
  dance/N: moving your body to music = 踊り、ダンス
  danger/N: the chance that something bad will happen = 危険
  date/N: a day of the month or the year = 日付 ;; a meeting with someone that you love = デート @ go first girlfriend boyfriend
  daughter/N: someone's child who is a girl or a woman = 娘
  day/N: twenty-four hours = 日 ;; the time when it is light = 昼間 @ during night
  decision/N: a choice that you make after thinking = 決定
  degree/N: a unit for heat or for angles = 度 @ temperature hot cold <CD ;; what you get when you finish university = 学位 @ university college master get
  department/N: one part of a company, a school or a shop = 部、学部、売り場
  design/N: the way that something is planned to look = デザイン
  desk/N: a table that you work at = 机 ;; a place where you ask for help in a hotel or an office = 受付 @ front information help hotel
  dessert/N: sweet food at the end of a meal = デザート
  detail/N: a small fact = 詳細
  diary/N: a book in which you write about each day = 日記
  dictionary/N: a book that explains words = 辞書
  diet/N: the food that you usually eat = 食生活 ;; eating less to lose weight = ダイエット @ <a weight
  difference/N: the way in which things are not the same = 違い
  dinner/N: the main meal, usually in the evening = 夕食
  direction/N: the way that something goes or points = 方向 ;; how to get to a place = 道順 @ ask give
  disadvantage/N: a bad point of something = 欠点
  discount/N: money taken off a price = 割引
  dish/N: food cooked in a certain way = 料理 ;; a plate or a bowl = 皿 @ wash put clean break
  doctor/N: someone whose job is to help sick people = 医者
  dog/N: an animal that barks, and that people keep as a pet = 犬
  donkey/N: an animal like a small horse with long ears = ロバ
  door/N: what you open to go into a room = ドア
  dream/N: something that you hope very much to do = 夢 ;; what you see while you sleep = 夢 @ night sleep bad strange
  dress/N: a piece of clothing with a top and a skirt in one = ワンピース、ドレス
  drink/N: something such as water, tea or juice = 飲み物
  drum/N: a musical instrument that you hit = 太鼓、ドラム
  duck/N: a water bird with short legs = アヒル、カモ
  duty/N: something that you must do = 義務
  ear/N: the part of your body that you hear with = 耳
  economy/N: how a country makes and uses money = 経済
  education/N: teaching and learning = 教育
  effect/N: a change that something causes = 影響、効果
  effort/N: hard work to do something = 努力
  egg/N: a round thing with a shell that a bird lays, often eaten as food = 卵
  elephant/N: a very large grey animal with a long nose = 象
  email/N: a message sent by computer = メール
  emergency/N: a sudden danger that needs quick action = 緊急事態
  employee/N: someone who works for a company = 従業員
  employer/N: a person or a company that gives people work = 雇い主
  end/N: the last part = 終わり ;; the furthest part = 端 @ street road table
  energy/N: the power to be active = 元気 ;; power such as electricity = エネルギー @ save solar nuclear use clean
  engineer/N: someone who plans or builds machines, roads or software = 技術者、エンジニア
  english/N: the language of Britain, the United States and other countries = 英語
  entertainment/N: things that people watch or do for fun = 娯楽
  environment/N: the air, water and land around us = 環境
  evening/N: the time between afternoon and night = 夕方、晩
  event/N: something that happens, or is planned = 出来事、行事
  exam/N: an important test = 試験
  example/N: one thing that shows what others are like = 例
  exercise/N: moving your body to stay healthy = 運動 ;; a piece of work for practice = 練習問題 @ grammar book page question
  experience/N: something that has happened to you, or what you learned from it = 経験
  expert/N: someone who knows a lot about a subject = 専門家
  eye/N: the part of your body that you see with = 目
  face/N: the front of your head = 顔
  fact/N: something that is true = 事実
  factory/N: a building where things are made = 工場
  fall/N: the season between summer and winter = 秋 ;; going down suddenly = 落下、低下 @ price <a
  family/N: parents, children and other relatives = 家族
  fan/N: someone who likes a team, a star or an activity very much = ファン ;; a thing that moves air to cool you = 扇風機、うちわ @ hot electric turn cool air
  farm/N: land for growing food or keeping animals = 農場
  fashion/N: the clothes that are popular at a time = ファッション、流行
  father/N: a man who has a child = 父
  fault/N: being the cause of something bad = 責任、せい
  feeling/N: something that you feel, such as joy or fear = 気持ち
  festival/N: a special time with music, food or dancing = 祭り
  fever/N: a high body temperature = 熱
  field/N: an open piece of land for crops or sport = 野原、畑、競技場 ;; a subject of study or work = 分野 @ study research science
  film/N: a story in moving pictures = 映画
  finger/N: one of the five long parts of your hand = 指
  fire/N: the heat and light of something that burns = 火、火事
  firework/N: a thing that makes coloured lights in the sky = 花火
  fish/N: an animal that lives and swims in water, often eaten as food = 魚
  flat/N: a set of rooms to live in, in a larger building = アパート
  flavor/N flavour/N: how something tastes = 味、風味
  flight/N: a trip in a plane = 飛行機の便
  floor/N: the part of a room that you walk on = 床 ;; one level of a building = 階 @ first second third fourth fifth top ground
  flower/N: the colourful part of a plant = 花
  fly/N: a small insect with wings = ハエ
  food/N: what people and animals eat = 食べ物
  foot/N: the part of your body that you stand on = 足 ;; about 30 centimetres = フィート @ tall long high
  football/N: a game in which two teams try to move a ball to a goal = サッカー、フットボール
  forecast/N: what someone says the weather will be = 予報
  forest/N: a large area of trees = 森
  form/N: a paper with spaces to write in = 用紙 @ fill sign application ;; a kind or a shape = 形、種類 @ >of
  freedom/N: being able to do what you want = 自由
  friday/N: the day after Thursday = 金曜日
  fridge/N refrigerator/N: a machine that keeps food cold = 冷蔵庫
  friend/N: someone that you know well and like = 友達
  friendship/N: being friends = 友情
  front/N: the part that faces forward = 前
  fruit/N: a sweet part of a plant that you can eat, such as an apple = 果物
  fun/N: enjoying yourself = 楽しみ
  furniture/N: things such as tables, chairs and beds = 家具
  future/N: the time that will come = 将来、未来
  game/N: something that you play, with rules = ゲーム ;; a match in a sport = 試合 @ baseball soccer football basketball team win watch
  garden/N: a place by a house where plants grow = 庭
  generation/N: the people of about the same age = 世代
  gift/N: something that you give to someone = 贈り物
  girl/N: a child who will grow up to be a woman = 女の子
  glass/N: a container that you drink from = コップ @ >of <a ;; the hard, clear material in windows = ガラス @ window made break
  glasses/N: what you wear in front of your eyes to see better = 眼鏡 ;; containers that you drink from = コップ @ >of drink water wine
  goal/N: something that you hope to do = 目標 ;; a point in a game such as soccer = ゴール、得点 @ score soccer football team game
  golf/N: a game in which you hit a small ball into holes = ゴルフ
  goodbye/N bye/N: what you say when you leave = さようなら
  government/N: the people who run a country = 政府
  grade/N: a mark for school work = 成績 ;; a year at school = 学年 @ first second third fourth fifth sixth
  grammar/N: the rules of a language = 文法
  grandfather/N: the father of your mother or father = 祖父
  grandmother/N: the mother of your mother or father = 祖母
  grass/N: the low green plant that covers fields = 草、芝生
  ground/N: the surface of the earth = 地面
  group/N: a number of people or things together = グループ、集団
  guest/N: someone who visits your home or stays at a hotel = 客
  guide/N: someone who shows you a place = ガイド
  guitar/N: a musical instrument with six strings = ギター
  gym/N: a place where you exercise indoors = ジム、体育館
  habit/N: something that you often do = 習慣
  hair/N: what grows on your head = 髪
  half/N: one of two equal parts = 半分
  hand/N: the part of your body at the end of your arm = 手 ;; help = 手助け @ give need lend
  hat/N: something that you wear on your head = 帽子
  head/N: the top part of your body = 頭 ;; the leader of a group = 長 @ >of department company
  headache/N: a pain in your head = 頭痛
  health/N: how well your body is = 健康
  heart/N: the part of your body that moves your blood = 心臓 ;; your feelings = 心 @ kind warm break love
  hello/N hi/N: what you say when you meet someone = こんにちは
  help/N: making something easier for someone = 助け
  hike/N hiking/N: a long walk in the country = ハイキング
  hill/N: high land, lower than a mountain = 丘
  history/N: things that happened in the past = 歴史
  hobby/N: something that you enjoy doing in your free time = 趣味
  holiday/N: a time when you do not go to work or school = 休日、休暇
  home/N: the place where you live = 家
  hometown/N: the town where you grew up = 故郷
  homework/N: school work that you do at home = 宿題
  horse/N: a large animal that people ride = 馬
  hospital/N: a place where sick people are cared for = 病院
  hotel/N: a place where you pay to stay the night = ホテル
  hour/N: sixty minutes = 1時間
  house/N: a building that people live in = 家
  husband/N: the man that someone is married to = 夫
  ice/N: frozen water = 氷
  idea/N: a thought or a plan = 考え
  industry/N: the companies that make one kind of thing = 産業
  influence/N: the power to change someone or something = 影響
  information/N: facts about something = 情報
  instrument/N: a thing for making music = 楽器
  interest/N: wanting to know more about something, or a thing that you enjoy = 興味 ;; extra money that a bank pays or asks for = 利子 @ bank rate loan pay
  internet/N: the system that joins computers all over the world = インターネット
  interview/N: a meeting in which someone asks you questions = 面接、インタビュー
  invention/N: a new thing that someone has made = 発明
  island/N: land with water all around = 島
  issue/N: a problem that people talk about = 問題
  jacket/N: a short coat = 上着
  jam/N: a sweet food made from fruit = ジャム ;; many cars that cannot move = 渋滞 @ traffic
  japan/N: a country of islands in East Asia = 日本
  japanese/N: the language or the people of Japan = 日本語、日本人
  jazz/N: a kind of music in which players make up parts as they play = ジャズ
  jeans/N: trousers of strong blue cloth = ジーンズ
  job/N: the work that you do for money = 仕事
  joke/N: something that you say to make people laugh = 冗談
  journey/N: travel from one place to another = 旅
  juice/N: a drink made from fruit = ジュース
  key/N: a piece of metal that opens a lock = 鍵 ;; the most important thing = 秘けつ @ success >to
  kid/N: a child = 子ども
  kind/N: a type or sort = 種類
  kitchen/N: the room where you cook = 台所
  knife/N: a tool for cutting = ナイフ、包丁
  knowledge/N: what you know = 知識
  lady/N: a polite word for a woman = 女性
  lake/N: a large area of water with land all around = 湖
  language/N: the words that the people of a country use = 言語
  law/N: a rule made by a government = 法律
  leader/N: the person who leads a group = 指導者、リーダー
  leaf/N: a flat green part of a plant = 葉
  leg/N: the part of your body that you walk with = 脚
  leisure/N: time when you are not working = 余暇
  lesson/N: a time when a teacher teaches you = 授業、レッスン ;; something that you learn from life = 教訓 @ life important mistake
  letter/N: a written message that you send = 手紙 ;; a sign such as A, B or C = 文字 @ alphabet word capital spell
  level/N: how high or how good something is = レベル、水準
  library/N: a place where you can read or borrow books = 図書館
  life/N: the way that you live, or the time that you are alive = 生活、人生 ;; being alive = 命 @ save lose
  light/N: what comes from the sun or a lamp and lets you see = 光、明かり ;; a signal for cars = 信号 @ traffic red green
  limit/N: the most that is allowed = 限度
  line/N: a long, thin mark = 線 ;; people who wait one behind another = 列 @ wait stand long ;; a railway route = 路線 @ train subway station
  list/N: things written one under another = 一覧、リスト
  lot/N: a large number or amount = たくさん ;; a place for cars = 駐車場 @ <parking
  love/N: a strong feeling of caring for someone = 愛
  luck/N: good or bad things that happen by chance = 運
  lunch/N: the meal in the middle of the day = 昼食
  machine/N: a thing with moving parts that does a job = 機械
  magazine/N: a thin book with news and pictures, sold every week or month = 雑誌
  major/N: the main subject that you study at university = 専攻
  man/N: a boy who has grown up = 男の人
  manager/N: someone who is in charge at work = 管理者、店長
  manga/N: Japanese comics = 漫画
  map/N: a picture that shows where places are = 地図
  market/N: a place where people buy and sell things = 市場
  match/N: a game between two players or teams = 試合 ;; a small stick that makes fire = マッチ @ light fire box candle
  matcha/N: Japanese green tea made from powder = 抹茶
  math/N mathematics/N: the study of numbers = 数学
  matter/N: a subject or a problem = 問題、事柄
  meal/N: breakfast, lunch or dinner = 食事
  meaning/N: what a word or a sign says = 意味
  meat/N: the parts of animals that people eat = 肉
  media/N: television, newspapers and the internet = メディア
  medicine/N: something that you take when you are ill = 薬 ;; the study of illness = 医学 @ study
  meeting/N: a time when people come together to talk = 会議
  member/N: someone who belongs to a group = 一員、メンバー
  memory/N: something that you remember = 思い出 ;; being able to remember = 記憶力 @ poor bad lose
  menu/N: the list of food in a restaurant = メニュー
  message/N: words that you send or leave for someone = メッセージ、伝言
  middle/N: the part between the sides or the ends = 真ん中
  milk/N: a white drink that comes from cows = 牛乳
  mind/N: the part of you that thinks = 心、考え
  minute/N: sixty seconds = 分 ;; a short time = ちょっとの間 @ wait just
  mistake/N: something that you do wrong = 間違い
  moment/N: a very short time = 瞬間、少しの間
  monday/N: the day after Sunday = 月曜日
  money/N: what you use to buy things = お金
  month/N: one of the twelve parts of a year = 月
  mood/N: how you feel at a time = 気分
  moon/N: the large round light in the night sky = 月
  morning/N: the early part of the day = 朝、午前
  mother/N: a woman who has a child = 母
  mountain/N: a very high hill = 山
  mouse/N: a small animal with a long tail = ネズミ ;; the thing that you move by hand to use a computer = マウス @ computer click keyboard wireless laptop
  mouth/N: the part of your face that you eat and speak with = 口
  movie/N: a story in moving pictures = 映画
  museum/N: a place where you can see old or interesting things = 博物館、美術館
  music/N: sounds made by singing or by playing instruments = 音楽
  name/N: the word that someone or something is called = 名前
  nature/N: plants, animals, the land and the sea = 自然
  neighborhood/N neighbourhood/N: the area around your home = 近所
  neighbor/N neighbour/N: someone who lives near you = 近所の人
  news/N: information about what has just happened = ニュース、知らせ
  newspaper/N: large sheets of paper with the news = 新聞
  night/N: the time when it is dark = 夜
  noise/N: a loud or unpleasant sound = 騒音、物音
  noodle/N: a long, thin food made from flour = 麺
  nose/N: the part of your face that you smell with = 鼻
  note/N: a few words that you write down = メモ ;; one sound in music = 音、音符 @ music sing play high
  novel/N: a long written story = 小説
  number/N: a word or a sign such as 1, 2 or 3 = 数、番号
  nurse/N: someone whose job is to care for sick people = 看護師
  nut/N: a hard, dry fruit with a shell = 木の実、ナッツ
  occasion/N: a time when something special happens = 機会、行事
  ocean/N: a very large sea = 海、大洋
  office/N: a place where people work at desks = 事務所、会社
  onion/N: a round vegetable with a strong smell = 玉ねぎ
  opinion/N: what you think about something = 意見
  opportunity/N: a time when you can do something = 機会
  orange/N: a round, sweet fruit with a thick skin = オレンジ
  order/N: asking for food or goods = 注文 ;; the way that things follow one another = 順番 @ <in right wrong ;; telling someone what they must do = 命令 @ give follow obey
  pain/N: the feeling when part of your body hurts = 痛み
  painting/N: a picture made with paint = 絵
  paper/N: the thin material that you write on = 紙 ;; a newspaper = 新聞 @ read morning ;; a piece of writing for a class = レポート、論文 @ research finish class
  parent/N: a mother or a father = 親
  park/N: a place in a town with grass and trees, where people walk and play = 公園
  part/N: one piece of something = 部分 ;; a person that an actor plays = 役 @ play actor
  partner/N: someone that you work, play or live with = 相手、パートナー
  party/N: a time when people meet to eat, drink and have fun = パーティー ;; a group in politics = 政党 @ political vote election government
  passport/N: a small book that you need to go abroad = パスポート
  past/N: the time before now = 過去
  pen/N: a thing for writing with ink = ペン
  people/N: men, women and children = 人々
  person/N: a man, a woman or a child = 人
  personality/N: what kind of person someone is = 性格
  pet/N: an animal that you keep at home = ペット
  phone/N: a machine for talking to someone who is far away = 電話
  photo/N: a picture made with a camera = 写真
  piano/N: a large musical instrument with black and white keys = ピアノ
  picture/N: a drawing or a painting = 絵 ;; a photograph = 写真 @ take camera phone
  piece/N: one part of something = 一切れ、一つ ;; a work of music or art = 曲、作品 @ music piano play art
  pig/N: a farm animal with short legs and a flat nose = 豚
  pizza/N: flat, round bread baked with cheese and tomato = ピザ
  place/N: where something is = 場所 ;; someone's home = 家 @ <my <your <his <her
  plan/N: something that you have decided to do = 計画、予定
  plane/N: a machine that flies and carries people = 飛行機
  plant/N: a living thing with leaves and roots = 植物 ;; a factory = 工場 @ power nuclear factory
  plate/N: a flat dish for food = 皿
  play/N: a story that actors show in a theatre = 劇 ;; what children do for fun = 遊び @ child
  player/N: someone who plays a game, a sport or music = 選手、演奏者
  pleasure/N: a feeling of enjoying something = 喜び
  point/N: an idea, or the most important thing = 点、要点 ;; a unit for the score in a game = 得点 @ score win game <CD
  police/N: the people who catch criminals and keep order = 警察
  pollution/N: harmful things in the air, water or land = 汚染
  pool/N: a place made for swimming = プール
  population/N: the number of people in a place = 人口
  position/N: where something is = 位置 ;; a job = 職 @ apply company job ;; an opinion = 立場 @ >on defend
  pot/N: a deep container for cooking or for a plant = なべ、鉢
  potato/N: a round vegetable that grows under the ground = じゃがいも
  power/N: being able to control or do things = 力 ;; electricity = 電力 @ plant solar nuclear wind cut
  practice/N: doing something again and again to get better = 練習
  present/N: something that you give to someone = プレゼント ;; the time now = 現在 @ <at past future
  pressure/N: the feeling that you must do well = プレッシャー ;; the force of pressing = 圧力 @ blood air water
  price/N: the money that you pay for something = 値段
  privacy/N: being able to keep your life to yourself = プライバシー
  problem/N: something that is difficult or wrong = 問題
  product/N: something that is made to be sold = 製品
  program/N programme/N: a show on television or radio = 番組 ;; instructions for a computer = プログラム @ computer write software ;; a plan of activities or study = 課程、計画 @ exchange study training
  progress/N: getting better or nearer to a goal = 進歩
  project/N: a piece of work that takes time and planning = 企画、プロジェクト
  promise/N: saying that you will surely do something = 約束
  purpose/N: why you do something = 目的
  quality/N: how good something is = 質
  queen/N: a woman who rules a country, or a king's wife = 女王
  question/N: something that you ask = 質問
  rabbit/N: a small animal with long ears = うさぎ
  race/N: a test of who is fastest = 競走、レース ;; a large group of people with the same origin = 人種 @ religion gender people
  rain/N: water that falls from clouds = 雨
  ramen/N: Japanese noodles in soup = ラーメン
  reason/N: why something happens = 理由
  recipe/N: instructions for cooking something = レシピ
  record/N: information that is kept = 記録 ;; a flat, round disc of music = レコード @ music listen play jazz
  relationship/N: how people or things are connected = 関係
  relative/N: a member of your wider family = 親戚
  rent/N: the money that you pay to live in a place = 家賃
  report/N: writing that gives information = 報告、レポート
  research/N: careful study to find new facts = 研究
  reservation/N: a seat or a room that is kept for you = 予約
  responsibility/N: something that it is your job to do = 責任
  rest/N: a time when you relax or sleep = 休み ;; the part that is left = 残り @ >of <the
  restaurant/N: a place where you buy and eat a meal = レストラン
  rice/N: small white or brown grains that you cook and eat = 米、ご飯
  right/N: the side opposite left = 右 @ <the <your turn ;; something that the law lets you do or have = 権利 @ >to human have equal
  ring/N: a circle of metal that you wear on a finger = 指輪
  risk/N: the chance of something bad = 危険、リスク
  river/N: water that flows across the land to the sea = 川
  road/N: a hard way for cars to drive on = 道路
  robot/N: a machine that can do work by itself = ロボット
  rock/N: stone = 岩 ;; loud music with a strong beat = ロック @ music band listen jazz pop concert song
  role/N: the job or the part that someone has = 役割
  room/N: a part of a building with its own walls = 部屋 ;; space for something = 余地、空き @ enough >for <no
  routine/N: the things that you usually do, in order = 日課
  rule/N: something that says what you must or must not do = 規則
  salad/N: a cold dish of vegetables = サラダ
  salary/N: the money that you get each month for your job = 給料
  sale/N: a time when a shop has lower prices = セール ;; selling = 販売 @ <for
  salt/N: a white powder that gives food taste = 塩
  sandwich/N: two pieces of bread with food between them = サンドイッチ
  saturday/N: the day after Friday = 土曜日
  scenery/N: the mountains, rivers and other things that you see in a place = 景色
  schedule/N: a plan of when things will happen = 予定
  school/N: a place where people go to learn = 学校
  science/N: the study of nature by tests = 科学
  score/N: the points in a game or a test = 得点
  screen/N: the flat part of a phone or a television that you look at = 画面
  screw/N: a thin piece of metal that you turn to join things = ねじ
  sea/N: the salt water that covers much of the earth = 海
  seal/N: a sea animal that eats fish = アザラシ ;; an official mark or stamp = 印鑑 @ paper document sign name letter
  season/N: spring, summer, autumn or winter = 季節
  seat/N: a place to sit = 席
  second/N: a very short time; there are sixty in a minute = 秒
  selfie/N: a photograph that you take of yourself = 自撮り
  sense/N: a feeling or an understanding = 感覚 ;; a clear meaning, in "make sense" = 意味 @ make
  sentence/N: a group of words that says or asks something = 文
  series/N: a set of programmes or books = シリーズ
  service/N: help or work that is done for people = サービス
  shape/N: the form of something, such as round or square = 形 ;; how fit you are = 体調 @ <in
  shirt/N: clothing for the top half of your body = シャツ
  shoe/N: what you wear on your foot = 靴
  shopping/N: going to shops to buy things = 買い物
  shop/N store/N: a place where you buy things = 店
  show/N: something that people watch, on television or a stage = 番組、ショー
  shower/N: washing under falling water = シャワー ;; a short fall of rain = にわか雨 @ rain weather afternoon
  shrine/N: a holy place, such as a Shinto one = 神社
  side/N: the left, the right or one face of something = 側、面
  sign/N: a board with words or a picture that tells you something = 標識、看板 ;; something that shows what is happening = しるし @ >of good bad
  sister/N: a girl or woman who has the same parents as you = 姉、妹
  situation/N: what is happening at a time and place = 状況
  size/N: how big something is = 大きさ、サイズ
  skill/N: being able to do something well = 技能
  sky/N: the space above you, where the clouds are = 空
  sleep/N: rest with your eyes closed = 睡眠
  smartphone/N: a mobile phone that works as a small computer = スマートフォン
  smell/N: what you notice with your nose = におい
  smile/N: a happy look with your mouth = 笑顔
  snack/N: a little food between meals = 軽食、おやつ
  snow/N: soft white ice that falls from clouds = 雪
  soccer/N: a game in which two teams kick a ball = サッカー
  society/N: all the people who live together in a country = 社会
  solution/N: the answer to a problem = 解決策
  son/N: someone's child who is a boy or a man = 息子
  song/N: words and music that you sing = 歌
  sound/N: something that you hear = 音
  soup/N: a hot liquid food = スープ
  souvenir/N: something that you buy to remember a place = おみやげ
  space/N: an empty area = 空間、場所 ;; everything beyond the earth = 宇宙 @ travel star rocket planet earth
  sport/N: a game or an activity in which you use your body = スポーツ
  spring/N: the season between winter and summer = 春 ;; a place where water comes out of the ground = 泉、温泉 @ <hot water
  stadium/N: a large place for watching sport = 競技場
  staff/N: the people who work in a place = 職員、スタッフ
  stage/N: the place where actors or musicians perform = 舞台 ;; one step in a long change = 段階 @ early next first last
  stamp/N: a small paper that you stick on a letter to send it = 切手 ;; a mark pressed onto paper = スタンプ @ passport
  star/N: a point of light in the night sky = 星 ;; a famous actor, singer or player = スター @ movie film pop rock famous
  state/N: one part of a country such as the United States = 州 ;; how something is = 状態 @ >of
  station/N: a place where trains or buses stop = 駅
  step/N: one of the things that you do in order = 手順、段階 ;; one move of your foot = 一歩 @ walk foot
  stomach/N: the part of your body where food goes = 胃、おなか
  stop/N: a place where a bus or a train lets people on and off = 停留所
  story/N: a telling of things that happened, true or not = 話、物語
  street/N: a road in a town = 通り
  stress/N: worry that comes from a hard life or too much work = ストレス
  student/N: someone who studies at a school or a university = 学生、生徒
  study/N: learning about a subject = 勉強、研究
  style/N: a way of doing or making something = スタイル、様式
  subject/N: something that you study at school = 科目 ;; what you talk or write about = 話題 @ change talk conversation
  subway/N: a railway under the ground = 地下鉄
  success/N: doing what you hoped to do = 成功
  sugar/N: a sweet white powder = 砂糖
  suggestion/N: an idea for someone to think about = 提案
  suit/N: a jacket with trousers or a skirt of the same cloth = スーツ
  summer/N: the hottest season = 夏
  sun/N: the star that gives us light in the day = 太陽
  sunday/N: the day after Saturday = 日曜日
  supermarket/N: a large shop that sells food = スーパー
  surprise/N: something that you did not expect = 驚き
  sushi/N: a Japanese dish of rice, often with raw fish = すし
  swimming/N: moving through water, as a sport = 水泳
  system/N: parts that work together = 仕組み、制度
  table/N: a piece of furniture with a flat top and legs = テーブル ;; facts set out in rows = 表 @ show figure data page
  talent/N: being naturally good at something = 才能
  task/N: a piece of work = 課題、作業
  taste/N: what you feel in your mouth when you eat = 味 ;; the kind of things that you like = 好み @ >in music
  tax/N: money that people pay to the government = 税金
  taxi/N: a car with a driver that you pay = タクシー
  tea/N: a hot drink made from leaves = お茶
  teacher/N: someone whose job is to help people learn = 先生
  team/N: people who play or work together = チーム
  technology/N: machines and methods that come from science = 科学技術
  television/N tv/N: a machine on which you watch programmes = テレビ
  temperature/N: how hot or cold something is = 温度、気温
  temple/N: a building where people pray = 寺
  tennis/N: a game in which you hit a ball over a net = テニス
  term/N: one part of the school year = 学期 ;; a length of time = 期間 @ <long <short ;; a special word = 用語 @ technical word mean
  test/N: questions that show how much you know = テスト ;; a check by a doctor or a scientist = 検査 @ blood doctor hospital eye
  theater/N theatre/N: a place where you watch plays or films = 劇場
  thing/N: an object, an action or an idea that you do not name = もの、こと
  thursday/N: the day after Wednesday = 木曜日
  ticket/N: a paper or a card that shows that you have paid to travel or to go in = 切符、チケット
  tie/N: a long piece of cloth worn around the neck = ネクタイ ;; a link between people = つながり @ family close strong ;; an equal score = 引き分け @ game match
  time/N: what you count in minutes, hours and days = 時間 ;; one occasion when something happens = 回、とき @ <first <last <next <every <many <CD <a >when
  tip/N: a piece of useful advice = こつ ;; extra money for good service = チップ @ leave waiter pay restaurant
  tomato/N: a soft red fruit, eaten as a vegetable = トマト
  tool/N: a thing that you use to do a job = 道具
  tooth/N: one of the hard white things in your mouth = 歯
  top/N: the highest part = いちばん上、頂上
  topic/N: what you talk or write about = 話題
  tour/N: a trip to see several places = 旅行、見学
  tourist/N: someone who visits a place for fun = 観光客
  town/N: a place with many houses and shops, smaller than a city = 町
  toy/N: a thing for a child to play with = おもちゃ
  tradition/N: something that people have done for a very long time = 伝統
  traffic/N: the cars on a road = 交通
  train/N: a line of cars that runs on rails = 電車、列車
  transportation/N transport/N: buses, trains and other ways to travel = 交通機関
  trash/N garbage/N: things that you throw away = ごみ
  travel/N: going to places that are far away = 旅行
  tree/N: a tall plant with a trunk and branches = 木
  trip/N: a journey to a place and back = 旅行
  trouble/N: problems = 困ったこと
  trust/N: believing that someone is good and honest = 信頼
  tuesday/N: the day after Monday = 火曜日
  turn/N: the time when you can or must do something = 順番 ;; a change of direction = 曲がること @ left right
  type/N: a kind or sort = 種類
  umbrella/N: a thing that you hold up to keep off the rain = 傘
  uncle/N: the brother of your mother or father = おじ
  uniform/N: the clothes that everyone at a school or a job wears = 制服
  university/N: a place where you study for a degree = 大学
  vacation/N: a time when you do not go to work or school = 休暇
  value/N: how much something is worth = 価値 ;; what you believe is important = 価値観 @ family traditional share
  vegetable/N: a plant that you eat, such as a carrot = 野菜
  video/N: moving pictures that are recorded = 動画
  view/N: what you can see from a place = 眺め ;; what you think = 意見 @ point opinion >on <my <your
  village/N: a very small town = 村
  visitor/N: someone who comes to see a place or a person = 訪問者
  voice/N: the sound that you make when you speak = 声
  volunteer/N: someone who helps without pay = ボランティア
  walk/N: a trip on foot, often for fun = 散歩
  wall/N: one side of a room or a building = 壁
  wallet/N: a small case for money = 財布
  watch/N: a small clock that you wear = 腕時計
  water/N: the clear liquid in rain and rivers = 水
  wave/N: a raised line of moving water = 波
  way/N: how you do something = 方法 ;; the road to a place = 道 @ home station lose tell show <this
  weather/N: the sun, rain, wind and heat at a place and time = 天気
  website/N: a set of pages on the internet = ウェブサイト
  wedding/N: the event at which two people marry = 結婚式
  wednesday/N: the day after Tuesday = 水曜日
  week/N: seven days = 週
  weekend/N: Saturday and Sunday = 週末
  weight/N: how heavy something is = 重さ、体重
  wife/N: the woman that someone is married to = 妻
  wind/N: air that moves = 風
  window/N: an opening with glass in a wall = 窓
  wine/N: a drink with alcohol, made from grapes = ワイン
  winter/N: the coldest season = 冬
  woman/N: a girl who has grown up = 女の人
  word/N: a unit of language that has a meaning = 単語、言葉
  work/N: a job, or the things that you must do = 仕事 ;; a book, a picture or a piece of music = 作品 @ art artist famous museum
  worker/N: someone who does a job = 労働者
  world/N: the earth and all its people = 世界
  writer/N author/N: someone who writes books = 作家
  year/N: twelve months = 年
  zoo/N: a place where people go to see animals = 動物園
  accept/V: to say yes to something = 受け入れる
  add/V: to put something with another thing = 加える
  admire/V: to think that someone or something is very good = 感心する、尊敬する
  admit/V: to agree that something bad is true = 認める
  affect/V influence/V: to cause a change in = 影響する
  agree/V: to think the same as someone = 賛成する
  allow/V: to let someone do something = 許す
  answer/V: to say or write something after a question = 答える ;; to pick up the phone = 電話に出る @ phone
  apologize/V apologise/V: to say sorry = 謝る
  appear/V: to start to be seen = 現れる ;; to seem = 〜のようだ @ >to
  apply/V: to ask for a job or a place = 申し込む ;; to be true of someone or something = 当てはまる @ rule law
  appreciate/V: to be thankful for = 感謝する ;; to see how good something is = よさがわかる @ art music beauty
  argue/V: to talk angrily = 言い争う ;; to give reasons for an opinion = 主張する @ >that
  arrange/V organize/V organise/V: to plan something, or put things in order = 手配する、整理する
  arrive/V: to reach a place = 着く
  ask/V: to put a question = 尋ねる ;; to say that you want something = 頼む @ >for help
  attend/V: to go to a class or an event = 出席する
  avoid/V: to keep away from = 避ける
  bake/V: to cook in an oven = 焼く
  ban/V: to say that something is not allowed = 禁止する
  become/V: to start to be = 〜になる
  begin/V start/V: to do the first part of something = 始める、始まる
  behave/V: to act in a certain way = ふるまう
  believe/V: to think that something is true = 信じる
  belong/V: to be someone's, or be a member = 属する
  book/V: to arrange to have a seat or a room later = 予約する
  borrow/V: to take something that you will give back = 借りる
  break/V: to make something go into pieces or stop working = 壊す、壊れる ;; to hurt a bone = 骨折する @ leg arm bone finger ;; to not keep a rule or a promise = 破る @ rule law promise record
  bring/V: to take something with you to a place = 持ってくる
  build/V: to make something, such as a house = 建てる、作る
  buy/V: to get something by paying money = 買う
  call/V: to talk to someone by phone = 電話する ;; to give a name to = 〜と呼ぶ @ name <is <are <it's what
  camp/V: to sleep in a tent = キャンプする
  cancel/V: to say that a plan will not happen = 取り消す
  care/V: to feel that something is important = 気にかける ;; to look after = 世話をする @ >for
  carry/V: to hold something and take it with you = 運ぶ
  catch/V: to take hold of something that is moving = 捕まえる ;; to get on a bus or a train in time = 間に合う @ bus train plane flight ;; to get an illness = (病気に)かかる @ cold flu ;; to hear what someone says = 聞き取る @ sorry name say didn't
  cause/V: to make something happen = 引き起こす
  celebrate/V: to do something nice for a special day = 祝う
  change/V: to become or make different = 変わる、変える ;; to get off one train or bus and onto another = 乗り換える @ train bus station ;; to put on other clothes = 着替える @ clothes
  charge/V: to ask money for = 請求する ;; to fill with electricity = 充電する @ phone battery
  chat/V: to talk in a friendly way = おしゃべりする
  check/V: to look to see that something is right = 確認する
  choose/V: to decide which one you want = 選ぶ
  clean/V: to take the dirt away = 掃除する
  climb/V: to go up = 登る
  close/V: to shut = 閉める、閉まる
  collect/V: to bring things together and keep them = 集める
  come/V: to move to where the speaker is = 来る ;; to have as your home town or country = 〜の出身である @ >from
  commute/V: to travel between home and work or school = 通勤する、通学する
  compare/V: to see how things are the same or different = 比べる
  compete/V: to try to win = 競う
  complain/V: to say that you are not happy with something = 文句を言う
  concentrate/V focus/V: to give all your attention = 集中する
  consider/V: to think about carefully = よく考える
  continue/V: to go on = 続ける、続く
  cook/V: to make food ready to eat = 料理する
  cost/V: to have as its price = (費用が)かかる
  create/V: to make something new = 作り出す
  cross/V: to go from one side to the other = 渡る
  cry/V: to have tears come from your eyes = 泣く
  cut/V: to divide with a knife or scissors = 切る ;; to make less = 減らす @ cost price tax
  dance/V: to move your body to music = 踊る
  deal/V: to do what is needed, in "deal with" = 対処する
  decide/V: to choose after thinking = 決める
  decorate/V: to make something look nice = 飾る
  depend/V: to change with something else = 〜しだいである ;; to need help from = 頼る @ parent people friend
  describe/V: to say what something is like = 説明する、描写する
  deserve/V: to have earned something = 〜に値する
  design/V: to plan how something will look = 設計する
  develop/V: to grow, or make something new = 発展する、開発する
  die/V: to stop living = 死ぬ
  differ/V: to not be the same = 異なる
  disagree/V: to not think the same = 反対する
  disappear/V: to go where it cannot be seen = 消える
  discover/V: to find something new = 発見する
  discuss/V: to talk about = 話し合う
  dislike/V: to not like = 嫌う
  draw/V: to make a picture with a pen or a pencil = 描く
  drink/V: to take water or another liquid into your mouth = 飲む
  drive/V: to make a car go = 運転する
  drop/V: to let something fall = 落とす ;; to become lower = 下がる @ price temperature
  earn/V: to get money for work = 稼ぐ
  eat/V: to take food into your mouth = 食べる
  encourage/V: to give someone the wish to try = 励ます
  end/V: to stop or finish = 終わる
  enjoy/V: to like doing something = 楽しむ
  enter/V: to go in = 入る
  exercise/V: to move your body to stay healthy = 運動する
  expect/V: to think that something will happen = 予想する、期待する
  experience/V: to have something happen to you = 経験する
  explain/V: to make something easy to understand = 説明する
  fail/V: to not pass, or not be able to do something = 失敗する、落ちる
  fall/V: to go down suddenly = 落ちる、転ぶ ;; to start to be, as in "fall asleep" = 〜になる @ asleep love ill sick
  feed/V: to give food to = えさをやる、食べさせる
  feel/V: to have a feeling = 感じる
  fill/V: to make full = 満たす ;; to write in a form = 記入する @ form
  find/V: to see or get something that you were looking for = 見つける ;; to think that something is so = 〜だと思う @ difficult hard easy interesting useful boring
  finish/V: to come to the end of something = 終える、終わる
  fish/V: to try to catch fish = 釣りをする
  fit/V: to be the right size = 合う
  fix/V: to make something work again = 直す
  fly/V: to move through the air = 飛ぶ ;; to go by plane = 飛行機で行く @ >to plane airport
  follow/V: to go after someone = ついて行く ;; to do what a rule or a person says = 従う @ rule advice instruction recipe ;; to keep up with news about = 追う、フォローする @ news team sport online
  forget/V: to not remember = 忘れる
  gain/V: to get more of something = 得る
  get/V: to receive or buy = 手に入れる ;; to become = 〜になる @ >JJ >JJR >VBN angry tired married better ;; to arrive = 着く @ >to >home >there >here ;; to understand = わかる @ joke don't
  give/V: to let someone have something = あげる、与える
  go/V: to move to another place = 行く ;; to happen in some way = (物事が)進む @ how well wrong
  graduate/V: to finish school or university = 卒業する
  grow/V: to become bigger = 育つ、増える ;; to look after plants = 育てる @ vegetable flower plant tomato rice garden
  guess/V: to answer without being sure = 推測する ;; to think = 〜だと思う @ <i
  hang/V: to put something up, as on a wall = 掛ける
  happen/V: to take place = 起こる
  hate/V: to dislike very much = ひどく嫌う
  hear/V: to notice a sound = 聞こえる ;; to be told = 聞く @ >that >about >of sorry glad
  help/V: to make something easier for someone = 手伝う、助ける
  hide/V: to put or be where no one can see = 隠す、隠れる
  hike/V: to take a long walk in the country = ハイキングをする
  hit/V: to touch with force = 打つ、ぶつかる
  hold/V: to have in your hand or arms = 持つ ;; to have a meeting or an event = 開催する @ meeting party festival event
  hope/V: to want something to happen = 望む
  hurry/V: to go or do quickly = 急ぐ
  hurt/V: to give or feel pain = 痛む、傷つける
  imagine/V: to make a picture in your mind = 想像する
  improve/V: to get or make better = 上達する、改善する
  include/V: to have as a part = 含む
  increase/V: to become or make more = 増える、増やす
  intend/V: to plan to = 〜するつもりである
  introduce/V: to tell people each other's names, or show something new = 紹介する
  invent/V: to make something for the first time = 発明する
  invite/V: to ask someone to come = 招待する
  jog/V: to run slowly for exercise = ジョギングする
  join/V: to become a member, or do something with others = 参加する
  judge/V: to decide how good something is = 判断する
  jump/V: to push yourself into the air = 跳ぶ
  keep/V: to have something and not give it away = 取っておく ;; to go on doing or being = 〜し続ける @ >VBG >JJ ;; to have an animal = 飼う @ pet dog cat
  know/V: to have something in your mind because you have learned it = 知っている
  last/V: to go on for a time = 続く
  laugh/V: to make the sound that shows something is funny = 笑う
  lead/V: to go first, or be in charge = 導く ;; to cause = 〜につながる @ >to
  learn/V: to get to know, or become able to do = 学ぶ、覚える
  leave/V: to go away from a place = 去る、出発する ;; to not take something with you = 置いていく、置き忘れる @ bag umbrella phone key wallet message
  lend/V: to let someone use something for a time = 貸す
  let/V: to allow = 〜させる
  lie/V: to be flat on a bed or the ground = 横になる @ >down >on >in ;; to say what is not true = うそをつく @ >to >about
  like/V: to enjoy something, or to think that it is nice = 好きである ;; to want, in "would like" = 〜が欲しい、〜したい @ would i'd
  listen/V: to pay attention to a sound = 聞く
  live/V: to have your home in a place = 住む ;; to be alive = 生きる @ without die longer
  look/V: to turn your eyes to something = 見る ;; to seem = 〜に見える @ >JJ >like
  lose/V: to not have something any more = なくす ;; to not win = 負ける @ game match team race ;; to have less = 減らす @ weight
  love/V: to like very much = 大好きである、愛する
  make/V: to create or prepare something = 作る ;; to cause to be or to do = 〜にする、〜させる @ >me >you >him >her >us >them feel happy ;; to do, as in "make a mistake" = する @ mistake decision call choice
  manage/V: to be in charge of = 管理する ;; to do something difficult = なんとか〜する @ >to
  marry/V: to become someone's husband or wife = 結婚する
  matter/V: to be important = 重要である
  mean/V: to have as its meaning = 意味する
  meet/V: to come together with someone = 会う
  mention/V: to say a little about = 言及する、話に出す
  mind/V: to be unhappy about something = 気にする、いやがる
  miss/V: to feel sad because someone or something is not there = 恋しく思う ;; to be too late for, or not go to = 乗り遅れる、逃す @ bus train flight plane class chance meeting
  move/V: to change place = 動く、動かす ;; to go to live in another place = 引っ越す @ >to >here house city apartment ago ;; to make someone feel strongly = 感動させる @ story movie film deeply
  need/V: to have to have = 必要とする
  notice/V: to see or become aware of = 気づく
  offer/V: to say that you will give or do something = 申し出る
  open/V: to make something not closed = 開ける、開く
  order/V: to ask for food or goods = 注文する
  own/V: to have as yours = 所有する
  pack/V: to put things in a bag = 荷造りする
  paint/V: to make a picture, or put colour on something = 描く、塗る
  park/V: to leave a car somewhere = 駐車する
  pass/V: to do well enough in a test = 合格する @ exam test interview ;; to go by = 通り過ぎる、過ぎる @ time >by ;; to hand to someone = 渡す @ >me salt ball
  pay/V: to give money for something = 払う
  persuade/V convince/V: to make someone agree = 説得する
  pick/V: to choose = 選ぶ ;; to take fruit or flowers from a plant = 摘む @ flower apple strawberry fruit
  plan/V: to decide what you will do = 計画する
  play/V: to take part in a game or a sport = (競技を)する ;; to make music = 演奏する @ piano guitar violin music instrument drum song flute band ;; to have fun, as children do = 遊ぶ @ >with >outside child kid
  practice/V practise/V: to do something again and again to get better = 練習する
  prefer/V: to like one thing more than another = 〜のほうが好きである
  prepare/V: to get ready = 準備する
  prevent/V: to stop something from happening = 防ぐ
  produce/V: to make or grow = 生産する
  promise/V: to say that you will surely do something = 約束する
  protect/V: to keep safe = 守る
  provide/V: to give what is needed = 提供する
  pull/V: to move something towards you = 引く
  push/V: to move something away from you = 押す
  put/V: to move something to a place = 置く、入れる
  quit/V: to stop doing something = やめる
  rain/V: to fall as water from clouds = 雨が降る
  raise/V: to lift, or make higher = 上げる ;; to look after a child or an animal = 育てる @ child kid family animal
  reach/V: to get to = 着く、届く
  read/V: to look at words and understand them = 読む
  realize/V realise/V: to come to understand = 気づく
  receive/V: to get something that is given = 受け取る
  recommend/V: to say that something is good to try = 勧める
  reduce/V: to make less = 減らす
  regret/V: to be sorry about what you did = 後悔する
  relax/V: to rest and feel calm = くつろぐ
  rely/V: to need and trust = 頼る
  remember/V: to keep in your mind, or bring back to it = 覚えている、思い出す
  remind/V: to make someone remember = 思い出させる
  rent/V: to pay to use something for a time = 借りる
  repair/V: to make something work again = 修理する
  repeat/V: to say or do again = 繰り返す
  replace/V: to take the place of = 取って代わる、取り替える
  require/V: to need = 必要とする
  rest/V: to stop working and relax = 休む
  retire/V: to stop working because of your age = 退職する
  return/V: to go or come back = 戻る ;; to give back = 返す @ book money library
  ride/V: to travel on a bicycle, a horse or a train = 乗る
  rise/V: to go up = 上がる
  run/V: to move fast on your feet = 走る ;; to be in charge of a business = 経営する @ business company shop restaurant store hotel cafe ;; to work, or to go at set times = 動く、運行する @ bus train machine computer
  save/V: to keep money or time for later = 貯める、節約する @ money time energy ;; to make safe from danger = 救う @ life people animal ;; to keep on a computer = 保存する @ file photo computer
  say/V: to speak words = 言う
  search/V: to look for = 探す
  see/V: to notice with your eyes = 見る、見える ;; to meet or visit = 会う @ friend doctor >you family ;; to understand = わかる @ mean why >.
  seem/V: to look or feel as if it is so = 〜のようだ
  sell/V: to give something for money = 売る
  send/V: to make something go to someone = 送る
  serve/V: to give food or drink to someone = (食事を)出す
  set/V: to put or fix something = 置く、設定する ;; to go down, as the sun does = 沈む @ sun
  share/V: to have or use something with others = 分け合う、共有する
  shop/V: to buy things in shops = 買い物をする
  show/V: to let someone see = 見せる
  sing/V: to make music with your voice = 歌う
  sit/V: to rest on a chair or the ground = 座る
  ski/V: to move over snow on two long boards = スキーをする
  skip/V: to not do something that you usually do = 抜く、飛ばす
  sleep/V: to rest with your eyes closed = 眠る
  smell/V: to have or notice a smell = においがする、かぐ
  smile/V: to look happy with your mouth = ほほえむ
  snow/V: to fall as snow = 雪が降る
  solve/V: to find the answer to a problem = 解決する
  sound/V: to seem, from what you hear = 〜のように聞こえる
  speak/V: to say words, or use a language = 話す
  spend/V: to use time = 過ごす ;; to use money = (お金を)使う @ money dollar yen much
  stand/V: to be on your feet = 立つ ;; to bear, in "can't stand" = 我慢する @ can't cannot
  stay/V: to be in a place and not leave = とどまる、泊まる ;; to go on being = 〜のままでいる @ >JJ
  steal/V: to take what is not yours = 盗む
  stop/V: to not move or do something any more = 止まる、やめる
  study/V: to spend time learning about a subject = 勉強する
  succeed/V: to do what you hoped to do = 成功する
  suggest/V: to give an idea for someone to think about = 提案する
  suit/V: to be right for, or look good on = 合う、似合う
  support/V: to help, or agree with = 支える、支持する ;; to want a team to win = 応援する @ team
  suppose/V: to think or imagine that something is so = 〜だと思う、仮定する
  surf/V: to ride waves on a board = サーフィンをする
  surprise/V: to do what someone did not expect = 驚かせる
  survive/V: to go on living = 生き残る
  swim/V: to move through water = 泳ぐ
  take/V: to get hold of something, or carry it with you = 取る、持っていく ;; to need an amount of time = (時間が)かかる @ minute hour long year <it ;; to go by bus, train or taxi = 乗る @ bus train taxi subway plane ;; to make a photograph = 撮る @ picture photo ;; to have a class or a test = 受ける @ class test exam lesson course ;; to have a rest, a walk or a bath = (休憩などを)とる、する @ break rest walk bath shower nap trip ;; to swallow medicine = (薬を)飲む @ medicine pill
  talk/V: to say things to someone = 話す
  taste/V: to have a flavour = 〜の味がする
  teach/V: to help someone learn = 教える
  tell/V: to say something to someone = 伝える、話す
  tend/V: to often do something = 〜しがちである
  thank/V: to tell someone that you are glad of what they did = 感謝する
  think/V: to have an idea or an opinion = 思う、考える
  throw/V: to send through the air with your hand = 投げる
  touch/V: to put your hand on = 触る
  train/V: to practise, or to teach a skill = 訓練する
  translate/V: to put into another language = 翻訳する
  travel/V: to go to places that are far away = 旅行する
  treat/V: to act in some way towards = 扱う ;; to give medical care = 治療する @ doctor patient hospital ;; to pay for someone = おごる @ lunch dinner
  trust/V: to believe that someone is good and honest = 信頼する
  try/V: to do something to see if you can, or if you like it = 試す ;; to work to do something = 〜しようとする @ >to hard best
  turn/V: to go in a new direction, or move round = 曲がる、回す ;; to become = 〜になる @ >JJ >CD >into
  understand/V: to know what something means = 理解する
  use/V: to do something with a thing = 使う
  visit/V: to go to see a person or a place = 訪れる
  vote/V: to choose in an election = 投票する
  wait/V: to stay until something happens = 待つ
  wake/V: to stop sleeping = 目が覚める
  walk/V: to move on your feet = 歩く ;; to take a dog out = 散歩させる @ dog
  want/V: to wish to have or do = 欲しい、〜したい
  wash/V: to clean with water = 洗う
  waste/V: to use badly = むだにする
  watch/V: to look at something for some time = 見る
  wear/V: to have clothes on your body = 着ている、身につけている
  welcome/V: to greet someone who arrives = 歓迎する
  win/V: to be the best in a game = 勝つ
  wish/V: to want something that may not be possible = 願う
  wonder/V: to want to know = 〜かなと思う
  work/V: to do a job = 働く ;; to go or run as it should = 動く、うまくいく @ <it machine computer phone doesn't plan
  worry/V: to keep thinking that something bad may happen = 心配する
  write/V: to put words on paper or a screen = 書く
  female/J: of women or girls = 女性の、雌の
  male/J: of men or boys = 男性の、雄の
  generous/J: happy to give and share = 気前のよい
  sour/J: tasting like a lemon = すっぱい
  able/J: having the skill or the chance to do something = 〜できる
  active/J: doing a lot = 活動的な
  afraid/J: feeling fear = 怖がって ;; sorry to say = 残念ながら @ >that >i >we >not >it
  amazing/J awesome/J fantastic/J excellent/J: very, very good = すばらしい
  angry/J: feeling that you want to shout at someone = 怒っている
  asleep/J: sleeping = 眠っている
  available/J: there for you to use, or free to meet = 利用できる、都合がつく
  bad/J: not good = 悪い
  beautiful/J: very nice to look at or listen to = 美しい
  best/J: better than all others = いちばん良い
  better/J: more good = より良い ;; well again after being ill = (体調が)よくなった @ feel
  big/J large/J: not small = 大きい
  black/J: having the darkest colour = 黒い
  blue/J: having the colour of a clear sky = 青い
  bored/J: tired because nothing is interesting = 退屈している
  boring/J: not interesting = 退屈な
  brave/J: not afraid of danger = 勇敢な
  bright/J: full of light = 明るい ;; clever = 頭のいい @ student child idea
  brown/J: having the colour of wood or coffee = 茶色の
  busy/J: having a lot to do = 忙しい ;; full of people or cars = にぎやかな、混んでいる @ street city station road place town
  calm/J: quiet and not worried = 落ち着いた
  careful/J: trying not to make a mistake = 注意深い
  certain/J: sure = 確かな ;; one that is not named = ある @ >NN >NNS
  cheap/J: costing little money = 安い
  clean/J: not dirty = きれいな
  clear/J: easy to understand or see = はっきりした ;; with no clouds = 晴れた @ sky day weather
  close/J: near = 近い ;; knowing and liking each other well = 親しい @ friend family
  cloudy/J: with many clouds = 曇った
  cold/J: not warm = 寒い、冷たい
  comfortable/J: nice to wear, sit on or be in = 快適な
  common/J: happening or found often = よくある ;; shared = 共通の @ <in interest
  confident/J: sure that you can do something = 自信がある
  convenient/J: easy to use or get to = 便利な
  cool/J: a little cold = 涼しい @ weather air day water evening ;; very good, or stylish = かっこいい @ that that's sound look really
  correct/J: with no mistakes = 正しい
  crowded/J: full of people = 混んでいる
  curious/J: wanting to know = 好奇心が強い
  cute/J: pretty and easy to love = かわいい
  daily/J everyday/J: happening every day = 毎日の、日常の
  dangerous/J: able to hurt you = 危険な
  dark/J: with little light = 暗い
  deep/J: going far down = 深い
  delicious/J: very good to eat = おいしい
  different/J: not the same = 違う
  difficult/J: not easy = 難しい
  dirty/J: not clean = 汚い
  disappointed/J: sad because it was not as good as you hoped = がっかりした
  dry/J: not wet = 乾いた
  early/J: before the usual time = 早い
  easy/J: not difficult = 簡単な
  embarrassed/J embarrassing/J: shy or ashamed in front of others, or making you so = 恥ずかしい
  empty/J: with nothing inside = 空の
  enough/J: as much as you need = 十分な
  essential/J necessary/J: needed = 必要な
  excited/J: very happy about something that will happen = わくわくしている
  exciting/J: making you feel happy and full of energy = わくわくさせる
  expensive/J: costing a lot of money = 高価な
  extra/J: more than usual = 余分の、追加の
  fair/J: treating everyone in the same way = 公平な
  famous/J: known by many people = 有名な
  far/J: a long way away = 遠い
  fast/J quick/J: moving or happening in a short time = 速い
  favorite/J favourite/J: liked the most = いちばん好きな
  final/J: last = 最後の
  fine/J: well, or good enough = 元気な、結構な ;; sunny = 晴れた @ weather day
  first/J: before all others = 最初の
  foreign/J: from another country = 外国の
  free/J: not busy = ひまな ;; costing nothing = 無料の @ ticket breakfast drink pay <for wifi ;; able to do what you want = 自由な @ feel country speech
  fresh/J: just made or picked = 新鮮な
  friendly/J: kind and nice to others = 親しみやすい
  full/J: with no more space = いっぱいの ;; having eaten enough = 満腹の @ i'm eat
  fun/J: making you enjoy yourself = 楽しい
  funny/J: making you laugh = おもしろい ;; strange = 変な @ smell feel noise
  gay/J: loving people of the same gender = 同性愛の、ゲイの
  glad/J: pleased = うれしい
  good/J: nice, right or of high quality = 良い ;; able to do something well = 上手な @ >at
  great/J: very good = すばらしい ;; very large or important = 大きな、偉大な @ deal number
  green/J: having the colour of grass = 緑の
  happy/J: feeling joy = うれしい、幸せな
  hard/J: difficult = 難しい、大変な ;; not soft = かたい @ bed chair bread stone floor soft
  healthy/J: well, or good for your body = 健康な、健康に良い
  heavy/J: weighing a lot = 重い ;; more than usual = 激しい @ rain snow traffic
  high/J: far above the ground, or more than usual = 高い
  honest/J: telling the truth = 正直な
  hot/J: very warm = 暑い、熱い ;; spicy = 辛い @ curry spicy pepper sauce
  huge/J: very big = 巨大な
  hungry/J: wanting to eat = 空腹の
  ideal/J perfect/J: as good as it can be = 理想的な、完ぺきな
  important/J: mattering a lot = 重要な、大切な
  impossible/J: not able to happen = 不可能な
  independent/J: not needing help from others = 自立した
  interested/J: wanting to know more = 興味がある
  interesting/J: making you want to know more = おもしろい、興味深い
  international/J global/J: of many countries = 国際的な
  japanese/J: of Japan = 日本の
  kind/J: nice and helpful to others = 親切な
  last/J: the most recent = この前の ;; after all others = 最後の @ <the
  late/J: after the right or usual time = 遅い、遅れた
  lazy/J: not wanting to work = 怠けた
  left/J: on the side opposite right = 左の
  light/J: not heavy = 軽い ;; pale, or bright = 薄い、明るい @ blue green color colour room
  like/J: similar to; in the same way as = 〜のような
  likely/J: probably going to happen = ありそうな
  little/J: small = 小さい ;; not much = 少しの @ <a time money
  local/J: of the area where you are = 地元の
  lonely/J: sad because you are alone = さびしい
  long/J: not short = 長い
  lost/J: not knowing where you are, or not able to be found = 道に迷った、なくした
  loud/J: making a lot of sound = (音が)大きい
  lovely/J pleasant/J: very nice = すてきな、気持ちのよい
  low/J: not high = 低い
  lucky/J: having good things happen by chance = 運がいい
  main/J: most important = 主な
  married/J: having a husband or a wife = 結婚している
  memorable/J: easy to remember because it was special = 思い出に残る
  modern/J: of the present time = 現代の
  narrow/J: not wide = 狭い
  national/J: of a whole country = 国の
  natural/J: not made by people, or normal = 自然の、当然の
  near/J: not far = 近い
  nervous/J: worried about what will happen = 緊張している
  new/J: not old, or not known before = 新しい
  next/J: coming just after this one = 次の ;; beside = 隣の @ >to door
  nice/J: pleasant or kind = すてきな、親切な
  noisy/J: full of noise = うるさい
  normal/J ordinary/J usual/J typical/J: as it is most of the time = ふつうの、いつもの
  old/J: having lived or been there for a long time = 年をとった、古い ;; of an age = 〜歳の @ <year <how
  online/J: on the internet = オンラインの
  open/J: not closed = 開いている
  own/J: belonging to you and no one else = 自分の
  particular/J: this one and no other = 特定の
  patient/J: able to wait calmly = 我慢強い
  personal/J private/J: about one person, and not for everyone = 個人的な
  polite/J: having good manners = 礼儀正しい
  poor/J: having little money = 貧しい ;; not good = 下手な、悪い @ >at quality health ;; making you feel sorry = かわいそうな @ thing >you
  popular/J: liked by many people = 人気のある
  possible/J: able to happen = 可能な
  pretty/J: nice to look at = かわいい、きれいな
  professional/J: doing something as a job = プロの
  proud/J: pleased with what you or someone did = 誇りに思う
  public/J: for everyone = 公共の
  quiet/J: with little noise = 静かな
  rainy/J: with a lot of rain = 雨の
  rare/J unusual/J: not often seen = 珍しい
  ready/J: able to start = 準備ができた
  real/J: true, and not imagined = 本当の
  recent/J: from a short time ago = 最近の
  red/J: having the colour of a tomato = 赤い
  relaxed/J relaxing/J: calm and not worried, or making you so = くつろいだ、くつろげる
  rich/J: having a lot of money = 金持ちの
  right/J: correct = 正しい ;; on the side opposite left = 右の @ hand side arm leg foot
  rude/J: not polite = 失礼な
  rural/J: of the countryside = 田舎の
  sad/J: not happy = 悲しい
  safe/J: not in danger, or not dangerous = 安全な
  same/J: not different = 同じ
  scared/J: feeling fear = 怖がっている
  scary/J: making you afraid = 怖い
  second/J: next after the first = 2番目の
  serious/J: very bad, or not joking = 深刻な、まじめな
  short/J: not long = 短い ;; not tall = 背が低い @ he she man woman boy girl
  shy/J: nervous with other people = 内気な
  sick/J ill/J: not well = 病気の
  similar/J: almost the same = 似ている
  simple/J: easy, or plain = 簡単な、質素な
  single/J: only one = たった一つの ;; not married = 独身の @ i'm married he she
  sleepy/J: wanting to sleep = 眠い
  slow/J: not fast = 遅い
  small/J: not big = 小さい
  smart/J clever/J intelligent/J: quick to learn and think = 頭がいい
  social/J: about people and how they live together = 社会の、社交の
  soft/J: not hard = やわらかい
  sorry/J: feeling bad about what you did = すまなく思って ;; sad for someone = 気の毒に思って @ hear
  special/J: different from the usual, and often better = 特別な
  spicy/J: having a strong, hot taste = 辛い
  straight/J: not bending = まっすぐな
  strange/J: not usual = 奇妙な
  stressful/J: making you worried and tired = ストレスの多い
  strict/J: making people follow rules = 厳しい
  strong/J: having a lot of power = 強い ;; with a lot of taste = 濃い @ coffee tea
  successful/J: having done what was hoped = 成功した
  sunny/J: bright with sun = 晴れた
  sure/J: knowing that something is true = 確信している
  surprised/J: feeling that you did not expect something = 驚いた
  surprising/J unexpected/J: not what you thought would happen = 意外な
  sweet/J: tasting like sugar = 甘い ;; kind = やさしい @ he she >of
  tall/J: higher than most = 背が高い
  tasty/J: good to eat = おいしい
  terrible/J awful/J: very bad = ひどい
  thirsty/J: wanting to drink = のどが渇いた
  tired/J: needing to rest = 疲れた ;; bored with something = 飽きた @ >of
  tough/J: difficult, or strong = きつい、丈夫な
  traditional/J: done in the same way for a very long time = 伝統的な
  true/J: right, and not made up = 本当の
  upset/J: unhappy about something = 動揺した
  useful/J: helping you to do something = 役に立つ
  valuable/J: worth a lot = 貴重な
  warm/J: a little hot = 暖かい
  weak/J: not strong = 弱い
  wet/J: covered in water = ぬれた
  white/J: having the colour of snow = 白い
  whole/J: all of something = 全体の
  wide/J: long from side to side = 幅が広い
  wild/J: living in nature = 野生の
  wonderful/J: very good = すばらしい
  worried/J: thinking that something bad may happen = 心配している
  worse/J worst/J: more bad, or most bad = より悪い、最悪の
  worth/J: good enough for, or having the price of = 〜の価値がある
  wrong/J: not correct = 間違った ;; not as it should be = 具合が悪い @ what's something >with
  yellow/J: having the colour of a banana = 黄色い
  young/J: not old = 若い
  better/R: in a way that is more good = もっとよく ;; well again after being ill = (体調が)よくなって @ feel get
  abroad/R: in or to another country = 海外で、海外へ
  actually/R: in fact = 実は
  again/R: one more time = もう一度
  ago/R: before now = 〜前に
  almost/R: nearly = ほとんど
  alone/R: with no one else = 一人で
  already/R: before now = もう、すでに
  also/R: too; as well = 〜もまた
  always/R: every time = いつも
  around/R: on all sides, or here and there = 周りに ;; about = およそ @ >CD
  away/R: to or at another place = 離れて
  back/R: to where you were before = 戻って
  certainly/R definitely/R: with no doubt = 確かに
  early/R: before the usual time = 早く
  easily/R: with no trouble = 簡単に
  especially/R: more than others = 特に
  even/R: shows that something is surprising = 〜でさえ ;; still more = さらに @ >JJR >RBR >more
  ever/R: at any time = 今までに
  everywhere/R: in all places = どこでも
  exactly/R: just so, and no more or less = 正確に、まさに
  far/R: a long way = 遠くに
  fast/R quickly/R: in a short time = 速く
  finally/R: after a long time, or last = ついに、最後に
  first/R: before anything else = まず、初めて
  gradually/R: little by little = だんだん
  hard/R: with a lot of effort = 一生懸命に
  home/R: to or at the place where you live = 家へ、家に
  however/R: but = しかし
  inside/R indoors/R: in a building or a thing = 中で、屋内で
  instead/R: in place of that = 代わりに
  late/R: after the right or usual time = 遅く
  later/R: after this time = あとで
  mainly/R mostly/R: for the most part = 主に
  maybe/R perhaps/R: it is possible that = たぶん
  nearly/R: almost = ほとんど
  never/R: not at any time = 決して〜ない、一度も〜ない
  now/R: at this time = 今
  often/R: many times = よく
  once/R: one time = 一度 ;; at some time in the past = かつて @ >VBD >VBN
  online/R: on the internet = オンラインで
  only/R: and no more = 〜だけ
  outside/R outdoors/R: not in a building = 外で
  pretty/R quite/R: more than a little = かなり
  probably/R: almost surely = おそらく
  rarely/R: not often = めったに〜ない
  rather/R: more willingly, or more than a little = むしろ、かなり
  really/R: very, or truly = 本当に
  recently/R lately/R: not long ago = 最近
  right/R: exactly = ちょうど ;; to the side opposite left = 右へ @ turn
  slowly/R: not fast = ゆっくり
  sometimes/R: at some times, but not often = ときどき
  somewhere/R anywhere/R: in or to a place that you do not name = どこかに
  soon/R: in a short time = すぐに
  still/R: even now = まだ
  suddenly/R: quickly, when you do not expect it = 突然
  today/R: on this day = 今日
  together/R: with each other = 一緒に
  tomorrow/R: on the day after today = 明日
  tonight/R: on the night of today = 今夜
  twice/R: two times = 二度
  usually/R: most of the time = ふだんは
  very/R: makes a word stronger = とても
  well/R: in a good way = 上手に、よく ;; starts what you say while you think = ええと @ <.
  yesterday/R: on the day before today = 昨日
  yet/R: until now = まだ、もう
phrases:
  turn left: to go to the left = 左に曲がる
  turn right: to go to the right = 右に曲がる
  used to: did or was in the past, but not now = 以前は〜した ;; knowing something well, so that it is not strange = 〜に慣れている @ <be <get <i'm >it >VBG
  a few: a small number = いくつかの
  a little: a small amount = 少し
  a lot: very much, or very many = たくさん
  as well: also = 〜もまた
  at all: in any way = 少しも
  at least: not less than = 少なくとも
  by the way: starts a new subject = ところで
  each other: each one to the other = お互い
  excuse me: a polite way to get attention = すみません
  find out: to learn a fact = 知る、調べる
  for example: shows one of many = たとえば
  free time: time when you do not have to work = ひまな時間
  get up: to leave your bed = 起きる
  give up: to stop trying or doing = あきらめる、やめる
  go out: to leave home, often for fun = 出かける
  grow up: to become an adult = 育つ、大人になる
  hang out: to spend time with friends = 遊ぶ、ぶらぶらする
  have to: must = 〜しなければならない
  high school: a school for students of about 15 to 18 = 高校
  how about: makes a suggestion, or asks the same question back = 〜はどうですか
  ice cream: a sweet frozen dessert = アイスクリーム
  look after: to take care of = 世話をする
  look for: to try to find = 探す
  look forward to: to be happy about something that will happen = 楽しみにする
  of course: yes, surely = もちろん
  pass away: to die = 亡くなる
  pick up: to lift = 拾う ;; to go and get someone = 迎えに行く @ station airport school car
  put on: to start to wear = 着る
  social media: websites and apps where people share news and pictures = SNS
  such as: for example = 〜のような
  take care of: to look after = 世話をする
  take off: to remove clothes = 脱ぐ ;; to leave the ground = 離陸する @ plane flight
  take part: to do an activity with others = 参加する
  thank you: says that you are glad of what someone did = ありがとう
  turn off: to stop a machine or a light = 消す
  turn on: to start a machine or a light = つける
  wake up: to stop sleeping = 目が覚める
  work out: to exercise = 運動する ;; to end well = うまくいく @ thing everything plan it
