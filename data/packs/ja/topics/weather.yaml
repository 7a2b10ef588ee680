id: weather
name: 天気や季節
examples:
  - 今日はとても暑いです。
  - 昨日から雨が降っています。
  - 冬は寒くて、雪がたくさん降ります。
  - いちばん好きな季節は秋です。
  - 毎朝、天気予報を見ます。
  - 夏は蒸し暑くて大変です。
  - 私の国には雨季と乾季があります。
  - 台風で風が強かったです。
  - 晴れた日は気持ちがいいです。
  - 最近、気温が下がって涼しくなりました。
facts:
  has_seen_snow:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*雪を見たことがあります'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(初めて|はじめて)雪を見ました'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*雪[をは]見たことが(ありません|ないです)'
readings:
  何で見: なにでみ
  いちばん好き: いちばんすき
questions:
  - function: choice
    level: novice
    text: "今日は暑いですか、寒いですか。"
    unless: '今日は.{0,6}(暑|寒|あつ|さむ|涼し|暖か)'
  - function: choice
    level: novice
    text: "雪を見たことがありますか。"
    asks: has_seen_snow
    unless: '雪が(たくさん|よく)?降ります'
  - function: choice
    level: novice
    text: "雨は好きですか。"
    unless: '雨(の日)?[がは].{0,4}(好き|嫌い|苦手)'
  - function: fact
    level: novice
    text: "どの季節がいちばん好きですか。"
    unless: '好きな季節|[春夏秋冬]が(一番|いちばん)?大?好き'
  - function: fact
    level: novice
    text: "昨日は、どんな天気でしたか。"
    unless: '昨日は.{0,4}(雨|雪|晴|曇|天気)'
  - function: fact
    level: intermediate
    text: "天気予報は、いつ、何で見ますか。"
    unless: '天気予報を'
  - function: fact
    level: intermediate
    text: "急に雨が降ったら、どうしますか。"
  - function: fact
    level: intermediate
    text: "どんな天気のところに住みたいですか。どうしてですか。"
    unless: '(暖かい|涼しい)(ところ|所|国)に住みたい'
  - function: describe
    level: intermediate
    text: "お国の八月の天気について、教えてください。"
    simpler: "お国では、何月がいちばん暑いですか。"
  - function: describe
    level: intermediate
    text: "今住んでいるところの、最近の天気について教えてください。"
    simpler: "今、外は何度ぐらいですか。"
  - function: describe
    level: advanced
    text: "お国の気候は、一年の間にどう変わりますか。景色や暮らしの変化も合わせて、詳しく説明してください。"
    simpler: "お国には、どんな季節がありますか。"
  - function: describe
    level: advanced
    text: "お国の家や建物には、暑さや寒さを防ぐために、どんな工夫がありますか。詳しく説明してください。"
    simpler: "部屋が暑いとき、どうしますか。"
  - function: narrate
    level: advanced
    text: "天気のせいで予定が変わったときのことを話してください。何をするつもりで、結局どうなりましたか。"
    simpler: "天気が悪くて出かけられないとき、何をしますか。"
  - function: narrate
    level: advanced
    text: "今まででいちばん暑かった日か、寒かった日のことを、順を追って話してください。"
    simpler: "体が寒くなったとき、どんなものを食べたり飲んだりしますか。"
  - function: narrate
    level: advanced
    text: "雪にまつわる思い出を一つ選んで、その日にあったことを、始めから終わりまで話してください。"
    simpler: "雪が降ったら、何をしたいですか。"
    assumes: [has_seen_snow]
  - function: compare
    level: advanced
    text: "暑い地域での暮らしと、寒い地域での暮らしを比べて、それぞれのいい点と大変な点を説明してください。"
    simpler: "寒いところへ行くとき、何を持って行きますか。"
  - function: compare
    level: advanced
    text: "子どものころと今とで、天気や季節の感じはどう変わりましたか。比べて話してください。"
    simpler: "子どものとき、どんな天気が好きでしたか。どうしてですか。"
  - function: compare
    level: advanced
    text: "知っている町を二つ選んで、気候がどう違うか、比べて説明してください。"
    simpler: "お国では、どこの天気がいちばんいいですか。どんな天気ですか。"
  - function: opinion
    level: superior
    text: "気候変動への対策には、大きな経済的負担が伴います。その負担を、今の世代と将来の世代はどう分かち合うべきでしょうか。根拠とともにお聞かせください。"
    simpler: "電気を使いすぎずに暑さや寒さをしのぐ方法を、詳しく説明してください。"
  - function: opinion
    level: superior
    text: "悪天候が予想される際、早めに交通や営業を止める動きが広がっています。予報が外れる可能性もある中で、安全と経済活動の均衡をどう図るべきだとお考えですか。"
    simpler: "天気がとても悪いとき、お住まいの町はどんな様子になりますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "気候や風土が国民性を形づくるという見方があります。この見方には、どの程度の妥当性があるでしょうか。問題点にも触れながら論じてください。"
    simpler: "お国の習慣の中で、天気と関係があるものを一つ、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "人工的に雨を降らせる技術の研究が進んでいます。仮に天候を自由に操れるようになったら、地域や国の間にどのような問題が生じるでしょうか。"
    simpler: "雨が多いときや少ないとき、人々の生活はどうなりますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "温暖化によって、季節の区別があいまいになりつつあると言われます。もし世界から季節の変化がなくなったら、文化や産業にどのような影響が及ぶと思われますか。"
    simpler: "お国で、ある季節にだけ楽しめるものを一つ選んで、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "気象予測の精度は、年々向上しています。仮に一年先の天気まで正確にわかるようになったら、経済の仕組みや人々の行動はどう変わるでしょうか。"
    simpler: "お国の天気予報は、どんなことを、どのように伝えますか。詳しく説明してください。"
