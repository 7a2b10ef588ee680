id: daily_life
name: 毎日の生活
examples:
  - 毎朝七時に起きます。
  - 朝、シャワーを浴びて、歯を磨きます。
  - 夜は十二時ごろ寝ます。
  - 毎日、掃除と洗濯をします。
  - 朝はいつも時間がなくて、忙しいです。
  - 家に帰ってから、お風呂に入ります。
  - 寝る前に日記を書きます。
  - ごみ出しと皿洗いは私がします。
  - 今朝は寝坊してしまいました。
  - 毎日だいたい同じ時間に家を出ます。
readings:
  分別: ぶんべつ
questions:
  - function: choice
    level: novice
    text: 朝と夜と、どちらが好きですか。
  - function: choice
    level: novice
    text: 毎日、朝ごはんを食べますか。
    unless: 朝ご(はん|飯)|朝御飯|朝食
  - function: choice
    level: novice
    text: 昼寝をしますか。
    unless: 昼寝
  - function: fact
    level: novice
    text: 朝、何時に起きますか。
    unless: 時.{0,6}(起き|おき)
  - function: fact
    level: novice
    text: 夜、何時に寝ますか。
    unless: 時.{0,6}(寝|ねま)
  - function: fact
    level: intermediate
    text: 朝起きてから、いつも何をしますか。
    unless: 起きて
  - function: fact
    level: intermediate
    text: 夜、寝る前に、何をしますか。
    unless: 寝る前
  - function: fact
    level: intermediate
    text: 一週間で、いつがいちばん忙しいですか。どうしてですか。
  - function: describe
    level: intermediate
    text: いつもの一日について、少し話してください。
    simpler: 昼は、いつもどこにいますか。
  - function: describe
    level: intermediate
    text: 出かけるときに、いつも持っているものについて教えてください。
    simpler: いつも、何時に家を出ますか。
  - function: describe
    level: advanced
    text: しなければならないことが多いとき、どのように予定を立てて進めますか。自分のやり方を、詳しく説明してください。
    simpler: 明日は、どんな予定がありますか。
  - function: describe
    level: advanced
    text: 毎日続けている習慣を一つ選んで、いつ、どのようにしているのか、理由も含めて詳しく説明してください。
    simpler: これから毎日したいことは、何ですか。どうしてですか。
  - function: narrate
    level: advanced
    text: 最近、とても忙しかった日のことを思い出してください。朝から夜まで何があったか、順を追って話してください。
    simpler: 昨日は、何をしましたか。
  - function: narrate
    level: advanced
    text: 寝坊したり、約束の時間に遅れそうになったりしたときのことを話してください。何があって、どうなりましたか。
    simpler: 時間に遅れそうなとき、どうしますか。
  - function: narrate
    level: advanced
    text: 大事なものを忘れたり、なくしたりしたときのことを、気づいたところから最後まで話してください。
    simpler: 家の鍵は、いつもどこに置きますか。どうしてですか。
  - function: compare
    level: advanced
    text: 五年前と今とでは、毎日の生活がどう変わりましたか。比べて説明してください。
    simpler: 五年前は、毎日どんなことをしていましたか。
  - function: compare
    level: advanced
    text: 朝早くから動く生活と、夜遅くまで起きている生活を比べて、それぞれのいい点と困る点を説明してください。
    simpler: どんなとき、夜遅くまで起きていますか。
  - function: compare
    level: advanced
    text: 平日と週末では、時間の使い方や気分がどう違いますか。比べて詳しく話してください。
    simpler: 日曜日の朝は、何をしますか。
  - function: opinion
    level: superior
    text: 生活は便利になったのに、現代人はかえって時間に追われていると言われます。その背景には何があり、社会はどう向き合うべきだとお考えですか。
    simpler: 時間を節約するためにしている工夫を、詳しく説明してください。
  - function: opinion
    level: superior
    text: 二十四時間いつでも利用できるサービスは、誰かの負担の上に成り立っています。社会は便利さをどこまで追求すべきか、根拠を挙げてご意見をお聞かせください。
    simpler: 住んでいる町の夜の様子を、昼と比べながら詳しく説明してください。
  - function: opinion
    level: superior
    text: 時間をどれほど厳密に守るかは、文化によって大きく異なります。時間に厳しい社会の功罪について、お考えをお聞かせください。
    simpler: 出身の国では、約束の時間について、みんなどのように考えていますか。例を挙げて説明してください。
  - function: hypothesis
    level: superior
    text: 社会は、多くの人が同じ時間帯に活動することを前提にしています。仮に誰もが活動する時間を自由に選べるようになったら、都市や人間関係はどう変わるでしょうか。
    simpler: 住んでいる町の朝は、どんな様子ですか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 私たちの日常は、電力の安定した供給に支えられています。もし電気を使える時間が一日の半分に限られたら、社会の仕組みや価値観はどう変わるとお考えですか。
    simpler: 毎日の生活で欠かせない道具を一つ選んで、どのように使っているか詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 人は人生の三分の一を眠って過ごすと言われます。仮に人間が眠る必要をなくしたとしたら、社会は豊かになるのでしょうか、それとも競争が激しくなるだけでしょうか。
    simpler: 夜遅くまで寝ないで何かをしたときのことを、詳しく話してください。
