id: work
name: 仕事
examples:
  - 会社員です。
  - 貿易の会社で働いています。
  - 仕事は九時から六時までです。
  - コンビニでアルバイトをしています。
  - 毎日会議が多くて、残業もあります。
  - エンジニアとして五年働きました。
  - 上司と同僚はみんな親切です。
  - 来年、転職したいと思っています。
  - 営業の仕事で、よくお客さんに会います。
  - 将来は通訳になりたいです。
facts:
  works:
    affirmed:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(?:(?![はがも]|たい|たら).){0,16}(働いて|はたらいて|勤めて|(仕事|バイト|パート)をして)(い?ます|いて|おります)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(仕事は)?(?:(?![はがも]|たい|たら).){0,16}(会社員|社会人|サラリーマン|公務員|銀行員|エンジニア|プログラマー|デザイナー|教師|看護師|自営業)(です|をして(い?ます|いて))
    denied:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(まだ|もう)?(働いて|はたらいて|(仕事|しごと)[はを]?(まだ|もう|何も)?して)い?(ません|ない(です|ので|んです))
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(無職です|(退職|引退)しました)
      - 今は(働いて|仕事[はを]?して)い?ません
readings:
  何曜日: なんようび
questions:
  - function: choice
    level: novice
    text: 今、仕事をしていますか。
    asks: works
  - function: choice
    level: novice
    text: 一人でする仕事と、みんなでする仕事と、どちらが好きですか。
  - function: choice
    level: novice
    text: 仕事は、忙しいですか。
    assumes: [works]
    unless: 忙し|いそがし|暇
  - function: choice
    level: novice
    text: 外国で働きたいですか。
    unless: (外国|海外|日本)で働
  - function: fact
    level: novice
    text: 子どものとき、何になりたかったですか。
    unless: なりたかった
  - function: fact
    level: novice
    text: 仕事は、何ですか。
    assumes: [works]
    asks: job
    unless: の仕事をして|として働
  - function: fact
    level: novice
    text: 仕事は、何時から何時までですか。
    assumes: [works]
    unless: 時から.{1,8}時まで
  - function: fact
    level: novice
    text: 出身の国では、会社は何曜日が休みですか。
  - function: fact
    level: intermediate
    text: これから、どんな仕事をしてみたいですか。どうしてですか。
    unless: になりたいです|仕事[をが]したい
  - function: fact
    level: intermediate
    text: どんな人と一緒に働きたいですか。
  - function: fact
    level: intermediate
    text: 仕事では、毎日どんなことをしますか。
    assumes: [works]
  - function: fact
    level: intermediate
    text: 仕事で、何がいちばん楽しいですか。
    assumes: [works]
  - function: describe
    level: intermediate
    text: よく知っている仕事を一つ教えてください。どんな仕事ですか。
    simpler: どの仕事が、おもしろいと思いますか。
  - function: describe
    level: intermediate
    text: 働いているところについて教えてください。どんなところですか。
    simpler: 何人で働いていますか。
    assumes: [works]
  - function: describe
    level: advanced
    text: 出身の国では、ふつうどうやって仕事を見つけますか。探し始めてから決まるまでの流れを、詳しく説明してください。
    simpler: 仕事の面接には、どんな服で、何を持って行きますか。
  - function: describe
    level: advanced
    text: 担当している仕事を一つ選んで、新しく入った人に教えるつもりで、進め方を詳しく説明してください。
    simpler: 仕事では、どんな道具を、何のために使いますか。
    assumes: [works]
  - function: narrate
    level: advanced
    text: 仕事でも手伝いでもかまいません。初めて何かを任されたときのことを、初めから終わりまで話してください。
    simpler: どんなとき、ほかの人を手伝いますか。
  - function: narrate
    level: advanced
    text: ほかの人と力を合わせて、何かをやり遂げた経験を話してください。どう始まって、最後はどうなりましたか。
    simpler: グループで何かをするとき、いつもどんなことをしますか。
  - function: narrate
    level: advanced
    text: 仕事で思いがけない問題が起きたときのことを話してください。何が起きて、どう対応しましたか。
    simpler: 仕事でわからないことがあるとき、どうしますか。
    assumes: [works]
  - function: compare
    level: advanced
    text: 大きい会社で働くのと、小さい会社で働くのとでは、どんな違いがありますか。比べて説明してください。
    simpler: 出身の国では、どんな会社が有名ですか。
  - function: compare
    level: advanced
    text: 家で働く場合と、職場に通う場合を比べて、それぞれのいい点と困る点を説明してください。
    simpler: 家でできる仕事には、どんなものがありますか。
  - function: compare
    level: advanced
    text: 今の仕事を始めたころと今とでは、仕事の内容や考え方がどう変わりましたか。比べて話してください。
    simpler: 今の仕事は、いつ、どうして始めましたか。
    assumes: [works]
  - function: opinion
    level: superior
    text: 働く人の評価をめぐっては、成果を重視する立場と、経験や勤続年数を重視する立場があります。公正な評価とはどうあるべきか、根拠を挙げてお考えをお聞かせください。
    simpler: 仕事がよくできると思う人を一人選んで、どんな人か詳しく説明してください。
  - function: opinion
    level: superior
    text: 転職を重ねる働き方が、珍しくなくなりました。雇用の流動化は、企業と社会にとって望ましいことでしょうか。反対の立場にも触れながら、ご意見をお聞かせください。
    simpler: 知っている人を一人選んで、これまでどんな仕事をしてきたか、詳しく話してください。
  - function: opinion
    level: superior
    text: 社会に欠かせない仕事が、必ずしも高く評価されていないという指摘があります。職業の価値は何によって決まるべきだとお考えですか。
    simpler: 毎日の生活でお世話になっている人の仕事を一つ、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 労働時間の短縮が、各国で議論されています。仮にすべての職場で週休三日制が導入されたら、経済や社会にどのような影響が出るでしょうか。
    simpler: 出身の国の会社員は、ふつうどんな一週間を過ごしていますか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 自動化が進み、人間の仕事の多くがなくなるという予測があります。もし働かなくても暮らせる社会になったら、人は何に生きがいを見いだし、社会はどう変わるでしょうか。
    simpler: 身の回りで、人の代わりに機械がするようになった仕事について、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 組織のあり方を根本から見直す企業が現れています。もし会社から上司という役割をなくしたとしたら、意思決定や責任の所在はどうなるとお考えですか。
    simpler: これまでに出会ったリーダーを一人選んで、みんなをどうまとめていたか、詳しく話してください。
