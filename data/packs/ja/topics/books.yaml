id: books
name: 本や漫画
examples:
  - 本を読むのが好きです。
  - 毎日、漫画を読みます。
  - 趣味は読書です。
  - 図書館で小説を借りました。
  - 好きな作家は村上春樹です。
  - 寝る前に少し本を読みます。
  - よく本屋で新しい本を探します。
  - 電子書籍で推理小説を読んでいます。
  - その漫画は全巻持っています。
  - 子どものとき、絵本をたくさん読みました。
facts:
  reads_books:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(本|小説)を(よく|たくさん)?(読みます|読んでいます|読む(の|こと)が大?好きです)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(読書|本)が大?好きです'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は(読書|本を読むこと)です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*本[をは]?(あまり|全然|ほとんど|全く)?読みません'
  reads_manga:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(日本の)?(漫画|マンガ|まんが)を(よく|たくさん)?(読みます|読んでいます|読む(の|こと)が大?好きです)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(日本の)?(漫画|マンガ|まんが)が大?好きです'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(漫画|マンガ|まんが)[をは]?(あまり|全然|ほとんど|全く)?読みません'
slots:
  book_genre:
    words: [漫画, マンガ, まんが, 少年漫画, 少女漫画, 恋愛漫画, スポーツ漫画, ギャグ漫画, 日本の漫画, コミック, 小説, 推理小説, ミステリー小説, 恋愛小説, 歴史小説, 時代小説, ファンタジー小説, ホラー小説, 冒険小説, 短編小説, 長編小説, ネット小説, 日本の小説, ライトノベル, ラノベ, エッセイ, 詩集, 絵本, 童話, 昔話, 伝記, 雑誌, ビジネス書, ノンフィクション, 歴史の本, 科学の本, 日本文学, 海外文学, 古典文学]
questions:
  - function: choice
    level: novice
    text: "よく本を読みますか。"
    asks: reads_books
  - function: choice
    level: novice
    text: "漫画を読みますか。"
    asks: reads_manga
  - function: choice
    level: novice
    text: "よく図書館に行きますか。"
    unless: '図書館'
  - function: fact
    level: novice
    text: "どんな本が好きですか。"
    asks: book_genre
  - function: fact
    level: novice
    text: "家に、本が何冊ぐらいありますか。"
    unless: '冊'
  - function: fact
    level: intermediate
    text: "いつ、どこで本を読みますか。"
    assumes: [reads_books]
    unless: '(前に|中で|館で)(よく)?本を読'
  - function: fact
    level: intermediate
    text: "日本語で、どんなものを読んでみたいですか。どうしてですか。"
    unless: '日本語で.{0,10}読(みたい|んでみたい)'
  - function: fact
    level: intermediate
    text: "友達に本をあげるなら、どんな本がいいですか。どうしてですか。"
  - function: describe
    level: intermediate
    text: "知っている本屋や図書館について、教えてください。"
    simpler: "本は、どこで買うことができますか。"
  - function: describe
    level: intermediate
    text: "好きな漫画について、教えてください。"
    simpler: "漫画は、何語で読みますか。"
    assumes: [reads_manga]
  - function: describe
    level: advanced
    text: "お国でよく知られている作家や本について、どんな特徴があるか、詳しく紹介してください。"
    simpler: "お国では、今、どんな本が人気ですか。"
  - function: describe
    level: advanced
    text: "本や物語に出てくる人を一人選んで、どんな性格で、どんなことをする人か、詳しく説明してください。"
    simpler: "本や漫画の中の、だれに会いたいですか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "お国の昔話を一つ選んで、始めから終わりまで話してください。"
    simpler: "お国の昔話には、どんな人や動物が出てきますか。"
  - function: narrate
    level: advanced
    text: "子どものころ、本を読んだり、読んでもらったりしたときの思い出を、一つ詳しく話してください。"
    simpler: "子どものとき、どんな本が好きでしたか。"
  - function: narrate
    level: advanced
    text: "一冊の本に夢中になったときのことを話してください。どうやってその本に出会って、読んだあと何が変わりましたか。"
    simpler: "最近、どんな本を読みましたか。"
    assumes: [reads_books]
  - function: compare
    level: advanced
    text: "紙の本と電子書籍とでは、どう違いますか。それぞれのいい点と悪い点を比べてください。"
    simpler: "スマホやパソコンで、どんなものを読みますか。"
  - function: compare
    level: advanced
    text: "同じ話を、本で読むのと映像で見るのとでは、どんな違いがありますか。例を挙げて比べてください。"
    simpler: "どんな本を、映画で見てみたいですか。"
  - function: compare
    level: advanced
    text: "本を買って読むのと、借りて読むのとでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "読み終わった本は、どうしますか。"
  - function: opinion
    level: superior
    text: "活字離れが思考力の低下を招くと、懸念する声があります。情報を得る手段が多様化した今も、読書には固有の価値があるのでしょうか。根拠とともにお聞かせください。"
    simpler: "何かを詳しく知りたいとき、何をどのように読んで調べますか。順番に説明してください。"
  - function: opinion
    level: superior
    text: "過去の名作に含まれる差別的な表現を、書き換えて出版する動きがあります。作品の保存と現代の価値観との折り合いを、どうつけるべきだとお考えですか。"
    simpler: "学校で読んだ作品を一つ選んで、どんな内容だったか詳しく説明してください。"
  - function: opinion
    level: superior
    text: "漫画は今や、学術研究の対象にもなっています。大衆文化と芸術を区別することに、意味はあるのでしょうか。反対の立場にも触れながら論じてください。"
    simpler: "お国では、漫画はどんな人に、どのように読まれていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "地域の書店や図書館の存続が危ぶまれています。仮に本を手に取れる場所がすべてなくなったら、知識の格差や地域社会にどのような影響が及ぶでしょうか。"
    simpler: "お住まいの町では、図書館はどのように利用されていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "長い文章を自動で要約する技術が普及しています。もしだれもが要約しか読まなくなったら、人間の考え方や議論の質はどう変わると思われますか。"
    simpler: "長くて難しい文章を読むとき、どんな工夫をしていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "出版社は長い間、世に出す作品を選ぶ役割を担ってきました。仮に出版社がなくなり、すべての書き手が直接読者に届けるようになったら、どのような利点と問題が生じるでしょうか。"
    simpler: "お国では、新しい本はどのように紹介されて、人気が出ますか。詳しく説明してください。"
  - function: choice
    level: novice
    text: "{book_genre}は、毎週読みますか。"
    unless: '(毎日|毎週|毎晩|よく).{0,12}読'
  - function: fact
    level: intermediate
    text: "さっき、{book_genre}の話が出ましたね。{book_genre}の、どんなところがおもしろいですか。"
  - function: fact
    level: intermediate
    text: "どんなときに、{book_genre}を読みたくなりますか。"
  - function: describe
    level: intermediate
    text: "{book_genre}の中で、おすすめのものについて教えてください。"
    simpler: "{book_genre}で、有名なものは何ですか。"
  - function: describe
    level: advanced
    text: "先ほど、{book_genre}の話が出ましたね。{book_genre}を読んだことがない人に、どんな特徴があって、どう選べばいいか、詳しく説明してください。"
    simpler: "{book_genre}には、どんなことが書いてありますか。"
  - function: narrate
    level: advanced
    text: "{book_genre}を初めて読んだころのことを話してください。何がきっかけで、そのあとどうなりましたか。"
    simpler: "{book_genre}のことは、いつ、どこで知りましたか。"
  - function: narrate
    level: advanced
    text: "{book_genre}で読んだ話の中で、心に残っているものを一つ、順を追って話してください。"
    simpler: "{book_genre}を読むと、どんな気持ちになりますか。"
  - function: compare
    level: advanced
    text: "{book_genre}と、ほかの種類の読み物を比べて、読み方や楽しさの違いを説明してください。"
    simpler: "{book_genre}のほかに、どんなものを読みますか。"
  - function: opinion
    level: superior
    text: "何を読むかは、人格の形成に関わると言われます。{book_genre}を学校の教材として積極的に取り入れることの是非について、根拠とともにお考えをお聞かせください。"
    simpler: "{book_genre}を読むと、どんなことが学べますか。例を挙げて詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工知能が、創作や執筆を担い始めています。仮に{book_genre}の大半が機械によって生み出されるようになったら、作り手と読者の関係はどう変わるでしょうか。"
    simpler: "{book_genre}の中でよくできていると思うものを一つ選んで、表現の工夫を詳しく説明してください。"
