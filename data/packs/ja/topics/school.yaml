id: school
name: 学校や勉強
examples:
  - 大学生です。
  - 大学で経済学を勉強しています。
  - 今、三年生です。
  - 毎日、授業が三つあります。
  - 来週、試験があるので図書館で勉強します。
  - 高校のとき、数学が苦手でした。
  - 宿題とレポートがたくさんあります。
  - 大学院で研究をしています。
  - クラスの先生は厳しいですが、おもしろいです。
  - 去年、専門学校を卒業しました。
facts:
  studies:
    affirmed:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(?:(?![はがも]|たい|たら).){0,16}(学生|大学院生|[一二三四1-4]年生)(です|なので)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(?:(?![はがも]|たい|たら).){0,16}(大学|大学院|学校)(に通って|で(?:(?![はがも]|たい|たら).){0,16}(勉強して|学んで|専攻して))(い?ます|いて|おります)
    denied:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(もう)?大?学生(では|じゃ)(ありません|ない)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(もう)?学校(に|へ|には)(行って|通って)い?ません
readings:
  通っていた: かよっていた
questions:
  - function: choice
    level: novice
    text: 今、学生ですか。
    asks: studies
  - function: choice
    level: novice
    text: 勉強は、好きですか。
    unless: 勉強[がは].{0,4}(好き|嫌い)
  - function: choice
    level: novice
    text: 朝と夜と、どちらが勉強しやすいですか。
  - function: choice
    level: novice
    text: 宿題は、多いですか。
    assumes: [studies]
    unless: 宿題
  - function: fact
    level: novice
    text: 好きな科目は、何ですか。
    asks: liking
  - function: fact
    level: novice
    text: 出身の国では、学校は何月に始まりますか。
  - function: fact
    level: novice
    text: 今、何年生ですか。
    assumes: [studies]
    unless: 年生
  - function: fact
    level: intermediate
    text: 勉強するときは、どこでしますか。どうしてですか。
  - function: fact
    level: intermediate
    text: これから、何を勉強したいですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 子どものとき、学校の休み時間に何をしましたか。
  - function: fact
    level: intermediate
    text: 授業のあと、いつも何をしますか。
    assumes: [studies]
  - function: describe
    level: intermediate
    text: 子どものときの学校は、どんな学校でしたか。少し話してください。
    simpler: 子どものとき、学校まで何分かかりましたか。
  - function: describe
    level: intermediate
    text: 好きだった先生について教えてください。どんな先生でしたか。
    simpler: 好きだった先生は、何の先生でしたか。
  - function: describe
    level: intermediate
    text: 今の学校について教えてください。どんなところですか。
    simpler: 今のクラスに、学生は何人いますか。
    assumes: [studies]
  - function: describe
    level: advanced
    text: 出身の国の学校の仕組みについて、小学校に入ってから大学に進むまでの流れを、詳しく説明してください。
    simpler: 出身の国の小学校では、どんなことを勉強しますか。
  - function: describe
    level: advanced
    text: 大事な試験の前には、どのように準備しますか。自分のやり方を、順を追って詳しく説明してください。
    simpler: テストの日の朝は、何をしますか。
  - function: narrate
    level: advanced
    text: 学校の行事で、いちばん思い出に残っているものを一つ選んで、何があったか初めから終わりまで話してください。
    simpler: 学校では、どんな日がいちばん楽しかったですか。
  - function: narrate
    level: advanced
    text: 新しい学校やクラスに入った日のことを思い出してください。どんなことがあったか、順を追って話してください。
    simpler: 新しいクラスでは、初めにどんなことを話しますか。
  - function: narrate
    level: advanced
    text: 勉強で苦手だったことが、できるようになった経験を話してください。きっかけは何で、どう変わっていきましたか。
    simpler: どんな勉強が難しいですか。どうしてですか。
  - function: compare
    level: advanced
    text: 教室で受ける授業とオンラインの授業を比べて、それぞれのいい点と困る点を説明してください。
    simpler: パソコンで、どんな勉強をしますか。
  - function: compare
    level: advanced
    text: 子どものころの勉強と、大人になってからの勉強は、どんなところが違いますか。比べて説明してください。
    simpler: 子どものとき、家でどんな勉強をしましたか。
  - function: compare
    level: advanced
    text: 一人で勉強するのと、グループで勉強するのとでは、どんな違いがありますか。例を挙げて比べてください。
    simpler: 勉強でわからないことがあるとき、どうしますか。
  - function: opinion
    level: superior
    text: 筆記試験による選抜は公平だとされる一方で、測れる能力が限られるという批判もあります。入学者の選抜はどうあるべきか、根拠を挙げてお考えをお聞かせください。
    simpler: これまでに受けた試験を一つ選んで、どんな試験だったか詳しく説明してください。
  - function: opinion
    level: superior
    text: 大学には、すぐに役立つ技能を教えるべきだという声が強まっています。実用性と教養のどちらを重んじるべきか、反対の立場にも触れながら論じていただけますか。
    simpler: 学校で習ったことが生活の中で役に立った経験を、詳しく話してください。
  - function: opinion
    level: superior
    text: 学校の規則をめぐっては、規律と個性の尊重がしばしば対立します。学校は生徒の自由をどこまで制限してよいとお考えですか。
    simpler: 通っていた学校にはどんな規則があったか、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 点数による評価が、学ぶ意欲を損なうという見方があります。仮に学校から成績というものがなくなったら、教育や社会はどう変わるでしょうか。
    simpler: 通っていた学校では、成績はどのように決まりましたか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 知識の多くは、今や学校の外でも手に入ります。もし学校に通う仕組みそのものがなくなったとしたら、社会は何を失い、それをどう補うことになるでしょうか。
    simpler: 学校の外で習ったことを一つ選んで、どうやって身につけたか詳しく話してください。
  - function: hypothesis
    level: superior
    text: 社会の変化に教育が追いついていないと言われます。もし国の教育課程を一から作り直す立場にあったら、何を加えて何を削り、どのような結果を見込みますか。
    simpler: 通っていた学校の一日は、朝から帰るまでどんな流れでしたか。詳しく説明してください。
