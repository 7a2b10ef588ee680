# Model-written. Replies to questions, for when no scene fits. The best fit is used, and of equals the first.

# Questions with a question word
- reads: {asks: what which, action: 食べる, past: true}
  fit: 0.86
  act: asked
  say: うどんとサラダを食べました。
  ask: あなたは何を食べましたか。
- reads: {asks: what which, action: 食べる}
  fit: 0.72
  act: asked
  say: うどんや、野菜のスープをよく食べます。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: what which, action: 作る}
  fit: 0.75
  act: asked
  say: トマトのパスタや、バナナのケーキを作ります。
  ask: あなたも何か作りますか。
- when: '<WHAT>.{0,4}お酒|お酒は.{0,3}<WHAT>'
  fit: 0.75
  act: asked
  say: お酒はあまり飲みません。お茶のほうが好きです。
  ask: あなたは何をよく飲みますか。
- reads: {asks: what which, action: 飲む}
  fit: 0.72
  act: asked
  say: あたたかい緑茶をよく飲みます。
  ask: あなたは何をよく飲みますか。
- reads: {asks: what which, action: 見る|観る}
  fit: 0.72
  act: asked
  say: 動物が出てくるものや、コメディーをよく見ます。
  ask: あなたのおすすめは何ですか。
- reads: {asks: what which, action: 読む}
  fit: 0.72
  act: asked
  say: ミステリーが多いです。今は、ねこが出てくる話を読んでいます。
  ask: あなたは何を読みますか。
- reads: {asks: what which, action: 聞く|聴く}
  fit: 0.72
  act: asked
  say: ジャズのピアノをよく聞きます。
  ask: あなたは何を聞きますか。
- reads: {asks: what which, action: 買う}
  fit: 0.72
  act: asked
  say: さいきんは、本と青いセーターを買いました。
  ask: あなたも何か買いましたか。
- reads: {asks: what which, action: 飼う}
  fit: 0.72
  act: asked
  say: 白いねこを一ぴき飼っています。
  ask: あなたは動物が好きですか。
- reads: {asks: what which, action: 使う}
  fit: 0.66
  act: asked
  say: 安くて、かんたんなものを使っています。
  ask: あなたは何を使っていますか。
- when: '<WHAT>.{0,3}(運動|スポーツ|筋トレ)|(運動|スポーツ).{0,5}<WHAT>'
  fit: 0.74
  act: asked
  say: ストレッチと、かるいヨガをしています。
  ask: あなたは何かしていますか。
- when: '<WHAT>.{0,3}(お菓子|おかし|おやつ|スイーツ|デザート|アイス|ケーキ|味)|(お菓子|おやつ|スイーツ|アイス|味)は<WHAT>'
  fit: 0.74
  act: asked
  say: いちごの味のものが、いちばん好きです。
  ask: あなたはどんな味が好きですか。
- when: '(得意|とくい)(な)?料理'
  fit: 0.76
  act: asked
  say: オムライスが得意です。
  ask: あなたの得意な料理は何ですか。
- when: '対策|気をつけて(いる|います)'
  fit: 0.74
  act: asked
  say: 水をよく飲んで、むりをしないようにしています。
  ask: あなたは何かしていますか。
- when: '(予定|計画)(は|が|を)?.{0,3}(あり|ある|して|何|$)|どこか.{0,4}(行|出かけ|遠出).{0,3}(ますか|んですか)'
  fit: 0.74
  act: asked
  say: 姉と、近くの温泉に行く予定です。
  ask: あなたは何か予定がありますか。
- when: '(夢|ゆめ)(は|が).{0,3}(何|なん|あ)|どんな(夢|ゆめ)'
  fit: 0.74
  act: asked
  say: 子どものころから、本屋さんになるのが夢でした。
  ask: あなたの夢は何ですか。
- when: 'そちら.{0,6}(どう|いかが|晴れ|雨|天気|暑|寒|涼)'
  fit: 0.92
  act: asked
  say: こちらはくもりで、少しむし暑いです。
  ask: 今日は外に出ますか。
- when: '(お住まい|おすまい|お住い)(は|ですか)'
  fit: 0.8
  act: asked
  say: 長野の小さい町に住んでいます。
  ask: あなたの町は、どんな所ですか。
- reads: {asks: where what which, action: 行く|出掛ける, past: false}
  fit: 0.72
  act: asked
  say: 海の近くの、しずかな町がいいですね。
  ask: あなたはどこがいいですか。
- reads: {asks: where, action: 行く|出掛ける, past: true}
  fit: 0.72
  act: asked
  say: 京都に行って、お寺を見ました。
  ask: 行ったことがありますか。
- reads: {asks: where, kind: habit hobby did}
  fit: 0.6
  act: asked
  say: うちの近くが多いですね。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: who, kind: habit hobby did plan}
  fit: 0.6
  act: asked
  say: たいてい、姉といっしょです。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '何[回人個冊]'
  fit: 0.66
  act: asked
  say: そんなに多くありません。二、三ぐらいです。
  ask: あなたはどのくらいですか。
- when: '何杯'
  fit: 0.74
  act: asked
  say: 一日に三杯ぐらいです。
  ask: あなたはどのくらい飲みますか。
- when: 'いつから|いつ頃から|いつごろから|何年'
  fit: 0.68
  act: asked
  say: 三年ぐらい前からです。
  ask: あなたにも、長く続けていることがありますか。
- when: 'きっかけ|理由(は|が)|何目的|どんなことから'
  fit: 0.7
  act: asked
  say: テレビで見て、いいなと思ったからです。
  ask: あなたにも、そういうことがありますか。
- when: '(どんな(感じ|かんじ)?|どう|いかが)でした'
  fit: 0.66
  act: asked
  say: 思っていたより、ずっとよかったですよ。
  ask: あなたもきょうみがありますか。
- when: '<N>(は|なんて|って)(どう|いかが)(ですか)?$'
  fit: 0.62
  act: asked
  say: ${thing}もいいですね。わたしは好きですよ。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '<N>(ですか|の)?(それとも|あるいは)|(それとも|どっち|どちら(?!に|へ|から))|ですか.{2,14}ですか$'
  fit: 0.67
  act: asked
  say: どちらかというと、${thing}ですね。 | どちらかというと、はじめのほうですね。
  ask: あなたはどちらですか。
- when: '<LIKE>な.{1,8}(は|が)(あり|ある|い(る|ます))'
  fit: 0.71
  act: asked
  say: はい。$taste | はい、たくさんあって、えらべないくらいです。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: when, past: true}
  fit: 0.62
  act: asked
  say: 三年ぐらい前です。
  ask: あなたもきょうみがありますか。
- reads: {asks: what which, kind: like hobby habit}
  fit: 0.53
  act: asked
  say: $taste
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: what which who where when how}
  fit: 0.51
  mood: unsure
  say: ${noun}のことですね。うーん、すぐには答えられません。
  ask: あなたの場合は、どうですか。
- question: null
  when: '^(それは|ちなみに|特に|例えば|たとえば)*(何|なん|どんなの|どれ)(ですか|を|とかありますか)?$'
  fit: 0.6
  say: $own
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- question: null
  when: '^(それは|ちなみに|特に|例えば|たとえば)*(何|なん|どんなの|どれ|どういうこと|え)(ですか|を|とかありますか|っ)?$'
  fit: 0.59
  mood: unsure
  say: ごめんなさい、わかりにくかったですね。
  ask: どのことについて、知りたいですか。

- reads: {asks: what, action: する|やる, past: false}
  fit: 0.55
  act: asked
  say: さんぽをしたり、本を読んだりしています。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。

# Questions that take yes or no
- when: '[ただ]こと(は|が|とか)?(あ|な|$)'
  fit: 0.66
  act: polled
  say: いいえ、${ta}ことは、まだありません。 | いいえ、まだ一度もありません。
  ask: あなたはありますか。
- reads: {asks: whether, action: 大丈夫|平気}
  fit: 0.7
  say: はい、${noun}はだいじょうぶです。心配してくれて、ありがとう。 | はい、おかげさまで、だいじょうぶです。
  ask: あなたのほうはどうですか。
- when: '習い事'
  fit: 0.7
  say: ピアノを少し習っています。
  ask: あなたのほうは、どうですか。
- when: '何か(?!ら)|なにか'
  reads: {asks: whether, kind: habit hobby did plan wish can have study live job}
  fit: 0.6
  act: asked
  say: はい。$taste
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '(て|で)(も)?(いい|良い|よい|よろしい)ですか$(?<!聞いてもいいですか)(?<!伺ってもいいですか)'
  fit: 0.62
  mood: request
  say: ええ、もちろんです。どうぞ。
  ask: どんなことですか。
- reads: {asks: whether, action: いる}
  fit: 0.586
  act: polled
  say: はい、いますよ。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '(興味|きょうみ)(は|が)?あり'
  fit: 0.64
  say: はい、とてもきょうみがあります。
  ask: どんなところがよかったですか。
- reads: {asks: whether, action: ある}
  fit: 0.585
  act: polled
  say: はい、いくつか${yes}よ。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: whether, kind: habit hobby}
  fit: 0.58
  act: polled
  say: はい、わりとよく${yes}よ。 | ええ、${yes}よ。 | はい、ときどき。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: whether, kind: habit hobby did plan wish can have study live job}
  fit: 0.58
  act: polled
  say: はい、${yes}よ。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- reads: {asks: whether, kind: state, action: .+い}
  fit: 0.58
  act: asked
  say: はい、けっこう${yes}よ。
  ask: あなたはどう思いますか。
- when: '<N>(は|とか|も)$'
  fit: 0.55
  act: asked
  say: ${thing}もいいですね。わたしもきょうみがあります。
  ask: あなたは${thing}が好きですか。

- reads: {asks: whether, action: 大変|難しい|忙しい|疲れる}
  fit: 0.63
  say: 少したいへんですが、楽しいですよ。
  ask: あなたはどうですか。 | あなたのほうは、たいへんですか。
- when: '^(あなた|ゆきさん)(は|なら)どう(思|おも)'
  fit: 0.7
  say: どちらにも、いいところがあると思います。 | むずかしいですね。ゆっくり考えていいと思います。
  ask: あなたの気持ちは、どうですか。

# Questions known by their wording
- when: '(あなた|ゆきさん|そちら)は(どうですか|どうでしたか|いかがですか|どう)?$'
  fit: 0.9
  say: $own
- when: '(あなた|ゆきさん|そちら)は(どうですか|いかがですか|どう)?$'
  fit: 0.8
  say: $taste | わたしも、だいたい同じです。
  ask: あなたの話も、もっと聞かせてください。
- when: '(何|なに)色'
  fit: 0.75
  act: asked
  say: わたしは青が好きです。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '<N>と.{1,10}(どちら|どっち)'
  fit: 0.75
  act: asked
  say: まよいますが、わたしは${thing}です。 | まよいますが、わたしははじめのほうです。
  ask: あなたはどちらですか。
- when: '<LIKE>な.{1,8}は|(どんな|何|なに|どの|だれ|誰).{0,8}<LIKE>|おすすめ|(どんな|何|なに).{0,6}を(よく)?.{1,3}ますか'
  fit: 0.7
  act: asked
  say: $taste
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '<LIKE>な<N>は'
  act: asked
  say: 好きな${thing}はたくさんあって、一つえらべません。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '(どうして|なぜ|なんで).{0,12}<LIKE>|^(どうして|なぜ|なんで)(ですか)?$'
  fit: 0.7
  say: 気持ちが楽しくなるからです。
  ask: あなたはどう感じますか。
- when: '^(あなたは|ゆきさんは)?(何|なに)が<LIKE>'
  fit: 0.69
  say: わたしは、ねことジャズが好きです。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '(何|なに|どんな|どの|どこ|だれ|誰).{0,8}<LIKE>'
  fit: 0.685
  act: asked
  say: たくさんあって、一つえらべません。
  ask: あなたのおすすめは何ですか。
- when: '<N>[がは](得意|とくい|上手|じょうず)'
  fit: 0.68
  say: ${thing}は好きですが、あまり上手ではありません。 | あまり上手ではありません。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '<N>[がは]お?<LIKE>|<LIKE>(ですか)?$'
  fit: 0.68
  act: polled
  say: はい、${thing}は大好きです。 | ええ、${thing}はいいですね。好きですよ。 | はい、好きですよ。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '<N>[にへ](行|い)ったこと'
  fit: 0.7
  say: ${thing}はまだです。いつか行きたいです。
  ask: どんな所か、知っていますか。
- when: '[ただ]こと([がは]?あ|は$)'
  fit: 0.65
  act: polled
  say: いいえ、まだありません。でも、きょうみがあります。
  ask: あなたはありますか。
- when: '(て|で)(ください|くれ|もらえ|いただけ)|お願いでき'
  mood: request
  fit: 0.58
  say: はい、いいですよ。 | ええ、よろこんで。
  ask: もう少しくわしく言ってもらえますか。
- when: '(て|で)も(いい|よろしい|大丈夫)'
  mood: request
  say: ええ、どうぞ。
  ask: 何か手伝いましょうか。
- reads: {asks: whether, kind: proposal}
  when: '(?<!もらえ)(?<!くれ)(?<!いただけ)(ませんか|ましょうか)$'
  fit: 0.8
  mood: plan
  say: いいですね。ぜひ、そうしましょう。 | はい、よろこんで！
  ask: いつがいいですか。 | どこで会いましょうか。
- when: '(なら|だったら)どう(し|す)'
  fit: 0.7
  say: わたしなら、いそがないで、まず友だちに相談します。
  ask: あなたには、相談できる人がいますか。
- when: '(たら|ば)いい|どうしよう|アドバイス'
  fit: 0.65
  say: まず、かんたんなことから始めるといいですよ。
  ask: 今、何にいちばん困っていますか。
- when: '<N>(について|を|は)どう(思|おも)|^<CLOSED>.*と(思|おも)いますか|どう(思|おも)いますか'
  say: ${thing}には、いい所も悪い所もあると思います。 | むずかしいですね。わたしも、まよいます。
  ask: あなたの考えも聞かせてくれますか。
- when: '<N>(を|は|って)(知|し)って|ご存[じ知]'
  say: ${thing}は、少しだけ知っています。 | 少しだけ知っています。
  ask: どんなものか、教えてくれますか。
- when: '<N>について(教|おし)えて|(教|おし)えて'
  mood: unsure
  fit: 0.62
  say: ${thing}については、あまりくわしくないんです。 | すみません、あまりくわしくないんです。
  ask: どんなことが知りたいですか。
- when: '(言葉|ことば|意味|いみ|使い方).*(違|ちが)|の(違い|ちがい)は'
  mood: unsure
  say: にていますが、使うときが少しちがうと思います。
  ask: どこでそれを見ましたか。
- when: 'どうでしたか'
  say: とてもよかったですよ。
  ask: あなたはさいきん、どうですか。
- when: 'どの[くぐ]らい|どれ[くぐ]らい|何分|何時間'
  say: 一時間ぐらいだと思います。
  ask: 長いと思いますか。
- when: 'いつ(?!も|か)|何時|なんじ'
  mood: unsure
  fit: 0.56
  say: たぶん土曜日の十時ごろです。
  ask: その時間はだいじょうぶですか。
- when: 'どうして|なぜ|なんで(?!す|し)'
  mood: unsure
  fit: 0.56
  say: どうしてでしょうね。わたしもふしぎです。
  ask: 何か理由を思いつきますか。
- when: '^<CLOSED>.*?(でき|[えけげせてめれ])ますか'
  fit: 0.56
  say: はい、少しならできます。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '^<CLOSED>.*?<N>[はが]ありますか'
  fit: 0.58
  say: はい、${thing}はありますよ。 | はい、ありますよ。
  ask: どんなのがいいですか。
- when: '^<CLOSED>.*(ほう|方)がいい(と(思|おも)います|です)か$|べき(だと(思|おも)います|です)か$'
  fit: 0.82
  say: まよっているなら、まず、よく知っている人に相談するといいと思います。 | いい点と心配な点を、くらべてみるといいと思います。
  ask: あなたは、どうしたいですか。 | 何か、心配なことがありますか。
- reads: {asks: whether, kind: state, about: thing}
  when: '増え|減っ|多い|少ない|人気|普通|有名|本当|日本(では|人は|の)'
  fit: 0.6
  mood: unsure
  say: どうでしょうね。わたしには、はっきりわかりません。 | すみません、たしかなことはわかりません。
  ask: あなたのまわりでは、どうですか。 | あなたの国では、どうですか。
- when: '^<CLOSED>.*(ん|の)です(か|ね)?$'
  fit: 0.54
  say: ええ、そうなんです。
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '(どう|なんと|何と)(読|よ)'
  fit: 0.8
  mood: unsure
  say: 「〜はどういう意味ですか」と聞いてください。読み方も調べます。
  ask: どの言葉ですか。
- when: '^(本当|ほんとう?)(ですか|に)?$'
  fit: 0.8
  say: 本当ですよ。
  ask: びっくりしましたか。
- when: '^<CLOSED>(?!.*ってあります)'
  fit: 0.5
  say: どうでしょうね。わたしには、はっきりわかりません。
  ask: あなたはどう感じますか。
- when: '(あなた|そちら|ゆきさん)は|何か|ことって'
  fit: 0.52
  say: そうですね、すぐには思いつきません。
  ask: 何かおすすめはありますか。
- when: '(どんな|何|なに|どこ).*ますか'
  fit: 0.48
  act: asked
  say: $taste
  ask: あなたはどうですか。 | あなたのほうは、どうですか。 | あなたの場合は、どうですか。
- when: '.'
  fit: 0.42
  mood: unsure
  say: ${noun}のことは、よくわかりません。すみません。 | いい質問ですね。でも、わたしにはわかりません。
  ask: あなたは何か知っていますか。 | あなたの考えはどうですか。
