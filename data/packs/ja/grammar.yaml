# The notation of the patterns is in mensetsu/language/grammar.py.
# The rater counts these items, so retrain it after a change.
terms:
  VERB: '<//動詞-.*>'
  NOUN: '<//名詞-普通名詞|名詞-固有名詞|代名詞-.*>'
  TE: '</て/助詞-接続助詞>'
  TA: '<た|だ/た>'
  NOT: '</ない|無い|ず> | <ませ/ます>'
  PERSON: '</.*(人|者|生|達|さん|ちゃん|君|母|父|親|兄|姉|弟|妹|員|長|司|輩|僚|客|族|官|師)|誰|皆|私|貴方|僕|彼|彼女|子供|夫|妻|泥棒|犬|猫|蚊|蜂|雨>'
  AGENT: '($PERSON <か>? <に|から> <は|も>? | <に> <よっ> <て>) <//(?!動詞|助詞-接続).*>{0,4}'
  HONOURED: |-
    </為る|返る|読む|使う|飼う|乗る|飲む|作る|買う|思う|始める|休む> </れる>
    (</て|てる|居る|ます|た|の|です|事|が|は|有る>){1,7} <か//助詞-終助詞>
    | </行く|住む|過ごす|働く|走る|通う> </れる> | (<は|もう|よく> | <何> <を>) <さ/為る> </れる>
    | </食べる|見る> </られる> </ます>? $TA (</の> </です>)? <か//助詞-終助詞>
  DONE_TO: |-
    $VERB? </せる|させる> </られる> | $VERB </られる> ($TE </居る|仕舞う> | </てる|ちゃう>)
    | </褒める|立てる|捨てる|助ける|苛める|育てる|認める|求める|尋ねる|責める|勧める|進める|与える|名付ける|締める|掛ける> </られる> (?!$NOT)
    | <づけ> </られる>
  MUST: '(<なけれ> <ば> | <なく> <て> <は> | <なく> <ちゃ> | <なきゃ> | <ない> <と> (?=</行く|駄目>)) </成る|行く|駄目>'
items:
- id: te-form
  name: 〜て
  aliases: [て形, てform]
  kind: link
  band: N5
  practice: true
  explanation: て形で、動作を順につなぎます。
  examples:
  - 朝起きて、顔を洗います。
  - 友だちに会って、映画を見ました。
  - 家に帰って、何をしますか。
  pattern: '$TE (?!</居る|下さる|有る|来る|行く|見る|置く|仕舞う|貰う|呉れる|頂く|上げる|欲しい|は|も>)'
  unless: '<に> <つい|よっ|とっ|対し|関し|おい> <て> | <と|そ|どう> <し> <て>'
- id: soshite-demo
  name: そして・でも・だから
  kind: link
  band: N5
  explanation: 文と文をつなぎます。
  examples:
  - それから、家に帰りました。
  pattern: |-
    <そして|でも//接続詞-.*> | <それ> <から|で> (?!<は|も>) | ^(<で> <も> | <だ|です> <から>)
    | </です|ます|た//.*終止形.*> (<で> <も> | <だ|です> <から>)
- id: shikashi-tsumari
  name: しかし・一方・つまり
  kind: link
  band: N3
  explanation: 文と文の関係を示す、少しかたい言葉です。
  examples:
  - しかし、問題もあります。
  pattern: '</然し|一方|詰まり|寧ろ|但し|例えば|結局|更に|尤も|勿論|却って|仮に|先ず> | <したがっ|従っ> <て> | <要する> <に>'
- id: kara-node
  name: 〜から・〜ので
  aliases: [理由]
  kind: subordination
  band: N5
  practice: true
  explanation: 理由を表します。
  examples:
  - 雨が降っているので、家にいます。
  - 暑いから、窓を開けましょう。
  - 時間がないので、タクシーで行きます。
  pattern: '</から/助詞-接続助詞> | <の//助詞-準体助詞> <で> (?!<は|も|ある|あり>)'
  unless: '$TE <から>'
- id: kedo-noni
  name: 〜けど・〜が・〜のに
  aliases: [けれど, 逆接]
  kind: subordination
  band: N4
  explanation: 前と反対のことを続けます。
  examples:
  - 高いけど、おいしいです。
  pattern: '</けれど|が/助詞-接続助詞> | <の//助詞-準体助詞> <に> (?!<は>|</使う|必要|便利|掛かる|役立つ>)'
- id: tara
  name: 〜たら
  aliases: [たら形, たら条件, だら]
  kind: subordination
  band: N4
  practice: true
  explanation: 「もし〜なら」や「〜した後で」を表します。
  examples:
  - 雨が降ったら、家にいます。
  - 時間があったら、何をしたいですか。
  - 駅に着いたら、電話してください。
  pattern: '<たら|だら/た>'
  unless: '<そ|そう> <し> <たら> | <もし> <か> <し> <たら>'
- id: nara-to
  name: 〜なら・〜と
  kind: subordination
  band: N4
  explanation: 「なら」や「と」で条件を表します。
  examples:
  - 春になると、桜が咲きます。
  pattern: '</と/助詞-接続助詞> | <なら/だ>'
  unless: '$MUST'
- id: shi
  name: 〜し
  kind: subordination
  band: N4
  explanation: 理由や事柄を並べます。
  examples:
  - 安いし、おいしいです。
  pattern: '</し/助詞-接続助詞>'
- id: relative-clause
  name: 名詞修飾節
  aliases: [名詞修飾, 連体修飾, 連体修飾節]
  kind: subordination
  band: N4
  explanation: 名詞の前に文を置いて、その名詞を説明します。
  examples:
  - これは母が作った料理です。
  pattern: |-
    (<//動詞-.*/.*(連体|終止)形.*> | </た|ない|てる|れる|られる/助動詞-.*/.*連体形.*>)
    (?!</事|時|為|方|積り|予定|筈|訳|前|後|侭|度|内|間|頃|通り|所為|御陰|気>) <//名詞-普通名詞>
  unless: '<と|って|こう|そう|どう> </言う>'
- id: to-omou
  name: 〜という・〜と思う
  aliases: [と思います, と言う, 引用]
  kind: subordination
  band: N4
  practice: true
  explanation: 考えや人の言葉を「と」で引用します。
  examples:
  - 明日は晴れると思います。
  - 友だちはおいしいと言っていました。
  - どちらがいいと思いますか。
  pattern: '<と|って//助詞-.*> (?=<は|も>? </言う|思う|考える|感ずる|聞く>)'
  unless: '<と> </言う> <ば|と> | <と|って> </言う> <か> | <あっ> <と>'
- id: past-tense
  name: 〜た
  aliases: [た形, 過去形, 過去, ました]
  kind: past
  band: N5
  practice: true
  explanation: 終わったことを表します。
  examples:
  - きのう映画を見ました。
  - 週末は何をしましたか。
  - 旅行は楽しかったです。
  pattern: '$TA'
  unless: '$TA (</事> <が|は|も>? </有る|無い> | </方> <が>)'
- id: te-ita
  name: 〜ていた
  kind: past
  band: N4
  explanation: 過去に続いていた動作や状態を表します。
  examples:
  - テレビを見ていました。
  pattern: '($TE </居る> | </てる>) </ます>? $TA'
- id: ta-koto-ga-aru
  name: 〜たことがある
  aliases: [たことがあります, ことがある, 経験]
  kind: past
  band: N4
  practice: true
  explanation: 経験を表します。
  examples:
  - 京都に行ったことがあります。
  - すしを作ったことがありますか。
  - 雪を見たことがありません。
  pattern: '$TA </事> <が|は|も|って>? <//副詞-.*>? </有る|無い>'
  unless: '<大し|たいし> $TA'
- id: tsumori
  name: 〜つもり・〜予定
  aliases: [つもりです, つもりだ, 予定です]
  kind: future
  band: N4
  practice: true
  explanation: これからの計画を表します。
  examples:
  - 夏休みに国へ帰るつもりです。
  - 週末は何をする予定ですか。
  - 来年、留学するつもりです。
  pattern: '(<///.*(連体|終止)形.*> | <の>) </積り|予定> (?=</です|だ>|$)'
  unless: '$TA </積り>'
- id: te-iru
  name: 〜ている
  aliases: [ています, てる, 進行形]
  kind: structure
  band: N5
  practice: true
  explanation: 続いている動作や状態、習慣を表します。
  examples:
  - 東京に住んでいます。
  - 今、何をしていますか。
  - 毎朝走っています。
  pattern: '$TE </居る> | </てる>'
- id: passive
  name: 受身
  aliases: [受け身, 受身形, 受け身形, うけみ, 受動態, れる, られる]
  kind: structure
  band: N4
  practice: true
  explanation: 「れる・られる」で、何かをされることを表します。
  examples:
  - 先生にほめられました。
  - この寺は昔、建てられました。
  - 雨に降られました。
  pattern: '$AGENT $VERB </れる|られる> | $DONE_TO | $VERB </れる>'
  unless: '$HONOURED'
- id: causative
  name: 使役
  aliases: [使役形, しえき, させる, せる]
  kind: structure
  band: N4
  practice: true
  explanation: 「せる・させる」で、人に何かをさせることを表します。
  examples:
  - 母は弟に野菜を食べさせます。
  - 少し考えさせてください。
  - 先生は学生に本を読ませました。
  pattern: '$VERB </せる|させる/助動詞-.*> | <(待た|飲ま|行か|書か|読ま|歩か|払わ|歌わ|買わ|走ら|立た)さ> </れる>'
  unless: '<知ら|合わ> </せる>'
- id: te-ageru-kureru
  name: 授受表現
  aliases: [授受, やりもらい, てあげる, てくれる, てもらう]
  kind: structure
  band: N4
  practice: true
  explanation: 「てあげる・てくれる・てもらう」で、人のためにすることを表します。
  examples:
  - 友だちが手伝ってくれました。
  - 母に料理を教えてもらいました。
  - 妹に本を読んであげます。
  pattern: '$TE </貰う|呉れる|上げる|頂く|差し上げる>'
- id: te-shimau-oku
  name: 〜てしまう・〜ておく・〜てくる
  kind: structure
  band: N4
  explanation: て形の後の動詞で、完了や準備などの意味を加えます。
  examples:
  - 財布を忘れてしまいました。
  pattern: '$TE </仕舞う|置く|来る|行く|見る> | </ちゃう|とく>'
- id: comparison
  name: 〜より・〜ほう
  aliases: [比較, のほうが, ほうが]
  kind: structure
  band: N5
  practice: true
  explanation: 二つのものを比べます。
  examples:
  - 電車はバスより速いです。
  - 犬と猫と、どちらのほうが好きですか。
  - 夏より冬のほうが好きです。
  pattern: '</より/助詞-.*> | <///.*連体形.*> <より> | <と|に> </比べる> | <の> <ほう|方> <が> | <どちら|どっち> <が>'
  unless: '<心|何> <より>'
- id: you-ni-tame-ni
  name: 〜ように・〜ために
  kind: structure
  band: N4
  explanation: 目的や変化を表します。
  examples:
  - 旅行のために、お金をためます。
  pattern: '<よう|ため|為> <に>'
  unless: '<どの|この|その|あの|の> <よう>'
- id: compound-particles
  name: 〜として・〜によって・〜に対して
  kind: structure
  band: N3
  explanation: いくつかの言葉が一つの助詞のように働きます。
  examples:
  - 人によって考え方が違います。
  pattern: '<に> </因る|対する|関する|取る|つく|於く> <て> | $NOUN <と> <し> <て> (?!</居る>)'
- id: n-desu
  name: 〜んです
  aliases: [のです, んだ]
  kind: stance
  band: N4
  explanation: 事情を説明したり、たずねたりします。
  examples:
  - 頭が痛いんです。
  pattern: '<//(?!助詞).*> </の/助詞-準体助詞> <です|だ|でしょう>'
- id: kamoshirenai
  name: 〜かもしれない・〜でしょう・〜はず
  kind: stance
  band: N4
  explanation: 確かでないことを推し量ります。
  examples:
  - 明日は雨かもしれません。
  pattern: '<か> <も> </知れる> | </筈> | </らしい/助動詞-.*> | <でしょう|だろう>'
- id: desu-masu
  name: です・ます
  aliases: [丁寧語, ます形]
  kind: politeness
  band: N5
  explanation: 丁寧に話すときの文の終わり方です。
  examples:
  - 学生です。
  pattern: '</です|ます/助動詞-.*>'
- id: keigo
  name: 敬語
  aliases: [けいご, 尊敬語, 謙譲語]
  kind: politeness
  band: N4
  practice: true
  explanation: 尊敬語で相手を高め、謙譲語で自分を低めます。
  examples:
  - 先生はもういらっしゃいました。
  - 田中と申します。
  - 明日、そちらに伺います。
  pattern: |-
    </頂く|致す|申す|伺う|いらっしゃる|仰る|参る|存ずる|為さる|恐れ入る|申し上げる|召し上がる|差し上げる|承る|拝見|御覧|御座る|申し訳>
    | <おり/居る> </ます> | <くださ[いっる]|下さ[いっる]> (?=</ます|た|て>) | $HONOURED
    | <お> <///.*連用形.*> (</為る|下さる|出来る|です> | <に> </成る>) | <ご> $NOUN </為る|下さる>
    | </御> <読み|帰り|休み|使い|出かけ|考え|決め|求め|泊まり|越し|見え|目> <に> </成る|掛かる>
  unless: |-
    <なさい> (?!</ます>) | </有り難う|御早う|めでたい> </御座る> | </御> </願う> | <どう> </致す> <まし> <て>
    | ^<いただき> <ます> $ | <お> </出掛ける|付き合う|取り寄せる|勧める> </為る|です>
- id: ba
  name: 〜ば
  aliases: [ば形, 条件形, 仮定形, えば]
  kind: subordination
  band: N4
  practice: true
  explanation: 条件を表します。
  examples:
  - 練習すれば、上手になります。
  - 安ければ、買います。
  - どうすればいいですか。
  pattern: '<///.*仮定形.*> </ば/助詞-接続助詞>'
  unless: '$MUST | <そう|と> <いえ|言え>'
- id: potential
  name: 可能形
  aliases: [可能, 可能動詞, かのうけい, ことができる, できる]
  kind: structure
  band: N4
  practice: true
  explanation: できることを表します。
  examples:
  - 漢字が少し読めます。
  - 料理ができますか。
  - ピアノを弾くことができます。
  pattern: |-
    </出来る> | <.*[えけげせてねべめ][るれ]?/.*[うくぐすつぬぶむ]/動詞-.*/下一段.*> | <.*れ[るれ]?/.*[^れ]る/動詞-.*/下一段.*>
    | $VERB </られる>
  unless: |-
    $AGENT $VERB </られる> | $DONE_TO | $MUST | <て|で> <は> <いけ> | <ちゃ|じゃ> <いけ> | <か> <も> <しれ|知れ>
    | <できる|出来る> <だけ> | </友達|店|駅|子供|彼女|彼氏|ビル|用事|御飯> <が> </出来る> (</ます>? $TA) | <欠かせ> | $HONOURED
- id: tai
  name: 〜たい
  aliases: [たいです, たい形, 希望]
  kind: future
  band: N5
  practice: true
  explanation: したいことを表します。
  examples:
  - 日本へ行きたいです。
  - 何が食べたいですか。
  - 今日は休みたいです。
  pattern: '</たい/助動詞-.*>'
- id: nagara
  name: 〜ながら
  kind: subordination
  band: N4
  practice: true
  explanation: 二つのことを同時にすることを表します。
  examples:
  - 音楽を聞きながら勉強します。
  - 歩きながら話しましょう。
  - テレビを見ながらご飯を食べますか。
  pattern: '<///.*連用形.*> </ながら>'
- id: tari
  name: 〜たり
  aliases: [たりたり, たりする, たりたりする]
  kind: subordination
  band: N5
  practice: true
  explanation: いくつかの動作を例として挙げます。
  examples:
  - 週末は本を読んだり、散歩したりします。
  - 歌ったり踊ったりしました。
  - 休みの日は料理をしたりしますか。
  pattern: '</たり/助詞-.*>'
- id: nakereba-naranai
  name: 〜なければならない
  aliases: [なければなりません, なければいけない, 義務]
  kind: structure
  band: N4
  explanation: する必要があることを表します。
  examples:
  - 毎日薬を飲まなければなりません。
  pattern: '$MUST'
- id: te-kudasai
  name: 〜てください
  aliases: [依頼]
  kind: politeness
  band: N5
  explanation: 人に何かを頼みます。
  examples:
  - 窓を開けてください。
  pattern: '$TE <ください|下さい> (?!</ます>)'
- id: te-mo-ii
  name: 〜てもいい
  aliases: [許可]
  kind: structure
  band: N5
  explanation: 許可を表します。
  examples:
  - ここに座ってもいいですか。
  pattern: '$TE <も> </良い|宜しい|構う|大丈夫>'
- id: volitional
  name: 意向形
  aliases: [意志形, ましょう]
  kind: future
  band: N4
  explanation: 「よう・ましょう」で、意志や誘いを表します。
  examples:
  - いっしょに帰りましょう。
  - 留学しようと思います。
  pattern: '<//動詞-.*/.*意志推量形> | <ましょう/ます>'
