id: sport
name: スポーツ
examples:
  - 毎週、友達とテニスをします。
  - サッカーの試合を見るのが好きです。
  - 高校のとき、バスケットボール部でした。
  - 毎朝、ジョギングをしています。
  - ジムで運動します。
  - 好きな野球のチームを応援しています。
  - プールで泳ぐのが得意です。
  - 去年、マラソン大会に出ました。
  - オリンピックの選手はすごいと思います。
  - 子どものときから空手を練習しています。
facts:
  plays_sport:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(スポーツ|運動|テニス|サッカー|野球|バスケ|バスケットボール|バレーボール|卓球|水泳|バドミントン|ゴルフ|ジョギング)[をはも]?(よく)?(します|しています|してます|やります|やっています)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(スポーツ|運動)[をは]?(あまり|全然|ぜんぜん|ほとんど|全く|何も)?(しません|していません|しないです|やりません)'
  watches_sport:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(スポーツ|サッカー|野球|テニス|バスケ)(の試合)?を(よく|テレビで)?(見ます|見ています|見るのが大?好きです)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*スポーツ[をは]?(あまり|全然|ほとんど|全く)?見ません'
slots:
  sport:
    words: [サッカー, 野球, テニス, バスケットボール, バスケ, バレーボール, 卓球, バドミントン, 水泳, ゴルフ, ラグビー, スキー, スノーボード, スケート, フィギュアスケート, 柔道, 剣道, 空手, 合気道, 弓道, テコンドー, ボクシング, レスリング, 相撲, マラソン, 陸上競技, ハンドボール, フットサル, ソフトボール, クリケット, ホッケー, アイスホッケー, アメフト, サーフィン, スケートボード, ボウリング, ボルダリング, フェンシング, アーチェリー]
readings:
  いちばん心: いちばんこころ
  お話しください: おはなしください
questions:
  - function: choice
    level: novice
    text: "何かスポーツをしますか。"
    asks: plays_sport
  - function: choice
    level: novice
    text: "スポーツをよく見ますか。"
    asks: watches_sport
  - function: choice
    level: novice
    text: "泳ぐことができますか。"
    unless: '泳|水泳|およげ'
  - function: fact
    level: novice
    text: "好きなスポーツは何ですか。"
    asks: sport
  - function: fact
    level: novice
    text: "お国では、どのスポーツが人気ですか。"
    unless: '(サッカー|野球|クリケット|卓球|スポーツ)[がは].{0,5}人気'
  - function: fact
    level: intermediate
    text: "これから、どんなスポーツをしてみたいですか。どうしてですか。"
    unless: '(スポーツ|スキー|サーフィン|テニス|ゴルフ)を(して|やって)みたい'
  - function: fact
    level: intermediate
    text: "子どものとき、どんな運動をしましたか。"
    unless: '(子供|子ども)の(時|とき|頃|ころ).{0,12}(運動|サッカー|野球|水泳|テニス)'
  - function: fact
    level: intermediate
    text: "スポーツは、いつ、どこでしますか。"
    assumes: [plays_sport]
    unless: '(毎週|週末|曜日).{0,15}で.{1,10}を(します|して)'
  - function: describe
    level: intermediate
    text: "知っているスポーツ選手について、教えてください。"
    simpler: "どこの国の選手が強いと思いますか。"
  - function: describe
    level: intermediate
    text: "家の近くの、運動ができる場所について教えてください。"
    simpler: "家の近くで、どこを走ることができますか。"
  - function: describe
    level: advanced
    text: "よく知っているスポーツを一つ選んで、見たことがない人にもわかるように、ルールを説明してください。"
    simpler: "初めての人には、どんなスポーツがいいですか。どうしてですか。"
  - function: describe
    level: advanced
    text: "大きな試合がある日、お国の町や人々はどんな様子になりますか。詳しく説明してください。"
    simpler: "お国の人は、どこで、だれと試合を見ますか。"
  - function: narrate
    level: advanced
    text: "今までに見た試合の中で、いちばん心に残っている試合について、始めから終わりまで話してください。"
    simpler: "最近、どんな試合を見ましたか。"
    assumes: [watches_sport]
  - function: narrate
    level: advanced
    text: "子どものころの体育の時間やスポーツの行事で、よく覚えている出来事を、順を追って話してください。"
    simpler: "体育の時間は好きでしたか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "初めてのスポーツや運動をやってみたときのことを話してください。何がきっかけで、やってみてどうなりましたか。"
    simpler: "どんなスポーツが難しいですか。どうしてですか。"
  - function: compare
    level: advanced
    text: "チームでするスポーツと、一人でするスポーツでは、楽しさや難しさがどう違いますか。比べて話してください。"
    simpler: "だれといっしょに運動したいですか。どうしてですか。"
  - function: compare
    level: advanced
    text: "試合を会場で見るのと、テレビで見るのとでは、どう違いますか。それぞれのいい点と悪い点を説明してください。"
    simpler: "どんな試合を見に行きたいですか。"
  - function: compare
    level: advanced
    text: "お国で若い人に人気のスポーツと、年配の人に人気のスポーツを比べて、違いを説明してください。"
    simpler: "お国のお年寄りは、どんな運動をしますか。"
  - function: opinion
    level: superior
    text: "国際的なスポーツ大会の開催には、莫大な費用がかかります。それでも開催する意義はあるのでしょうか。地域にもたらす利益と負担を踏まえて、お考えをお聞かせください。"
    simpler: "お国で有名なスポーツの大会を一つ選んで、どんな大会か詳しく説明してください。"
  - function: opinion
    level: superior
    text: "子どものスポーツでは、勝利至上主義の弊害が指摘されています。教育における競争の役割について、どうお考えですか。根拠を挙げてお話しください。"
    simpler: "お国の子どもたちは、どのようにスポーツを習いますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "一流の選手には、競技の成績だけでなく、社会の模範であることも求められがちです。こうした期待は妥当なものでしょうか。反対の立場にも触れながらお話しください。"
    simpler: "お国のスポーツ選手は、テレビや広告でどのように紹介されていますか。詳しく教えてください。"
  - function: hypothesis
    level: superior
    text: "スポーツの国際大会は、国への帰属意識と深く結びついています。仮に国の代表という仕組みを廃止したら、スポーツと社会の関係はどう変わるでしょうか。"
    simpler: "お国の代表チームを一つ選んで、どんなチームか詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "競技の判定に、機械を用いる場面が増えています。もし人間の審判が一切いなくなったとしたら、スポーツは何を得て、何を失うと思われますか。"
    simpler: "試合の中で、審判はどんなことをしますか。例を挙げて詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "現代のスポーツは、企業の資金に大きく依存しています。仮に企業の支援が全面的に禁止されたら、競技や地域社会にどのような影響が及ぶでしょうか。"
    simpler: "スポーツのファンは、どのようにチームを応援しますか。詳しく説明してください。"
  - function: choice
    level: novice
    text: "{sport}は、見るのとするのと、どちらが好きですか。"
  - function: fact
    level: intermediate
    text: "さっき、{sport}の話が出ましたね。{sport}の、どんなところがおもしろいですか。"
  - function: fact
    level: intermediate
    text: "{sport}をするとき、何が必要ですか。"
  - function: describe
    level: intermediate
    text: "{sport}をする場所について、教えてください。"
    simpler: "{sport}は、何人でしますか。"
  - function: describe
    level: advanced
    text: "先ほど、{sport}の話が出ましたね。{sport}が上手になるには、どんな練習をすればいいですか。初めての人にわかるように、順番に説明してください。"
    simpler: "{sport}が上手なのは、どんな人ですか。"
  - function: narrate
    level: advanced
    text: "{sport}を初めて見たり、やったりしたときのことを、きっかけから詳しく話してください。"
    simpler: "{sport}のことは、いつ、どこで知りましたか。"
  - function: narrate
    level: advanced
    text: "{sport}をしたり見たりしていて、うれしかったことや、悔しかったことを一つ、順を追って話してください。"
    simpler: "{sport}の話は、だれと、どんなときにしますか。"
  - function: compare
    level: advanced
    text: "{sport}と、ほかのスポーツを一つ比べて、似ているところと違うところを説明してください。"
    simpler: "{sport}のほかに、どんなスポーツに興味がありますか。"
  - function: opinion
    level: superior
    text: "スポーツへの公的な支援には限りがあります。{sport}のような競技では、一流選手の育成と一般への普及の、どちらを優先すべきでしょうか。根拠とともにお聞かせください。"
    simpler: "お国では、どんな人たちが、どのように{sport}を楽しんでいますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "観客を増やすために、伝統的なルールを見直す競技が出てきています。仮に{sport}が娯楽性を最優先する形に変えられたら、競技の価値や担い手にどのような影響が出るでしょうか。"
    simpler: "{sport}では、勝ち負けがどのように決まりますか。詳しく説明してください。"
