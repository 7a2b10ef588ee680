id: travel
name: 旅行
examples:
  - 旅行が大好きです。
  - 去年、京都へ旅行に行きました。
  - 夏休みにタイへ行って、ホテルに三泊しました。
  - いつかヨーロッパを回ってみたいです。
  - 一人旅をするのが好きです。
  - 温泉のある旅館に泊まりました。
  - 有名な観光地を見て、お土産を買いました。
  - 海外旅行でパスポートをなくしたことがあります。
  - ツアーで世界遺産を見に行きました。
  - 今まで十か国に行ったことがあります。
questions:
  - function: choice
    level: novice
    text: 旅行は、好きですか。
    unless: 旅行[がは].{0,5}(好き|嫌い)|趣味は旅行
  - function: choice
    level: novice
    text: 海と山と、どちらへ行きたいですか。
  - function: choice
    level: novice
    text: 旅行で、写真をたくさん撮りますか。
  - function: fact
    level: novice
    text: どの国へ行きたいですか。
    unless: (へ|に)(行きたい|行ってみたい)
  - function: fact
    level: novice
    text: 旅行に、何を持って行きますか。
  - function: fact
    level: intermediate
    text: 旅行では、どんなことをするのが好きですか。
  - function: fact
    level: intermediate
    text: 旅行は、誰と行きたいですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 旅行のお土産には、何がいいですか。どうしてですか。
  - function: describe
    level: intermediate
    text: 今までに行ったところで、好きな町を一つ教えてください。どんなところですか。
    simpler: いちばん遠くへ行ったのは、どこですか。
  - function: describe
    level: intermediate
    text: どんなホテルに泊まりたいですか。少し話してください。
    simpler: 旅行は、何日ぐらいがいいですか。
  - function: describe
    level: advanced
    text: 旅行の計画は、どのように立てますか。行き先を決めてから出発するまでの流れを、詳しく説明してください。
    simpler: 旅行の前の日は、何をしますか。
  - function: describe
    level: advanced
    text: 出身の国で旅行者に勧めたい場所を一つ選んで、見どころや楽しみ方を、詳しく説明してください。
    simpler: 出身の国には、どこから旅行の人がたくさん来ますか。何を見ますか。
  - function: narrate
    level: advanced
    text: いちばん思い出に残っている旅行や遠出について、出発から帰るまでのことを話してください。
    simpler: 最近、どこへ出かけましたか。何をしましたか。
  - function: narrate
    level: advanced
    text: 旅行先や出かけた先で、予想していなかったことが起きたときの話をしてください。何があって、どうしましたか。
    simpler: 旅行で困ったとき、誰に、何を聞きますか。
  - function: narrate
    level: advanced
    text: 子どものころに行った旅行や遠足を一つ思い出して、どんなことがあったか、順を追って話してください。
    simpler: 子どものとき、長い休みにどこへ行きましたか。
  - function: compare
    level: advanced
    text: ツアーで行く旅行と、自分で計画する旅行を比べて、それぞれのいい点と困る点を説明してください。
    simpler: 旅行に行くところは、どうやって調べますか。
  - function: compare
    level: advanced
    text: 国内旅行と海外旅行では、準備や楽しみ方がどう違いますか。比べて説明してください。
    simpler: 近いところと遠いところと、どちらへ旅行したいですか。どうしてですか。
  - function: compare
    level: advanced
    text: 一つの町にゆっくり泊まる旅と、たくさんの町を回る旅を比べて、それぞれのよさと大変さを話してください。
    simpler: 旅行の夜は、何をしたいですか。
  - function: opinion
    level: superior
    text: 観光は地域を潤す一方で、住民の生活を圧迫することもあります。観光客の数は制限されるべきでしょうか。根拠を挙げて、お考えをお聞かせください。
    simpler: 人がとても多い場所へ行ったときの様子を、詳しく話してください。
  - function: opinion
    level: superior
    text: 旅は異文化への理解を深めると言われますが、先入観を強めるだけだという批判もあります。この二つの見方について、ご意見をお聞かせください。
    simpler: 初めての土地へ行って、習慣の違いに気づいたときのことを、詳しく話してください。
  - function: opinion
    level: superior
    text: 伝統文化が、観光客向けの商品として作り変えられる例が増えています。これは文化の保存と言えるのか、それとも破壊なのか、どのようにお考えですか。
    simpler: 出身の国で、旅行者がよく体験することや買うものについて、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 長距離の移動が環境に与える影響が、問題視されています。仮に海外旅行が五年に一度に制限されたら、経済や国際理解にどのような影響が及ぶでしょうか。
    simpler: 家の近くで日帰りで楽しめる場所について、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 仮想空間で世界各地を体験できる技術が進んでいます。もし現地と区別がつかない水準に達したら、旅の意味や観光産業はどう変わるとお考えですか。
    simpler: 写真で見ていた場所に実際に行ったときのことを、詳しく話してください。
  - function: hypothesis
    level: superior
    text: 観光に経済の多くを頼っている地域は、少なくありません。もしそのような地域の責任者で、観光客が突然来なくなったとしたら、どのように立て直しを図りますか。
    simpler: 知っている観光の町を一つ選んで、どんな店があり、どんな人が働いているか、詳しく説明してください。
