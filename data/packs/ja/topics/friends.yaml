id: friends
name: 友達
examples:
  - 仲がいい友達が三人います。
  - 親友とは十年の付き合いです。
  - 友達と話すのが楽しいです。
  - 新しい友達ができました。
  - 高校の友達と今も連絡しています。
  - 友達とけんかしましたが、仲直りしました。
  - 困ったとき、いつも友達に相談します。
  - 幼なじみに久しぶりに会いました。
  - 日本人の友達を作りたいです。
  - 私の友達はやさしくて、おもしろい人です。
facts:
  has_japanese_friend:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*日本人の(友達|友だち|友人)が(たくさん|.人)?います'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*日本人の(友達|友だち|友人)[がは](まだ)?いません'
readings:
  日本人の友達: にほんじんのともだち
  いちばん心: いちばんこころ
questions:
  - function: choice
    level: novice
    text: "よく友達に会いますか。"
    unless: '(よく|毎週|毎日)(友達|友だち)[にと]会'
  - function: choice
    level: novice
    text: "日本人の友達がいますか。"
    asks: has_japanese_friend
  - function: choice
    level: novice
    text: "電話とメッセージと、どちらが好きですか。"
  - function: fact
    level: novice
    text: "友達と、どこで会いますか。"
    unless: 'で(友達|友だち)[にと]会'
  - function: fact
    level: novice
    text: "友達と、何語で話しますか。"
    unless: '(友達|友だち)と.{1,6}語で'
  - function: fact
    level: intermediate
    text: "友達と、いつもどんな話をしますか。"
  - function: fact
    level: intermediate
    text: "どんな人と友達になりたいですか。どうしてですか。"
    unless: 'と(友達|友だち)になりたい'
  - function: fact
    level: intermediate
    text: "今度、友達と何をしたいですか。"
  - function: fact
    level: intermediate
    text: "日本人の友達とは、どこで知り合いましたか。"
    assumes: [has_japanese_friend]
    unless: '知り合いました'
  - function: describe
    level: intermediate
    text: "友達を一人、紹介してください。どんな人ですか。"
    simpler: "友達は、どこに住んでいますか。"
  - function: describe
    level: intermediate
    text: "子どものときの友達について、教えてください。"
    simpler: "子どものとき、どこで友達と遊びましたか。"
  - function: describe
    level: advanced
    text: "知らない人ばかりの場所で友達を作るには、どうすればいいですか。やり方を詳しく説明してください。"
    simpler: "初めて会った人に、どんなことを聞きますか。"
  - function: describe
    level: advanced
    text: "お国では、友達の家に行くとき、どんな習慣やマナーがありますか。詳しく説明してください。"
    simpler: "友達の家に行くとき、どんなものを持って行きますか。"
  - function: narrate
    level: advanced
    text: "友達を一人思い浮かべて、初めて会ったときから仲よくなるまでのことを、順を追って話してください。"
    simpler: "いちばん新しい友達とは、いつ、どこで会いましたか。"
  - function: narrate
    level: advanced
    text: "友達を助けたり、友達に助けてもらったりしたときのことを話してください。何があって、最後はどうなりましたか。"
    simpler: "どんなときに、友達に手伝ってもらいますか。"
  - function: narrate
    level: advanced
    text: "友達と大笑いした出来事を一つ、始めから終わりまで話してください。"
    simpler: "この前友達に会ったとき、何をしましたか。"
  - function: compare
    level: advanced
    text: "子どものころと今とで、友達との付き合い方はどう変わりましたか。比べて話してください。"
    simpler: "子どものとき、友達と何をして遊びましたか。"
  - function: compare
    level: advanced
    text: "インターネットでの付き合いと、直接会う付き合いとでは、どう違いますか。いい点と悪い点を比べてください。"
    simpler: "遠くにいる人と、どうやって連絡しますか。"
  - function: compare
    level: advanced
    text: "自分と似ている友達と、全然違うタイプの友達とでは、付き合い方がどう違いますか。比べて説明してください。"
    simpler: "友達と同じものが好きですか。例も教えてください。"
  - function: opinion
    level: superior
    text: "常に人とつながれる時代になっても、孤独を感じる人は減っていないと言われます。社会的な孤立は、個人の問題でしょうか、社会が対処すべき問題でしょうか。根拠とともにお聞かせください。"
    simpler: "お住まいの町には、人が知り合える場所として、どんなところがありますか。様子を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "就職やビジネスでは、実力より人脈がものを言うことがあります。個人的なつながりの活用と社会の公正さは、両立するのでしょうか。お考えをお聞かせください。"
    simpler: "お国では、友達どうしで、どのように助け合いますか。例を挙げて詳しく説明してください。"
  - function: opinion
    level: superior
    text: "現代人は衝突を避け、表面的な関係にとどまりがちだという指摘があります。人間関係において対立が持つ意味について、反対の立場にも触れながら論じてください。"
    simpler: "友達と意見が合わないとき、どうしていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工知能を話し相手にする人が増えています。仮に機械が理想的な友人の役割を果たすようになったら、人間どうしの関係はどう変わっていくでしょうか。"
    simpler: "話しやすいと思う人を一人選んで、どんな話し方や聞き方をする人か、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "家族に代わる支え合いの形として、友人関係が注目されています。もし友人にも家族と同じ法的な権利を認めたら、社会にどのような変化や課題が生じると思われますか。"
    simpler: "友達といっしょに住むとしたら、どんなルールが必要ですか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人は、価値観の近い相手とつながりやすいものです。仮にだれもが自分と似た人としか付き合わなくなったら、社会全体にどのような影響が及ぶでしょうか。"
    simpler: "年齢や育った場所が違う知り合いを一人選んで、どんな付き合いをしているか詳しく説明してください。"
