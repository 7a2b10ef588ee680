id: cooking
name: 料理
examples:
  - 毎晩、自分で晩ご飯を作ります。
  - 料理をするのが好きです。
  - 最近、自炊を始めました。
  - 週末にお菓子を焼きます。
  - レシピを見ながら作ります。
  - 野菜を切って、フライパンで炒めます。
  - 料理は下手で、よく焦がしてしまいます。
  - 母に作り方を教えてもらいました。
  - 料理教室に通っています。
  - 新しい包丁と鍋を使っています。
facts:
  cooks:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(料理|自炊)[をはも]?(よく)?(します|しています|してます|作ります)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(料理(を?する|を作る)(の|こと)|料理作り)が大?好きです'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(ご飯|ごはん)[をは](自分で)?作(ります|っています)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は料理です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(料理|自炊)[をはが]?(あまり|全然|ぜんぜん|ほとんど|全く)?(しません|しないです|できません|作りません)'
slots:
  ingredient:
    words: [玉ねぎ, たまねぎ, にんじん, 人参, じゃがいも, ジャガイモ, さつまいも, キャベツ, 白菜, 大根, トマト, なす, ピーマン, きゅうり, ほうれん草, かぼちゃ, ブロッコリー, もやし, ねぎ, きのこ, しいたけ, にんにく, しょうが, 唐辛子, ひき肉, 鶏肉, 豚肉, 牛肉, ベーコン, 小麦粉, バター, 醤油, しょうゆ, 味噌, 砂糖, こしょう, ごま油, オリーブオイル, スパイス, ココナッツミルク]
readings:
  何色: なにいろ
  お話しください: おはなしください
questions:
  - function: choice
    level: novice
    text: "よく料理をしますか。"
    asks: cooks
  - function: choice
    level: novice
    text: "料理の番組を見ますか。"
  - function: choice
    level: novice
    text: "料理と皿洗いと、どちらが好きですか。"
  - function: fact
    level: novice
    text: "料理には、よく何を使いますか。"
    asks: ingredient
    assumes: [cooks]
  - function: fact
    level: novice
    text: "知っている人の中で、だれがいちばん料理が上手ですか。"
    unless: '料理が(とても|一番|いちばん)?(上手|じょうず|得意)'
  - function: fact
    level: novice
    text: "朝と昼と夜の中で、料理がいちばん大変なのはいつですか。"
    assumes: [cooks]
  - function: fact
    level: novice
    text: "冷蔵庫に、いつも何がありますか。"
    unless: '冷蔵庫に'
  - function: fact
    level: intermediate
    text: "これから、どんな料理を作ってみたいですか。どうしてですか。"
    unless: '作ってみたい|作りたい'
  - function: fact
    level: intermediate
    text: "料理の作り方を知りたいとき、どうしますか。"
    unless: 'レシピを(見|調べ|探)'
  - function: fact
    level: intermediate
    text: "どんな料理をよく作りますか。どうしてですか。"
    assumes: [cooks]
    unless: 'をよく作|よく.{1,8}を作'
  - function: describe
    level: intermediate
    text: "今住んでいるところの台所について、教えてください。"
    simpler: "台所は広いですか、せまいですか。"
  - function: describe
    level: intermediate
    text: "料理の道具で、便利だと思うものについて教えてください。"
    simpler: "卵を焼くとき、何を使いますか。"
  - function: describe
    level: advanced
    text: "作り方を知っている料理を一つ選んで、初めて作る人にもわかるように、順番に説明してください。"
    simpler: "簡単に作れる料理には、どんなものがありますか。"
  - function: describe
    level: advanced
    text: "お国の家庭料理は、どのように味をつけますか。よく使う調味料や使い方を、詳しく説明してください。"
    simpler: "お国の料理は、どんな味のものが多いですか。"
  - function: narrate
    level: advanced
    text: "だれかが料理を作ってくれたときのことで、よく覚えている話を聞かせてください。どんな日で、何があったんですか。"
    simpler: "だれに、どんな料理を作ってもらいたいですか。"
  - function: narrate
    level: advanced
    text: "料理で失敗したときのことを話してください。何が起きて、そのあとどうしましたか。"
    simpler: "料理をするとき、何が難しいですか。"
    assumes: [cooks]
  - function: narrate
    level: advanced
    text: "料理や食事の準備を手伝ったときのことを一つ思い出して、始めから終わりまで話してください。"
    simpler: "食事の前に、いつもどんな準備をしますか。"
  - function: compare
    level: advanced
    text: "自分で料理を作るのと、できているものを買うのとでは、どう違いますか。それぞれのいい点と悪い点を比べてください。"
    simpler: "忙しい日は、晩ご飯をどうしますか。"
  - function: compare
    level: advanced
    text: "お国では、昔と今とで、家での料理のしかたはどう変わりましたか。比べて話してください。"
    simpler: "お国の人は、電子レンジでどんなものを作りますか。"
  - function: compare
    level: advanced
    text: "料理を人に直接習うのと、動画を見て覚えるのとでは、どんな違いがありますか。比べて説明してください。"
    simpler: "料理の教室に行ってみたいですか。どうしてですか。"
  - function: opinion
    level: superior
    text: "調理済みの食品が普及し、家庭の味が失われつつあると言われています。家庭料理を次の世代に受け継ぐことには、どのような意義があるとお考えですか。根拠とともにお聞かせください。"
    simpler: "子どものころの家の料理は、どんなものでしたか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "料理は自立に欠かせない技能であり、学校で必修にすべきだという主張があります。家庭と学校の役割分担という観点から、どうお考えになりますか。"
    simpler: "お国の子どもは、どこで、どのように料理を覚えますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "家庭での調理は、対価の支払われない労働の典型だと指摘されています。社会はこうした労働をどう評価すべきでしょうか。反対の立場にも触れながらお話しください。"
    simpler: "身近な家庭では、買い物から片付けまで、食事の仕事をどう分けていますか。詳しく教えてください。"
  - function: hypothesis
    level: superior
    text: "調理の自動化が急速に進んでいます。仮に人間が料理をする必要がまったくなくなったとしたら、食文化や人間関係はどう変わっていくと思われますか。"
    simpler: "料理が楽になる機械を一つ選んで、使い方を詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "都市部では、住まいの設備を共有する動きが見られます。もし各家庭から台所がなくなり、地域で共同調理をするようになったら、社会にどのような影響が出るでしょうか。"
    simpler: "お国で、大勢の人の料理を作るときの様子を、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "家庭から出る食品の廃棄が問題になっています。仮に捨てた量に応じて料金を課す制度を導入したら、どのような効果と弊害が生じるとお考えですか。"
    simpler: "料理や材料が残ったとき、どうしていますか。例を挙げて、詳しく説明してください。"
  - function: fact
    level: novice
    text: "{ingredient}は、どこで買えますか。"
  - function: fact
    level: intermediate
    text: "さっき、{ingredient}の話が出ましたね。どんな料理に{ingredient}を使いますか。"
  - function: fact
    level: intermediate
    text: "{ingredient}は、何といっしょに料理するとおいしいですか。"
  - function: describe
    level: intermediate
    text: "{ingredient}を使う料理を一つ教えてください。どんな料理ですか。"
    simpler: "{ingredient}は、いくらぐらいですか。"
  - function: describe
    level: advanced
    text: "先ほど、{ingredient}の話が出ましたね。{ingredient}をおいしく使うには、どんなことに気をつければいいですか。準備のしかたから、詳しく説明してください。"
    simpler: "{ingredient}は、台所のどこに置くといいですか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "{ingredient}を使った料理で、思い出に残っているものはありますか。作ったときか食べたときの出来事を、詳しく話してください。"
    simpler: "{ingredient}を使った料理は、どんなときに食べたくなりますか。"
  - function: narrate
    level: advanced
    text: "{ingredient}について、子どものころから今までに、好みが変わったかどうか、思い出を交えて話してください。"
    simpler: "{ingredient}のどんなところが好きですか。"
  - function: compare
    level: advanced
    text: "{ingredient}の使い方は、お国の料理とほかの国の料理とで、どう違いますか。知っている範囲で比べてください。"
    simpler: "{ingredient}を使う外国の料理には、どんなものがありますか。"
  - function: opinion
    level: superior
    text: "食材の流通は、今や世界規模に広がっています。{ingredient}のような身近な食材は、価格が高くても国内産を選ぶべきでしょうか。理由とともにお考えをお聞かせください。"
    simpler: "{ingredient}は、お店でどのように売られていますか。種類や選び方を詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "食材の供給は、気候や国際情勢に大きく左右されます。仮に{ingredient}が世界的に手に入らなくなったら、食文化や関連する産業にどのような影響が及ぶでしょうか。"
    simpler: "{ingredient}がないとき、代わりに何をどう使えばいいか、詳しく説明してください。"
