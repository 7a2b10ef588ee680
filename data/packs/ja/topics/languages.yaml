id: languages
name: ことばの勉強
examples:
  - 二年間、日本語を勉強しています。
  - 漢字を覚えるのが難しいです。
  - 英語と中国語が話せます。
  - 外国語を勉強するのが好きです。
  - 毎日、新しい単語を覚えます。
  - 敬語や文法がよくわかりません。
  - 発音がもっと上手になりたいです。
  - 母語はベトナム語です。
  - 日本語能力試験を受けるつもりです。
  - 私の国にはいろいろな方言があります。
readings:
  目上の人: めうえのひと
  国どうし: くにどうし
questions:
  - function: choice
    level: novice
    text: "漢字は好きですか。"
    unless: '漢字[がは].{0,4}(好き|嫌い|苦手)'
  - function: choice
    level: novice
    text: "毎日、日本語を話しますか。"
    unless: '毎日日本語[をで]'
  - function: choice
    level: novice
    text: "話すのと書くのと、どちらが好きですか。"
  - function: fact
    level: novice
    text: "日本語のほかに、何語を話しますか。"
    asks: liking
  - function: fact
    level: novice
    text: "好きな日本語のことばは何ですか。"
    unless: '好きな(日本語|言葉|ことば)'
  - function: fact
    level: intermediate
    text: "どうして日本語の勉強を始めましたか。"
    unless: '(から|ので|ため|きっかけ).{0,6}日本語[をの]勉強|日本語[をの]勉強.{0,10}(理由|きっかけ)'
  - function: fact
    level: intermediate
    text: "日本語は、何がいちばん難しいですか。どうしてですか。"
    unless: '(漢字|文法|敬語|発音|助詞|カタカナ).{0,10}難しい'
  - function: fact
    level: intermediate
    text: "これから、どんなことばを勉強してみたいですか。どうしてですか。"
    unless: '語[をも](勉強し|習っ)てみたい'
  - function: describe
    level: intermediate
    text: "日本語の勉強に使っているものについて、教えてください。"
    simpler: "日本語は、どこで勉強しましたか。"
  - function: describe
    level: intermediate
    text: "お国のことばのあいさつについて、教えてください。"
    simpler: "お国のことばで、ありがとうは何と言いますか。"
  - function: describe
    level: advanced
    text: "新しいことばや漢字を、どのように覚えていますか。やり方を順番に、詳しく説明してください。"
    simpler: "わからないことばがあるとき、どうしますか。"
  - function: describe
    level: advanced
    text: "お国では、地域や相手によって、ことばの使い方がどう変わりますか。例を挙げて詳しく説明してください。"
    simpler: "お国では、どこで、どんなことばを話しますか。"
  - function: narrate
    level: advanced
    text: "ことばが通じなかったり、間違えたりして困ったときのことを話してください。何があって、どうなりましたか。"
    simpler: "相手の話が速いとき、どうしますか。"
  - function: narrate
    level: advanced
    text: "初めて日本語でだれかと話したときのことを、始めから終わりまで話してください。"
    simpler: "だれと、どんなときに日本語を話しますか。"
  - function: narrate
    level: advanced
    text: "日本語の勉強を始めた日から今までに、どんなことがありましたか。大変だった時期のことも含めて、順を追って話してください。"
    simpler: "日本語は、いつから、どのくらい勉強していますか。"
  - function: compare
    level: advanced
    text: "日本語とお国のことばを比べて、似ているところと違うところを、例を挙げて説明してください。"
    simpler: "日本語の、どんなところが簡単ですか。"
  - function: compare
    level: advanced
    text: "ことばを教室で習うのと、一人で勉強するのとでは、どう違いますか。いい点と悪い点を比べてください。"
    simpler: "ことばの先生は、どんな人がいいですか。"
  - function: compare
    level: advanced
    text: "外国語を子どものときに習うのと、大人になってから習うのとでは、どう違いますか。比べて話してください。"
    simpler: "お国の子どもは、いつから、どんな外国語を習いますか。"
  - function: opinion
    level: superior
    text: "世界では、多くの少数言語が消滅の危機にあります。話し手が減っていく言語を、費用をかけて守る意義はどこにあるのでしょうか。根拠とともにお聞かせください。"
    simpler: "お国で、お年寄りは使うけれど若い人は使わないことばについて、例を挙げて説明してください。"
  - function: opinion
    level: superior
    text: "外来語や若者ことばの広がりを、ことばの乱れと見る人もいます。言語に正しさの基準を設けることの是非について、どうお考えになりますか。"
    simpler: "お国で最近はやっていることばを一つ選んで、意味と使い方を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "敬語は、人間関係を円滑にする一方で、上下関係を固定するとも言われます。ことばと社会構造の関係について、反対の立場にも触れながら論じてください。"
    simpler: "目上の人に何かを頼むとき、どんなことに気をつけて話しますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "自動翻訳の精度は、飛躍的に向上しています。仮に完全な同時通訳がだれにでも使えるようになったら、外国語教育や異文化理解はどう変わるでしょうか。"
    simpler: "翻訳のアプリは、どんなときに役に立って、どんなときに困りますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "言語は、ものの見方そのものを形づくるという説があります。もし人類が一つの言語だけを話すようになったら、何が得られ、何が失われると思われますか。"
    simpler: "日本語に訳しにくいお国のことばを一つ選んで、意味を詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "日本語の表記は、世界でも特に複雑だと言われます。仮に漢字が廃止されたら、教育や文化の継承にどのような影響が及ぶでしょうか。"
    simpler: "ひらがなとカタカナと漢字の使い方を、知らない人にもわかるように説明してください。"
