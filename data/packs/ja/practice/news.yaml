# Model-written. Replies to statements, by what the reading finds in them. The best fit is used, and of equals the first.

# News with a feeling
- reads: {feeling: loss, denied: null, confidence: 0.5}
  fit: 0.95
  mood: bad
  say: それは、とてもかなしいですね。 | それは、つらかったですね。
  ask: その話をしたいですか。それとも、ほかの話がいいですか。 | 今は、少し落ち着きましたか。
- reads: {feeling: illness, about: other, confidence: 0.6}
  fit: 0.9
  mood: bad
  say: ${who}のこと、心配ですね。 | それは心配ですね。
  ask: 今のようすは、どうですか。 | 今は、どんな具合ですか。
- reads: {feeling: illness, confidence: 0.6}
  fit: 0.89
  mood: bad
  act: suffered
  say: ${said}んですね。それはつらいですね。 | それはつらいですね。お大事にしてください。 | どうぞお大事に。
  ask: 1 今は、だいじょうぶですか。 | 2 今の具合は、どうですか。 | 3 症状は快方に向かっていますか。
- reads: {feeling: trouble, about: other, denied: null}
  when: '^(?!.*(うるさ|怒|おこ|厳し|きびし|くれ))'
  fit: 0.795
  mood: bad
  say: ${said}んですね。それはたいへんですね。 | ${who}も、たいへんですね。 | それはたいへんですね。
  ask: ${who}のことを、もう少し聞かせてください。 | よかったら、もう少し話してください。
- reads: {feeling: trouble, action: 疲れる|眠い|忙しい|だるい|怠い, past: false}
  fit: 0.79
  mood: bad
  act: suffered
  say: &tired |
    1 ${said}んですね。おつかれさまです。
    2 ${said}んですね。無理をしないでくださいね。
    3 ${said}んですね。休養も肝心ですよ。
    おつかれさまです。
  ask: &rest 1 休む時間はありますか。 | 2 ゆっくり休む時間は取れそうですか。 | 3 一時的なものですか、それとも慢性的な状況ですか。
- reads: {feeling: trouble, action: 疲れる|忙しい}
  fit: 0.79
  mood: bad
  act: suffered
  say: *tired
  ask: *rest
- reads: {feeling: trouble, action: '心配(する)?|不安|緊張する|悩む|怖い', past: false}
  fit: 0.79
  mood: bad
  say: ${said}んですね。その気持ち、わかります。 | その気持ち、わかります。
  ask: 1 何がいちばん心配ですか。 | 2 どうすれば、少し安心できそうですか。 | 3 最大の懸念は何でしょうか。
- reads: {feeling: trouble, action: 無くす|落とす}
  fit: 0.79
  mood: bad
  say: えっ、${said}んですか。こまりましたね。 | それはこまりましたね。
  ask: もう見つかりましたか。
- reads: {feeling: trouble, past: true, denied: null}
  fit: 0.78
  mood: bad
  act: suffered
  say: ${said}んですね。それはたいへんでしたね。 | ${said}んですね。ざんねんでしたね。 | ${said}んですか。それはつらかったですね。 | 1 たいへんでしたね。 | 2 それは大変でしたね。 | 3 それはとんだ災難でしたね。
  ask: 1 今はだいじょうぶですか。 | 2 そのあと、どうなりましたか。 | 3 その後、状況は改善しましたか。
- reads: {feeling: trouble, denied: null, confidence: 0.6}
  fit: 0.78
  mood: bad
  act: suffered
  say: ${said}んですね。それはつらいですね。 | ${said}んですね。無理をしないでくださいね。 | それは、たいへんですね。
  ask: 1 そんなとき、どうしますか。 | 2 そういうときは、どうしていますか。 | 3 何か打開策はありそうですか。
- reads: {feeling: glad, action: 合格する|受かる|優勝する|勝つ|卒業する|結婚する|昇進する|決まる|生まれる, past: true}
  when: '^(?!.*(前|去年|昔|ころ|頃|とき|年に))'
  fit: 0.8
  mood: good
  say: &congratulations ${said}んですね。おめでとうございます！ | おめでとうございます！
  ask: &celebrate 1 今、どんな気持ちですか。 | 2 何かお祝いをしましたか。 | 3 真っ先に報告した相手はどなたですか。
- reads: {feeling: glad, action: 卒業する|結婚する|生まれる, past: false}
  when: '(ます|んです|予定です)$(?<!ています)'
  fit: 0.8
  mood: good
  say: *congratulations
  ask: 1 今、どんな気持ちですか。 | 2 準備は進んでいますか。
- reads: {past: true, action: '(?!.*(食べる|飲む|買う|読む|見る|笑う|なる|嵌まる|終わる)$).+'}
  when: '([てで]しま(いました|った|って)|[ちじ]ゃいました)(んです)?$'
  fit: 0.76
  mood: bad
  say: あら、${said}んですね。 | あら、そうだったんですね。
  ask: だいじょうぶでしたか。 | そのあと、どうなりましたか。 | それで、どうしましたか。
- reads: {denied: null}
  when: '(すぎ|過ぎ)(ます|る)|なかなか.*(ません|ない)|足りません|まだ見つか'
  fit: 0.72
  mood: bad
  say: ${said}んですね。それはこまりますね。 | それはこまりますね。
  ask: 何か、いい方法はありそうですか。 | これから、どうしますか。
- reads: {head: けが|怪我|被害, denied: true}
  fit: 0.8
  say: ${noun}がなくて、本当によかったです。
  ask: 今は、少し落ち着きましたか。
- when: 'たかった(です|んです|のです)?(けど|けれど|が|のに).*(ませんでした|なかった(です|んです)?)$'
  affirmed: false
  fit: 0.77
  mood: bad
  say: それは、ざんねんでしたね。
  ask: また、チャンスはありそうですか。
- reads: {feeling: glad, action: 誕生日}
  when: '今日|きょう'
  fit: 0.8
  mood: good
  say: *congratulations
  ask: *celebrate
- reads: {feeling: glad, action: 治る|見付かる|退院する|すっきりする|安心する}
  fit: 0.8
  mood: good
  say: ${said}んですね。よかったです。 | それはよかったです。
  ask: これから、何がしたいですか。
- reads: {feeling: glad, action: 楽しみ}
  fit: 0.79
  mood: good
  say: ${said}んですね。わくわくしますね。 | それは楽しみですね。
  ask: 何がいちばん楽しみですか。
- reads: {feeling: glad, past: true}
  fit: 0.78
  mood: good
  say: ${said}んですね。それはよかったです。 | ${said}んですね。よかったですね。 | ${said}んですね。うれしいですね。 | 1 それはよかったですね。 | 2 聞いているわたしも、うれしくなります。
  ask: 1 何がいちばんよかったですか。 | 2 特に心に残っているのは、どんなことですか。 | 3 何がそれほど心に響いたのでしょうか。
- reads: {feeling: glad}
  fit: 0.78
  mood: good
  say: ${said}んですね。いいですね。 | それはいいですね。
  ask: 1 どんなところがいいですか。 | 2 特にいいのは、どんなところですか。

# Remarks on what the partner said, and remarks that look for agreement
- when: '^(そうですか|そうですね|そうなんです[ねか]|いいですね|なるほど|へえ|すごい(ですね)?|おもしろい(ですね)?)$'
  fit: 0.75
  say: ええ。 | ふふ、そうなんです。
- reads: {denied: null, confidence: 0.5}
  when: '(んです|のです)ね$'
  fit: 0.74
  say: ええ、そうなんです。 | はい、そうなんですよ。
  ask: あなたはどうですか。 | あなたの場合は、どうですか。
- reads: {kind: state like, action: いい|素敵|凄い|可愛い|美味しい|面白い|奇麗|綺麗|便利|素晴らしい}
  when: 'ね$'
  fit: 0.73
  act: shared
  say: ええ、${noun}、いいですよね。 | ええ、本当にそうですよね。
  ask: あなたは、どんなところがいいと思いますか。 | あなたにも、何か思い出がありますか。
- reads: {kind: state opinion, denied: null}
  when: '(よ|もん|から|です|ます|ません)ね$'
  fit: 0.64
  act: shared
  say: そうですね、${said}んですよね。 | ええ、そうですね。
  ask: あなたのほうは、さいきんどうですか。 | その話を、もっと聞かせてください。 | あなたは、どう感じていますか。
- when: '^(私も|わたしも)(です|同じ|そう)|賛成です|そのとおり'
  fit: 0.7
  say: 1 同じですね。 | 2 気が合いますね。 | 3 見解が一致しましたね。
- when: '羨ましい|うらやましい'
  fit: 0.66
  say: ふふ、うらやましいですか。
  ask: あなたのほうは、どうですか。
- when: 'おすすめ(です|します)|ぜひ.{1,8}(て|で)(みて)?ください'
  fit: 0.74
  say: ありがとうございます。おぼえておきます。
  ask: 1 どこがいいですか。 | 2 どんなところがおすすめですか。

# Making up one's mind
- when: '(迷|まよ|悩|なや)って?い(ます|る(ところ|ん)です)$|(悩|なや)んでい(ます|る(ところ|ん)です)$|(決|き)められ(ません|ない)'
  affirmed: false
  fit: 0.8
  say: それは、まよいますね。 | かんたんには決められませんよね。
  ask: いちばん気になっているのは、どんなことですか。 | 今は、どちらに気持ちが近いですか。
- when: '[てで]み(ます|ようと(思|おも)います)$|(?<!ない)ことにし(ます|ました)$'
  fit: 0.7
  say: そうですか。うまくいくといいですね。 | なるほど、そうするんですね。
  ask: ほかに、気になっていることはありますか。 | 今、どんな気持ちですか。
- reads: {action: 反対する}
  fit: 0.7
  say: ${said}んですね。それはむずかしいところですね。
  ask: あなた自身は、どうしたいですか。

# Requests and proposals
- when: '<N>を(探|さが)して(い?ます|いるんですが)$'
  fit: 0.7
  say: ${thing}をさがしているんですね。 | さがしているものがあるんですね。
  ask: どんなのがいいですか。
- when: '<N>を(.{1,3})?(ください|お願いします|おねがいします)$(?<!てください)'
  fit: 0.7
  mood: request
  say: はい、${thing}ですね。 | はい、どうぞ。
  ask: ほかに何かいりますか。
- when: 'ましょう$|ようよ$'
  fit: 0.7
  mood: plan
  say: いいですね。そうしましょう。
  ask: いつがいいですか。
- reads: {kind: proposal, denied: null}
  fit: 0.58
  mood: request
  say: はい、わかりました。
  ask: ほかにも、何かありますか。

# The weather
- reads: {kind: state, action: 暑い|蒸し暑い, past: false}
  fit: 0.69
  say: ${said}んですね。水をたくさん飲んでくださいね。 | 暑い日は、水をたくさん飲んでくださいね。
  ask: 1 暑い日は何を食べますか。 | 2 暑さ対策は、何かしていますか。 | 3 猛暑を乗り切る秘訣はありますか。
- reads: {kind: state, action: 寒い|冷える, past: false}
  fit: 0.69
  say: ${said}んですね。あたたかくしてくださいね。 | 寒い日は、あたたかくしてくださいね。
  ask: 1 寒い日は何を食べますか。 | 2 寒さ対策は、何かしていますか。
- reads: {kind: state, action: '涼しい|暖かい|晴れる?|快晴|天気'}
  fit: 0.68
  say: ${said}んですね。
  ask: 1 そんな日は、何をしたいですか。 | 2 そういう日は、何をしたくなりますか。
- reads: {kind: state, head: '大?(雨|雪)|あめ', past: false}
  fit: 0.68
  say: ${said}んですね。出かけるときは、気をつけてくださいね。 | ${noun}ですか。
  ask: 1 そんな日は、何をしますか。 | 2 そういう日は、どう過ごすことが多いですか。
- reads: {head: 台風|地震|雷}
  fit: 0.7
  mood: bad
  say: ${noun}は心配ですね。
  ask: そちらは、だいじょうぶですか。

# What the learner is, likes and has
- reads: {kind: state, about: self, head: '.*学生|.*[院校学]生', past: false}
  fit: 0.73
  say: ${noun}なんですね。
  ask: 1 何を勉強していますか。 | 2 今、一番おもしろい授業は何ですか。 | 3 専攻を選んだ動機は何ですか。
- when: '^(私は|わたしは|今|いま|今年|ことし)*([0-9一二三四五六七八九十]+|[にさよごろなはき]?.{0,2}じゅ.{1,3})(歳|才|さい)です$'
  fit: 0.72
  say: そうなんですね。わたしは三十さいです。
  ask: たんじょうびは、いつですか。
- reads: {kind: did, about: self, action: 止める|辞める|やめる}
  fit: 0.68
  say: ${said}んですね。 | そうだったんですね。
  ask: やめてから、何か変わりましたか。 | どうしてやめたんですか。
- reads: {kind: job, about: self, past: false}
  fit: 0.72
  say: 1 ${said}んですね。 | 2 へえ、${said}んですね。 | お仕事は${noun}なんですね。 | そういうお仕事なんですね。
  ask: |
    1 仕事は楽しいですか。
    1 仕事は何時からですか。
    2 どんなときに、やりがいを感じますか。
    2 その仕事を選んだきっかけは何ですか。
    3 傍目には分からない苦労もおありですか。
- reads: {kind: study, about: self, past: false}
  fit: 0.7
  act: habit
  say: ${said}んですね。 | ${noun}を学んでいるんですね。 | がんばっていますね。
  ask: 1 ${noun}はおもしろいですか。 | 2 ${noun}の一番おもしろいところは何ですか。 | 3 それを志した動機は何ですか。 | どうして勉強を始めましたか。
- reads: {kind: like, about: self, past: false}
  fit: 0.69
  act: shared
  say: |
    1 ${said}んですね。いいですね。
    2 へえ、${said}んですね。
    3 ${said}んですね。それは興味深いですね。
    ${noun}ですか。いいですね。
    それはいいですね。
  ask: |
    1 どこがいちばん好きですか。
    1 いつから好きですか。
    2 どんなところが気に入っていますか。
    2 好きになったきっかけは何ですか。
    3 その醍醐味は、どこにあるのでしょうか。
    3 傾倒するに至った経緯を伺えますか。
- reads: {kind: hobby, about: self, past: false}
  fit: 0.68
  act: habit
  say: ${said}んですね。いいですね。 | ${base}のは、楽しそうですね。 | ${noun}ですか。いいですね。 | それは楽しそうですね。
  ask: 1 いつからしていますか。 | 1 何がいちばん楽しいですか。 | 2 始めたきっかけは何ですか。 | 2 どのぐらい続けているんですか。 | 3 継続の原動力は何でしょうか。
- reads: {kind: dislike, about: self}
  fit: 0.67
  say: ${said}んですね。 | ${noun}は苦手なんですね。 | だれにでも苦手なものはありますね。
  ask: 1 理由は何ですか。 | 2 どんなところが苦手なんですか。 | 3 抵抗を覚える要因は何でしょうか。
- reads: {kind: live, about: self}
  when: '(と(一緒|いっしょ)?に?|一人で|ひとりで|人で)(住|す|暮ら|くら)'
  fit: 0.69
  say: ${said}んですね。 | そうなんですね。
  ask: 1 うちで何をするのが楽しいですか。 | 2 今の暮らしで、気に入っているのはどんなところですか。
- reads: {kind: live, about: self}
  fit: 0.68
  say: ${said}んですね。 | ${noun}ですか。 | そうなんですね。
  ask: 1 ${noun}は、どんな所ですか。 | 2 ${noun}のいいところは何ですか。 | 3 外部の人に誤解されがちな点はありますか。 | そこは、どんな所ですか。
- reads: {kind: have, about: self, action: 飼う|いる, head: 犬|猫|いぬ|ねこ|ネコ|うさぎ|鳥|ペット|ハムスター|亀|金魚, past: false}
  fit: 0.7
  say: ${said}んですね。いいなあ。 | ${noun}がいるんですね。
  ask: 1 どんな子ですか。 | 2 どんな性格の子ですか。 | 3 共に暮らして、心境に変化はありましたか。
- reads: {kind: have, about: self, head: お?金|おかね|時間|ビザ|許可|準備|勇気, action: いる}
  fit: 0.65
  say: ${said}んですね。
  ask: そのことを、もう少し聞かせてください。
- reads: {kind: have, about: self}
  fit: 0.64
  say: ${said}んですね。 | ${noun}ですか。
  ask: ${noun}のことを、もう少し教えてください。 | ${noun}について、もっと聞きたいです。
- reads: {kind: can, about: self}
  fit: 0.64
  say: ${said}んですね。いいですね。 | それはいいですね。
  ask: 1 前からですか。 | 2 それは、いつごろからですか。

# What the learner wants and plans
- reads: {kind: wish, about: self, action: なる}
  fit: 0.71
  act: planned
  say: ${said}んですね。おうえんします。 | すてきな目標ですね。
  ask: 1 どうしてなりたいですか。 | 2 そう思ったきっかけは何ですか。 | 3 その志の原点は何だったのでしょうか。
- reads: {kind: wish plan, about: self, action: 行く|旅行する|帰る, past: false}
  fit: 0.7
  act: planned
  say: ${said}んですね。 | ${base}んですね。 | ${noun}ですか。
  ask: 1 そこで何をしたいですか。 | 2 着いたら、まず何をしたいですか。 | 3 現地では、どのように過ごされるおつもりですか。
- reads: {kind: wish plan, about: self, head: 病院|びょういん|歯医者|はいしゃ, past: false}
  fit: 0.71
  say: ${said}んですね。
  ask: どこか、ぐあいがわるいんですか。
- reads: {kind: wish, about: self, past: false, confidence: 0.6}
  fit: 0.58
  say: なるほど、そう考えているんですね。
  ask: どうして、そう思いますか。 | そのことを、もう少し聞かせてください。
- reads: {kind: wish, about: self, action: 欲しい}
  fit: 0.68
  say: ${said}んですね。 | ほしいものがあるんですね。
  ask: 1 どうして、それがほしいですか。 | 2 手に入れたら、まず何をしますか。
- reads: {kind: wish, about: self}
  fit: 0.67
  act: planned
  say: ${said}んですね。 | ${stem}たいんですね。 | なるほど、そう思っているんですね。
  ask: 1 理由は何ですか。 | 2 そう思ったきっかけは何ですか。 | 3 そう思われた背景には、何があるのですか。
- reads: {kind: plan, about: self}
  fit: 0.67
  act: planned
  say: ${said}んですね。 | ${base}予定なんですね。 | なるほど、そう考えているんですね。
  ask: 1 今、どんな気持ちですか。 | 2 そのことを、もう少し教えてください。

# What the learner did and does
- reads: {kind: did, about: self, action: 行く|旅行する|登る|訪れる}
  when: '^(?!.*(持って|もって|連れて|つれて))'
  fit: 0.68
  act: did
  say: &did |
    1 ${said}んですね。
    2 そうですか、${said}んですね。
    3 ${said}んですね。詳しく伺いたいです。
    ${ta}んですね。
    そうだったんですね。
  ask: 1 どうでしたか。 | 1 そこで何をしましたか。 | 2 一番心に残ったのは何ですか。 | 3 とりわけ印象に残った出来事は何ですか。
- reads: {kind: did, about: self, action: 食べる|飲む}
  fit: 0.67
  act: did
  say: *did
  ask: 1 おいしかったですか。 | 2 どんな味でしたか。 | 3 人に勧めたくなるほどの味わいでしたか。
- reads: {kind: did, about: self, action: 買う}
  fit: 0.67
  act: did
  say: *did
  ask: 1 どこで買いましたか。 | 2 選んだ理由は何ですか。 | 3 衝動買いですか、それとも吟味の末ですか。
- reads: {kind: did, about: self, action: 見る|読む}
  fit: 0.67
  act: did
  say: *did
  ask: 1 どうでしたか。 | 2 どんなところが印象に残りましたか。 | 3 とりわけ感銘を受けた点は何ですか。
- reads: {kind: did, about: self, action: 始める|引っ越す|引っ越しする|入る}
  fit: 0.67
  say: *did
  ask: 1 もう、なれましたか。 | 2 きっかけは何でしたか。
- reads: {kind: did job hobby like, about: self, past: true}
  fit: 0.65
  act: did
  say: *did
  ask: その話を、もう少し聞かせてください。 | そのとき、どんな気持ちでしたか。 | そのとき、どう思いましたか。 | 2 そのときのことを、もう少し聞かせてください。 | 3 今振り返ると、いかがですか。
- reads: {kind: habit hobby, about: self, action: 作る|焼く|育てる|描く|書く}
  fit: 0.65
  act: habit
  say: ${said}んですね。 | ${base}んですね。
  ask: どんなものですか。 | むずかしいところは、どこですか。
- when: '^(そろそろ|もう|これから|今から)(寝|ね|休み|帰り|かえり|出かけ)ます$'
  fit: 0.75
  say: そうですか。おつかれさまでした。
  ask: その前に、話したいことはありますか。
- reads: {kind: habit, about: self, action: 起きる|寝る}
  when: '時|じに|じごろ'
  fit: 0.65
  say: ${said}んですね。わたしは六時に起きて、十一時にねます。
  ask: 休みの日も同じですか。
- reads: {kind: habit, about: self, action: 見る|読む|聞く|聴く|食べる|飲む}
  fit: 0.64
  act: habit
  say: &habit 1 ${said}んですね。 | 2 なるほど、${said}んですね。 | ${base}んですね。 | ${noun}ですか。
  ask: ${noun}のどんなところが好きですか。 | 何かおすすめはありますか。
- reads: {kind: habit hobby, about: self}
  fit: 0.62
  act: habit
  say: *habit
  ask: 1 前からですか。 | 1 そのことを、もっと教えてください。 | 2 前から、そうしているんですか。 | 2 何かきっかけがあったんですか。 | 3 以前から、そうなさっているのですか。

# Other people and things
- reads: {about: other, denied: null}
  fit: 0.63
  say: ${said}んですね。 | そうですか、${said}んですね。 | ${who}のお話ですね。
  ask: ${who}のことを、もう少し教えてください。 | ${who}について、もっと聞きたいです。 | ${who}の話を、もっと聞かせてください。
- reads: {kind: opinion, denied: null}
  fit: 0.66
  say: 1 なるほど、そう思うんですね。 | 2 ${noun}について、そう考えているんですね。 | 2 なるほど、そういう考え方もありますね。 | 3 示唆に富むご指摘ですね。
  ask: 1 どうしてそう思いますか。 | 2 何か具体的な例はありますか。 | 2 そう感じたのは、どんなときですか。 | 3 その結論に至った根拠を伺えますか。 | 3 あえて反論するなら、どんな点が挙げられますか。
- reads: {kind: state, action: 難しい|下手}
  fit: 0.65
  say: ${said}んですね。 | たしかに、かんたんではありませんね。
  ask: 1 どこがむずかしいですか。 | 2 特に難しいのは、どんなところですか。 | 3 最大の障壁は何だと考えますか。
- reads: {kind: state}
  when: 'なければ|なきゃ|ないといけ'
  fit: 0.64
  say: ${base}必要があるんですね。 | しなければならないことが、あるんですね。
  ask: それは、たいへんではありませんか。
- reads: {kind: state, action: いい|美味しい|面白い|可愛い|優しい|親切|奇麗|綺麗|便利|素敵|素晴らしい}
  fit: 0.62
  act: shared
  say: ${said}んですね。いいですね。 | それはいいですね。
  ask: 1 もう少し教えてください。 | 2 たとえば、どんなところですか。
- reads: {kind: state, action: 高い, past: false}
  when: '^(?!.*(背|せが|山|ビル|タワー|建物|気温|熱|レベル|率|質|性|声|度)).*[がは]'
  fit: 0.62
  say: ${said}んですね。お金がかかりますね。
  ask: だいたい、いくらぐらいですか。 | 安くする方法は、何かありますか。
- reads: {kind: state, action: なる, past: true}
  when: '[くに]なりました$'
  fit: 0.6
  say: ${said}んですね。
  ask: 前は、どうでしたか。 | そのことを、もう少し聞かせてください。
- reads: {kind: state, reason: true, denied: null}
  fit: 0.56
  say: なるほど、${said}んですね。
  ask: ほかにも、理由がありますか。
- reads: {kind: state, action: .+い, about: thing, past: false}
  fit: 0.57
  say: ${said}んですね。
  ask: あなたは、それをどう感じていますか。 | そのことを、もっと聞かせてください。
- reads: {kind: state, past: true}
  fit: 0.56
  say: *did
  ask: そのときの話を、もっと聞きたいです。 | そのときのことを、もう少し教えてください。 | ほかには、どうでしたか。
- reads: {confidence: 0.6}
  fit: 0.54
  say: 1 ${said}んですね。 | 2 なるほど、${said}んですね。 | そうですか、${said}んですね。
  ask: その話を、もっと聞きたいです。 | もう少し聞かせてください。

# What the learner denies. Nothing is built on it.
- reads: {kind: did, about: self, denied: true, action: 行く|食べる|見る|飲む|登る|乗る|読む|聞く|作る}
  when: 'こと[がは]?(あり|な)'
  fit: 0.62
  say: &denied ${said}んですね。 | そうですか、${said}んですね。 | ああ、そうなんですね。
  ask: きょうみはありますか。
- reads: {kind: did, about: self, denied: true}
  when: 'こと[がは]?(あり|な)'
  fit: 0.61
  say: *denied
- reads: {kind: state, about: thing, denied: true, action: .+い, past: false}
  fit: 0.6
  say: *denied
  ask: ${noun}は、どんな感じですか。
- reads: {about: self, denied: true, action: 詳しい|知る|分かる, past: false}
  fit: 0.61
  say: ${said}んですね。だいじょうぶですよ。 | だいじょうぶですよ。
  ask: では、どんな話が好きですか。
- reads: {kind: habit hobby wish plan, about: self, denied: true}
  fit: 0.6
  say: *denied
  ask: 何か理由がありますか。 | 理由を聞いてもいいですか。
- reads: {kind: have, about: self, denied: true}
  fit: 0.6
  say: *denied
  ask: では、ほかに話したいことはありますか。 | では、どんな話をしましょうか。
- reads: {kind: can, about: self, denied: true}
  when: '(飲|の|食べら?|たべら?)[めれ](ません|ない)'
  fit: 0.61
  say: *denied
  ask: では、どんなものが好きですか。
- reads: {kind: can, about: self, denied: true}
  fit: 0.6
  say: *denied
  ask: できるようになりたいですか。
- reads: {denied: true, confidence: 0.6}
  fit: 0.55
  say: *denied
  ask: もう少し聞かせてください。 | その話を、もっと聞きたいです。

# Anything else gets a reply that is true whatever was said.
- when: '^(はい|ええ|うん|もちろん|いいえ|いや|ううん|まだ|あまり|全然)'
  affirmed: false
  fit: 0.5
  say: 1 そうなんですね。 | 1 ああ、なるほど。 | 2 ああ、そうなんですね。 | 3 なるほど、承知しました。
- when: '<N>と(一緒|いっしょ)(です|でした)$'
  fit: 0.6
  say: ${thing}といっしょなんですね。 | いっしょなんですね。
  ask: ${thing}のことを、もう少し教えてください。 | もう少し聞かせてください。
- reads: {confidence: 0.5}
  fit: 0.51
  say: 1 ${noun}ですか。 | 2 なるほど、${noun}の話ですね。
  ask: ${noun}のことを、もっと聞かせてください。
- when: '.'
  affirmed: false
  fit: 0.42
  say: 1 そうなんですね。 | 1 なるほど。 | 2 ああ、そうなんですね。 | 2 なるほど、そうなんですね。 | 3 なるほど、そうした事情がおありなんですね。
  ask: |
    1 もう少し教えてくれますか。
    2 もう少しくわしく聞かせてくれますか。
    3 その背景を、もう少し掘り下げて伺えますか。
