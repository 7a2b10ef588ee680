id: shopping
name: 買い物
examples:
  - 買い物が好きです。
  - 週末はよくデパートで買い物をします。
  - いつもネットで注文します。
  - セールのときに安く買いました。
  - スーパーで値段を比べます。
  - 新しいかばんを買いに行きました。
  - ショッピングモールでいろいろな店を見ます。
  - ポイントカードやクーポンをよく使います。
  - 買った物を返品しました。
  - 市場で値切るのが楽しいです。
facts:
  likes_shopping:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(買い物|ショッピング)(を?する(の|こと))?が大?好きです'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*趣味は(買い物|ショッピング)です'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(買い物|ショッピング)[がは](あまり)?(好きじゃ(ない|ありません)|好きでは(ない|ありません)|嫌いです|苦手です)'
  shops_online:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(インターネット|ネット|オンライン|アマゾン|amazon)で(よく)?(買い物を?します|買います|注文します)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(インターネット|ネット|オンライン)では?(あまり|全然)?(買い物[をは]?しません|買いません)'
slots:
  shop:
    words: [スーパー, スーパーマーケット, コンビニ, デパート, 百貨店, ショッピングモール, ショッピングセンター, 商店街, アウトレット, 百円ショップ, 100円ショップ, ドラッグストア, ホームセンター, ディスカウントストア, 家電量販店, 電気屋, 八百屋, 魚屋, 肉屋, パン屋, ケーキ屋, 花屋, 本屋, 古本屋, 靴屋, 服屋, 古着屋, 雑貨屋, 文房具屋, 家具屋, おもちゃ屋, リサイクルショップ, フリーマーケット, 朝市, 免税店, 売店]
readings:
  何曜日: なんようび
  市場: いちば
  この前靴屋: このまえくつや
questions:
  - function: choice
    level: novice
    text: "買い物は好きですか。"
    asks: likes_shopping
  - function: choice
    level: novice
    text: "インターネットで買い物をしますか。"
    asks: shops_online
  - function: choice
    level: novice
    text: "現金とカードと、どちらをよく使いますか。"
    unless: '現金|カードで(払|はら)'
  - function: fact
    level: novice
    text: "いつも、どこで買い物をしますか。"
    asks: shop
  - function: fact
    level: novice
    text: "何曜日に、よく買い物をしますか。"
    unless: '(曜日|週末).{0,12}買い物'
  - function: fact
    level: intermediate
    text: "最近、何を買いましたか。どうして買いましたか。"
    unless: 'を買いました'
  - function: fact
    level: intermediate
    text: "今、何がほしいですか。どうしてですか。"
    unless: 'が(ほ|欲)しい'
  - function: fact
    level: intermediate
    text: "インターネットで、どんなものを買いますか。"
    assumes: [shops_online]
    unless: 'ネットで.{1,10}を買'
  - function: describe
    level: intermediate
    text: "好きな店について、教えてください。"
    simpler: "好きな店の名前は何ですか。"
  - function: describe
    level: intermediate
    text: "毎週買うものについて、教えてください。"
    simpler: "どんな飲み物をよく買いますか。"
  - function: describe
    level: advanced
    text: "長く使うものを買うとき、どのように選びますか。調べるところから買うまでを、順番に説明してください。"
    simpler: "買い物をする前に、どんなことを調べますか。"
  - function: describe
    level: advanced
    text: "お国の市場や商店街は、どんな様子ですか。行ったことがない人にもわかるように、詳しく説明してください。"
    simpler: "お国では、どんなものが安いですか。"
  - function: narrate
    level: advanced
    text: "買い物で失敗したときのことを話してください。何を買って、何が起きて、そのあとどうしましたか。"
    simpler: "買ったものがよくなかったとき、どうしますか。"
  - function: narrate
    level: advanced
    text: "だれかのためにプレゼントを探したときのことを、選び始めてから渡すまで、順を追って話してください。"
    simpler: "どんなときに、だれにプレゼントを買いますか。"
  - function: narrate
    level: advanced
    text: "ずっとほしかったものを手に入れたときのことを、ほしくなったきっかけから詳しく話してください。"
    simpler: "子どものとき、どんなものがほしかったですか。"
  - function: compare
    level: advanced
    text: "店で買うのと、インターネットで買うのとでは、どう違いますか。それぞれのいい点と悪い点を比べてください。"
    simpler: "どんなものは、店で見てから買いたいですか。"
  - function: compare
    level: advanced
    text: "大きな店と、個人がやっている小さな店とでは、品物やサービスがどう違いますか。比べて話してください。"
    simpler: "家の近くには、どんな店がありますか。"
  - function: compare
    level: advanced
    text: "一人で買い物をするのと、だれかといっしょにするのとでは、どう違いますか。比べて説明してください。"
    simpler: "だれと買い物に行きたいですか。どうしてですか。"
  - function: opinion
    level: superior
    text: "大量消費は経済を支える一方で、資源の浪費を招いていると指摘されています。その責任は、企業と消費者のどちらがより重く負うべきでしょうか。根拠とともにお聞かせください。"
    simpler: "使わなくなったものを、どうしていますか。例を挙げて詳しく説明してください。"
  - function: opinion
    level: superior
    text: "購入履歴に基づく広告が、消費行動を左右するようになりました。現代の消費者は、自分の意思で選択していると言えるのでしょうか。お考えをお聞かせください。"
    simpler: "よく見る広告を一つ選んで、どんな広告か詳しく説明してください。"
  - function: opinion
    level: superior
    text: "顧客を最優先する姿勢が、働く人に過度な負担を強いているという批判があります。売り手と買い手の関係はどうあるべきか、反対の立場にも触れながら論じてください。"
    simpler: "お国の店員は、お客さんにどのように接しますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "支払いの電子化が、世界各地で進んでいます。仮に現金が完全に廃止されたら、社会にどのような恩恵と問題がもたらされるでしょうか。"
    simpler: "お国の店では、どんな方法で支払いができますか。やり方を詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "物を所有せず、必要なときだけ借りるという考え方が広がっています。もしこれが社会の主流になったら、産業や豊かさの意味はどう変わると思われますか。"
    simpler: "お国では、どんなものを、どのように借りることができますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "いつでも買い物ができる便利さは、多くの労働に支えられています。仮に休日の営業と配達が法律で禁じられたら、暮らしや経済にどのような影響が及ぶでしょうか。"
    simpler: "お住まいの町の店は、夜や休みの日、どんな様子ですか。詳しく説明してください。"
  - function: choice
    level: novice
    text: "{shop}には、よく行きますか。"
    unless: '(毎日|毎週|いつも|よく).{0,12}(買い|に行き)'
  - function: fact
    level: intermediate
    text: "さっき、{shop}の話が出ましたね。{shop}では、どんなものを買いますか。"
    unless: 'で.{1,12}を買います'
  - function: fact
    level: intermediate
    text: "{shop}には、いつ行くのがいいですか。どうしてですか。"
  - function: describe
    level: intermediate
    text: "知っている{shop}について、どんなところか教えてください。"
    simpler: "{shop}は、家から何分ぐらいですか。"
  - function: describe
    level: advanced
    text: "先ほど、{shop}の話が出ましたね。{shop}で上手に買い物をするには、どうすればいいですか。こつを詳しく説明してください。"
    simpler: "{shop}に行ったら、はじめに何を見ますか。"
  - function: narrate
    level: advanced
    text: "この前{shop}に行ったときのことを、着いてから帰るまで、順を追って話してください。"
    simpler: "{shop}に行ったあと、たいてい何をしますか。"
    unless: '(屋|スーパー|コンビニ|デパート)で(働|アルバイト|バイト)'
  - function: narrate
    level: advanced
    text: "{shop}で、驚いたことや、うれしかったこと、困ったことはありますか。そのときの出来事を一つ、詳しく話してください。"
    simpler: "{shop}の、どんなところが好きですか。"
  - function: compare
    level: advanced
    text: "{shop}で買うのと、同じものをほかのところで買うのとでは、どう違いますか。比べて説明してください。"
    simpler: "{shop}の品物は、高いですか、安いですか。例も教えてください。"
  - function: opinion
    level: superior
    text: "小売業では、効率化や無人化が進んでいます。{shop}のような場には、物を売る以外にどのような社会的役割があるとお考えですか。根拠とともにお聞かせください。"
    simpler: "{shop}で働いている人は、どんな仕事をしていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "通信販売の拡大で、街の姿が変わりつつあります。仮に{shop}が社会から姿を消したら、地域の経済や人のつながりにどのような影響が及ぶでしょうか。"
    simpler: "{shop}には、どんな人たちが、何をしに来ますか。様子を詳しく説明してください。"
