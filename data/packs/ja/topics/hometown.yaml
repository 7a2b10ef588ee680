id: hometown
name: 町
examples:
  - 私のふるさとは小さくて静かな町です。
  - ベトナムのハノイから来ました。
  - 出身は中国の南のほうです。
  - 私が生まれた町は古いお城で有名です。
  - 田舎で育ちました。
  - 地元は人が少なくて、みんな親切です。
  - 私の町は首都から三時間ぐらいのところにあります。
  - 故郷は昔よりビルが増えて、にぎやかになりました。
  - 十八歳まで港町に住んでいました。
  - 私の町は人口が百万人ぐらいの大きい都市です。
readings:
  市場: いちば
  いちばん好き: いちばんすき
  夜市: よいち
  いつも何で: いつもなにで
  夜市の話: よいちのはなし
  夜市の様子: よいちのようす
  西安: せいあん
  台南: たいなん
  四川: しせん
  千葉: ちば
  台中: たいちゅう
  台中の話: たいちゅうのはなし
  台南の話: たいなんのはなし
questions:
  - function: choice
    level: novice
    text: 出身の町は、大きいですか、小さいですか。
    unless: (大きい|大きな|小さい|小さな)(町|街|村|都市)
  - function: choice
    level: novice
    text: 出身の町が好きですか。
    unless: (町|街|ふるさと|故郷|地元)が大?好き
  - function: choice
    level: novice
    text: 今も、生まれた町に住んでいますか。
    unless: に住んで(い?ます|いて)
  - function: fact
    level: novice
    text: 生まれた町の名前は、何ですか。
    asks: origin
  - function: fact
    level: novice
    text: 出身の町は、何が有名ですか。
    unless: 有名
  - function: fact
    level: intermediate
    text: 出身の町は、どのあたりにありますか。近くに何がありますか。
  - function: fact
    level: intermediate
    text: 出身の町へ遊びに行くなら、いつがいいですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 子どものとき、町のどこで、何をして遊びましたか。
  - function: describe
    level: intermediate
    text: 出身の町は、どんなところですか。少し話してください。
    simpler: 出身の町は、静かですか、にぎやかですか。
  - function: describe
    level: intermediate
    text: 出身の町の人について教えてください。どんな人が多いですか。
    simpler: 出身の町には、人がどのぐらいいますか。
  - function: describe
    level: advanced
    text: 出身の町でいちばん好きな場所について、様子が目に浮かぶように、詳しく説明してください。
    simpler: 出身の町では、どこで写真を撮るといいですか。どうしてですか。
  - function: describe
    level: advanced
    text: 初めて来た人に、出身の町を一日で案内するとします。どこをどう回るか、順番に詳しく説明してください。
    simpler: 出身の町には、どんな店がありますか。
  - function: narrate
    level: advanced
    text: 子どものころ、住んでいた町であった出来事で、よく覚えているものを一つ、初めから終わりまで話してください。
    simpler: 子どものとき、家の近くに何がありましたか。
  - function: narrate
    level: advanced
    text: 町で道に迷ったときのことを思い出してください。どうして迷って、そのあとどうなったか、詳しく話してください。
    simpler: 道がわからないとき、いつもどうしますか。
  - function: narrate
    level: advanced
    text: 近所の人との思い出を一つ聞かせてください。いつ、どんなことがあったのか、順を追って話してください。
    simpler: 近所の人と、どんな話をしますか。
  - function: compare
    level: advanced
    text: 出身の町は、子どものころと今とで、どう変わりましたか。比べて説明してください。
    simpler: 出身の町には、どんな新しい建物がありますか。
  - function: compare
    level: advanced
    text: 都会の暮らしと田舎の暮らしを比べて、それぞれのいい点と大変な点を説明してください。
    simpler: 都会と田舎と、どちらに住みたいですか。どうしてですか。
  - function: compare
    level: advanced
    text: 出身の町と、よく知っているほかの町を比べると、雰囲気や暮らしやすさはどう違いますか。詳しく話してください。
    simpler: 出身の町のほかに、どんな町が好きですか。
  - function: opinion
    level: superior
    text: 多くの国で、人口が大都市に集中し、地方の衰退が進んでいます。社会はこの流れを食い止めるべきでしょうか。根拠を挙げて、お考えをお聞かせください。
    simpler: 出身の町の若い人たちは、学校を出たあと、どこでどんな生活をしていますか。詳しく説明してください。
  - function: opinion
    level: superior
    text: 再開発で町が便利になる一方、歴史ある町並みが失われるという指摘があります。開発と保存の折り合いは、どのようにつけるべきだとお考えですか。
    simpler: 出身の町にある古い建物や通りを一つ選んで、どんな様子か詳しく説明してください。
  - function: opinion
    level: superior
    text: 地域のつながりが薄れたと言われますが、それを個人の自由の広がりと見る人もいます。現代社会における地域共同体の役割について、ご意見をお聞かせください。
    simpler: 出身の町では、近所の人たちはどんなときに、どのように助け合っていますか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 首都への一極集中は、たびたび議論の的になります。仮に国が首都の機能を各地に分散させたとしたら、経済や人々の暮らしにどのような影響が及ぶでしょうか。
    simpler: 出身の国でいちばん大きい町はどんなところか、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 町づくりでは、世代によって利害が対立しがちです。もし町の将来計画を任されたとしたら、何を優先し、反対する住民をどのように説得なさいますか。
    simpler: 出身の町の不便なところと、住んでいる人がしている工夫を、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 人の移動が盛んになり、故郷という意識も変わりつつあります。もし誰もが数年ごとに住む土地を変える社会になったら、地域の文化はどうなっていくとお考えですか。
    simpler: 出身の町に昔からある習慣を一つ、詳しく説明してください。
