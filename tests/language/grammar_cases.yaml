# For each item: model-written sentences that use it, and near misses that do not.
en:
  present-perfect:
    uses:
    - I've never eaten sushi.
    - Has your brother found a job?
    - She's gone to the bank.
    - We haven't decided yet.
    - It has been raining all day.
    - How long have you worked there?
    misses:
    - I have a broken chair.
    - She has to leave early.
    - You should have told me.
    - I've got two sisters.
    - He's tired today.
    - They had finished by noon.
    - The door's locked every night.
  relative-clause:
    uses:
    - The man who called you is my uncle.
    - I lost the book that you gave me.
    - Everything we ate was spicy.
    - She has a car, which is very old.
    - That is the reason why I left.
    - I met a girl whose father is a pilot.
    misses:
    - Who called you?
    - I think that you are right.
    - That book is mine.
    - Which train goes to Kobe?
    - I am glad that you came.
    - Yesterday we ate fish.
  subjunctive:
    uses:
    - If I had a car, I would drive to the sea.
    - I wish it were warmer.
    - I wish you could come.
    - She would have passed if she had studied.
    - Had I known, I would have stayed.
    - The doctor insisted that he stay in bed.
    - He talks as if he were the boss.
    misses:
    - If it rains, we will stay home.
    - I wish you a happy birthday.
    - I asked if he was busy.
    - I would like some tea if you have any.
    - If you liked the film, read the book.
    - I wish to speak to the manager.
  because-clause:
    uses:
    - I left because my head hurt.
    - Because it's cheap.
    misses:
    - We stayed in because of the rain.
    - What was the cause?
  time-clause:
    uses:
    - Call me when you arrive.
    - We waited until the rain stopped.
    misses:
    - When do you get up?
    - I rest after lunch.
    - I don't know when he left.
  if-clause:
    uses:
    - Tell me if you need help.
    - We will walk unless it snows.
    misses:
    - I wonder if she is home.
    - He acts as if he owns the place.
  concession:
    uses:
    - I'll go even if it rains.
    misses:
    - It looks as though it will rain.
  embedded-question:
    uses:
    - I don't remember what she said.
    - Can you tell me how much it costs?
    misses:
    - Where is the station?
    - I don't know how to swim.
    - I know him well.
  reported-speech:
    uses:
    - He told us that the road was closed.
    - I thought you were away.
    misses:
    - She said nothing.
    - I heard a noise.
    - He told me a story.
  past-tense:
    uses:
    - She swam across the lake.
    - We didn't go.
    misses:
    - They're late.
    - I am interested in art.
    - I have walked a lot.
    - I need a red bed.
  past-continuous:
    uses:
    - It was snowing hard.
    - Was she sleeping?
    misses:
    - We're leaving now.
    - The film was interesting.
    - It was nothing.
  past-perfect:
    uses:
    - She had already eaten.
    - I'd never seen it before.
    misses:
    - I had a cold.
    - We had to wait.
    - I'd like some water.
    - I have had lunch.
  used-to:
    uses:
    - We used to live by the sea.
    - She didn't use to like fish.
    misses:
    - I am used to getting up early.
    - This knife is used to cut bread.
    - I used two eggs.
  future:
    uses:
    - I'll call you tonight.
    - Are you going to sell it?
    - We won't be late.
    misses:
    - I am going to the shop.
    - He was ill.
    - It was against her will.
  comparison:
    uses:
    - My sister is taller than me.
    - It is the tallest tower in town.
    - She runs as fast as her brother.
    misses:
    - Come as soon as you can.
    - My teacher is kind.
    - I want more rice.
  passive:
    uses:
    - My bike was stolen.
    - The bridge is being repaired.
    - Was the letter written in French?
    misses:
    - I am tired.
    - She has written a letter.
    - He was cooking.
  obligation:
    uses:
    - We must leave now.
    - She had to work late.
    misses:
    - I have two cats.
    - I need a pen.
  modal-perfect:
    uses:
    - He must have forgotten.
    misses:
    - You could have a sandwich.
  object-infinitive:
    uses:
    - She asked her son to wait.
    misses:
    - I want to wait.
    - He told it to me.
  preposition-ing:
    uses:
    - He left without saying goodbye.
    misses:
    - I run in the morning.
    - We talked about something.
  present-continuous:
    uses:
    - She's waiting outside.
    misses:
    - This book is boring.
    - I am going to buy it.
  there-is:
    uses:
    - There were no seats.
    misses:
    - I went there by bus.
  can:
    uses:
    - She can't drive.
    misses:
    - I opened a can of beans.
ja:
  ta-koto-ga-aru:
    uses: [富士山に登ったことがある。, その本は読んだことないです。, 一度も会ったことはありません。]
    misses: [朝ご飯を食べないことがあります。, 聞きたいことがあります。, 昨日あったことを話します。]
  tara:
    uses: [薬を飲んだら、治りました。, 安かったら買います。, 暇だったら来てください。]
    misses: [たらこが好きです。, 新しい店で働きます。, もしかしたら雪です。]
  ba:
    uses: [急げば間に合います。, 時間がなければ、明日にします。]
    misses: [例えば、犬が好きです。, もう帰らなければなりません。, そばを食べます。, そういえば、元気ですか。]
  passive:
    uses: [財布を盗まれました。, 弟にケーキを食べられました。, この歌は世界中で歌われています。, 兄に叱られた。]
    misses: [刺身が食べられます。, 六時に起きられません。, 大阪で生まれました。, 疲れました。, お仕事は何をされていますか。]
  causative:
    uses: [子どもを公園で遊ばせます。, 一時間も待たされました。, 私にやらせてください。]
    misses: [写真を見せてください。, 英語が話せます。, 結果を知らせます。]
  potential:
    uses: [少し泳げます。, 納豆が食べられません。, 明日は来られますか。, カレーが作れます。, 英語は話せない。]
    misses: [窓を開けます。, 先生にほめられました。, 山が見えます。, 入ってはいけません。, できるだけ歩きます。, 雨かもしれません。, 読めば分かります。]
  keigo:
    uses: [何を召し上がりますか。, 少々お待ちください。, 荷物をお持ちします。, 資料を拝見しました。, 社長はお帰りになりました。, ご存じですか。]
    misses: [お茶を飲みます。, 早く寝なさい。, ありがとうございます。, 水をください。, お願いします。, お金になります。]
  te-form:
    uses: [本を読んで、寝ました。]
    misses: [本を読んでいます。, 電車で行きます。, 日本について話します。]
  te-iru:
    uses: [姉は結婚しています。, 今、テレビを見てる。]
    misses: [部屋に猫がいます。, 窓が開けてあります。]
  kara-node:
    uses: [静かなので、よく眠れます。, 危ないから、やめて。]
    misses: [東京から来ました。, 食べてから出かけます。, この傘は私のです。]
  to-omou:
    uses: [少し高いと思う。]
    misses: [友だちと話します。, 母を思う。]
  past-tense:
    uses: [手紙を書いた。, 昨日は雨でした。]
    misses: [行きたいです。, 私は学生だ。, 寝たほうがいいです。]
  tsumori:
    uses: [車は買わないつもりです。, 三時に着く予定です。]
    misses: [雪が積もりました。, 予定を教えてください。]
  te-ageru-kureru:
    uses: [父が駅まで送ってくれた。]
    misses: [花をもらいました。, 手を上げます。]
  comparison:
    uses: [兄は私より背が高い。]
    misses: [お便りを書きます。, 駅の方へ歩きます。]
  tai:
    uses: [何も食べたくないです。]
    misses: [雨みたいです。, 水が冷たいです。]
  nagara:
    uses: [働きながら学校に通っています。]
    misses: [残念ながら、行きません。]
  tari:
    uses: [泳いだり走ったりします。]
    misses: [お金が足りません。, 二人で行きます。]
  relative-clause:
    uses: [昨日買った本を読みます。]
    misses: [高い山です。, 泳ぐことが好きです。]
  nakereba-naranai:
    uses: [早く起きなくてはいけません。]
    misses: [高くなければ買います。]
  te-kudasai:
    uses: [ゆっくり話してください。]
    misses: [りんごをください。]
  te-mo-ii:
    uses: [写真を撮ってもいいですか。]
    misses: [とてもいいです。]
  volitional:
    uses: [そろそろ行こう。]
    misses: [明日は晴れるでしょう。]
