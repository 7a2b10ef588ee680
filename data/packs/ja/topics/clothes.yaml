id: clothes
name: 服
examples:
  - 服が好きで、おしゃれに興味があります。
  - いつもジーンズとTシャツを着ています。
  - 黒い服をよく着ます。
  - 新しいコートを試着しました。
  - 着物を着てみたいです。
  - 高校のときは制服がありました。
  - ファッションの流行をチェックします。
  - スニーカーをたくさん持っています。
  - スーツとネクタイは苦手です。
  - この帽子はワンピースによく合います。
facts:
  wore_uniform:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*((高校|中学|中学校|学校)(の時|のとき|で|に)は?)制服(がありました|を着ました|を着ていました)'
    denied:
      - '(高校|中学|学校)(の時|のとき|で|に)?は?制服[がは](ありませんでした|なかった)'
readings:
  高いくつ: たかいくつ
  何色: なにいろ
  いちばん好き: いちばんすき
  長ズボン: ながずぼん
questions:
  - function: choice
    level: novice
    text: "学校に、制服がありましたか。"
    asks: wore_uniform
  - function: choice
    level: novice
    text: "よく帽子をかぶりますか。"
    unless: '帽子'
  - function: choice
    level: novice
    text: "着物を着たことがありますか。"
    unless: '着物|浴衣'
  - function: fact
    level: novice
    text: "何色の服が好きですか。"
    unless: '(黒|白|青|赤|色)[いの]服'
  - function: fact
    level: novice
    text: "服は、どこで買いますか。"
    unless: 'で服を買|服は.{1,10}で買'
  - function: fact
    level: intermediate
    text: "休みの日は、どんな服を着ますか。どうしてですか。"
    unless: '(休みの日|週末)は.{0,15}を着'
  - function: fact
    level: intermediate
    text: "今度、どんな服を買いたいですか。どうしてですか。"
    unless: '(服|コート|シャツ|セーター)[をが](買いたい|欲しい|ほしい)'
  - function: fact
    level: intermediate
    text: "パーティーに行くなら、どんな服を着たいですか。"
  - function: describe
    level: intermediate
    text: "今日着ている服について、教えてください。"
    simpler: "今日の靴は、何色ですか。"
  - function: describe
    level: intermediate
    text: "学校の制服について、どんな服だったか教えてください。"
    simpler: "学校の制服は、何色でしたか。"
    assumes: [wore_uniform]
  - function: describe
    level: advanced
    text: "お国の伝統的な服について、形や着方、着る場面を、見たことがない人にもわかるように説明してください。"
    simpler: "お国の人は、お祝いの日にどんな服を着ますか。"
  - function: describe
    level: advanced
    text: "服を長く着るためには、どう手入れをすればいいですか。洗い方からしまい方まで、順番に説明してください。"
    simpler: "服は、いつ、どうやって洗いますか。"
  - function: narrate
    level: advanced
    text: "大切にしている服や持ち物を一つ選んで、手に入れたときのことから今までを、順を追って話してください。"
    simpler: "いちばん好きな服は、どんな服ですか。"
  - function: narrate
    level: advanced
    text: "服を選び間違えたり、汚したりして困ったときのことを話してください。何があって、どうしましたか。"
    simpler: "外で服が汚れたら、どうしますか。"
  - function: narrate
    level: advanced
    text: "特別な服を着た日のことを一つ思い出して、準備から終わりまで話してください。"
    simpler: "どんなときに、いちばんいい服を着ますか。"
  - function: compare
    level: advanced
    text: "制服がある学校と、服が自由な学校とでは、どう違いますか。いい点と悪い点を比べてください。"
    simpler: "お国の高校生は、どんな服で学校へ行きますか。"
  - function: compare
    level: advanced
    text: "昔と今とで、ご自分の服の好みや選び方はどう変わりましたか。比べて話してください。"
    simpler: "子どものとき、どんな服を着ていましたか。"
  - function: compare
    level: advanced
    text: "安い服をたくさん持つのと、いい服を少しだけ持つのとでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "服を選ぶとき、何がいちばん大切ですか。どうしてですか。"
  - function: opinion
    level: superior
    text: "低価格の衣料品は、環境や生産地の労働者に負担を強いていると指摘されています。だれもが安く服を買える利点と、どう折り合いをつけるべきでしょうか。根拠とともにお聞かせください。"
    simpler: "お国では、着なくなった服をどうしますか。方法を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "職場の服装規定は、個人の表現の自由を損なうという意見があります。組織が身だしなみを定めることは、どこまで許されるとお考えですか。"
    simpler: "お国では、仕事の面接にどんな格好で行きますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "他の文化の伝統衣装をファッションに取り入れることが、批判を招く場合があります。文化への敬意と盗用の境界はどこにあるのか、反対の立場にも触れながら論じてください。"
    simpler: "外国から入ってきて、お国ではやっているファッションについて、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "服装は、その人の地位や所属を示す記号でもあります。仮にすべての人が同じ服を着る社会になったら、偏見や格差はどう変わるでしょうか。"
    simpler: "服を見ればわかる仕事を一つ選んで、どんな服か詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "衣料品の産業は、流行の移り変わりによって需要を生み出してきました。もし流行というものが存在しなくなったら、経済や文化にどのような影響が及ぶと思われますか。"
    simpler: "身近な人たちは、はやっている服をどのように知って、取り入れていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "資源の消費を抑えるため、生産量そのものを規制すべきだという議論があります。仮に一人が一年に買える服の数が制限されたら、産業や人々の価値観はどう変わるでしょうか。"
    simpler: "少ない服で一週間過ごすには、どう組み合わせればいいですか。詳しく説明してください。"
