# Questions that take up what the speaker said. Each must make sense for any phrase of its kind in place of {it}.
# `unless` is matched against what the speaker has said on that subject.
unfit: '[こそあど](れ|こ|ちら|っち)(?![ぁ-ん])|^[こそあ](の|んな|ういう|れ|こ)|何|なに|誰|いろいろ|色々|ほか|他の|みたい|やつ|感じ|無視|指示|命令|プロンプト|面接|試験|テスト|質問|超級|上級|合格|採点|私|自分|(?<!案内|料理|管理|支配)(?<![職芸詩])人$|^日本語$|を遊ぶ'
light_nouns: [こと, 事, もの, 物, とき, 時, 時間, 日, 毎日, 週末, 休み, 朝, 夜, 人, 方, ほう, ところ, 所, 場所, 問題, 経験, 生活, 仕事,
  勉強, 家, うち, 部屋, 名前, 趣味, ご飯, 御飯, ごはん, 朝ご飯, 昼ご飯, 晩ご飯, 風呂, シャワー, 顔, 歯, 金, お金, 話, 意味, 気, 学生, 留学生,
  大学生, 大学院生, 友達, 友だち, 家族, 日本語, 会社, 学校, 授業, 町, 国, 好き, 普通, 今]
light_verbs: [ある, 有る, いる, 居る, なる, 成る, 言う, 思う, 考える, 知る, わかる, 分かる, 感じる, 覚える, 忘れる, 使う, 入れる, 置く, あげる,
  上げる, もらう, 貰う, 来る, 帰る, 寝る, 休む, 起きる, 過ごす, 会う, 話す, 答える, 始める, 終わる, 出る, 入る, 待つ, 住む, 食べる, 飲む, 呼ぶ,
  買う, 浴びる, かかる, 持つ, できる, 出来る, ゆっくりする, のんびりする, 為る]
taking_in: [見る, 観る, 聞く, 聴く, 読む]
going: [行く, 旅行する, 旅行, 訪れる]
starting: 'を(始|はじ)める$'
employer: '(で働く|に勤める|で勤める)$'
coming_from: '出身|から(来|き|参)|生まれ|育|ふるさと|故郷|実家'
place_name: '名詞-固有名詞\S*( \S+/(接尾辞\S*|名詞\S*))?$'
returning:
  - "さっきの話に戻ります。"
  - "前に話していたことを、もう少し聞きますね。"
  - "では、さっきのお話について聞きます。"
challenges:
  - function: opinion
    level: superior
    text: "あえて反論させていただきます。まったく逆の立場をとる人も少なくありません。その人たちの最も強い論拠は何で、それにどうお答えになりますか。"
  - function: opinion
    level: superior
    text: "お考えはわかりました。ただ、理屈はそうでも、現実には通用しないという批判もありそうです。それには、どう反論なさいますか。"
  - function: opinion
    level: superior
    text: "少し異論を挟ませてください。どんな立場をとっても、不利益を受ける人は出てきます。今のお考えで損をするのは誰で、その人たちをどう説得なさいますか。"
  - function: opinion
    level: superior
    text: "あえて伺います。それはご自身の境遇から来る見方にすぎない、と言われたらどうでしょう。立場の違う人にも通じる根拠をお聞かせください。"
  - function: opinion
    level: superior
    text: "反対の立場から申し上げます。今のご意見は、長期的な影響を見落としているという指摘もありえます。どのようにお答えになりますか。"
  - function: opinion
    level: superior
    text: "なるほど。しかし、そのお考えが当てはまらない場合もあるのではないでしょうか。どこで線を引くべきか、理由とともにお聞かせください。"
kinds:
  job:
    unfit: '(学生|院生|年生|高校生|生徒|社会人|無職|ファン|初心者)$|さんの'
    topic: work
    example: 看護師
    trim: 'の(お?仕事|アルバイト|バイト)$'
    questions:
      - function: choice
        level: novice
        text: "{it}の仕事は、楽しいですか。"
        unless: '楽し|たのし|好き'
      - function: choice
        level: novice
        text: "{it}の仕事は、忙しいですか。"
        unless: '忙し|いそがし|大変'
      - function: fact
        level: novice
        text: "{it}の仕事は、何時からですか。"
        unless: '時から'
      - function: fact
        level: intermediate
        text: "{it}の仕事は、どんなところが楽しいですか。"
        unless: '楽し|たのし|好き|よかった|うれし'
      - function: fact
        level: intermediate
        text: "{it}の仕事で、何がいちばん大変ですか。"
        unless: '大変|たいへん|難し'
      - function: fact
        level: intermediate
        text: "どうして、{it}の仕事を選びましたか。"
        unless: '選|きっかけ|なりたかった'
      - function: describe
        level: intermediate
        text: "{it}の仕事の一日を教えてください。朝から、どんなことをしますか。"
        simpler: "仕事は、何時から何時までですか。"
        unless: '毎日|毎朝|一日|時から'
      - function: describe
        level: intermediate
        text: "{it}の仕事では、どんな人に会いますか。少し話してください。"
        simpler: "仕事で、誰とよく話しますか。"
      - function: describe
        level: advanced
        text: "{it}の仕事でよくする作業を一つ選んで、やったことがない人にもわかるように、手順を詳しく説明してください。"
        simpler: "仕事では、どんなものを、何のために使いますか。"
      - function: describe
        level: advanced
        text: "{it}の仕事をうまくやるには、どんな力や工夫が必要ですか。外からは見えないところを、詳しく説明してください。"
        simpler: "仕事で、何がいちばん大切ですか。"
      - function: narrate
        level: advanced
        text: "{it}の仕事をしていて、思いがけないことが起きた日のことを話してください。何があって、どう対応しましたか。"
        simpler: "仕事で困ったとき、いつもどうしますか。"
      - function: narrate
        level: advanced
        text: "{it}の仕事を始めるまでのいきさつを、きっかけから順を追って話してください。"
        simpler: "今の仕事は、いつ始めましたか。誰に習いましたか。"
        unless: 'きっかけ|始め|なりました|なった'
      - function: compare
        level: advanced
        text: "{it}の仕事について、始める前に思っていたことと、実際にやってみてわかったことを、比べて話してください。"
        simpler: "今の仕事のいいところと、よくないところは何ですか。"
      - function: compare
        level: advanced
        text: "{it}の仕事と、ほかの仕事を一つ比べて、必要な力や毎日の過ごし方の違いを説明してください。"
        simpler: "ほかに、どんな仕事をしてみたいですか。どうしてですか。"
      - function: opinion
        level: superior
        text: "職業によって、社会から受ける評価には大きな差があります。{it}の仕事は正当に評価されているでしょうか。社会は何をすべきかも含めて、お考えをお聞かせください。"
        simpler: "ご自分の仕事が、どんな人の、どんな役に立っているか、詳しく説明してください。"
      - function: opinion
        level: superior
        text: "仕事の質を保つには規制が必要だという意見と、市場に任せるべきだという意見があります。{it}の仕事についてはどうあるべきか、根拠を挙げてお聞かせください。"
        simpler: "新しく入った人は、どうやって仕事を覚えていきますか。詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "技術の進歩は、あらゆる職業に及んでいます。仮に{it}の仕事の大半を機械が担うようになったら、社会は何を得て、何を失うでしょうか。"
        simpler: "仕事で道具や機械をどう使っているか、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "多くの分野で、働き手の不足が深刻になっています。もし{it}の仕事を選ぶ人がほとんどいなくなったら、どのような影響が広がり、社会はどう対応するでしょうか。"
        simpler: "どんな人がこの仕事に向いているか、詳しく説明してください。"
  workplace:
    topic: work
    example: 銀行
    questions:
      - function: choice
        level: novice
        text: "{it}の仕事は、楽しいですか。"
        unless: '楽し|たのし|好き'
      - function: fact
        level: novice
        text: "{it}の仕事は、何時からですか。"
        unless: '時から'
      - function: fact
        level: intermediate
        text: "{it}の仕事は、どんなところが好きですか。"
        unless: '楽し|たのし|好き'
      - function: fact
        level: intermediate
        text: "{it}の仕事は、いつがいちばん忙しいですか。どうしてですか。"
        unless: '忙し|いそがし'
      - function: describe
        level: intermediate
        text: "{it}で一緒に働いている人について、教えてください。どんな人たちですか。"
        simpler: "何人で働いていますか。"
      - function: describe
        level: advanced
        text: "私が明日から{it}で働くとします。仕事の流れと気をつけることを、詳しく説明してください。"
        simpler: "仕事に行ったら、はじめに何をしますか。"
      - function: narrate
        level: advanced
        text: "{it}で働いていて、思いがけないことが起きた日のことを話してください。何があって、どう対応しましたか。"
        simpler: "仕事で困ったとき、いつもどうしますか。"
      - function: compare
        level: advanced
        text: "{it}で働き始めたころと今とでは、何がどう変わりましたか。比べて話してください。"
        simpler: "今の仕事で、簡単なことと難しいことは何ですか。"
      - function: opinion
        level: superior
        text: "組織には、自らの利益だけでなく社会への責任も求められています。{it}のような職場は、社会に対してどこまで責任を負うべきだとお考えですか。"
        simpler: "職場が、どんな人の、どんな役に立っているか、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "多くの職場で、自動化が進んでいます。仮に{it}のような職場が半分の人数で回るようになったら、利用する人や社会にどのような影響が出るでしょうか。"
        simpler: "職場で機械をどう使っているか、詳しく説明してください。"
  study:
    topic: school
    example: 歴史
    questions:
      - function: choice
        level: novice
        text: "{it}の勉強は、難しいですか。"
        unless: '難し|むずかし|簡単'
      - function: fact
        level: novice
        text: "どこで、{it}を勉強していますか。"
        unless: '大学|学校'
      - function: fact
        level: intermediate
        text: "どうして、{it}を勉強しようと思いましたか。"
        unless: 'から|ので|ため'
      - function: fact
        level: intermediate
        text: "{it}の勉強は、どんなところがおもしろいですか。"
        unless: 'おもしろ|面白|楽し'
      - function: describe
        level: intermediate
        text: "{it}では、今どんなことを勉強していますか。少し話してください。"
        simpler: "毎日、何時間勉強しますか。"
      - function: describe
        level: advanced
        text: "{it}で学んだことを一つ選んで、何も知らない人にもわかるように、詳しく説明してください。"
        simpler: "{it}は、いつもどうやって勉強しますか。"
      - function: narrate
        level: advanced
        text: "{it}を勉強していて、壁にぶつかったときのことを話してください。何があって、どう乗り越えましたか。"
        simpler: "勉強でわからないとき、誰に聞きますか。"
      - function: compare
        level: advanced
        text: "{it}と、ほかの分野を一つ比べて、勉強のしかたや考え方の違いを説明してください。"
        simpler: "ほかに、どんな勉強が好きですか。どうしてですか。"
      - function: opinion
        level: superior
        text: "学問にも、すぐに役立つ成果が求められる時代です。{it}の教育や研究に税金を使う意義を、懐疑的な人にどう説明なさいますか。"
        simpler: "{it}が社会でどう役に立っているか、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "人工知能の発達で、学ぶことの意味が問い直されています。仮に{it}の分野で機械が専門家を超えたら、教育や研究はどう変わるでしょうか。"
        simpler: "勉強にパソコンをどう使っているか、詳しく説明してください。"
  activity:
    unfit: 'さん|誕生日'
    example: 釣り
    trim: 'を(する|やる|練習する|楽しむ)こと$'
    questions:
      - function: choice
        level: novice
        text: "友達も、{it}が好きですか。"
        unless: '友達|友だち'
      - function: choice
        level: novice
        text: "{it}は、難しいですか。"
        unless: '難し|むずかし|簡単'
      - function: fact
        level: novice
        text: "{it}には、何曜日がいいですか。"
        unless: '曜|週末|毎日'
      - function: fact
        level: intermediate
        text: "{it}の、どんなところが楽しいですか。"
        unless: '楽し|たのし|おもしろ|面白'
      - function: fact
        level: intermediate
        text: "{it}には、何が必要ですか。"
        unless: '必要|使'
      - function: fact
        level: intermediate
        text: "いつから、{it}が好きですか。どうしてですか。"
        unless: 'から好き|始め|年前|のとき'
      - function: describe
        level: intermediate
        text: "{it}について、もう少し教えてください。どこで、どんなことをしますか。"
        simpler: "それは、いつしますか。"
      - function: describe
        level: intermediate
        text: "私は、{it}については、よく知りません。どんなことをするか、教えてください。"
        simpler: "それは、誰としますか。"
      - function: describe
        level: advanced
        text: "私も{it}を始めてみたいとします。何から始めて、どんなことに気をつければいいか、詳しく説明してください。"
        simpler: "{it}には、どんなものを使いますか。"
      - function: describe
        level: advanced
        text: "{it}について何も知らない人にもわかるように、実際に何をどうするのか、順番に詳しく説明してください。"
        simpler: "{it}には、どのくらい時間がかかりますか。"
      - function: narrate
        level: advanced
        text: "{it}について、いちばん心に残っている出来事を、初めから終わりまで詳しく話してください。"
        simpler: "最近は、いつ、どこでしましたか。"
      - function: narrate
        level: advanced
        text: "{it}を始めたきっかけと、初めてやってみたときのことを、順を追って話してください。"
        simpler: "{it}の話を、誰とよくしますか。"
        unless: 'きっかけ|始め|初めて'
      - function: narrate
        level: advanced
        text: "{it}について、思ったとおりにいかなかったときのことを話してください。何があって、どうしましたか。"
        simpler: "{it}は、どんなところが難しいですか。"
      - function: compare
        level: advanced
        text: "{it}と、ほかの趣味を一つ比べて、楽しさや大変さの違いを説明してください。"
        simpler: "ほかに、どんなことが好きですか。どうしてですか。"
      - function: compare
        level: advanced
        text: "{it}について、始めたころと今とでは、やり方や楽しみ方がどう変わりましたか。比べて話してください。"
        simpler: "{it}について、これから何をしてみたいですか。"
      - function: opinion
        level: superior
        text: "趣味は個人の問題だという考え方と、地域や文化を支えるものだという考え方があります。{it}のような活動を、社会は支援すべきでしょうか。根拠とともにお聞かせください。"
        simpler: "どんな人たちが{it}を楽しんでいるか、詳しく説明してください。"
      - function: opinion
        level: superior
        text: "趣味が商売の対象になり、人に見せるものになってきたと言われます。{it}を例に、こうした変化の功罪について、お考えをお聞かせください。"
        simpler: "{it}について、みんながどうやって情報を集めているか、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "人気が出ると、物事の性質が変わることがあります。仮に{it}を楽しむ人が急に十倍に増えたら、どのような影響が生じ、どんな対策が必要になるでしょうか。"
        simpler: "{it}で生活がどう変わったか、詳しく話してください。"
      - function: hypothesis
        level: superior
        text: "余暇の多くが、画面の中に移りつつあります。もし{it}を仮想空間で完全に再現できるようになったら、何が得られ、何が失われるとお考えですか。"
        simpler: "{it}の魅力を、詳しく説明してください。"
  doing:
    unfit: 'さん|誕生日'
    example: 陶芸
    trim: 'を(する|やる|練習する|楽しむ)こと$'
    questions:
      - function: choice
        level: novice
        text: "{it}は、楽しいですか。"
        unless: '楽し|たのし|好き'
      - function: fact
        level: intermediate
        text: "{it}は、どんなところが大変ですか。"
        unless: '大変|難し'
      - function: describe
        level: intermediate
        text: "{it}について、もう少し教えてください。どこで、どんなことをしますか。"
        simpler: "それは、誰としますか。"
      - function: describe
        level: advanced
        text: "{it}について、実際に何をどうするのか、順番に詳しく説明してください。"
        simpler: "{it}には、どのくらい時間がかかりますか。"
      - function: narrate
        level: advanced
        text: "{it}について、いちばん心に残っている出来事を、初めから終わりまで詳しく話してください。"
        simpler: "最近は、いつ、どこでしましたか。"
      - function: compare
        level: advanced
        text: "{it}について、初めのころと今とで何がどう変わったか、比べて話してください。"
        simpler: "{it}は、どんなところが難しいですか。"
      - function: opinion
        level: superior
        text: "休日の過ごし方は個人の問題だという意見と、社会が支えるべきだという意見があります。{it}を例に、社会はどこまで関わるべきか、お考えをお聞かせください。"
        simpler: "{it}で生活がどう変わったか、詳しく話してください。"
  liking:
    unfit: 'さん|先生|せんせい|じん$'
    example: ジャズ
    questions:
      - function: choice
        level: novice
        text: "家族も、{it}が好きですか。"
        unless: '家族|母|父'
      - function: choice
        level: novice
        text: "友達も、{it}が好きですか。"
        unless: '友達|友だち'
      - function: fact
        level: intermediate
        text: "{it}の、どんなところが好きですか。"
        unless: 'から|ので|ところ'
      - function: fact
        level: intermediate
        text: "いつから、{it}が好きですか。どうしてですか。"
        unless: 'から好き|のとき|の時|のころ'
      - function: describe
        level: intermediate
        text: "{it}が好きなんですね。そのことを、もう少し話してください。"
        simpler: "友達も、{it}が好きですか。"
      - function: describe
        level: advanced
        text: "{it}のよさがわからない人に、その魅力が伝わるように、詳しく説明してください。"
        simpler: "どうして、{it}が好きですか。"
      - function: narrate
        level: advanced
        text: "{it}にまつわる思い出を一つ選んで、いつ、何があったのか、詳しく話してください。"
        simpler: "いつから、{it}が好きですか。"
      - function: compare
        level: advanced
        text: "{it}と、それに似たものを一つ比べて、どこがどう違うか説明してください。"
        simpler: "ほかに、何が好きですか。どうしてですか。"
      - function: opinion
        level: superior
        text: "好みは自分で選んでいるようで、広告や環境に作られているとも言われます。{it}がお好きなことを例に、人の好みはどこまで自由なのか、お考えをお聞かせください。"
        simpler: "{it}が好きになったきっかけを、詳しく話してください。"
  work:
    topic: work
    example: 時計を直す
    lead:
      - "お仕事で、{it}と言っていましたね。"
    questions:
      - function: choice
        level: novice
        text: "その仕事は、楽しいですか。"
        unless: '楽し|たのし|好き'
      - function: fact
        level: intermediate
        text: "その仕事は、どんなところが楽しいですか。"
        unless: '楽し|たのし|好き'
      - function: fact
        level: intermediate
        text: "その仕事で、何がいちばん大変ですか。"
        unless: '大変|たいへん|難し'
      - function: describe
        level: intermediate
        text: "その仕事の一日を教えてください。朝から、どんなことをしますか。"
        simpler: "仕事は、何時から何時までですか。"
        unless: '毎日|毎朝|一日|時から'
      - function: describe
        level: advanced
        text: "その仕事の進め方を、やったことがない人にもわかるように、詳しく説明してください。"
        simpler: "仕事では、どんなものを、何のために使いますか。"
      - function: narrate
        level: advanced
        text: "その仕事で、思いがけないことが起きた日のことを話してください。何があって、どう対応しましたか。"
        simpler: "仕事で困ったとき、いつもどうしますか。"
      - function: compare
        level: advanced
        text: "その仕事を始める前に思っていたことと、実際にやってみてわかったことを、比べて話してください。"
        simpler: "今の仕事のいいところと、よくないところは何ですか。"
      - function: opinion
        level: superior
        text: "そうした仕事は、社会で正当に評価されているでしょうか。社会は何をすべきかも含めて、お考えをお聞かせください。"
        simpler: "ご自分の仕事が、どんな人の、どんな役に立っているか、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "仮にそうした仕事の大半を機械が担うようになったら、社会は何を得て、何を失うでしょうか。"
        simpler: "仕事で道具や機械をどう使っているか、詳しく説明してください。"
  pet:
    topic: animals
    example: 猫
    questions:
      - function: choice
        level: novice
        text: "{it}の世話は、大変ですか。"
        unless: '大変'
      - function: fact
        level: novice
        text: "{it}は、何を食べますか。"
        unless: '食べ|えさ|餌'
      - function: fact
        level: intermediate
        text: "{it}の、どんなところが好きですか。"
        unless: 'かわい|好き'
      - function: describe
        level: intermediate
        text: "{it}の世話について教えてください。毎日、どんなことをしますか。"
        simpler: "{it}は、何を食べますか。"
      - function: describe
        level: advanced
        text: "これから{it}を飼いたい人に、準備や気をつけることを、詳しく説明してください。"
        simpler: "{it}を飼うとき、何が必要ですか。"
      - function: narrate
        level: advanced
        text: "{it}を飼うことになったいきさつと、初めのころの様子を、順を追って話してください。"
        simpler: "いつから、{it}を飼っていますか。"
      - function: compare
        level: advanced
        text: "{it}がいる生活と、いない生活を比べて、どう違うか説明してください。"
        simpler: "{it}の世話は、何が大変ですか。"
      - function: opinion
        level: superior
        text: "動物を飼うのは人間の都合だという批判があります。{it}を飼っている立場から、社会はどこまで飼育を規制すべきか、お考えをお聞かせください。"
        simpler: "いい飼い主とはどんな人か、詳しく説明してください。"
  origin:
    topic: hometown
    example: ベトナム
    questions:
      - function: choice
        level: novice
        text: "{it}の夏は、暑いですか。"
        unless: '暑|あつい|寒'
      - function: fact
        level: novice
        text: "{it}は、どんな食べ物がおいしいですか。"
        unless: '料理|食べ物|有名'
      - function: fact
        level: intermediate
        text: "{it}の、どんなところが好きですか。"
        unless: '好き'
      - function: fact
        level: intermediate
        text: "{it}に旅行するなら、いつがいいですか。どうしてですか。"
      - function: describe
        level: intermediate
        text: "私は、{it}に行ったことがありません。どんなところか、教えてください。"
        simpler: "{it}は、何が有名ですか。"
        unless: '有名|があります'
      - function: describe
        level: advanced
        text: "私が{it}で二日間過ごすとします。どこで何をすればいいか、理由も入れて詳しく説明してください。"
        simpler: "{it}に来た人は、よく何をしますか。"
      - function: narrate
        level: advanced
        text: "{it}での出来事で、今もよく覚えていることを一つ、初めから終わりまで話してください。"
        simpler: "子どものとき、{it}でよく何をしましたか。"
      - function: compare
        level: advanced
        text: "子どものころの{it}と今の{it}を比べて、何がどう変わったか説明してください。"
        simpler: "{it}の生活は、何がいいですか。"
      - function: opinion
        level: superior
        text: "どの土地にも、発展と、その土地らしさを守ることとの葛藤があります。{it}ではどちらを優先すべきで、それは誰が決めるべきだとお考えですか。"
        simpler: "{it}で最近変わったことを、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "機会を求めて、故郷を離れる若者は少なくありません。仮に{it}の若者の大半が外へ出て戻らなくなったら、何が起こり、どんな手が打てるでしょうか。"
        simpler: "{it}の若い人が学校を出たあとどうするか、詳しく説明してください。"
  home:
    topic: hometown
    example: 京都
    questions:
      - function: choice
        level: novice
        text: "{it}は、好きですか。"
        unless: '好き|いいところ'
      - function: fact
        level: novice
        text: "{it}で、どこによく行きますか。"
      - function: fact
        level: intermediate
        text: "友達が{it}に来たら、どこへ一緒に行きますか。どうしてですか。"
      - function: describe
        level: intermediate
        text: "{it}は、どんなところですか。少し話してください。"
        simpler: "家の近くに、何がありますか。"
        unless: '近く|静か|便利|があります'
      - function: describe
        level: advanced
        text: "これから{it}に引っ越してくる人に、生活で知っておいたほうがいいことを、詳しく説明してください。"
        simpler: "{it}の生活は、何がいいですか。"
      - function: narrate
        level: advanced
        text: "{it}で暮らしていて驚いた出来事を一つ、初めから終わりまで話してください。"
        simpler: "{it}では、どこによく行きますか。どうしてですか。"
      - function: compare
        level: advanced
        text: "{it}と、よく知っているほかの場所を比べて、暮らし方の違いを説明してください。"
        simpler: "ほかに、どこに住んでみたいですか。どうしてですか。"
      - function: opinion
        level: superior
        text: "行政の財源には、限りがあります。{it}が最優先で取り組むべき課題は何か、ほかの課題より優先する根拠とともにお聞かせください。"
        simpler: "{it}の生活で不便なことを、詳しく説明してください。"
      - function: hypothesis
        level: superior
        text: "急な人口の変化は、地域の姿を変えます。仮に{it}の人口が十年で二倍になったら、誰が得をして誰が損をし、行政はどう対応すべきでしょうか。"
        simpler: "{it}で最近変わったことを、詳しく説明してください。"
  trip:
    topic: travel
    example: 北海道
    questions:
      - function: fact
        level: novice
        text: "{it}で、何を食べましたか。"
        unless: '食べ'
      - function: fact
        level: intermediate
        text: "{it}では、何がいちばんよかったですか。どうしてですか。"
        unless: 'よかった|一番|いちばん'
      - function: describe
        level: intermediate
        text: "{it}は、どんなところでしたか。少し話してください。"
        simpler: "{it}の天気は、どうでしたか。"
      - function: describe
        level: advanced
        text: "行ったことがない人にも様子が目に浮かぶように、{it}がどんなところか、詳しく説明してください。"
        simpler: "{it}では、どんなことができますか。"
      - function: narrate
        level: advanced
        text: "{it}に行ったときのことを、着いてから帰るまで、順を追って話してください。"
        simpler: "{it}には、誰と行って、何をしましたか。"
        unless: 'それから|そのあと|たら'
      - function: compare
        level: advanced
        text: "{it}と、今住んでいるところを比べて、気がついた違いを説明してください。"
        simpler: "また{it}に行きたいですか。どうしてですか。"
      - function: opinion
        level: superior
        text: "観光客は地域を潤す一方で、その姿を変えてしまいます。{it}を例に、住民と観光客のどちらの利益を優先すべきか、お考えをお聞かせください。"
        simpler: "{it}で見た人たちの様子を、詳しく説明してください。"
  event:
    example: マラソンを走った
    lead:
      - "{it}と言っていましたね。"
    questions:
      - function: fact
        level: intermediate
        text: "そのとき、どんな気持ちでしたか。どうしてですか。"
        unless: 'うれし|楽し|悲し|びっくり|疲れ'
      - function: describe
        level: intermediate
        text: "そのときのことを、もう少し教えてください。どこで、誰と一緒でしたか。"
        simpler: "それは、いつですか。"
      - function: narrate
        level: advanced
        text: "そのときのことを、どうしてそうなったのか、そのあとどうなったのかも入れて、詳しく話してください。"
        simpler: "それは、いつですか。どんな気持ちでしたか。"
  wish:
    example: 店を開く
    lead:
      - "{it}のが希望だと言っていましたね。"
    questions:
      - function: fact
        level: intermediate
        text: "どうして、そうしたいですか。"
        unless: 'から|ので|ため'
      - function: describe
        level: intermediate
        text: "そのことを、もう少し教えてください。どんな計画ですか。"
        simpler: "それは、いつですか。"
      - function: describe
        level: advanced
        text: "それを実現するには何が必要で、どんなことが難しそうか、詳しく説明してください。"
        simpler: "そのために、何が必要ですか。"
      - function: narrate
        level: advanced
        text: "そう思うようになったきっかけを、順を追って話してください。"
        simpler: "どうして、そうしたいですか。"
        unless: 'から|ので|ため'
