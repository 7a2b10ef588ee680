- id: te-form
  name: 〜て
  kind: link
  band: N5
  practice: true
  explanation: て形で、動作を順につなぎます。
  examples:
  - 朝起きて、顔を洗います。
  - 友だちに会って、映画を見ました。
  - 家に帰って、何をしますか。
  pattern: ' [てで]/て/助詞-接続助詞(?= (?!\S+/(居る|下さる|有る|来る|行く|見る|置く|仕舞う|貰う|呉れる|頂く|上げる)/))'
- id: soshite-demo
  name: そして・でも・だから
  kind: link
  band: N5
  practice: false
  explanation: 文と文をつなぎます。
  examples:
  - それから、家に帰りました。
  pattern: ' (そして|それから|でも|だから|それで)/| (それ/\S+ (から|で)|[だで]/\S+ から|ですから)/'
- id: shikashi-tsumari
  name: しかし・一方・つまり
  kind: link
  band: N3
  practice: false
  explanation: 文と文の関係を示す、少しかたい言葉です。
  examples:
  - しかし、問題もあります。
  pattern: ' \S+/(然し|一方|詰まり|従う|寧ろ|但し|例えば|結局|更に|尤も|所が|勿論|却って|要する|仮に|先ず)/'
- id: kara-node
  name: 〜から・〜ので
  kind: subordination
  band: N5
  practice: true
  explanation: 理由を表します。
  examples:
  - 雨が降っているので、家にいます。
  - 暑いから、窓を開けましょう。
  - 時間がないので、タクシーで行きます。
  pattern: ' から/から/助詞-接続助詞| の/の/助詞-準体助詞 で/(?=\S+ (?!は/|す/|しょ))'
- id: kedo-noni
  name: 〜けど・〜が・〜のに
  kind: subordination
  band: N4
  practice: false
  explanation: 前と反対のことを続けます。
  examples:
  - 高いけど、おいしいです。
  pattern: ' \S+/(けれど|が)/助詞-接続助詞| の/の/助詞-準体助詞 に/'
- id: tara
  name: 〜たら
  kind: subordination
  band: N4
  practice: true
  explanation: 「もし〜なら」や「〜した後で」を表します。
  examples:
  - 雨が降ったら、家にいます。
  - 時間があったら、何をしたいですか。
  - 駅に着いたら、電話してください。
  pattern: ' [ただ]ら/た/'
- id: nara-to
  name: 〜なら・〜と
  kind: subordination
  band: N4
  practice: false
  explanation: 「なら」や「と」で条件を表します。
  examples:
  - 春になると、桜が咲きます。
  pattern: ' と/と/助詞-接続助詞| なら/だ/'
- id: shi
  name: 〜し
  kind: subordination
  band: N4
  practice: false
  explanation: 理由や事柄を並べます。
  examples:
  - 安いし、おいしいです。
  pattern: ' し/し/助詞-接続助詞'
- id: relative-clause
  name: 名詞修飾節
  kind: subordination
  band: N4
  practice: false
  explanation: 名詞の前に文を置いて、その名詞を説明します。
  examples:
  - これは母が作った料理です。
  pattern: ' (\S+/\S+/動詞-\S+(?<![しきりいちみびえけめれ]/)|[ただ]/た/\S+|ない/ない/\S+)(?= \S+/\S+/名詞-普通名詞)'
- id: to-omou
  name: 〜という・〜と思う
  kind: subordination
  band: N4
  practice: true
  explanation: 考えや人の言葉を「と」で引用します。
  examples:
  - 明日は晴れると思います。
  - 友だちはおいしいと言っていました。
  - どちらがいいと思いますか。
  pattern: ' (と|って)/\S+(?= \S+/(言う|思う|考える|感ずる|聞く)/)'
- id: past-tense
  name: 〜た
  kind: past
  band: N5
  practice: true
  explanation: 終わったことを表します。
  examples:
  - きのう映画を見ました。
  - 週末は何をしましたか。
  - 旅行は楽しかったです。
  pattern: ' [ただ]/た/助動詞'
- id: te-ita
  name: 〜ていた
  kind: past
  band: N4
  practice: false
  explanation: 過去に続いていた動作や状態を表します。
  examples:
  - テレビを見ていました。
  pattern: ' い/居る/\S+ (まし/\S+ )?た/た/'
- id: ta-koto-ga-aru
  name: 〜たことがある
  kind: past
  band: N4
  practice: true
  explanation: 経験を表します。
  examples:
  - 京都に行ったことがあります。
  - すしを作ったことがありますか。
  - 雪を見たことがありません。
  pattern: ' [ただ]/た/\S+ \S+/事/\S+ [がはも]/\S+ \S+/(有る|無い)/'
- id: tsumori
  name: 〜つもり・〜予定
  kind: future
  band: N4
  practice: true
  explanation: これからの計画を表します。
  examples:
  - 夏休みに国へ帰るつもりです。
  - 週末は何をする予定ですか。
  - 来年、留学するつもりです。
  pattern: ' \S+/(積もり|予定|将来)/'
- id: te-iru
  name: 〜ている
  kind: structure
  band: N5
  practice: true
  explanation: 続いている動作や状態、習慣を表します。
  examples:
  - 東京に住んでいます。
  - 今、何をしていますか。
  - 毎朝走っています。
  pattern: ' [てで]/て/\S+ \S+/居る/| \S+/てる/'
- id: passive
  name: 受身
  kind: structure
  band: N4
  practice: true
  explanation: 「れる・られる」で、何かをされることを表します。
  examples:
  - 先生にほめられました。
  - この寺は昔、建てられました。
  - 雨に降られました。
  pattern: ' \S+/(れる|られる)/'
- id: causative
  name: 使役
  kind: structure
  band: N4
  practice: true
  explanation: 「せる・させる」で、人に何かをさせることを表します。
  examples:
  - 母は弟に野菜を食べさせます。
  - 少し考えさせてください。
  - 先生は学生に本を読ませました。
  pattern: ' \S+/(せる|させる)/助動詞'
- id: te-ageru-kureru
  name: 授受表現
  kind: structure
  band: N4
  practice: true
  explanation: 「てあげる・てくれる・てもらう」で、人のためにすることを表します。
  examples:
  - 友だちが手伝ってくれました。
  - 母に料理を教えてもらいました。
  - 妹に本を読んであげます。
  pattern: ' [てで]/て/\S+ \S+/(貰う|呉れる|上げる)/'
- id: te-shimau-oku
  name: 〜てしまう・〜ておく・〜てくる
  kind: structure
  band: N4
  practice: false
  explanation: て形の後の動詞で、完了や準備などの意味を加えます。
  examples:
  - 財布を忘れてしまいました。
  pattern: ' [てで]/て/\S+ \S+/(仕舞う|置く|来る|行く|見る)/| \S+/ちゃう/'
- id: comparison
  name: 〜より・〜ほう
  kind: structure
  band: N5
  practice: true
  explanation: 二つのものを比べます。
  examples:
  - 電車はバスより速いです。
  - 犬と猫と、どちらのほうが好きですか。
  - 夏より冬のほうが好きです。
  pattern: ' \S+/(より|比べる)/| の/\S+ (ほう|方)/'
- id: you-ni-tame-ni
  name: 〜ように・〜ために
  kind: structure
  band: N4
  practice: false
  explanation: 目的や変化を表します。
  examples:
  - 旅行のために、お金をためます。
  pattern: ' (よう|ため|為)/\S+ に/'
- id: compound-particles
  name: 〜として・〜によって・〜に対して
  kind: structure
  band: N3
  practice: false
  explanation: いくつかの言葉が一つの助詞のように働きます。
  examples:
  - 人によって考え方が違います。
  pattern: ' に/\S+ \S+/(因る|対する|関する|取る|つく|於く)/\S+ て/| と/\S+ し/\S+ て/'
- id: n-desu
  name: 〜んです
  kind: stance
  band: N4
  practice: false
  explanation: 事情を説明したり、たずねたりします。
  examples:
  - 頭が痛いんです。
  pattern: ' ん/の/助詞-準体助詞'
- id: kamoshirenai
  name: 〜かもしれない・〜でしょう・〜はず
  kind: stance
  band: N4
  practice: false
  explanation: 確かでないことを推し量ります。
  examples:
  - 明日は雨かもしれません。
  pattern: ' \S+/(知れる|筈|べし|らしい|訳)/| (でしょう|だろう)/'
- id: desu-masu
  name: です・ます
  kind: politeness
  band: N5
  practice: false
  explanation: 丁寧に話すときの文の終わり方です。
  examples:
  - 学生です。
  pattern: ' \S+/(です|ます)/助動詞'
- id: keigo
  name: 敬語
  kind: politeness
  band: N4
  practice: true
  explanation: 尊敬語で相手を高め、謙譲語で自分を低めます。
  examples:
  - 先生はもういらっしゃいました。
  - 田中と申します。
  - 明日、そちらに伺います。
  pattern: ' \S+/(頂く|致す|申す|伺う|いらっしゃる|仰る|参る|存ずる|為さる|申し訳|恐れ入る|申し上げる)/| おり/居る/'
- id: ba
  name: 〜ば
  kind: subordination
  band: N4
  practice: true
  explanation: 条件を表します。
  examples:
  - 練習すれば、上手になります。
  - 安ければ、買います。
  - どうすればいいですか。
  pattern: ' ば/ば/助詞-接続助詞'
- id: potential
  name: 可能形
  kind: structure
  band: N4
  practice: true
  explanation: できることを表します。
  examples:
  - 漢字が少し読めます。
  - 料理ができますか。
  - ピアノを弾くことができます。
  pattern: ' \S+/出来る/| \S+[えけげせてねべめれ]る?/\S+[うくぐすつぬぶむ]/動詞\S+(?! ば)'
- id: tai
  name: 〜たい
  kind: future
  band: N5
  practice: true
  explanation: したいことを表します。
  examples:
  - 日本へ行きたいです。
  - 何が食べたいですか。
  - 今日は休みたいです。
  pattern: ' \S+/たい/'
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
  pattern: ' \S+/ながら/'
- id: tari
  name: 〜たり
  kind: subordination
  band: N5
  practice: true
  explanation: いくつかの動作を例として挙げます。
  examples:
  - 週末は本を読んだり、散歩したりします。
  - 歌ったり踊ったりしました。
  - 休みの日は料理をしたりしますか。
  pattern: ' \S+/たり/'
