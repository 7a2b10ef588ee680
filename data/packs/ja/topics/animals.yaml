id: animals
name: 動物
examples:
  - 犬を飼っています。
  - 猫が大好きです。
  - 動物園でパンダを見ました。
  - 毎朝、ペットにえさをあげます。
  - うちの猫は白くて、かわいいです。
  - 子どものとき、うさぎを飼っていました。
  - 水族館のイルカが好きです。
  - 野生の動物の写真を見るのが好きです。
  - いつか大きい犬を飼いたいです。
  - へびや虫は苦手です。
facts:
  has_pet:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(うちで|家で)?(犬|猫|いぬ|ねこ|ペット|うさぎ|鳥|ハムスター|金魚)を(.匹|.羽)?(飼|か)って(い)?ます'
      - '(うち|私の家)には?(犬|猫|ペット)が(.匹)?います'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(ペット|動物)[をはが](何も)?((飼|か)って(い)?ません|いません)'
readings:
  何色: なにいろ
  いちばん好き: いちばんすき
  山や森: やまやもり
questions:
  - function: choice
    level: novice
    text: "動物は好きですか。"
    unless: '動物[がは].{0,4}(好き|嫌い|苦手)'
  - function: choice
    level: novice
    text: "ペットがいますか。"
    asks: has_pet
  - function: choice
    level: novice
    text: "犬と猫と、どちらが好きですか。"
    unless: '(犬|猫|いぬ|ねこ)(が|の方が|のほうが).{0,3}好き'
  - function: fact
    level: novice
    text: "いちばん好きな動物は何ですか。"
    asks: liking
  - function: fact
    level: novice
    text: "家の近くに、どんな動物がいますか。"
  - function: fact
    level: intermediate
    text: "どんな動物といっしょに住みたいですか。どうしてですか。"
    unless: '飼いたい|飼ってみたい'
  - function: fact
    level: intermediate
    text: "どんな動物が怖いですか。どうしてですか。"
    unless: '(犬|蛇|へび|ヘビ|虫|動物)[がは](怖|こわ|苦手)'
  - function: fact
    level: intermediate
    text: "ペットと、いつも何をして遊びますか。"
    assumes: [has_pet]
  - function: describe
    level: intermediate
    text: "お国の有名な動物について、教えてください。"
    simpler: "お国には、どんな動物が多いですか。"
  - function: describe
    level: intermediate
    text: "ペットについて、どんな子か教えてください。"
    simpler: "ペットの名前は何ですか。"
    assumes: [has_pet]
  - function: describe
    level: advanced
    text: "ペットを飼うには、どんな準備や世話が必要ですか。初めての人にもわかるように、詳しく説明してください。"
    simpler: "お国では、どんなペットが人気ですか。どうしてですか。"
  - function: describe
    level: advanced
    text: "動物園や水族館など、動物が見られる場所を一つ選んで、中の様子を詳しく説明してください。"
    simpler: "動物園に行ったら、何を見たいですか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "動物に驚かされたり、笑わされたりしたときのことを、始めから終わりまで話してください。"
    simpler: "最近、どこで、どんな動物を見ましたか。"
  - function: narrate
    level: advanced
    text: "子どものころの、動物や虫との思い出を一つ、順を追って話してください。"
    simpler: "子どものとき、どんな動物が好きでしたか。"
  - function: narrate
    level: advanced
    text: "ペットが初めて家に来た日のことを、出会ったきっかけから詳しく話してください。"
    simpler: "ペットは、いつ、どこから来ましたか。"
    assumes: [has_pet]
  - function: compare
    level: advanced
    text: "犬を飼うのと猫を飼うのとでは、世話や付き合い方がどう違うと思いますか。比べて説明してください。"
    simpler: "犬は、どんなことができますか。"
  - function: compare
    level: advanced
    text: "動物園にいる動物と、自然の中にいる動物とでは、暮らしがどう違いますか。いい点と悪い点を比べてください。"
    simpler: "お国の山や森には、どんな動物がいますか。"
  - function: compare
    level: advanced
    text: "お国では、昔と今とで、人と動物の関わり方はどう変わりましたか。比べて話してください。"
    simpler: "お国の人は、ペットとどんなところへ行きますか。"
  - function: opinion
    level: superior
    text: "動物園には、種の保存という役割がある一方、動物の自由を奪っているという批判もあります。動物を展示することは正当化できるのでしょうか。根拠とともにお聞かせください。"
    simpler: "お国の子どもたちは、動物についてどのように学びますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "野生動物が人の生活圏に現れ、被害をもたらす例が増えています。住民の安全と動物の保護が対立する場合、何を基準に判断すべきだとお考えですか。"
    simpler: "町に出てくる動物のせいで、どんな困ったことが起きますか。例を挙げて詳しく説明してください。"
  - function: opinion
    level: superior
    text: "ペットの売買は、命を商品として扱う行為だと批判されることがあります。どこまで規制すべきか、反対の立場にも触れながら論じてください。"
    simpler: "お国でペットがほしい人は、どこで、どのように探しますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "動物にも権利を認めるべきだという議論が広がっています。仮に動物が人間に準じる法的な権利を持ったら、産業や暮らしはどう変わるでしょうか。"
    simpler: "人のために働いている動物を一つ選んで、どんなことをするか詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "絶滅した動物をよみがえらせる研究が進められています。もしそれが実現したら、生態系や自然保護の考え方にどのような影響が及ぶと思われますか。"
    simpler: "数が少なくなっている動物を一つ選んで、どんな動物か詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "動物の鳴き声を解読しようという試みがあります。仮に動物と言葉で意思疎通ができるようになったら、人間社会の倫理はどのような見直しを迫られるでしょうか。"
    simpler: "動物は、気持ちをどのように表しますか。例を挙げて詳しく説明してください。"
