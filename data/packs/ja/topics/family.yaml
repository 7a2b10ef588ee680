# The elder slot holds only the four words that take the polite frame お〜さん: the speaker says 母,
# and the question must say お母さん.
id: family
name: 家族
examples:
  - 家族は四人です。
  - 父と母と妹がいます。
  - 兄は結婚していて、子どもが二人います。
  - 私は一人っ子です。
  - 毎週、両親に電話します。
  - 母は優しくて、父はまじめな人です。
  - 妻と娘と三人家族です。
  - 子どものとき、よく弟とけんかしました。
  - 祖母はいつも昔の話をしてくれます。
  - 親戚が多くて、いとこが十人います。
facts:
  has_siblings:
    affirmed:
      - (?<![のお])(?:兄|姉|弟|妹|きょうだい)(?:が|も)(?:[一二三四五1-5]人|ひとり|ふたり)?(?:います|いて|おります)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?お[兄姉]さんが(?:[一二三1-3]人)?います
      - '[二三四五六2-6]人(兄弟|姉妹|きょうだい)(です|の)'
      - (?:^|私の|わたしの|僕の)(?:兄|姉|弟|妹)(?:は(?!い(?:ません|ない))|と一緒)
    denied:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(一人|ひとり|1人)っ[子こ](です|なので|で)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(兄弟|きょうだい|兄弟姉妹)[はがも]?(一人も)?(いません|いない|おりません)
questions:
  - function: choice
    level: novice
    text: 兄弟は、いますか。
    asks: has_siblings
  - function: choice
    level: novice
    text: 家族と、よく話しますか。
    unless: (家族|両親|父|母)(と|に).{0,6}(話し|電話)
  - function: choice
    level: novice
    text: 家族の写真を、よく撮りますか。
  - function: fact
    level: novice
    text: 家族は、何人ですか。
    unless: 家族[はが].{0,20}人|人家族
  - function: fact
    level: novice
    text: 家族は、どこに住んでいますか。
    unless: (家族|両親).{0,12}住んで
  - function: fact
    level: intermediate
    text: 家族と一緒に、何をするのが好きですか。
  - function: fact
    level: intermediate
    text: 家族にプレゼントをあげるなら、何がいいですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 子どものとき、家でどんな手伝いをしましたか。
  - function: fact
    level: intermediate
    text: 兄弟とは、どんな話をしますか。
    assumes: [has_siblings]
  - function: describe
    level: intermediate
    text: 家族や親戚の中から、一人紹介してください。どんな人ですか。
    simpler: 家族の中で、誰がいちばんよく話しますか。
  - function: describe
    level: intermediate
    text: 小さいとき、どんな子どもでしたか。少し話してください。
    simpler: 小さいとき、誰とよく遊びましたか。
  - function: describe
    level: advanced
    text: 育った家庭には、どんな習慣や決まりがありましたか。一つ選んで、詳しく説明してください。
    simpler: 子どものとき、夜は家族と何をしましたか。
  - function: describe
    level: advanced
    text: 出身の国では、親戚が集まるとき、どのように過ごしますか。準備や当日の様子を、詳しく説明してください。
    simpler: 親戚とは、いつ、どこで会いますか。
  - function: narrate
    level: advanced
    text: 家族との楽しい思い出を一つ選んで、いつ、何があったのか、初めから終わりまで話してください。
    simpler: 家族と、どこへ行きたいですか。どうしてですか。
  - function: narrate
    level: advanced
    text: 子どものころ、家でほめられたり、しかられたりしたときのことを話してください。何をして、そのあとどうなりましたか。
    simpler: 子どものとき、家の人によく何と言われましたか。
  - function: narrate
    level: advanced
    text: 家族や身近な人を驚かせたり、喜ばせたりしたときのことを、順を追って話してください。
    simpler: 家族の誕生日には、何をしますか。
  - function: compare
    level: advanced
    text: 出身の国では、昔の家族と今の家族は、どんなところが違いますか。比べて説明してください。
    simpler: 出身の国のお年寄りは、ふつう誰と、どこに住んでいますか。
  - function: compare
    level: advanced
    text: 大家族で育つのと、少人数の家族で育つのとでは、どんな違いがあると思いますか。比べて話してください。
    simpler: 家族が多いと、どんなことが楽しいですか。
  - function: compare
    level: advanced
    text: 兄弟とご自身を比べると、性格や好みは、どこが似ていて、どこが違いますか。例を挙げて説明してください。
    simpler: 兄弟は、どんなことが好きですか。
    assumes: [has_siblings]
  - function: opinion
    level: superior
    text: 家族の形は、時代とともに多様になっています。現代の社会において、家族にしか果たせない役割はあるのでしょうか。根拠を挙げて、お考えをお聞かせください。
    simpler: 育った家庭では、誰がどんな役割をしていましたか。詳しく説明してください。
  - function: opinion
    level: superior
    text: 子育ては家庭の責任だとする考え方と、社会全体で担うべきだとする考え方があります。両者の責任の線引きは、どうあるべきだとお考えですか。
    simpler: 子どものころ、家族のほかにお世話になった大人について、詳しく話してください。
  - function: opinion
    level: superior
    text: 親の期待と子どもの自己決定は、しばしば衝突します。親は子どもの人生の選択にどこまで関わるべきか、文化による違いにも触れながら、ご意見をお聞かせください。
    simpler: 大事なことを決めるとき、誰にどのように相談してきましたか。詳しく話してください。
  - function: hypothesis
    level: superior
    text: 少子化は、多くの国に共通する現象です。仮に、ほとんどの人が兄弟も親戚も持たない社会になったら、人間関係や支え合いの仕組みはどう変わるでしょうか。
    simpler: 子どものころ、兄弟や年の近い子どもたちと、どのように過ごしていましたか。詳しく話してください。
  - function: hypothesis
    level: superior
    text: 育児と仕事の両立は、社会全体の課題とされています。もしすべての親に一年間の育児休業が義務づけられたら、家庭や企業にどのような変化が起きるとお考えですか。
    simpler: 出身の国では、親が働いている間、子どもはどこでどのように過ごしますか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 世代間の交流が減っていると指摘されています。もし三世代が一緒に暮らすことが当たり前の社会になったら、どのような恩恵と摩擦が生まれるでしょうか。
    simpler: 年上の家族や親戚から教えてもらったことを一つ、詳しく説明してください。
