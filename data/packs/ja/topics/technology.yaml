id: technology
name: スマホやインターネット
examples:
  - 毎日、スマホを長い時間使います。
  - 新しいパソコンを買いました。
  - 便利なアプリをたくさん入れています。
  - インターネットで何でも調べます。
  - 人工知能に興味があります。
  - よくSNSに写真を投稿します。
  - プログラミングが好きです。
  - 携帯の充電がすぐなくなります。
  - パスワードを忘れて、ログインできませんでした。
  - ロボットや新しい機械はおもしろいです。
facts:
  uses_social_media:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(sns|インスタ|インスタグラム|instagram|フェイスブック|facebook|ツイッター|twitter|tiktok)を(よく|毎日)?(使います|使っています|見ます|しています|やっています)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*sns[をは]?(あまり|全然|全く)?(使いません|使っていません|しません|やりません|やっていません)'
readings:
  何で見: なにでみ
  お話しください: おはなしください
questions:
  - function: choice
    level: novice
    text: "毎日、パソコンを使いますか。"
    unless: 'パソコン[をで]'
  - function: choice
    level: novice
    text: "スマホで、よく写真を撮りますか。"
    unless: '写真を(撮|と[りる]|投稿|アップ|載せ)'
  - function: choice
    level: novice
    text: "新しい機械は好きですか。"
  - function: fact
    level: novice
    text: "どのアプリをよく使いますか。"
    unless: 'アプリを(よく)?使'
  - function: fact
    level: novice
    text: "一日に何時間ぐらい、インターネットを使いますか。"
    unless: '時間(ぐらい|くらい)?(スマホ|ネット|インターネット)'
  - function: fact
    level: intermediate
    text: "インターネットで、いつも何をしますか。"
    unless: 'ネットで.{1,10}を(見|調べ|読)'
  - function: fact
    level: intermediate
    text: "どんなロボットがほしいですか。どうしてですか。"
    unless: 'ロボットが(ほ|欲)しい'
  - function: fact
    level: intermediate
    text: "インターネットで、どんな人の写真や動画を見ますか。"
    assumes: [uses_social_media]
  - function: fact
    level: intermediate
    text: "どんなときに、電話の音を消しますか。"
  - function: describe
    level: intermediate
    text: "毎日使っている機械について、教えてください。"
    simpler: "家に、どんな機械がありますか。"
  - function: describe
    level: intermediate
    text: "よく見るウェブサイトについて、教えてください。"
    simpler: "ニュースは、何で見ますか。"
  - function: describe
    level: advanced
    text: "便利なアプリを一つ選んで、使ったことがない人にもわかるように、使い方を順番に説明してください。"
    simpler: "お国では、どんなアプリが人気ですか。"
  - function: describe
    level: advanced
    text: "インターネットを安全に使うには、どんなことをすればいいですか。具体的に、詳しく説明してください。"
    simpler: "知らない人からメールが来たら、どうしますか。"
  - function: narrate
    level: advanced
    text: "機械やインターネットが急に使えなくなって、困ったときのことを話してください。何が起きて、どう解決しましたか。"
    simpler: "機械が動かないとき、はじめに何をしますか。"
  - function: narrate
    level: advanced
    text: "初めて携帯電話やパソコンを使ったころのことを、順を追って話してください。"
    simpler: "初めての携帯電話は、どんな電話でしたか。"
  - function: narrate
    level: advanced
    text: "機械の使い方をだれかに教えたり、教えてもらったりしたときのことを、始めから終わりまで話してください。"
    simpler: "使い方がわからないとき、だれに、どうやって聞きますか。"
  - function: compare
    level: advanced
    text: "スマホがなかった時代と今とでは、生活がどう違いますか。よくなった点と悪くなった点を比べてください。"
    simpler: "インターネットが使えない日は、何をしますか。"
  - function: compare
    level: advanced
    text: "手で書くのと、パソコンやスマホで書くのとでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "どんなときに、紙とペンを使いますか。"
  - function: compare
    level: advanced
    text: "若い人と年配の人とでは、インターネットの使い方がどう違いますか。比べて説明してください。"
    simpler: "お国のお年寄りは、スマホで何をしますか。"
  - function: opinion
    level: superior
    text: "便利なサービスの多くは、個人情報の提供と引き換えに成り立っています。利便性とプライバシーの均衡は、だれがどのように図るべきでしょうか。根拠とともにお聞かせください。"
    simpler: "インターネットのサービスに登録するときの手順を、詳しく説明してください。"
  - function: opinion
    level: superior
    text: "インターネット上では、誤った情報が瞬く間に広がります。運営企業に内容を管理させることの是非について、言論の自由との関係を踏まえて論じてください。"
    simpler: "インターネットで見た情報が本当かどうか、どのように確かめていますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "技術の進歩は、格差を縮めるとも、広げるとも言われます。どちらの見方がより妥当だとお考えですか。反対の立場にも触れながらお話しください。"
    simpler: "お国では、どんな手続きがインターネットでできますか。一つ選んで、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工知能に判断を委ねる場面が増えています。仮に採用や裁判のような重大な決定を機械に任せたら、公正さや責任のあり方はどう変わるでしょうか。"
    simpler: "身の回りで、人工知能はどのように使われていますか。例を挙げて詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "現代社会は、通信網に全面的に依存しています。もし世界中のインターネットが一年間止まったら、社会はどのように再編されていくと思われますか。"
    simpler: "朝起きてから寝るまで、インターネットをどんな場面で使っているか、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "子どもとデジタル機器との関わり方が、各国で議論されています。仮に未成年のスマートフォン利用を一律に禁止したら、どのような効果と弊害が生じるでしょうか。"
    simpler: "身近な子どもや若い人は、スマホをどのように使っていますか。詳しく説明してください。"
