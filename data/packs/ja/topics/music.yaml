id: music
name: 音楽
examples:
  - 毎日、音楽を聞きます。
  - ピアノを弾くことができます。
  - カラオケで歌うのが好きです。
  - 先月、コンサートに行きました。
  - 好きな歌手の新しい曲が出ました。
  - 友達とバンドをやっています。
  - ジャズやクラシックをよく聞きます。
  - ギターを練習しています。
  - 日本の歌の歌詞が好きです。
  - 合唱団で歌っていました。
facts:
  listens_to_music:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(音楽|歌|曲)を(よく|毎日)?([聞聴]きます|[聞聴]いています|[聞聴]く(の|こと)が大?好きです)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*音楽が大?好きです'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は音楽(を[聞聴]くこと|鑑賞)?です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*音楽[をは]?(あまり|全然|ほとんど|全く)?[聞聴]きません'
  plays_instrument:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(ピアノ|ギター|バイオリン|楽器|ウクレレ)[をが](少し)?(弾きます|弾けます|弾いています|ひきます|ひけます|できます|弾くことができます|習っています)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*楽器[をはが]?(何も|全然|全く)?(できません|弾けません|弾きません|ひけません)'
slots:
  music_genre:
    words: [ジャズ, クラシック, クラシック音楽, ロック, ポップス, ポップ音楽, ヒップホップ, レゲエ, ブルース, 演歌, 民謡, オペラ, ヘビーメタル, ハードロック, パンクロック, テクノ, 電子音楽, アニソン, アニメソング, ボカロ, ボサノバ, ラテン音楽, フォークソング, カントリー音楽, 映画音楽, ゲーム音楽, 伝統音楽, 民族音楽, 洋楽, 邦楽, バラード, 歌謡曲, シティポップ]
  instrument:
    words: [ピアノ, ギター, バイオリン, ヴァイオリン, ビオラ, チェロ, コントラバス, ドラム, フルート, クラリネット, サックス, トランペット, トロンボーン, ホルン, オーボエ, ハーモニカ, リコーダー, ウクレレ, ハープ, オルガン, アコーディオン, 三味線, 琴, 尺八, 太鼓, 和太鼓, 二胡, エレキギター, アコースティックギター, 電子ピアノ, マンドリン, オカリナ]
readings:
  公教育: こうきょういく
  二胡: にこ
  著作権: ちょさくけん
questions:
  - function: choice
    level: novice
    text: "よく音楽を聞きますか。"
    asks: listens_to_music
  - function: choice
    level: novice
    text: "何か楽器ができますか。"
    asks: plays_instrument
  - function: choice
    level: novice
    text: "カラオケは好きですか。"
    unless: 'カラオケ'
  - function: fact
    level: novice
    text: "どんな音楽が好きですか。"
    asks: music_genre
  - function: fact
    level: novice
    text: "好きな歌手はだれですか。"
    unless: '好きな(歌手|バンド|アーティスト)|のファンです'
  - function: fact
    level: intermediate
    text: "どんなときに、どこで音楽を聞きますか。"
    assumes: [listens_to_music]
    unless: '(ながら|時に?|ときに?|中で)(よく|いつも)?音楽を'
  - function: fact
    level: intermediate
    text: "どんな楽器を習ってみたいですか。どうしてですか。"
    unless: '(楽器|ピアノ|ギター|ドラム|バイオリン)を習(いたい|ってみたい)'
  - function: fact
    level: intermediate
    text: "だれのコンサートに行きたいですか。どうしてですか。"
    unless: '(コンサート|ライブ)に行(きたい|ってみたい)'
  - function: describe
    level: intermediate
    text: "お国の有名な歌について、教えてください。"
    simpler: "お国では、どの歌手が有名ですか。"
  - function: describe
    level: intermediate
    text: "知っている日本の歌について、教えてください。"
    simpler: "日本の歌は、どこで聞くことができますか。"
  - function: describe
    level: advanced
    text: "お国の伝統的な音楽は、どんな楽器を使って、どんなときに演奏されますか。詳しく説明してください。"
    simpler: "お国には、どんな楽器がありますか。"
  - function: describe
    level: advanced
    text: "新しい曲を演奏できるようになるまで、どのように練習しますか。順番に説明してください。"
    simpler: "楽器は、いつ、どのくらい練習しますか。"
    assumes: [plays_instrument]
  - function: describe
    level: advanced
    text: "歌を一曲覚えるには、どうすればいいですか。やり方を順番に、詳しく説明してください。"
    simpler: "どんな歌が覚えやすいですか。"
  - function: narrate
    level: advanced
    text: "聞くと昔を思い出す曲を一つ選んで、そのころにあった出来事を詳しく話してください。"
    simpler: "子どものとき、どんな歌が好きでしたか。"
  - function: narrate
    level: advanced
    text: "目の前でだれかの歌や演奏を聞いたときのことを、一つ話してください。どんな場面で、どんなことがありましたか。"
    simpler: "最近、どこで、どんな音楽を聞きましたか。"
  - function: narrate
    level: advanced
    text: "人の前で、またはみんなといっしょに歌ったときのことを、始めから終わりまで話してください。"
    simpler: "どんなときに、歌を歌いたくなりますか。"
  - function: compare
    level: advanced
    text: "生の演奏を聞くのと、録音を聞くのとでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "コンサートの、どんなところが楽しいと思いますか。"
  - function: compare
    level: advanced
    text: "お国で今はやっている音楽と、上の世代が聞いていた音楽を比べて、違いを説明してください。"
    simpler: "お国の若い人は、どんな音楽を聞きますか。"
  - function: compare
    level: advanced
    text: "歌詞がわかる歌と、わからない外国語の歌とでは、楽しみ方がどう違いますか。比べて話してください。"
    simpler: "どこの国の歌を聞いてみたいですか。どうしてですか。"
  - function: opinion
    level: superior
    text: "定額配信の普及で、音楽は所有するものではなくなりつつあります。この変化は、音楽文化を豊かにしているのでしょうか。作り手と聞き手の双方の立場から論じてください。"
    simpler: "身近な人たちは、新しい曲をどのように見つけて聞いていますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "実用的な科目を優先し、音楽教育を縮小すべきだという議論があります。芸術を公教育で扱う意義について、どうお考えですか。根拠とともにお聞かせください。"
    simpler: "子どものころの音楽の授業は、どんな様子でしたか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "音楽家の不祥事を理由に、作品の配信が停止されることがあります。作品の価値と作者の人格は、切り離して考えるべきでしょうか。お考えをお聞かせください。"
    simpler: "よく知っている歌手や音楽家を一人選んで、どんな活動をしている人か詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工知能による作曲が実用化されています。仮に流行する曲の大半を機械が作るようになったら、創造性についての私たちの考え方はどう変わるでしょうか。"
    simpler: "いい曲だと思うものを一つ選んで、どんな曲か詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "音楽の制作は、著作権という制度に支えられています。もしすべての曲をだれもが自由に使えるようになったら、文化や産業にどのような影響が及ぶと思われますか。"
    simpler: "動画やコマーシャルで、音楽はどのように使われていますか。例を挙げて説明してください。"
  - function: hypothesis
    level: superior
    text: "私たちは、望むかどうかにかかわらず、音楽に囲まれて暮らしています。仮に公共の場で音楽を流すことが一切禁じられたら、人々の行動や街のあり方はどう変わるでしょうか。"
    simpler: "お住まいの町では、どんな場所で、どんな音楽が流れていますか。詳しく説明してください。"
  - function: choice
    level: novice
    text: "{music_genre}は、家でよく聞きますか。"
    unless: '(毎日|いつも|よく).{0,12}[聞聴]'
  - function: choice
    level: novice
    text: "{instrument}は、難しいですか。"
  - function: fact
    level: intermediate
    text: "さっき、{music_genre}の話が出ましたね。{music_genre}の、どんなところがいいと思いますか。"
  - function: fact
    level: intermediate
    text: "さっき、{instrument}の話が出ましたね。{instrument}で、どんな曲を演奏したいですか。"
  - function: describe
    level: intermediate
    text: "{instrument}の音や、いいところについて教えてください。"
    simpler: "{instrument}の音は、高いですか、低いですか。"
  - function: describe
    level: advanced
    text: "先ほど、{music_genre}の話が出ましたね。{music_genre}を聞いたことがない人に、どんな音楽なのか、特徴を詳しく説明してください。"
    simpler: "{music_genre}では、どんな曲がおすすめですか。"
  - function: narrate
    level: advanced
    text: "{music_genre}を初めて聞いたころのことを話してください。何がきっかけで、そのあとどうなりましたか。"
    simpler: "{music_genre}のことは、いつ、どこで知りましたか。"
  - function: narrate
    level: advanced
    text: "{instrument}を演奏したり聞いたりしたときのことで、心に残っている出来事を、順を追って話してください。"
    simpler: "{instrument}の音を聞くと、どんな気持ちになりますか。"
  - function: compare
    level: advanced
    text: "{music_genre}と、ほかの種類の音楽を一つ比べて、雰囲気や聞く人の違いを説明してください。"
    simpler: "{music_genre}のほかに、どんな音楽に興味がありますか。"
  - function: compare
    level: advanced
    text: "先ほど、{instrument}とおっしゃいましたね。{instrument}と、ほかの楽器を一つ比べて、音や難しさの違いを説明してください。"
    simpler: "{instrument}には、どんな楽器が合うと思いますか。"
  - function: opinion
    level: superior
    text: "音楽の価値は、売り上げで測られがちです。{music_genre}のような音楽にとって、商業的な成功と芸術性は両立するものでしょうか。根拠とともにお聞かせください。"
    simpler: "お国では、どんな人たちが、どのように{music_genre}を楽しんでいますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "楽器に触れる機会は、育った環境に大きく左右されます。仮にすべての子どもが{instrument}を無償で習えるようになったら、社会や文化にどのような変化が生じるでしょうか。"
    simpler: "お国で{instrument}を習いたい人は、どうすればいいですか。詳しく説明してください。"
