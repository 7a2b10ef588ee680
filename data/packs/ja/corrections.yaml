# Learners' common errors. mensetsu/practice/correction_rules.py explains the patterns, and
# mensetsu/language/morphology.py the features.
# Tags and forms are UniDic's, and so are the lemmas: it writes 帰る as 返る, and する as 為る.
words:
  place: >-
    学校 大学 高校 会社 図書館 公園 駅 店 レストラン 食堂 教室 部屋 家 うち 病院 銀行 スーパー コンビニ デパート カフェ
    喫茶店 映画館 空港 ホテル 海 山 プール 台所 寮 工場 居酒屋 ジム 動物園 美術館 体育館 町 国 アパート 郵便局 がっこう
    だいがく かいしゃ としょかん こうえん えき へや
  doing: =食べる =飲む =遊ぶ =働く =読む =泳ぐ =買う =歌う =踊る =待つ =習う
  doing_noun: 勉強 仕事 練習 アルバイト バイト 買い物 食事 散歩 運動 料理 サッカー テニス 宿題 べんきょう
  going: =行く =来る =返る =帰る =戻る
  vehicle: バス 電車 車 タクシー 飛行機 自転車 地下鉄 新幹線 船 でんしゃ バイク
  person: 友達 友だち ともだち 先生 母 父 家族 彼 彼女 兄 姉 弟 妹 両親 友人 さん
  food: >-
    ご飯 ごはん 御飯 飯 パン 寿司 すし 肉 魚 野菜 果物 ラーメン りんご ケーキ カレー ピザ 水 茶 コーヒー ビール 酒 牛乳
    ジュース ワイン 薬 [朝昼晩夕]ご飯 [朝昼夕]食 弁当 うどん そば 卵 紅茶
  work: 本 新聞 雑誌 漫画 まんが 小説 映画 テレビ アニメ ドラマ 音楽 ラジオ 手紙 写真 宿題
  relative_time: 今日 昨日 明日 きょう きのう あした 毎日 毎朝 毎晩 毎週 毎年 今朝 今晩 先週 おととい まいにち
  past_time: 昨日 きのう 先週 先月 去年 おととい 一昨日 昨夜 ゆうべ
  living: 猫 犬 ねこ いぬ 兄 姉 弟 妹 兄弟 友達 友だち ともだち 学生 先生 ペット
  lifeless: 机 椅子 いす 本 ベッド テレビ 時計 冷蔵庫 かばん パソコン 銀行 公園 コンビニ 時間 授業 テスト
  tool: はし 箸 スプーン フォーク ナイフ ペン 鉛筆 えんぴつ ボールペン
  liking: =好き =大好き =嫌い =大嫌い =上手 =下手 =得意 =苦手
  na: >-
    =奇麗 =綺麗 =静か =有名 =便利 =親切 =賑やか =好き =大好き =嫌い =簡単 =大切 =大変 =上手 =素敵 =丈夫 =真面目 =元気 =不便
    =暇
  only_no: 日本 日本語 病気 本当 たくさん 緑 最初 最後 昔 中国 韓国 台湾 タイ ベトナム インド アメリカ イタリア フランス
kinds:
  noun: <名詞>|<代名詞>|<接尾辞>&!<形状詞的>|<形容詞的>|<動詞的>
  # UniDic parts 図書館 and 地下鉄 before their last character.
  place: "@place|<地名>|館|園|局"
  plain_adjective: <形容詞>&+終止形-一般|+連体形-一般
  true_adjective: $plain_adjective&!=無い
  plain_verb: <動詞>&+終止形-一般|+連体形-一般
  vehicle: "@vehicle|鉄|線|機"
  one_step: <動詞>&+下一段|+上一段|+カ行変格&+連用形-一般|+未然形-一般|+命令形
  head: <普通名詞>&!<副詞可能>|<助数詞可能>|<形状詞可能>|<サ変可能>
  changing: <動詞>&+五段&!+五段-サ行
unless:
  # A name or a quotation is not the learner's grammar.
  - "<「> _* ["
rules:
  - id: adjective-past
    reason:
      en: For the past of an い-adjective, change い to かった, as in 楽しかったです.
      ja: い形容詞の過去は、「い」を「かった」にします（楽しかったです）。
    cases:
      - "[$true_adjective|たい でし た] => {1:ta}です"
      - "[$true_adjective|たい だっ た] => {1:ta}"
      - "<動詞>|<形容詞>|は|じゃ [ない でし た] => なかったです"
      - "[かっ|+連用形-促音便&<形容詞>|=たい|=ない た でし た] => {1}たです"
      - "[いい|い かっ た] => よかった"
      - "[いい か っ た] => よかった"
    unless: ["!<助詞>|<副詞>|.|,|<名詞> [い"]
  - id: adjective-negative
    reason:
      en: To make an い-adjective negative, change い to くない, as in 高くないです.
      ja: い形容詞の否定は、「い」を「くない」にします（高くないです）。
    cases:
      - "[$true_adjective じゃ|で は? あり ませ ん でし た] => {1:stem}くなかったです"
      - "[$true_adjective じゃ|で は? あり ませ ん] .&!<question> => {1:nai}です"
      - "[$true_adjective で は ない] です? .&!<question> => {1:nai}"
      - "あまり|全然|ぜんぜん [$true_adjective じゃ ない] => {1:nai}"
      - "[$true_adjective じゃ ない] です .&!<question> => {1:nai}"
      - "[$true_adjective く =無い|=ない] => {1:stem}く{3}"
  - id: adjective-da
    reason:
      en: An い-adjective needs no だ after it.
      ja: い形容詞の後ろに「だ」は付けません。
    cases:
      - "[$plain_adjective|たい だ] と =思う => {1}"
      - "[$true_adjective|たい だ] .|から|けど|よ|ね => {1}"
      - "[$true_adjective な] ので => {1}"
  - id: adjective-noun
    reason:
      en: An い-adjective goes straight before its noun, with no の or な.
      ja: い形容詞と名詞の間に、「の」や「な」は入れません。
    cases:
      - "[$true_adjective の|な] $head|人|天気|料理|時間|日|とき|時 が|を|です|に|で|は|へ|でし|だ|と|も => {1}"
  - id: adjective-joining
    reason:
      en: Before another word, the い of an adjective becomes くて or く, as in 安くて and 寒くなる.
      ja: い形容詞を後ろにつなぐときは、「くて」や「く」にします（安くて、寒くなる）。
    cases:
      - "[$true_adjective で] ,? <形容詞>|<形状詞>&!=無い|=良い => {1:te}"
      - "[$true_adjective に] =成る => {1:stem}く"
      - "[早い|速い|遅い|はやい に] 起き|寝|歩き|走り|帰り =ます => {1:stem}く"
      - "[$true_adjective] なり =ます => {1:stem}く"
  - id: na-adjective
    reason:
      en: This is a な-adjective. It takes な before a noun, and じゃない, でした or で like a noun.
      ja: これは、な形容詞です。名詞の前では「な」、否定は「じゃない」、過去は「でした」になります。
    cases:
      - "[@na&!=元気|=暇|=好き|=嫌い|=上手 の] $head|人|料理 => {1}な"
      - "が|の|.|は|一番|いちばん [好き|すき|嫌い の] $head|人|料理|スポーツ => {1}な"
      - "は|が|とても|. [@na&!=大変|=元気|=暇] $place|人|花|食べ物|ところ|先生 です|でし|が|を|に => {1}な"
      - "[@na く =無い|=ない] => {1}じゃ{3}"
      - "[@na かっ た です] => {1}でした"
      - "[@na かっ た] => {1}だった"
      - "[@na く て] => {1}で"
      - "[@na な です] => {1}です"
      - "[@na い です] => {1}です"
      - "[@na く] =成る => {1}に"
      - "[きれ いく ない] => きれいじゃない"
      - "[便 利く ない] => 便利じゃない"
  - id: noun-no
    reason:
      en: Join two nouns with の.
      ja: 名詞と名詞は「の」でつなぎます。
    cases:
      - "[@only_no な] $head|人|料理|先生|時|とき => {1}の"
      - "日本|英|中国|韓国 [語 な] $head => {1}の"
      - ". [私|わたし|僕] 名前|趣味|家族|母|父|友達|国|専門 は => {1}の"
  - id: verb-noun
    reason:
      en: A verb goes straight before the noun that it describes, with no の.
      ja: 動詞が名詞を説明するとき、間に「の」は入れません。
    cases:
      - "<動詞> [た|だ&+助動詞-タ の] $head|人|料理 は|が|を|です => {1}"
      - "[$plain_verb の] とき|時|前|こと|人 は|が|に|を|です|, => {1}"
  - id: te-form
    reason:
      en: "This verb changes its sound before て and た: 書いて, 飲んで, 買って, 行って, but 食べて."
      ja: て形・た形では、動詞の音が変わります（書いて、飲んで、買って、行って、食べて）。
    cases:
      - "[$changing&+連用形-一般&!行い て&<接続助詞>] => {1:te}"
      - "[$changing&+連用形-一般 た&<助動詞>] .|こと|ん|です|から|とき|時|後 => {1:ta}"
      - "[<動詞>&+連用形-撥音便&+五段-マ行|+五段-バ行|+五段-ナ行 て] => {1:te}"
      - "[<動詞>&+連用形-撥音便&+五段-マ行|+五段-バ行|+五段-ナ行 た] => {1:ta}"
      - "[<動詞>&+連用形-イ音便&+五段-ガ行 て] => {1:te}"
      - "[<動詞>&+連用形-イ音便|+連用形-促音便&!+五段-ガ行 で] ください|=居る => {1:te}"
      - "に|へ [行い て] => 行って"
      - "[$plain_verb て] ください|=居る => {1:te}"
      - "[$plain_verb たら&<助動詞>] => {1:ta}ら"
      - "[$one_step&!+命令形 って] ください|=居る|から => {1:te}"
      - "を [$one_step&!+命令形 って] , => {1:te}"
      - "に|へ [帰 て|た] => 帰っ{2}"
    unless: ["[+文語四段-カ行|+文語四段-ラ行"]
  - id: nai-form
    reason:
      en: "Before ない, a verb like 行く ends in the a-sound: 行かない, 飲まない. One like 食べる just drops る: 食べない."
      ja: ない形では、「行く」などの動詞はア段の音になります（行かない、飲まない）。「食べる」などは「る」を取ります（食べない）。
    cases:
      - "[<動詞>&+五段&+連用形-一般&!=有る|=成る|=馴染む|=変わる|=限る|=関わる|=違う|=間違う|=頼る ない] => {1:nai}"
      - "を|に|へ|は [$plain_verb&!=有る ない] => {1:nai}"
      - "[あら ない] => ない"
      - "[$one_step ら ない] => {1:nai}"
  - id: masu-form
    reason:
      en: ます, たい and ながら go on the verb's stem, as in 行きます and 食べたい.
      ja: 「ます」「たい」「ながら」は、動詞のます形に付けます（行きます、食べたい）。
    cases:
      - "[$plain_verb =ます|=たい|ながら] => {1:stem}{2}"
      - "を|に|へ [$plain_verb でし た] => {1:stem}ました"
      - "を|に|へ [$plain_verb です] . => {1:stem}ます"
      - "[ませ ん かっ|だっ た] => ませんでした"
      - "[ませ んかっ た] => ませんでした"
      - "[$one_step り] =ます => {1}"
      - "に|へ [帰] ます|まし|ませ => 帰り"
  - id: plain-form
    reason:
      en: Before こと or と思います, a verb takes its plain form, as in 泳ぐことができます.
      ja: 「こと」や「と思います」の前では、動詞を普通形にします（泳ぐことができます）。
    cases:
      - "[<動詞>&!=御座る|=致す|=居る|=下さる ます] こと が =出来る => {1:base}"
      - "[<動詞>&!=御座る|=致す|=下さる|=為さる ます] と =思う => {1:base}"
      - "[<動詞>&!=御座る|=致す まし た] こと が =有る => {1:ta}"
      - "[<動詞> ます] の が @liking => {1:base}"
  - id: verb-as-noun
    reason:
      en: To use a verb like a noun, add の, as in 見るのが好きです.
      ja: 動詞を名詞のように使うときは、「の」を付けます（見るのが好きです）。
    cases:
      - "を [$plain_verb] が @liking です => {1}の"
  - id: one-copula
    reason:
      en: One of だ, です or でした is enough.
      ja: 「だ」「です」「でした」は、どれか一つだけ使います。
    cases:
      - "$noun|<形状詞> [だ です] .|ね|か => です"
      - "[です でし た] => でした"
  - id: past-time
    reason:
      en: This happened in the past, so the verb ends in ました.
      ja: 過去のことなので、動詞は「ました」にします。
    cases:
      - ".|は @past_time は? ,? $noun&!<副詞可能>? と? $noun? $noun を|に|へ [<動詞>&!=思う|=似る|=比べる|=続く|=成る ます] . => {1}ました"
  - id: place-of-action
    reason:
      en: Use で for the place where you do something.
      ja: 動作をする場所には「で」を使います。
    cases:
      - "$place [に] @doing =ます|て|で|た|だ|=たい => で"
      - "$place [に] @doing_noun を? =為る =ます|て|た|=たい => で"
      - "$place [に] @person と @doing_noun を? =為る =ます|て => で"
      - "$place [に] @person と @doing =ます => で"
      - "$place [に] @person? と? <接頭辞>|朝|昼|晩? @food|@work を @doing|=見る|=聞く =ます => で"
      - "$place [に] $noun $noun? を 勉強|練習 =為る =ます|て => で"
    unless: ["[に _* て|で =行く|=来る|=返る"]
  - id: place-of-being
    reason:
      en: Use に for the place where someone lives, or where something is.
      ja: 住んでいる場所や、人や物がある場所には「に」を使います。
    cases:
      - "$place [で|を] =住む|=勤める => に"
      - "$place [で&<格助詞>] い =ます => に"
      - "$place|上|下|中|隣|前 [で&<格助詞>] 猫|犬|本|机|ベッド|いす|椅子|テレビ|木|公園|銀行|学生|コンビニ が あり|い =ます => に"
  - id: destination
    reason:
      en: Use に or へ for the place that you go to.
      ja: 行き先には「に」か「へ」を使います。
    cases:
      - "$place&!山|海|町|公園|園 [を] @going|=着く =ます|=たい|た => に"
      - ".|,|は|に|@relative_time $place [で] @going|=着く =ます => に"
      - ".|,|は|に|@relative_time $place [で] @going =たい です => に"
      - "大学|学校|会社|部屋|教室|風呂 [を] =入る => に"
  - id: verb-takes-ni
    reason:
      en: This verb takes に, as in 友達に会う, バスに乗る and 先生になる.
      ja: この動詞には「に」を使います（友達に会う、バスに乗る、先生になる）。
    cases:
      - "@person [を] =会う => に"
      - "$vehicle [を] =乗る !換え|継ぎ|<動詞> => に"
      - "先生|医者|エンジニア|学生|通訳|歌手|師|士|員|者|家|手 [を] =成る => に"
      - "@person [を] 電話 =為る => に"
  - id: means
    reason:
      en: Use で for how you travel, or for the tool that you use.
      ja: 交通手段や道具には「で」を使います。
    cases:
      - "@vehicle&!車|船 [に|を] @going =ます => で"
      - "@vehicle [に|を] $place に|へ @going => で"
      - "[歩い て で] => 歩いて"
      - "@tool [に] <接頭辞>? @food|@work|名前 を =食べる|=書く =ます => で"
  - id: object-ga
    reason:
      en: Use が with 好き, 上手, 分かる, ある and words like them.
      ja: 「好き」「上手」「分かる」「ある」などの前では「が」を使います。
    cases:
      - "$noun|の [を] とても|あまり|一番? @liking です|でし|じゃ => が"
      - "$noun [を] =分かる =ます => が"
      - "$noun [を] <数詞>|一人|二人? 人|匹|つ? あり|い&=有る|=居る =ます => が"
      - "$noun [を] =欲しい です => が"
      - "語|英語|料理|テニス|水泳 [を] =出来る =ます => が"
  - id: iru-aru
    reason:
      en: Use いる for people and animals, and ある for things.
      ja: 人や動物には「いる」、物には「ある」を使います。
    cases:
      - "@living が <数詞>|一人|二人? 人|匹? [あり] =ます => い"
      - "@lifeless が [い&=居る] =ます => あり"
  - id: object-wo
    reason:
      en: Use を for the thing that you eat, drink, read or watch.
      ja: 食べる物や読む物など、動作の対象には「を」を使います。
    cases:
      - "@food&!魚 [が|に] 食べ|飲み|たべ|のみ =ます => を"
      - "@work [が] 読み|見|聞き|書き|撮り|買い =ます => を"
      - "本|新聞|映画|テレビ|音楽 [に] 読み|見|聞き =ます => を"
      - "語|英語 [が|に] 勉強 =為る =ます|て => を"
      - "サッカー|テニス|宿題|野球 [が] し =ます => を"
  - id: leaving
    reason:
      en: Use を for what you leave or get off.
      ja: 出る場所や降りる乗り物には「を」を使います。
    cases:
      - "大学|高校|学校 [から|に] 卒業 =為る => を"
  - id: clock-time
    reason:
      en: Use に for the time at which you do something.
      ja: 何かをする時刻には「に」を使います。
    cases:
      - "<数詞> 時 半? [で|を] =起きる|=寝る|=始まる =ます => に"
  - id: time-without-ni
    reason:
      en: Words like 今日, 昨日 and 毎日 take no に.
      ja: 「今日」「昨日」「毎日」などには「に」を付けません。
    cases:
      - ".|,|は [@relative_time に] $noun&!<副詞可能> を|に|へ|と|で => {1}"
  - id: particle-spelling
    reason:
      en: The particles said wa, o and e are written は, を and へ.
      ja: 助詞の「ワ」「オ」「エ」は、「は」「を」「へ」と書きます。
    cases:
      - ". 私|わたし|僕|ぼく|これ|それ [わ] _ => は"
      - "@food|@work [お] =食べる|=飲む|=読む|=見る|=聞く|=買う =ます => を"
      - "$place [え] @going =ます => へ"
  - id: with-mo
    reason:
      en: も takes the place of は, が and を.
      ja: 「も」を使うときは、「は」「が」「を」はいりません。
    cases:
      - "<代名詞> [は|が も] $noun です => も"
      - "何|誰|だれ|なに [も を|が] <動詞> ませ => も"
  - id: question-word
    reason:
      en: A question word such as 誰 or 何 takes が, not は.
      ja: 「誰」「何」などの疑問詞が主語のときは、「は」ではなく「が」を使います。
    cases:
      - ". 誰|だれ|どれ|何 [は] <動詞>|<形容詞>|<形状詞> => が"
  - id: noun-da
    reason:
      en: After a noun or a な-adjective, put だ before と思います.
      ja: 名詞やな形容詞の後ろでは、「と思います」の前に「だ」を入れます。
    cases:
      - "は|が とても? [@na] と =思う => {1}だ"
