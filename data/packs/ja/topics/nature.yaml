id: nature
name: 自然
examples:
  - 自然の中にいるのが好きです。
  - よく山に登ります。
  - 海を見ると落ち着きます。
  - 森の中を歩くのは気持ちがいいです。
  - 湖の近くでキャンプをしました。
  - 花や植物を育てています。
  - 秋の紅葉がとてもきれいでした。
  - 夜、星がたくさん見えました。
  - 川の水がきれいで、緑が多いです。
  - 環境を守ることは大切だと思います。
facts:
  grows_plants:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(家で|庭で|ベランダで)?(花|植物|野菜|観葉植物|サボテン)を育てて(い)?ます'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は(ガーデニング|園芸)です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(花|植物)[をは](何も)?育てて(い)?ません'
readings:
  お話しください: おはなしください
  山や森: やまやもり
  山や川: やまやかわ
questions:
  - function: choice
    level: novice
    text: "山と海と、どちらが好きですか。"
    unless: '[山海](が|の方が|のほうが).{0,3}好き'
  - function: choice
    level: novice
    text: "花や木を育てていますか。"
    asks: grows_plants
  - function: choice
    level: novice
    text: "キャンプをしたことがありますか。"
    unless: 'キャンプ'
  - function: fact
    level: novice
    text: "好きな花は何ですか。"
    unless: '好きな花|(桜|バラ|ひまわり)が.{0,3}好き'
  - function: fact
    level: novice
    text: "お国の有名な山や川の名前を、一つ言ってください。"
  - function: fact
    level: intermediate
    text: "自然の中で、どんなことをしたいですか。"
  - function: fact
    level: intermediate
    text: "家の近くでは、どこで、どんな木や花を見ることができますか。"
  - function: fact
    level: intermediate
    text: "どんな花や木を育てていますか。毎日、何をしますか。"
    assumes: [grows_plants]
  - function: describe
    level: intermediate
    text: "好きな景色について、教えてください。"
    simpler: "朝の空と夕方の空と、どちらが好きですか。"
  - function: describe
    level: intermediate
    text: "知っている公園について、教えてください。"
    simpler: "公園には、何がありますか。"
  - function: describe
    level: advanced
    text: "お国で自然がいちばん美しいと思う場所を選んで、目に浮かぶように、詳しく説明してください。"
    simpler: "お国では、どこの自然がきれいですか。何がありますか。"
  - function: describe
    level: advanced
    text: "山や森へ出かけるときは、どんな準備が必要ですか。理由も合わせて、順番に説明してください。"
    simpler: "山へ行くとき、どんなものを持って行きますか。"
  - function: narrate
    level: advanced
    text: "きれいな景色を見て感動したときのことを、そこへ行くまでのことも含めて、順を追って話してください。"
    simpler: "最近、どこで、どんなきれいなものを見ましたか。"
  - function: narrate
    level: advanced
    text: "子どものころ、外で遊んでいたときの出来事を一つ、始めから終わりまで話してください。"
    simpler: "子どものとき、外で何をして遊びましたか。"
  - function: narrate
    level: advanced
    text: "植物を育てていて、うまくいったことや失敗したことを、順を追って話してください。"
    simpler: "どうして花や木を育て始めましたか。"
    assumes: [grows_plants]
  - function: compare
    level: advanced
    text: "山で過ごすのと、海で過ごすのとでは、楽しみ方や気をつけることがどう違いますか。比べて話してください。"
    simpler: "海では、どんなことができますか。"
  - function: compare
    level: advanced
    text: "よく知っている場所の自然は、昔と今とでどう変わりましたか。比べて説明してください。"
    simpler: "子どものとき、家の近くにどんな自然がありましたか。"
  - function: compare
    level: advanced
    text: "人が造った公園や庭と、そのままの自然とでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "どんな庭がほしいですか。"
  - function: opinion
    level: superior
    text: "経済開発と自然保護は、しばしば対立します。地域の生計がかかっている場合でも、保護を優先すべきでしょうか。根拠とともにお考えをお聞かせください。"
    simpler: "新しい建物や道ができて景色が変わった場所について、詳しく説明してください。"
  - function: opinion
    level: superior
    text: "自然に触れずに育つ子どもが増えていると言われます。自然体験の不足は、社会にとってどのような問題なのでしょうか。反対の見方にも触れながら論じてください。"
    simpler: "お国の子どもたちは、どんなときに、どのように自然に触れますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "環境問題の解決には、個人の努力より制度の改革が必要だという主張があります。この主張をどう評価されますか。具体例を挙げてお話しください。"
    simpler: "お住まいの町では、ごみをどのように分けて捨てますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "生態系を守るため、陸地の半分を保護区にしようという提案があります。仮に実現したら、食料の生産や人々の暮らしにどのような影響が及ぶでしょうか。"
    simpler: "自然を守るために、お国ではどんな活動やルールがありますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "きれいな水や空気の価値は、経済の指標には表れにくいものです。もし自然の恵みのすべてに値段をつけたら、企業や個人の行動はどう変わると思われますか。"
    simpler: "毎日の生活で、水をどのように使っていますか。工夫していることも含めて説明してください。"
  - function: hypothesis
    level: superior
    text: "仮想現実の技術で、自然の風景を精密に再現できるようになってきました。仮に本物と区別がつかなくなったら、人間と自然の関係はどう変わるでしょうか。"
    simpler: "自然の中にいるときの音やにおい、気分を、詳しく説明してください。"
