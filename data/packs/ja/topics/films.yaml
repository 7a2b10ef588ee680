id: films
name: 映画やアニメ
examples:
  - 映画を見るのが好きです。
  - 日本のアニメをよく見ます。
  - 週末、映画館に行きました。
  - 毎晩、韓国のドラマを見ています。
  - ジブリの作品が大好きです。
  - ホラー映画は怖いです。
  - 好きな俳優が出ている映画は全部見ます。
  - 字幕をつけて洋画を見ます。
  - あの監督の新作は感動しました。
  - 好きなアニメのキャラクターと声優がいます。
facts:
  watches_films:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*映画を(よく)?([見観]ます|[見観]ています|[見観]る(の|こと)が大?好きです)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*映画が大?好きです'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は映画(を[見観]ること|鑑賞)?です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*映画[をは]?(あまり|全然|ほとんど|全く)?[見観]ません'
  watches_anime:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(日本の)?アニメを(よく)?([見観]ます|[見観]ています|[見観]る(の|こと)が大?好きです)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(日本の)?アニメが大?好きです'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*アニメ[をは]?(あまり|全然|ほとんど|全く)?[見観]ません'
slots:
  film_genre:
    words: [アニメ, アニメ映画, 日本のアニメ, ロボットアニメ, ドラマ, 韓国ドラマ, 韓国のドラマ, 日本のドラマ, 中国ドラマ, 海外ドラマ, 恋愛ドラマ, 刑事ドラマ, 時代劇, アクション映画, ホラー映画, コメディ, コメディー, コメディ映画, 恋愛映画, ラブコメ, ミステリー映画, サスペンス映画, ファンタジー映画, ミュージカル映画, 歴史映画, 青春映画, 冒険映画, 怪獣映画, ドキュメンタリー, 洋画, 邦画, 日本映画, 日本の映画, 韓国映画, インド映画, フランス映画, ハリウッド映画, ディズニー映画, ジブリ映画, ジブリの映画]
readings:
  海外の市場: かいがいのしじょう
  いちばん好き: いちばんすき
questions:
  - function: choice
    level: novice
    text: "よく映画を見ますか。"
    asks: watches_films
  - function: choice
    level: novice
    text: "アニメを見ますか。"
    asks: watches_anime
    unless: 'アニメ|ジブリ'
  - function: choice
    level: novice
    text: "怖い映画は好きですか。"
    unless: 'ホラー|(怖|こわ)い映画'
  - function: fact
    level: novice
    text: "どんな映画が好きですか。"
    asks: film_genre
  - function: fact
    level: novice
    text: "好きな俳優はだれですか。"
    unless: '好きな(俳優|女優)'
  - function: fact
    level: intermediate
    text: "今度、どんな映画を見たいですか。どうしてですか。"
    unless: '映画[をが]見たい'
  - function: fact
    level: intermediate
    text: "映画は、いつ、だれと見ますか。"
    assumes: [watches_films]
    unless: '(と|一人で)(一緒に)?(よく)?映画を'
  - function: fact
    level: intermediate
    text: "子どものとき、テレビでどんなものを見ましたか。"
    unless: '(子供|子ども)の(時|とき|頃|ころ).{0,15}を(よく)?見'
  - function: describe
    level: intermediate
    text: "好きなアニメのキャラクターについて、教えてください。"
    simpler: "いちばん好きなアニメは何ですか。"
    assumes: [watches_anime]
  - function: describe
    level: intermediate
    text: "お国の映画館について、教えてください。"
    simpler: "映画のチケットは、いくらぐらいですか。"
  - function: describe
    level: advanced
    text: "お国でよく知られている映画やドラマを一つ選んで、どんな作品で、なぜ人気があるのか、詳しく説明してください。"
    simpler: "お国では、今、どんなドラマが人気ですか。"
  - function: describe
    level: advanced
    text: "映画やアニメに出てくる場所で、印象に残っているところを一つ選んで、見ていない人にもわかるように説明してください。"
    simpler: "映画やアニメの中の、どんなところに行ってみたいですか。"
  - function: narrate
    level: advanced
    text: "よく覚えている映画やアニメのストーリーを、始めから終わりまで話してください。"
    simpler: "最近、どんな映画やアニメを見ましたか。"
  - function: narrate
    level: advanced
    text: "だれかといっしょに映画やテレビを見た日のことで、思い出に残っている出来事を、順を追って話してください。"
    simpler: "映画を見たあとは、どんなことをしたくなりますか。"
  - function: narrate
    level: advanced
    text: "楽しみにしていた作品が、思っていたものと違ったときのことを話してください。見る前と見たあとで、どう気持ちが変わりましたか。"
    simpler: "どんな映画がつまらないと思いますか。"
  - function: compare
    level: advanced
    text: "映画を映画館で見るのと、家で見るのとでは、どう違いますか。それぞれのいい点と悪い点を比べてください。"
    simpler: "映画を見ながら、どんなものを食べたり飲んだりしたいですか。"
  - function: compare
    level: advanced
    text: "外国の作品を字幕で見るのと、吹き替えで見るのとでは、どんな違いがありますか。比べて説明してください。"
    simpler: "外国の映画は、何語で見たいですか。どうしてですか。"
  - function: compare
    level: advanced
    text: "アニメと、俳優が演じる映画とでは、表現できることがどう違いますか。例を挙げて比べてください。"
    simpler: "アニメのいいところは、何だと思いますか。"
  - function: opinion
    level: superior
    text: "映像作品の過激な表現は、社会に悪影響を与えるという指摘があります。表現の自由と規制の線引きは、どうあるべきだとお考えですか。根拠とともにお聞かせください。"
    simpler: "お国の子どもたちは、どんな番組を、どのように見ていますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "映画やアニメは、国のイメージを形づくる力を持つと言われます。映像を通した異文化理解の可能性と限界について、どうお考えになりますか。"
    simpler: "映画やアニメの中で、日本はどのように描かれていますか。知っている例を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "作品を早送りで見るなど、鑑賞にも効率を求める傾向が強まっています。この現象は現代社会の何を映し出しているのでしょうか。是非も含めて論じてください。"
    simpler: "見る作品を、ふだんどのように探して決めていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工的に作られた映像は、実写と区別がつかない水準に達しています。仮に俳優や声優が必要とされなくなったら、映像文化はどう変わっていくでしょうか。"
    simpler: "演技が上手だと思う人を一人選んで、どんな演技をするか詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "映像の配信は、少数の巨大企業に集中しつつあります。もし一つの企業が世界中の作品の流通を握ったら、文化の多様性にどのような影響が及ぶと思われますか。"
    simpler: "身近な人たちは、どんなサービスで、どのように映画を見ていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "視聴者の好みに合わせて、物語を作り変える技術が研究されています。仮に一人一人が違う結末を見るようになったら、物語が社会で果たす役割はどう変わるでしょうか。"
    simpler: "心に残っている映画やドラマの最後の場面を、詳しく説明してください。"
  - function: fact
    level: novice
    text: "{film_genre}は、どこで見ますか。"
  - function: fact
    level: intermediate
    text: "さっき、{film_genre}の話が出ましたね。{film_genre}の、どんなところがおもしろいですか。"
  - function: fact
    level: intermediate
    text: "どんなときに、{film_genre}を見たくなりますか。"
  - function: describe
    level: intermediate
    text: "{film_genre}の中で、おすすめの作品について教えてください。"
    simpler: "{film_genre}で、有名な作品は何ですか。"
  - function: describe
    level: advanced
    text: "先ほど、{film_genre}の話が出ましたね。{film_genre}には、どんな特徴がありますか。よくある話の流れや見せ方を、詳しく説明してください。"
    simpler: "{film_genre}には、どんな人が出てきますか。"
  - function: narrate
    level: advanced
    text: "{film_genre}を初めて見たころのことを話してください。何がきっかけで、そのあとどうなりましたか。"
    simpler: "{film_genre}のことは、いつ、どこで知りましたか。"
  - function: narrate
    level: advanced
    text: "{film_genre}を見て、笑ったり、驚いたり、感動したりしたときのことを、一つ詳しく話してください。"
    simpler: "{film_genre}を見ると、どんな気持ちになりますか。"
  - function: compare
    level: advanced
    text: "{film_genre}と、ほかの種類の作品を比べて、楽しみ方の違いを説明してください。"
    simpler: "{film_genre}のほかに、どんなものを見ますか。"
  - function: opinion
    level: superior
    text: "映像作品は、時代の価値観を映す鏡だと言われます。{film_genre}は娯楽に徹するべきでしょうか、それとも社会に問題を投げかけるべきでしょうか。根拠とともにお聞かせください。"
    simpler: "{film_genre}を見て知ったことや考えたことを、例を挙げて詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "映像の制作では、海外の市場がますます重視されています。仮に{film_genre}がすべて世界中の観客に受けることだけを狙って作られたら、何が得られ、何が失われるでしょうか。"
    simpler: "お国では、どんな人たちが、どのように{film_genre}を楽しんでいますか。詳しく説明してください。"
