# Model-written. Lines known by the form of their predicate: kind/part of speech/tense/word/what comes before it.

# Questions with a question word
- form: '<WHAT>/verb/past/(食べる|たべる)/'
  fit: 0.86
  act: asked
  say: うどんとサラダを食べました。
  ask: あなたは何を食べましたか。
- form: '<WHAT>/verb/\w+/(食べる|たべる)/'
  fit: 0.72
  act: asked
  say: うどんや、野菜のスープをよく食べます。
  ask: あなたはどうですか。
- form: '<WHAT>/verb/\w+/(作る|つくる)/'
  fit: 0.75
  act: asked
  say: トマトのパスタや、バナナのケーキを作ります。
  ask: あなたも何か作りますか。
- when: '<WHAT>.{0,4}お酒|お酒は.{0,3}<WHAT>'
  question: true
  fit: 0.75
  act: asked
  say: お酒はあまり飲みません。お茶のほうが好きです。
  ask: あなたは何をよく飲みますか。
- form: '<WHAT>/verb/\w+/(飲む|のむ)/'
  fit: 0.72
  act: asked
  say: あたたかい緑茶をよく飲みます。
  ask: あなたは何をよく飲みますか。
- form: '<WHAT>/verb/\w+/(見る|観る|みる)/'
  fit: 0.72
  act: asked
  say: 動物が出てくるものや、コメディーをよく見ます。
  ask: あなたのおすすめは何ですか。
- form: '<WHAT>/verb/\w+/(読む|よむ)/'
  fit: 0.72
  act: asked
  say: ミステリーが多いです。今は、ねこが出てくる話を読んでいます。
  ask: あなたは何を読みますか。
- form: '<WHAT>/verb/\w+/(聞く|聴く|きく)/'
  fit: 0.72
  act: asked
  say: ジャズのピアノをよく聞きます。
  ask: あなたは何を聞きますか。
- form: '<WHAT>/verb/\w+/(買う|かう)/'
  fit: 0.72
  act: asked
  say: さいきんは、本と青いセーターを買いました。
  ask: あなたも何か買いましたか。
- form: '<WHAT>/verb/\w+/飼う/'
  fit: 0.72
  act: asked
  say: 白いねこを一ぴき飼っています。
  ask: あなたは動物が好きですか。
- form: '<WHAT>/verb/\w+/(使う|つかう)/'
  fit: 0.66
  act: asked
  say: 安くて、かんたんなものを使っています。
  ask: あなたは何を使っていますか。
- when: '<WHAT>.{0,3}(運動|スポーツ|筋トレ)|(運動|スポーツ).{0,5}<WHAT>'
  question: true
  fit: 0.74
  act: asked
  say: ストレッチと、かるいヨガをしています。
  ask: あなたは何かしていますか。
- when: '<WHAT>.{0,3}(お菓子|おかし|おやつ|スイーツ|デザート|アイス|ケーキ|味)|(お菓子|おやつ|スイーツ|アイス|味)は<WHAT>'
  question: true
  fit: 0.74
  act: asked
  say: いちごの味のものが、いちばん好きです。
  ask: あなたはどんな味が好きですか。
- when: '(得意|とくい)(な)?料理'
  question: true
  fit: 0.76
  act: asked
  say: オムライスが得意です。
  ask: あなたの得意な料理は何ですか。
- when: '対策|気をつけて(いる|います)'
  question: true
  fit: 0.74
  act: asked
  say: 水をよく飲んで、むりをしないようにしています。
  ask: あなたは何かしていますか。
- when: '(予定|計画)(は|が|を)?.{0,2}(あり|ある|して|何|$)|どこか.{0,4}(行|出かけ|遠出).{0,3}(ますか|んですか)'
  question: true
  fit: 0.74
  act: asked
  say: 姉と、近くの温泉に行く予定です。
  ask: あなたは何か予定がありますか。
- when: '(夢|ゆめ)(は|が).{0,3}(何|なん|あ)|どんな(夢|ゆめ)'
  question: true
  fit: 0.74
  act: asked
  say: 子どものころから、本屋さんになるのが夢でした。
  ask: あなたの夢は何ですか。
- when: 'そちら.{0,6}(どう|いかが|晴れ|雨|天気|暑|寒|涼)'
  question: true
  fit: 0.92
  act: asked
  say: こちらはくもりで、少しむし暑いです。
  ask: 今日は外に出ますか。
- when: '(お住まい|おすまい|お住い)(は|ですか)'
  question: true
  fit: 0.8
  act: asked
  say: 長野の小さい町に住んでいます。
  ask: あなたの町は、どんな所ですか。
- form: '(どこ|どちら|どんな)/\w+/(want|now|ing)/(行く|いく|出かける|いらっしゃる)/'
  fit: 0.72
  act: asked
  say: 海の近くの、しずかな町がいいですね。
  ask: あなたはどこがいいですか。
- form: '(どこ|どちら)/\w+/past/(行く|いく|出かける|いらっしゃる)/'
  fit: 0.72
  act: asked
  say: 京都に行って、お寺を見ました。
  ask: 行ったことがありますか。
- form: 'どこ/verb/(?!\w+/(ある|いる)/)'
  fit: 0.6
  act: asked
  say: うちの近くが多いですね。
  ask: あなたはどうですか。
- form: '(だれ|誰)/verb/'
  fit: 0.6
  act: asked
  say: たいてい、姉といっしょです。
  ask: あなたはどうですか。
- form: '何[回杯人個冊日年]/'
  fit: 0.66
  act: asked
  say: そんなに多くありません。二、三ぐらいです。
  ask: あなたはどのくらいですか。
- when: '何杯'
  question: true
  fit: 0.74
  act: asked
  say: 一日に三杯ぐらいです。
  ask: あなたはどのくらい飲みますか。
- when: 'いつから|いつ頃から|いつごろから|何年'
  question: true
  fit: 0.68
  act: asked
  say: 三年ぐらい前からです。
  ask: あなたにも、長く続けていることがありますか。
- when: 'きっかけ|理由(は|が)|何目的|どんなことから'
  question: true
  fit: 0.7
  act: asked
  say: テレビで見て、いいなと思ったからです。
  ask: あなたにも、そういうことがありますか。
- when: '(どんな(感じ|かんじ)?|どう|いかが)でした'
  question: true
  fit: 0.66
  act: asked
  say: 思っていたより、ずっとよかったですよ。
  ask: あなたもきょうみがありますか。
- when: '<N>(は|なんて|って)(どう|いかが)(ですか)?$'
  question: true
  fit: 0.62
  act: asked
  say: ${thing}もいいですね。わたしは好きですよ。
  ask: あなたはどうですか。
- when: '<N>(ですか|の)?(それとも|あるいは)|(それとも|どっち|どちら(?!に|へ|から))|ですか.{2,14}ですか$'
  question: true
  fit: 0.67
  act: asked
  say: どちらかというと、${thing}ですね。 | どちらかというと、はじめのほうですね。
  ask: あなたはどちらですか。
- when: '<LIKE>な.{1,8}(は|が)(あり|ある|い(る|ます))'
  question: true
  fit: 0.71
  act: asked
  say: はい。$taste | はい、好きな${noun}はたくさんあって、えらべないくらいです。
  ask: あなたはどうですか。
- form: 'いつ/\w+/past/'
  fit: 0.62
  act: asked
  say: 三年ぐらい前です。
  ask: あなたもきょうみがありますか。
- form: '<WHAT>/'
  fit: 0.53
  act: asked
  say: $taste
  ask: あなたはどうですか。
- form: '(?!if|says|denies)\w'
  fit: 0.51
  mood: unsure
  say: ${noun}のことですね。すぐには思い出せません。
  ask: あなたは、どんな${noun}がいいと思いますか。
- when: '^(それは|ちなみに|特に|例えば|たとえば)*(何|なん|どんなの|どれ)(ですか|を|とかありますか)?$'
  fit: 0.6
  say: $own
  ask: あなたはどうですか。
- when: '^(それは|ちなみに|特に|例えば|たとえば)*(何|なん|どんなの|どれ|どういうこと|え)(ですか|を|とかありますか|っ)?$'
  fit: 0.59
  mood: unsure
  say: ごめんなさい、わかりにくかったですね。
  ask: どのことについて、知りたいですか。

# Questions that take yes or no
- when: '[ただ]こと(は|が|とか)?(あ|な|$)'
  question: true
  fit: 0.66
  act: polled
  say: いいえ、${ta}ことは、まだありません。 | いいえ、まだ一度もありません。
  ask: あなたはありますか。
- form: 'if/adjective/\w+/(大丈夫|だいじょうぶ|平気)/'
  fit: 0.7
  say: はい、${noun}はだいじょうぶです。心配してくれて、ありがとう。 | はい、おかげさまで、だいじょうぶです。
  ask: あなたのほうはどうですか。
- when: '(ない|ません)(感じ|タイプ|ん|の)?(です)?か$'
  form: 'if/verb/\w+/(?!ある|いる|行く|いく|食べる|たべる|飲む|会う|遊ぶ|話す|来る)(?!.*(一緒|いっしょ|今度|明日|あした))'
  fit: 0.81
  act: polled
  say: いえ、ときどきは${yes}よ。
  ask: あなたはどうですか。
- when: '何か(?!ら)|なにか'
  form: 'if/verb/'
  fit: 0.6
  act: asked
  say: はい。$taste
  ask: あなたはどうですか。
- when: '(て|で)(も)?(いい|良い|よい|よろしい)ですか$(?<!聞いてもいいですか)(?<!伺ってもいいですか)'
  fit: 0.62
  mood: request
  say: ええ、もちろんです。どうぞ。
  ask: どんなことですか。
- form: 'if/verb/\w+/いる/'
  fit: 0.586
  act: polled
  say: はい、いますよ。
  ask: あなたはどうですか。
- when: '(興味|きょうみ)(は|が)?あり'
  question: true
  fit: 0.64
  say: はい、とてもきょうみがあります。
  ask: どんなところがよかったですか。
- form: 'if/verb/\w+/ある/'
  fit: 0.585
  act: polled
  say: はい、いくつか${yes}よ。
  ask: あなたはどうですか。
- form: 'if/verb/(now|ing)/'
  fit: 0.58
  act: polled
  say: はい、わりとよく${yes}よ。 | ええ、${yes}よ。
  ask: あなたはどうですか。
- form: 'if/verb/'
  fit: 0.58
  act: polled
  say: はい、${yes}よ。
  ask: あなたはどうですか。
- form: 'if/adjective/'
  fit: 0.58
  act: asked
  say: はい、けっこう${yes}よ。
  ask: あなたはどう思いますか。
- form: 'if/noun/'
  when: '(ですか|でしたか)$'
  fit: 0.57
  act: asked
  say: はい、${yes}。 | ええ、${yes}よ。
  ask: あなたもきょうみがありますか。
- when: '<N>(は|とか|も)$'
  question: true
  fit: 0.55
  act: asked
  say: ${thing}もいいですね。わたしもきょうみがあります。
  ask: あなたは${thing}が好きですか。

# The weather, and other things that people feel alike
- when: '涼し|すずし|過ごしやす'
  question: false
  fit: 0.7
  say: 涼しいと、過ごしやすくていいですよね。
  ask: 1 さんぽに行きますか。 | 2 涼しい日は、何をしたくなりますか。 | 3 涼しい時期ならではの楽しみはありますか。
- when: '湿度|湿気|蒸し|むし暑|じめじめ|ジメジメ'
  question: false
  fit: 0.71
  say: しっけが多いと、体がだるくなりますよね。
  ask: 1 エアコンを使いますか。 | 2 何か対策をしていますか。
- when: '暑|あつい|猛暑|夏日|汗|熱中症'
  question: false
  fit: 0.69
  say: 暑いのは、本当につらいですよね。水をたくさん飲んでくださいね。 | 暑いと、何をするのもたいへんですよね。
  ask: 1 暑い日は何を食べますか。 | 2 暑さ対策は、何かしていますか。 | 3 猛暑を乗り切る秘訣はありますか。
- when: '寒|さむい|冷え'
  question: false
  fit: 0.69
  say: 寒いと、外に出たくなくなりますよね。あたたかくしてくださいね。
  ask: 1 寒い日は何を食べますか。 | 2 寒さ対策は、何かしていますか。
- when: '台風|地震|雷|大雨'
  question: false
  fit: 0.7
  mood: bad
  say: それは心配ですね。気をつけてくださいね。
  ask: そちらは、今だいじょうぶですか。
- when: '(?<!梅)雨(?!.{0,3}(やん|止ん|上が|全然))|降(り[出そま]|って[いき]|る)'
  question: false
  fit: 0.685
  say: 雨だと、出かけるのもせんたくも、たいへんですよね。
  ask: 1 雨の日は、うちで何をしますか。 | 2 雨の日は、どう過ごすことが多いですか。
- when: '曇|くもり|不安定な天気'
  question: false
  fit: 0.66
  say: すっきりしない天気ですね。早く晴れるといいですね。
  ask: 晴れたら、何がしたいですか。
- when: 'お(腹|なか)が?(減|へ|空|す)|小腹'
  question: false
  fit: 0.72
  say: おなかがすくと、がまんできませんよね。
  ask: 今、何が食べたいですか。
- when: 'コロナ|感染'
  question: false
  fit: 0.64
  say: コロナで、生活がずいぶん変わりましたよね。
  ask: いちばん変わったのは、どんなことですか。
- when: 'ゴロゴロ(し|す)|ごろごろ|のんびり|ゆっくり(し|過ご)|引きこも|外に出て(い)?(な|ません)'
  question: false
  fit: 0.64
  say: うちでのんびりする時間も、大切ですよね。
  ask: うちでは、何をすることが多いですか。
- when: '(連休|(今日|明日|あした)(は|から)?お?休み)(です|なんです|$)'
  question: false
  fit: 0.64
  mood: good
  say: お休み、いいですね。
  ask: 何をする予定ですか。
- when: 'あっという間|早いですね|早くなりました'
  question: false
  fit: 0.62
  say: 本当に、時間がたつのは早いですよね。
  ask: さいきん、いそがしいですか。
- when: '(初|はじ)めて(知|し|聞)り?|知りませんでした'
  question: false
  fit: 0.64
  say: 意外ですよね。わたしも、さいきん知りました。
  ask: きょうみがありますか。
- when: '羨まし|うらやまし'
  question: false
  fit: 0.6
  say: ふふ、ありがとうございます。
  ask: あなたも、やってみたいですか。
- when: '(子ども|子供|こども|小さい|小学生|学生)の?(頃|ころ|時代|とき)'
  question: false
  fit: 0.6
  act: did
  say: ${noun}ですか。なつかしい思い出ですね。 | なつかしい思い出ですね。
  ask: そのころは、何がいちばん楽しかったですか。
- when: '(子ども|子供|こども|息子|娘|家族)(の(世話|お世話|付き添|サッカー)|と(遊|あそ))'
  question: false
  fit: 0.66
  say: ご家族のために、がんばっているんですね。
  ask: 自分の時間もありますか。

# Statements
- when: '(<N>(は|も|って|とか|ですか)?)(いい|良い|素敵|最高|すごい|かわいい|楽しそう|おいし(い|そう)|美味し(い|そう)|面白そう)です(よ)?ね'
  question: false
  fit: 0.63
  act: shared
  say: ええ、${thing}は本当にいいですよね。 | ええ、${noun}は本当にいいですよね。
  ask: あなたは、どんなところが好きですか。 | あなたも、何か思い出がありますか。
- when: '(大事|大切|必要)'
  form: 'says/'
  fit: 0.6
  act: shared
  say: 本当に、${noun}は大切ですよね。 | 本当に、それは大切ですよね。
  ask: ふだん、何か気をつけていますか。
- when: '<BAD>'
  form: '(says|denies)/'
  fit: 0.585
  mood: bad
  act: suffered
  say: ${said}のは、たいへんですよね。 | それは、たいへんですよね。
  ask: 1 だいじょうぶですか。 | 2 そういうときは、どうしていますか。 | 3 何か打開策はありそうですか。
- when: '(んです|んだ|ですか|のです)ね?$(?<!んです)(?<!のです)(?<!んだ)'
  question: false
  form: '(says|denies)/'
  fit: 0.58
  act: asked
  say: ええ、${said}んですよ。 | ええ、そうなんですよ。
  ask: あなたはどうですか。
- when: '(よ|もん|から|し)?ね$'
  form: '(says|denies)/'
  fit: 0.548
  act: shared
  say: そうそう、${said}んですよね。 | ええ、本当にそうですよね。
  ask: あなたの場合は、どうですか。
- when: '^(私|わたし|僕|ぼく|うち)(の.{1,2})?も'
  form: '(says|denies)/'
  fit: 0.57
  act: shared
  say: あなたも${said}んですね。同じで、うれしいです。 | あなたもですか。同じですね。
  ask: 1 よくあることですか。 | 2 ふだんから、そうなんですか。 | 3 以前から、そうなのですか。
- form: 'says/\w+/want/|says/verb/\w+/(思う|考える)/.*(たい|よう|[おこそとのぼもろ]う)(な|かな)?(と|って)$'
  fit: 0.59
  act: planned
  say: ${said}んですね。いいと思います。 | ${noun}ですか。いいですね。楽しみですね。 | いいですね。楽しみですね。
  ask: 1 いつごろですか。 | 2 そう思ったきっかけは何ですか。 | 3 関心を抱いた契機は何でしたか。
- when: '<GOOD>'
  form: 'says/'
  fit: 0.56
  mood: good
  act: shared
  say: ${said}んですね。それはいいですね。 | ${noun}、いいですよね。
  ask: 1 どこがいちばん好きですか。 | 2 特に気に入っているのは、どんなところですか。
- form: 'says/verb/past/'
  fit: 0.555
  act: did
  say: へえ、${said}んですね。 | へえ、${noun}ですか。 | そうだったんですね。
  ask: 1 どうでしたか。 | 2 実際、どうでしたか。 | 3 今振り返ると、いかがですか。
- form: 'says/verb/(ing|now)/(?!ある|いる|なる|思う)'
  fit: 0.55
  act: habit
  say: へえ、${said}んですね。 | へえ、${noun}ですか。
  ask: 1 よくあることですか。 | 2 ふだんから、そうなんですか。 | 3 以前から、そうなのですか。
- form: 'denies/'
  fit: 0.55
  say: ${said}んですね。そういうこともありますよね。
  ask: 1 何か理由がありますか。 | 2 何か理由があるんですか。
- form: 'says/noun/'
  when: '^(私|わたし|僕|ぼく|うち|わが家|我が家)は|多い'
  fit: 0.545
  act: shared
  say: ${noun}ですか。いいですね。
  ask: ${noun}の、どんなところが好きですか。
- form: 'says/seeming/'
  fit: 0.54
  say: ええ、${noun}は、たしかにそんな感じですね。 | ええ、たしかにそんな感じですね。
  ask: あなたは、どう思いますか。
- form: 'says/'
  fit: 0.52
  act: shared
  say: なるほど、${said}んですね。
  ask: 1 前からそうですか。 | 2 何か理由があるんですか。
- form: 'says/noun/'
  when: '^.{2,8}$'
  after: hello
  fit: 0.5
  act: shared
  say: ${noun}、いいですよね。
  ask: あなたも${noun}が好きですか。
