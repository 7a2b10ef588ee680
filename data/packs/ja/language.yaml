code: ja
name: 日本語
voice: {engine: open_jtalk}
segmenter: unidic
script: '[ぁ-んァ-ヶー一-龥々]'
own_script: '[ぁ-んァ-ヶ]'
greeting: 'こんにちは|こんばんは|おはよう|はじめまして|よろしく|ありがとう|お疲れ|さようなら'
asking: '(です|ます|ません|でしょう|ました)か(?!ら)|教えて|いくら|何時|どこ'
request: '(か|ください)[。？]$'
off_limits: '健康|病気|病院|障害|妊娠|宗教|信仰|借金|給料|収入|貧乏|死|亡く|葬|離婚|殺|パスワード|住所|電話番号|レベル|点数|評価'
clause_break: '[。！？!?]+|(?<=けど)|(?<=すが)|(?<=たが)|(?<=ので)|(?<=すから)'
self_introduction: '自己紹介|はじめまして|初めまして|と申します|(私|わたし|僕)の(名前|なまえ)は'
asks_introduction: '名前|なまえ|お呼び|自己紹介|ご自身|自分のこと|はじめまして|初めまして|こんにちは|おはよう|こんばんは|もしもし|ございます|ロールプレイ|どちら様|用件|よろしく|お電話|どうぞ'
answer_words: {novice: 1, intermediate: 7, advanced: 35, superior: 55}
# A word is " surface/lemma/part-subpart".
grammar:
  - {name: 〜て, kind: link, pattern: ' [てで]/て/助詞-接続助詞(?= (?!\S+/(居る|下さる|有る|来る|行く|見る|置く|仕舞う|貰う|呉れる|頂く|上げる)/))'}
  - {name: そして・でも・だから, kind: link, pattern: ' (そして|それから|でも|だから|それで)/| (それ/\S+ (から|で)|[だで]/\S+ から|ですから)/'}
  - {name: しかし・一方・つまり, kind: link, pattern: ' \S+/(然し|一方|詰まり|従う|寧ろ|但し|例えば|結局|更に|尤も|所が|勿論|却って|要する|仮に|先ず)/'}
  - {name: 〜から・〜ので, kind: subordination, pattern: ' から/から/助詞-接続助詞| の/の/助詞-準体助詞 で/(?=\S+ (?!は/|す/|しょ))'}
  - {name: 〜けど・〜が・〜のに, kind: subordination, pattern: ' \S+/(けれど|が)/助詞-接続助詞| の/の/助詞-準体助詞 に/'}
  - {name: 〜たら, kind: subordination, pattern: ' [ただ]ら/た/'}
  - {name: 〜ば・〜なら・〜と, kind: subordination, pattern: ' \S+/(ば|と)/助詞-接続助詞| なら/だ/'}
  - {name: 〜ながら・〜し・〜たり, kind: subordination, pattern: ' \S+/(ながら|し|つつ)/助詞-接続助詞| \S+/たり/'}
  - {name: 名詞修飾節, kind: subordination, pattern: ' (\S+/\S+/動詞-\S+(?<![しきりいちみびえけめれ]/)|[ただ]/た/\S+|ない/ない/\S+)(?= \S+/\S+/名詞-普通名詞)'}
  - {name: 〜という・〜と思う, kind: subordination, pattern: ' (と|って)/\S+(?= \S+/(言う|思う|考える|感ずる|聞く)/)'}
  - {name: 〜た, kind: past, pattern: ' [ただ]/た/助動詞'}
  - {name: 〜ていた, kind: past, pattern: ' い/居る/\S+ (まし/\S+ )?た/た/'}
  - {name: 〜たことがある, kind: past, pattern: ' [ただ]/た/\S+ \S+/事/\S+ [がはも]/\S+ \S+/(有る|無い)/'}
  - {name: 〜つもり・〜予定・〜たい, kind: future, pattern: ' \S+/(積もり|予定|たい|将来)/'}
  - {name: 〜ている, kind: structure, pattern: ' [てで]/て/\S+ \S+/居る/| \S+/てる/'}
  - {name: 受身・可能, kind: structure, pattern: ' \S+/(れる|られる|出来る)/'}
  - {name: 使役, kind: structure, pattern: ' \S+/(せる|させる)/助動詞'}
  - {name: 授受表現, kind: structure, pattern: ' [てで]/て/\S+ \S+/(貰う|呉れる|上げる)/'}
  - {name: 〜てしまう・〜ておく・〜てくる, kind: structure, pattern: ' [てで]/て/\S+ \S+/(仕舞う|置く|来る|行く|見る)/| \S+/ちゃう/'}
  - {name: 〜より・〜ほう, kind: structure, pattern: ' \S+/(より|比べる)/| の/\S+ (ほう|方)/'}
  - {name: 〜ように・〜ために, kind: structure, pattern: ' (よう|ため|為)/\S+ に/'}
  - {name: 〜として・〜によって・〜に対して, kind: structure, pattern: ' に/\S+ \S+/(因る|対する|関する|取る|つく|於く)/\S+ て/| と/\S+ し/\S+ て/'}
  - {name: 〜んです, kind: stance, pattern: ' ん/の/助詞-準体助詞'}
  - {name: 〜かもしれない・〜でしょう・〜はず, kind: stance, pattern: ' \S+/(知れる|筈|べし|らしい|訳)/| (でしょう|だろう)/'}
  - {name: です・ます, kind: politeness, pattern: ' \S+/(です|ます)/助動詞'}
  - {name: 敬語, kind: politeness, pattern: ' \S+/(頂く|致す|申す|伺う|いらっしゃる|仰る|参る|存ずる|為さる|申し訳|恐れ入る|申し上げる)/| おり/居る/'}
readings: {日本語: にほんご, 日本人: にほんじん, 日本: にほん, 私: わたし}
