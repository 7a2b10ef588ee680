id: home
name: 家や住まい
examples:
  - 小さいアパートに住んでいます。
  - 私の部屋にはベッドと机があります。
  - 今、一人暮らしをしています。
  - 先月、新しいマンションに引っ越しました。
  - うちは駅から近くて便利です。
  - 部屋は狭いですが、明るいです。
  - 寮に住んでいて、ルームメイトがいます。
  - 家は二階建てで、小さい庭があります。
  - リビングに大きいソファを置いています。
  - 隣の部屋の音がうるさいです。
facts:
  lives_alone:
    affirmed:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(?:(?![はがも]|たい|たら).){0,16}(一人|ひとり|1人)(で(住|す|暮ら)(んで|して)(い?ます|いて|おり)|[暮ぐ]らし(です|なので|をして(い?ます|いて)))
    denied:
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(?:(?![はがも]|たい|たら).){0,16}(家族|両親|父|母|夫|妻|主人|子ども|子供|兄|姉|弟|妹|友達|友だち|彼|彼女|ルームメ[イー]ト)と(一緒に|いっしょに|[二三四五2-5]人で)?(住んで|すんで|暮らして)(い?ます|いて|おり)
      - (?:^(?:はい|いいえ|いえ|ええと|えっと|あの)?|(?:私|わたし|僕|ぼく)[はも])(?:今は?|いまは?|現在は?)?(一人|ひとり|1人)([暮ぐ]らし(では|じゃ)(ありません|ない)|で住んでい?ません)
readings:
  何色: なにいろ
  いちばん好き: いちばんすき
questions:
  - function: choice
    level: novice
    text: 今、一人で住んでいますか。
    asks: lives_alone
  - function: choice
    level: novice
    text: 部屋は、広いですか、狭いですか。
    unless: (部屋|家|うち|アパート)[はが].{0,5}(広|狭|せま|ひろ)|(広い|狭い)(部屋|家)
  - function: choice
    level: novice
    text: 家の近くは、静かですか。
    unless: 静か|うるさ|にぎやか|賑やか
  - function: fact
    level: novice
    text: 部屋に、何がありますか。
    unless: 部屋に.{1,25}があ
  - function: fact
    level: novice
    text: 家に、部屋はいくつありますか。
    unless: 部屋[がは].{1,2}つ|ワンルーム|ldk
  - function: fact
    level: intermediate
    text: 家の中で、どこがいちばん好きですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 部屋の窓から、何が見えますか。
  - function: fact
    level: intermediate
    text: 将来、どんな家に住みたいですか。
  - function: fact
    level: intermediate
    text: 一人の生活は、どうですか。何が楽しいですか。
    assumes: [lives_alone]
  - function: describe
    level: intermediate
    text: 今、どんな家に住んでいますか。少し話してください。
    simpler: 今の家に、何年住んでいますか。
  - function: describe
    level: intermediate
    text: 家の近くには、どんな店や建物がありますか。教えてください。
    simpler: 家から、いちばん近い店まで、何分ですか。
  - function: describe
    level: advanced
    text: 玄関から入って家の中を案内するつもりで、どこに何があるか、詳しく説明してください。
    simpler: 台所には、どんなものがありますか。
  - function: describe
    level: advanced
    text: 住む家を探すときは、ふつう何から始めて、どのように決めますか。手順を詳しく説明してください。
    simpler: 家の近くに、何があると便利ですか。どうしてですか。
  - function: narrate
    level: advanced
    text: 引っ越しや部屋の模様替えをしたときのことを、準備から終わりまで、順を追って話してください。
    simpler: 今、部屋に何を置きたいですか。どうしてですか。
  - function: narrate
    level: advanced
    text: 家で何かが壊れたり、使えなくなったりしたときのことを話してください。何が起きて、どう解決しましたか。
    simpler: 家のものが壊れたとき、いつもどうしますか。
  - function: narrate
    level: advanced
    text: 家に人を呼んだときや、誰かの家に呼ばれたときのことを一つ、初めから終わりまで話してください。
    simpler: 家にお客さんが来るとき、何をしますか。
  - function: narrate
    level: advanced
    text: 一人で暮らし始めたころのことを聞かせてください。どんなことがあって、どうやって慣れていきましたか。
    simpler: いつから、どうして一人で住んでいますか。
    assumes: [lives_alone]
  - function: compare
    level: advanced
    text: 一人で暮らすのと、誰かと一緒に暮らすのとでは、生活がどう違いますか。いい点と大変な点を比べてください。
    simpler: 家に一人でいるとき、何をしますか。
  - function: compare
    level: advanced
    text: 一戸建ての家とマンションでは、住みやすさがどう違いますか。比べて説明してください。
    simpler: 高い階と低い階と、どちらに住みたいですか。どうしてですか。
  - function: compare
    level: advanced
    text: 出身の国の昔の家と今の家は、どんなところが違いますか。比べて説明してください。
    simpler: 子どものとき、どんな部屋で寝ていましたか。
  - function: opinion
    level: superior
    text: 住まいを所有せず、生涯借りて暮らすという選択が広がっています。持ち家を重んじる価値観は今後も意味を持つでしょうか。社会への影響も含めて、お考えをお聞かせください。
    simpler: 住んでいる地域では、どんな人がどんな家に住んでいるか、詳しく説明してください。
  - function: opinion
    level: superior
    text: 住宅は個人の財産であると同時に、町の景観の一部でもあります。建物の高さや外観はどこまで規制されるべきか、根拠とともにご意見をお聞かせください。
    simpler: 住んでいる建物は、外から見るとどんな様子ですか。周りの建物も含めて、詳しく説明してください。
  - function: opinion
    level: superior
    text: 世界の多くの都市で、一人暮らしの世帯が増え続けています。この変化が社会にもたらす利点と課題について、どのようにお考えですか。
    simpler: 住んでいるところには、音やごみについてどんな決まりがあるか、詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 空き家の増加が、各地で問題になっています。仮に、使われていない家を自治体が自由に活用できる制度ができたら、どのような効果と弊害が生じるでしょうか。
    simpler: 家の周りは、住み始めたころからどう変わりましたか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 他人同士が住まいを共有する暮らし方が注目されています。もしそれが社会の標準になったとしたら、人間関係や私生活についての考え方は、どう変わるでしょうか。
    simpler: ほかの人と同じ部屋で過ごしたときの経験を、詳しく話してください。
  - function: hypothesis
    level: superior
    text: 住宅が環境に与える負荷が、問われるようになっています。もし一人が使える住まいの広さに上限が設けられたら、社会はどう反応し、都市はどう変わるとお考えですか。
    simpler: 部屋を広く、気持ちよく使うためにしている工夫を、詳しく説明してください。
