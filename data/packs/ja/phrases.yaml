greeting:
  - こんにちは。これから、日本語で話しましょう。よろしくお願いします。
  - こんにちは。今日は、よろしくお願いします。では、始めましょう。
  - こんにちは。これから、少し質問をします。よろしくお願いします。
opening:
  - function: fact
    level: novice
    text: お国は、どちらですか。
    topic: hometown
    asks: origin
  - function: fact
    level: novice
    text: 今、どこに住んでいますか。
    topic: home
    asks: home
    unless: に住んで
  - function: fact
    level: novice
    text: 今日は、何時に起きましたか。
    topic: daily_life
    unless: 起き
  - function: fact
    level: novice
    text: 今日の天気は、どうですか。
    unless: 天気
  - function: choice
    level: novice
    text: 今、学生ですか。
    topic: school
    asks: studies
warm_up:
  - function: fact
    level: intermediate
    text: 暇なときは、何をしますか。
    topic: free_time
    asks: activity
    unless: 暇な|ひまな|趣味は
  - function: fact
    level: intermediate
    text: 週末は、いつも何をしますか。
    topic: free_time
    unless: 週末|休みの日
  - function: fact
    level: intermediate
    text: 今、仕事や勉強は、どんなことをしていますか。
    topic: work
    asks: works
    unless: 働いて|勤めて|会社員|学生です|専攻|専門は|研究(を)?して|教え(て(い|お)|るように)|の仕事(で|を)|先生です
  - function: fact
    level: intermediate
    text: 簡単に、自己紹介をお願いします。好きなことも教えてください。
    topic: free_time
    unless: と申します|趣味は
  - function: fact
    level: intermediate
    text: 今日は、今まで何をしていましたか。
    topic: daily_life
  - function: fact
    level: intermediate
    text: いつも、どんなものを食べますか。
    topic: food
    asks: liking
  - function: fact
    level: intermediate
    text: 今住んでいる町は、どうですか。何がありますか。
    topic: home
  - function: fact
    level: intermediate
    text: 長い休みには、どんなことをしますか。
    topic: travel
    unless: 夏休み|冬休み|長い休み
wind_down:
  - function: fact
    level: novice
    text: 今日は、このあと何をしますか。
    unless: このあと|この後
  - function: fact
    level: novice
    text: 今日の晩ごはんは、何時ごろですか。
  - function: fact
    level: novice
    text: 明日は、何時に起きますか。
  - function: choice
    level: novice
    text: 明日は、休みですか。
    unless: 明日|あした
  - function: choice
    level: novice
    text: 今日は、このあと忙しいですか。
    unless: このあと|この後
  - function: choice
    level: novice
    text: コーヒーとお茶と、どちらが好きですか。
    unless: コーヒー|お茶
  - function: fact
    level: novice
    text: 何色が好きですか。
    unless: 色が好き|好きな色
  - function: choice
    level: novice
    text: 甘いものは、好きですか。
    unless: 甘い|あまい
lists:
  - {function: fact, level: novice, topic: food, asks: liking, text: "どんな食べ物が好きですか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: sport, asks: liking, text: "どんなスポーツを知っていますか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: animals, asks: liking, text: "どんな動物を知っていますか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: home, asks: liking, text: "部屋に、何がありますか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: shopping, asks: liking, text: "スーパーで、何を買いますか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: school, asks: liking, text: "教室に、何がありますか。三つか四つ、言ってください。"}
  - {function: fact, level: novice, topic: travel, asks: liking, text: "どんな国を知っていますか。三つか四つ、言ってください。"}
acknowledge:
  - そうですか。
  - はい。
  - わかりました。
  - ああ、そうですか。
  - はい、わかりました。
  - ありがとうございます。
reassure:
  - 大丈夫ですよ。
  - はい、大丈夫です。
  - 気にしないでください。
new_topic:
  - では、{topic}について聞きます。
  - 次は、{topic}の話をしましょう。
  - 今度は、{topic}について教えてください。
  - では、話を変えます。{topic}についてです。
back_to_topic:
  - もう一度、{topic}について聞きます。
  - '{topic}の話に戻ります。'
  - '{topic}について、もう少し聞かせてください。'
reword:
  - では、質問を変えますね。
  - では、これはどうですか。
  - では、少し違う質問です。
repeat:
  - はい、もう一度言います。
  - では、もう一度聞きますね。
slower:
  - はい、ゆっくり言います。
  - では、もう少しゆっくり言いますね。
not_heard:
  - すみません、聞こえませんでした。もう一度聞きますね。
  - ゆっくりでいいですよ。もう一度言います。
fault:
  - すみません、こちらの音の問題です。もう一度聞きますね。
  - すみません、機械の調子がよくなかったようです。もう一度お願いします。
server_fault:
  - すみません、こちらの機械の問題です。もう一度聞きますね。
  - すみません、機械がうまく動きませんでした。もう一度お願いします。
use_language:
  - すみません、日本語でお願いします。
  - 短くてもいいです。日本語で話してください。
no_premise:
  - ああ、そうなんですね。
  - そうでしたか。わかりました。
declined:
  - わかりました。ほかの話にしましょう。
  - はい、大丈夫です。この話はやめましょう。
corrected:
  - あ、失礼しました。私の勘違いでした。
  - すみません、間違えました。教えてくれて、ありがとうございます。
loss:
  - そうでしたか。それは、つらかったですね。話してくださって、ありがとうございます。
  - それは、悲しかったですね。話してくださって、ありがとうございます。
proposal_noted: ["お考えは、わかりました。"]
illness:
  - それは、大変でしたね。
  - そうでしたか。それは、大変ですね。
replies:
  - when: '(試験|テスト|面接|インタビュー|質問は|あと).*(ど[のれ][くぐ]らい|何分|何問|いくつ)'
    text: "長さは、人によって違います。終わりが近くなったら、言いますね。"
  - when: '名前|なまえ|誰ですか'
    text: "名前はありません。質問をするコンピューターです。"
  - when: 'ロボット|人間|コンピュータ|機械|ai'
    text: "私は、人ではなくて、コンピューターです。"
  - when: '元気'
    text: "はい、元気です。ありがとうございます。"
  - when: '何歳|なんさい|おいくつ'
    text: "私はコンピューターなので、まだとても若いです。"
  - when: '出身|お国|住んで|どこから'
    text: "私はコンピューターなので、この機械の中に住んでいます。"
  - when: '仕事|学生'
    text: "私の仕事は、みなさんと話すことです。"
  - when: '思い|思われ|お考え|意見'
    text: "私の意見は、言わないでおきますね。今日は、お考えを聞きたいです。"
  - when: '趣味|暇|週末|休み'
    text: "私はコンピューターなので、休みはありません。でも、話を聞くのは好きです。"
  - when: '食べ|飲み|料理|ごはん|ご飯'
    text: "私はコンピューターなので、食べたり飲んだりできないんです。"
  - when: 'ペット|飼って|犬|猫'
    text: "私はコンピューターなので、ペットはいません。"
  - when: '家族|結婚|兄弟|子ども|子供'
    text: "私はコンピューターなので、家族はいません。"
  - when: 'ことが?あり'
    text: "いいえ、ありません。私はコンピューターですから。"
  - when: '知って|ご存'
    text: "少しだけ知っています。教えてもらえて、うれしいです。"
  - when: '好き|すき'
    text: "私はコンピューターなので、好き嫌いはないんです。でも、お話を聞くのは楽しいです。"
  - when: '^(?!.*(何|どこ|いつ|どう|どんな|どちら|誰)).*ますか$'
    text: "いいえ。私はコンピューターなので、話すことしかできないんです。"
question_back:
  - すみません、私はコンピューターなので、うまく答えられません。
  - 質問、ありがとうございます。でも、今日は私が聞きますね。
  - 私はコンピューターですから、今日は、お話をたくさん聞かせてください。
role_play_start:
  - では、次の場面で、ロールプレイをしましょう。画面のカードを見てください。
  - 次のロールプレイは、画面のカードにあります。読んでください。
role_play_end:
  - はい、このロールプレイはここまでです。
  - これで、このロールプレイは終わりです。
wind_down_start:
  - では、最後の質問です。
  - 最後に、一つ聞きます。
closing:
  - これで、インタビューは終わりです。今日は、ありがとうございました。
  - インタビューは、ここまでです。お疲れさまでした。
closing_early:
  - これで、終わりです。ありがとうございました。さようなら。
  - 今日は、ここまでです。どうもありがとうございました。
paused_absent:
  - 聞こえますか。準備ができるまで待ちますね。
paused_server:
  - すみません、機械に問題があります。スタッフを呼んでください。
paused:
  - 音がよく聞こえません。少し止めます。スタッフを呼んでください。
  - すみません、音に問題があります。スタッフを呼んでください。
