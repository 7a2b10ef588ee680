greeting:
  - こんにちは。これから、日本語で話しましょう。よろしくお願いします。
  - こんにちは。今日は、よろしくお願いします。では、始めましょう。
  - こんにちは。これから、少し質問をします。よろしくお願いします。
opening:
  - function: fact
    level: novice
    text: お国は、どちらですか。
    topic: hometown
    asks: home_place
  - function: fact
    level: novice
    text: 今、どこに住んでいますか。
    topic: home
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
    asks: food_item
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
    asks: drink
  - function: fact
    level: novice
    text: 何色が好きですか。
    unless: 色が好き|好きな色
  - function: choice
    level: novice
    text: 甘いものは、好きですか。
    unless: 甘い|あまい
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
