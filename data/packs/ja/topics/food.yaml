id: food
name: 食べ物
examples:
  - 好きな食べ物はすしです。
  - 辛いものが大好きです。
  - 昼ごはんはいつも食堂で食べます。
  - 昨日、レストランでラーメンを食べました。
  - 毎朝パンを食べて、コーヒーを飲みます。
  - 納豆はちょっと苦手です。
  - 甘いものが好きで、よくケーキを食べます。
  - 私の国のフォーはとてもおいしいです。
  - 週に二回ぐらい外食します。
  - お茶を飲みながらお菓子を食べます。
readings:
  一日分: いちにちぶん
  辛い: からい
questions:
  - function: choice
    level: novice
    text: 辛い食べ物は、好きですか。
    unless: 辛い|からい
  - function: choice
    level: novice
    text: ごはんとパンと、どちらが好きですか。
  - function: choice
    level: novice
    text: レストランへ、よく行きますか。
    unless: レストラン|外食
  - function: fact
    level: novice
    text: 好きな食べ物は、何ですか。
    asks: liking
    unless: 好きな(食べ物|料理)
  - function: fact
    level: novice
    text: 毎日、何を飲みますか。
    asks: liking
  - function: fact
    level: novice
    text: どんな果物が好きですか。
    unless: 果物|くだもの|フルーツ
  - function: fact
    level: intermediate
    text: 昼ごはんは、いつもどこで、何を食べますか。
    unless: 昼ご(はん|飯)|昼食|ランチ
  - function: fact
    level: intermediate
    text: あまり好きじゃない食べ物は、何ですか。どうしてですか。
    unless: 嫌いな食べ物|苦手な食べ物
  - function: fact
    level: intermediate
    text: 今日の夜は、何を食べたいですか。どうしてですか。
  - function: describe
    level: intermediate
    text: 好きなレストランや食堂について教えてください。どんな店ですか。
    simpler: 外で食べるとき、誰と行きますか。
  - function: describe
    level: intermediate
    text: 出身の国の朝ごはんについて、少し話してください。
    simpler: 今日の朝、何を食べましたか。
  - function: describe
    level: advanced
    text: 出身の国の代表的な料理を一つ選んで、見た目や味、食べ方を、知らない人にもわかるように詳しく説明してください。
    simpler: 出身の国では、みんな晩ごはんに何を食べますか。
  - function: describe
    level: advanced
    text: 出身の国の食事のマナーについて、外国から来た人に教えるつもりで、詳しく説明してください。
    simpler: ごはんを食べる前と、食べたあとに、何をしますか。
  - function: narrate
    level: advanced
    text: 今までで、いちばん思い出に残っている食事について、どんな場面で何があったのか、順を追って話してください。
    simpler: うれしいことがあった日は、何を食べますか。
  - function: narrate
    level: advanced
    text: 珍しいものを初めて食べたときのことを話してください。どうして食べることになって、どうなりましたか。
    simpler: まだ食べたことがないもので、何を食べてみたいですか。
  - function: narrate
    level: advanced
    text: 飲食店で、困ったり驚いたりしたときのことを、店に入ったところから順に話してください。
    simpler: 初めての店では、食べるものをどうやって決めますか。
  - function: compare
    level: advanced
    text: 出身の国の料理と、ほかの国の料理を一つ比べて、味や材料、食べ方の違いを説明してください。
    simpler: どの国の料理が好きですか。どうしてですか。
  - function: compare
    level: advanced
    text: 子どものころと今とでは、食べ物の好みや食事のしかたがどう変わりましたか。比べて話してください。
    simpler: 子どものとき、どんなお菓子をよく食べましたか。
  - function: compare
    level: advanced
    text: 大きなチェーン店と、個人の小さな食堂を比べて、それぞれのいい点とよくない点を説明してください。
    simpler: 家の近くには、どんな食べ物の店がありますか。
  - function: opinion
    level: superior
    text: まだ食べられる食品が、世界中で大量に捨てられています。この問題の責任は企業と消費者のどちらにより重くあるのか、根拠を挙げてお考えをお聞かせください。
    simpler: 食べ物が余ったとき、家や店でどうしていますか。詳しく説明してください。
  - function: opinion
    level: superior
    text: 食の国際化が進む一方で、地域の食文化が失われるという懸念もあります。伝統的な食文化は意識して保護すべきものでしょうか。ご意見をお聞かせください。
    simpler: 住んでいる町では、外国の料理がどんな店で、どのように食べられていますか。詳しく説明してください。
  - function: opinion
    level: superior
    text: 食事を一人で手早く済ませる人が増えていると言われます。食卓を共に囲むことが社会にとって持つ意味について、どのようにお考えですか。
    simpler: 子どものころの夕食は、どんな様子でしたか。詳しく話してください。
  - function: hypothesis
    level: superior
    text: 多くの国が、食料を輸入に頼っています。仮に食料の貿易が長期間止まったとしたら、産業や人々の暮らしにどのような影響が及ぶでしょうか。
    simpler: 出身の地域でとれる食べ物について、いつ、どのように食べるのか、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 環境への負荷を減らすため、人工の肉の開発が進んでいます。もしそれが従来の肉に完全に取って代わったら、農業や食文化はどう変わるとお考えですか。
    simpler: 最近はやっている食べ物を一つ選んで、どんなものか詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 食事にも効率を求める傾向が強まっています。仮に一粒で一日分の食事の代わりになる食品が普及したら、社会は何を得て、何を失うでしょうか。
    simpler: 忙しい日とゆっくりできる日では、食事がどう違いますか。詳しく説明してください。
