id: festivals
name: お祭りや行事
examples:
  - 私の国には大きいお祭りがあります。
  - お正月をみんなで祝います。
  - 夏祭りで花火を見ました。
  - 春節がいちばん大切な行事です。
  - クリスマスにプレゼントを交換します。
  - お祭りの屋台が楽しみです。
  - 毎年、パレードを見に行きます。
  - 誕生日にパーティーをしました。
  - 祭りでおみこしを担ぎました。
  - 新年のカウントダウンに行きました。
facts:
  has_been_to_japanese_festival:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*日本のお?祭りに(行った|参加した)ことがあります'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*日本のお?祭りに(行きました|参加しました)'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*日本のお?祭りには?(まだ)?行ったことが(ありません|ないです)'
readings:
  いちばん心: いちばんこころ
  中秋節: ちゅうしゅうせつ
  端午節: たんごせつ
  ねぶた祭: ねぶたまつり
questions:
  - function: choice
    level: novice
    text: "お祭りは好きですか。"
    unless: '祭り[がは].{0,4}(好き|嫌い|苦手)'
  - function: choice
    level: novice
    text: "日本のお祭りに行ったことがありますか。"
    asks: has_been_to_japanese_festival
  - function: choice
    level: novice
    text: "花火を見たことがありますか。"
    unless: '花火'
  - function: fact
    level: novice
    text: "お国で、いちばん大きいお祭りは何ですか。"
    asks: liking
  - function: fact
    level: novice
    text: "お国のお正月は、何月ですか。"
    unless: '(正月|新年|春節)は.{1,3}月'
  - function: fact
    level: intermediate
    text: "誕生日には、いつも何をしますか。"
    unless: '誕生日に'
  - function: fact
    level: intermediate
    text: "どこの国のお祭りを見てみたいですか。どうしてですか。"
    unless: '祭り[をに](見|行っ)てみたい'
  - function: fact
    level: intermediate
    text: "お祭りで、どんなものを食べたり買ったりしたいですか。"
  - function: describe
    level: intermediate
    text: "お国の子どもが好きな行事について、教えてください。"
    simpler: "お国の子どもは、いつプレゼントをもらいますか。"
  - function: describe
    level: intermediate
    text: "お国の誕生日のパーティーについて、教えてください。"
    simpler: "誕生日には、何を食べますか。"
  - function: describe
    level: advanced
    text: "お国では、新しい年をどのように迎えますか。準備から当日までを、順番に説明してください。"
    simpler: "新しい年の最初の日に、何をしますか。"
  - function: describe
    level: advanced
    text: "お国の結婚式は、どのように行われますか。見たことがない人にもわかるように、詳しく説明してください。"
    simpler: "お国の結婚式では、どんなものをあげますか。"
  - function: narrate
    level: advanced
    text: "子どものころのお祭りや行事で、いちばんよく覚えている日のことを、始めから終わりまで話してください。"
    simpler: "子どものとき、どんな行事が楽しみでしたか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "お祝いやパーティーの準備をしたり、手伝ったりしたときのことを、順を追って話してください。"
    simpler: "パーティーの前には、どんな準備をしますか。"
  - function: narrate
    level: advanced
    text: "日本のお祭りに行ったときのことを話してください。着いてから帰るまでに、どんなことがありましたか。"
    simpler: "日本のお祭りで、何を見ましたか。"
    assumes: [has_been_to_japanese_festival]
  - function: compare
    level: advanced
    text: "お国の行事と、ほかの国の行事を一つずつ選んで、似ているところと違うところを説明してください。"
    simpler: "日本の行事は、どんなものを知っていますか。"
  - function: compare
    level: advanced
    text: "昔と今とで、お国の行事の祝い方はどう変わりましたか。比べて話してください。"
    simpler: "お国の若い人は、どんなイベントが好きですか。"
  - function: compare
    level: advanced
    text: "大勢でにぎやかに祝うのと、少ない人数で静かに祝うのとでは、どう違いますか。それぞれのよさを比べてください。"
    simpler: "うれしいことがあったとき、だれと、どこでお祝いしたいですか。"
  - function: opinion
    level: superior
    text: "伝統的な祭りの観光化が、各地で進んでいます。これは伝統の継承でしょうか、それとも変質でしょうか。根拠とともにお考えをお聞かせください。"
    simpler: "観光客がたくさん来るお祭りを一つ選んで、様子を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "古くからの行事が、安全や環境への配慮を理由に、見直しを求められることがあります。伝統と現代の価値観が衝突する場合、何を優先すべきだとお考えですか。"
    simpler: "お祭りのとき、ごみや音などで、どんな困ったことが起きますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "年中行事の多くは、企業の販売戦略と結びついています。行事の商業化が文化にもたらす功罪について、反対の立場にも触れながら論じてください。"
    simpler: "大きな行事の前、お国の店はどんな様子になりますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "担い手不足で、存続が危ぶまれる祭りが増えています。仮に地域の祭りがすべて途絶えたら、住民の結びつきや帰属意識はどうなっていくでしょうか。"
    simpler: "地域のお祭りでは、どんな人が、どんな仕事をしていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "働き方の多様化で、一斉に休むことの意味が問われています。もし祝日を廃止し、各自が好きな日に休む制度にしたら、社会にどのような影響が及ぶと思われますか。"
    simpler: "お国の祝日を一つ選んで、どんな日か詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "行事には、人々の一体感を生み出す働きがあると言われます。仮に世界共通の祝日を新たに設けるとしたら、どのような意義があり、どのような対立が予想されるでしょうか。"
    simpler: "いろいろな人が集まるイベントを一つ選んで、どんなことをするか詳しく説明してください。"
