id: free_time
name: 趣味や休みの日
examples:
  - 趣味は写真を撮ることです。
  - 暇なとき、よくゲームをします。
  - 休みの日は家でのんびりします。
  - 週末は近所を散歩します。
  - 絵を描くのが好きです。
  - 最近、編み物を始めました。
  - 日曜日は何もしないで、ごろごろしています。
  - 切手を集めています。
  - 時間があるときは、パズルやチェスをします。
  - 週に一回、書道を習っています。
readings:
  数独の話: すうどくのはなし
  何曜日: なんようび
  いちばん心: いちばんこころ
  数独の: すうどくの
questions:
  - function: choice
    level: novice
    text: 休みの日は、家にいますか、出かけますか。
    unless: (休み|週末).{0,12}(家|うち|出かけ)
  - function: choice
    level: novice
    text: ゲームをしますか。
    unless: ゲーム
  - function: choice
    level: novice
    text: 絵をかくのは、好きですか。
    unless: 絵
  - function: fact
    level: novice
    text: 趣味は、何ですか。
    asks: activity
    unless: 趣味|しゅみ
  - function: fact
    level: novice
    text: 何曜日が、いちばん暇ですか。
  - function: fact
    level: intermediate
    text: 次の休みの日は、何をしたいですか。
  - function: fact
    level: intermediate
    text: 新しく始めたい趣味は、何ですか。どうしてですか。
  - function: fact
    level: intermediate
    text: 雨で外に出られない休みの日は、何をしますか。
  - function: describe
    level: intermediate
    text: この前の休みの日は、どんな一日でしたか。少し話してください。
    simpler: この前の休みの日は、どこにいましたか。
  - function: describe
    level: intermediate
    text: 暇なときによく行く場所について、教えてください。どんなところですか。
    simpler: 暇なとき、誰と出かけますか。
  - function: describe
    level: advanced
    text: 好きな遊びを一つ選んで、やり方や楽しみ方を、知らない人にもわかるように詳しく説明してください。
    simpler: みんなで集まったとき、どんな遊びをしますか。
  - function: describe
    level: advanced
    text: 出身の国では、休みの日の町はどんな様子ですか。人々の過ごし方を、詳しく説明してください。
    simpler: 出身の国では、どんな趣味が人気ですか。
  - function: narrate
    level: advanced
    text: 時間を忘れるほど何かに夢中になったときのことを、きっかけから順に話してください。
    simpler: 何をしているときが、いちばん楽しいですか。
  - function: narrate
    level: advanced
    text: 休みの日の予定が、思ったとおりにいかなかったときのことを話してください。何があって、結局どうしましたか。
    simpler: 休みの日の予定は、いつ、どうやって決めますか。
  - function: narrate
    level: advanced
    text: 何かを初めて体験してみた日のことを一つ選んで、初めから終わりまで詳しく話してください。
    simpler: 今までに、どんなことを習いましたか。
  - function: compare
    level: advanced
    text: 子どものころと今とでは、自由な時間の過ごし方がどう変わりましたか。比べて説明してください。
    simpler: 子どものとき、どんな遊びが好きでしたか。
  - function: compare
    level: advanced
    text: 一人で楽しむ趣味と、仲間と楽しむ趣味を比べて、それぞれのよさと難しさを説明してください。
    simpler: 一人で遊ぶのと、みんなで遊ぶのと、どちらが好きですか。どうしてですか。
  - function: compare
    level: advanced
    text: 予定をたくさん入れる休日と、何も決めない休日を比べて、それぞれのいい点とよくない点を話してください。
    simpler: ゆっくりしたいとき、何をしますか。
  - function: opinion
    level: superior
    text: 余暇にまで、効率や成果を求める風潮があると言われます。何の役にも立たない時間の価値について、社会のあり方と関連づけて、お考えをお聞かせください。
    simpler: いちばんのんびりできた休みの日のことを、詳しく話してください。
  - function: opinion
    level: superior
    text: 趣味を発信して収入を得る人が増え、遊びと仕事の境界があいまいになっています。この変化は文化を豊かにするのでしょうか。根拠を挙げて、ご意見をお聞かせください。
    simpler: 趣味にとても熱心な人を一人選んで、どんなことをしているか詳しく説明してください。
  - function: opinion
    level: superior
    text: 娯楽産業は、人々の時間を奪い合っていると言われます。利用者を過度に熱中させることについて、提供する企業はどこまで責任を負うべきだとお考えですか。
    simpler: 遊ぶ時間と、しなければならないことの時間を、どのように分けていますか。詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 余暇のあり方は、その社会の価値観を映すと言われます。仮にすべての人の自由な時間が二倍になったら、文化や経済はどのように変わるでしょうか。
    simpler: これまででいちばん長かった休みを、どのように過ごしたか、詳しく話してください。
  - function: hypothesis
    level: superior
    text: 娯楽の中心は、画面の中に移りつつあります。もし人が集まって楽しむ施設が町から消えたとしたら、地域社会にどのような影響が及ぶとお考えですか。
    simpler: 住んでいる町で、人が集まって遊べる場所を一つ選んで、様子を詳しく説明してください。
  - function: hypothesis
    level: superior
    text: 伝統的な遊びや習い事の多くが、後継者不足に直面しています。もしその継承を任されたとしたら、どのような方策を取り、どんな副作用に備えますか。
    simpler: 出身の国に昔からある遊びを一つ、詳しく説明してください。
