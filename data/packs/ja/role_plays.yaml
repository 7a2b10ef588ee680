- id: cafe_order
  level: novice
  card:
    en: "You are at a cafe. Order something to drink and something to eat. Then ask a question."
    ja: "カフェにいます。飲み物と食べ物を注文してください。それから、一つ質問してください。"
  setup: "ここは、カフェです。私は、店の人です。"
  lines:
    - function: fact
      text: "いらっしゃいませ。何を飲みますか。"
    - function: fact
      text: "何を食べますか。"
      unless: 'ケーキ|サンド|パン|トースト|カレー|サラダ'
    - function: fact
      text: "では、私に一つ、質問してください。"
  answers:
    - {when: 'いくら|値段|何円', text: "六百円です。"}
    - {when: '何時|なんじ', text: "店は、八時から六時までです。"}
    - {when: 'トイレ|どこ', text: "あそこです。ドアの右です。"}
    - {when: 'wifi|ワイファイ|ネット', text: "はい、インターネットは無料です。"}
    - {when: 'カード', text: "はい、カードも大丈夫です。"}
    - {when: 'おすすめ|おいしいですか', text: "りんごのケーキが、おいしいですよ。"}
    - {when: 'ありますか', text: "はい、あります。"}
  unsure: "すみません、わかりません。"
  closing: "はい、どうぞ。ありがとうございました。"
- id: new_classmate
  level: novice
  card:
    en: "I am a new student in your class. Say hello, and ask me some easy questions."
    ja: "私は、クラスの新しい学生です。あいさつをして、簡単な質問をしてください。"
  setup: "私は、クラスの新しい学生です。"
  lines:
    - function: fact
      text: "はじめまして。お名前は、何ですか。"
    - function: fact
      text: "では、私に質問してください。"
    - function: fact
      text: "もう一つ、質問してください。"
  answers:
    - {when: '(お名前|おなまえ)は|名前は(何|なん|$)', text: "ゆきです。"}
    - {when: 'お国|(出身|国)は(どこ|どちら|$)|どこから', text: "日本の大阪です。"}
    - {when: 'どこ.*住|(家|うち)はどこ', text: "駅の近くに住んでいます。"}
    - {when: '何歳|なんさい|いくつ', text: "はたちです。"}
    - {when: '元気ですか', text: "はい、元気です。"}
    - {when: '(食べ物|料理).*(か|は)$|何を食べ', text: "カレーが好きです。"}
    - {when: '(趣味|スポーツ|週末).*(か|は)$', text: "テニスが好きです。"}
    - {when: '(音楽|歌).*(か|は)$', text: "日本の歌が好きです。"}
    - {when: '(家族|兄弟).*(か|は)$', text: "兄が一人います。"}
    - {when: '(?<!が)好きですか|(?<!何)が好きですか', text: "はい、好きです。"}
  unsure: "うーん、わかりません。"
  closing: "これから、よろしくお願いします。"
- id: hotel_booking
  level: intermediate
  card:
    en: You want to stay at a hotel. Phone the hotel and ask three or four questions, then book a room.
    ja: ホテルに泊まりたいです。ホテルに電話して、三つか四つ質問してください。それから、部屋を予約してください。
  setup: 私はホテルの人です。あなたはお客さんです。電話で、いろいろ質問してください。
  lines:
    - function: fact
      text: お電話ありがとうございます。みなとホテルです。ご質問をどうぞ。
    - function: fact
      text: ほかに、聞きたいことはありますか。
    - function: fact
      text: では、予約のために、泊まる日と人数をお願いします。
      unless: '(曜日|[0-9一二三四五六七八九十]日|明日|週末).*([0-9一二三四五]人|ひとり|ふたり)|([0-9一二三四五]人|ひとり|ふたり).*(曜日|[0-9一二三四五六七八九十]日|明日|週末)'
      instead: では、お名前と、着く時間をお願いします。
  answers:
    - when: いくら|値段|ねだん|料金|何円
      text: 一人、一泊八千円です。
    - when: 空いて|あいて|空き|部屋[はが]あり|予約(でき|は)
      text: はい、部屋は空いています。
    - when: 朝ご(はん|飯)|朝食|食事|レストラン
      text: 朝ごはんは、七時から九時まで、一階のレストランで食べられます。
    - when: チェックイン|何時から(入|はい)
      text: チェックインは、午後三時からです。
    - when: チェックアウト
      text: チェックアウトは、午前十時です。
    - when: 駅|場所|住所|ホテルはどこ
      text: ホテルは、駅から歩いて五分です。
    - when: wifi|ワイファイ|ネット
      text: インターネットは、無料で使えます。
    - when: 風呂|温泉|シャワー
      text: お風呂は、部屋にあります。
    - when: 駐車|パーキング
      text: 駐車場は、ホテルの前にあります。
    - when: カード|支払|現金
      text: カードも現金も使えます。
  unsure: すみません、それはちょっとわかりません。
  closing: わかりました。お電話、ありがとうございました。
- id: restaurant_booking
  level: intermediate
  card:
    en: You are planning a meal with friends. Phone a restaurant, ask three or four questions, then book
      a table.
    ja: 友だちとごはんを食べます。レストランに電話して、三つか四つ質問してください。それから、予約してください。
  setup: 私はレストランの人です。あなたはお客さんです。電話で、いろいろ質問してください。
  lines:
    - function: fact
      text: はい、レストランひまわりです。ご質問をどうぞ。
    - function: fact
      text: ほかに、何か質問はありますか。
    - function: fact
      text: では、予約の日と時間と、人数をお願いします。
      unless: '[0-9一二三四五六七八九十]人(で|です)'
      instead: では、お名前と、お店に来る時間をお願いします。
  answers:
    - when: いくら|値段|ねだん|料金|何円|予算
      text: 一人、三千円ぐらいです。
    - when: 何時|なんじ|営業時間
      text: 店は、午前十一時から夜十時までです。
    - when: 休み|定休|何曜
      text: 休みは、月曜日です。
    - when: メニュー|どんな(料理|食べ物)|おすすめ|お勧め|人気
      text: 日本料理の店です。天ぷらがおすすめです。
    - when: ベジタリアン|野菜|ハラ[ルー]|ビーガン
      text: 野菜だけの料理もあります。
    - when: 飲み物|ビール|お酒|ジュース
      text: 飲み物は、お茶、ジュース、ビールなどがあります。
    - when: どこ|場所|駅|住所
      text: 店は、駅の前にあります。
    - when: 席|個室|空いて|あいて|予約でき
      text: 席は空いています。個室もあります。
    - when: カード|支払|現金
      text: カードも現金も使えます。
  unsure: すみません、それはちょっとわかりません。
  closing: わかりました。お電話、ありがとうございました。
- id: bike_rental
  level: intermediate
  card:
    en: You want to rent a bicycle. Ask the clerk three or four questions to find out what you need to
      know.
    ja: 自転車を借りたいです。店の人に、三つか四つ質問してください。
  setup: 私は自転車の店の人です。あなたは、自転車を借りたいです。いろいろ質問してください。
  lines:
    - function: fact
      text: いらっしゃいませ。自転車のレンタルですね。ご質問をどうぞ。
    - function: fact
      text: ほかに、聞きたいことはありますか。
    - function: fact
      text: 自転車で、どこへ行きますか。何時間ぐらい使いますか。
  answers:
    - when: いくら|値段|ねだん|料金|何円
      text: 一時間三百円です。朝から夕方までなら、千円です。
    - when: 何時|なんじ|いつまで|営業時間
      text: 店は、朝九時から夕方六時までです。
    - when: どんな自転車|種類|電動|サイズ|子ども|子供
      text: ふつうの自転車と、電動の自転車があります。小さいサイズもあります。
    - when: 返|かえし|かえす
      text: 自転車は、六時までに、この店に返してください。
    - when: ヘルメット|鍵|かぎ|カギ
      text: ヘルメットと鍵は、無料です。
    - when: 地図|おすすめ|お勧め|コース
      text: 川の近くの道がおすすめです。地図もありますよ。
    - when: パスポート|身分証|必要|要りますか
      text: 名前がわかるものを見せてください。
    - when: カード|支払|現金
      text: カードも現金も使えます。
    - when: 壊れ|故障|パンク
      text: 困ったときは、店に電話してください。
  unsure: すみません、それはちょっとわかりません。
  closing: では、どうぞ、お気をつけて。
- id: room_search
  level: intermediate
  card:
    en: You are looking for a room to rent. Ask the agent three or four questions about a room.
    ja: 部屋を探しています。不動産屋の人に、部屋について三つか四つ質問してください。
  setup: あなたは、住む部屋を探しています。私は店の人です。部屋について、いろいろ質問してください。
  lines:
    - function: fact
      text: いらっしゃいませ。いい部屋が一つありますよ。何でも聞いてください。
    - function: fact
      text: ほかに、知りたいことはありますか。
    - function: fact
      text: 部屋を見ることもできます。何曜日の何時ごろがいいですか。
  answers:
    - when: いくら|値段|ねだん|料金|何円|家賃
      text: 家賃は、一か月六万円です。
    - when: 広|ひろ|大きい|大きさ|いくつ|どんな部屋
      text: 部屋は一つで、あまり広くないですが、明るいです。
    - when: 駅|どこ|場所|バス
      text: 駅から歩いて十分ぐらいです。
    - when: 何階|なんかい|エレベーター
      text: 部屋は三階です。エレベーターもあります。
    - when: 新し|古い|何年|きれい
      text: 五年前にできた、きれいな建物です。
    - when: ペット|犬|猫
      text: すみません、ペットは飼えません。
    - when: スーパー|コンビニ|店|静か|うるさ
      text: 静かなところで、近くにスーパーがあります。
    - when: 家具|エアコン|ベッド|冷蔵庫|ネット
      text: エアコンとインターネットはあります。家具や冷蔵庫はありません。
    - when: 風呂|トイレ|台所|キッチン|シャワー
      text: 台所と、お風呂と、トイレがあります。
    - when: 友達|友だち|家族|二人|2人
      text: 二人まで住めます。
    - when: いつから|入居
      text: 来月から住めます。
  unsure: すみません、それはちょっとわかりません。
  closing: わかりました。今日は、ありがとうございました。
  readings:
    歩いて十分: あるいてじゅっぷん
- id: cooking_class
  level: intermediate
  card:
    en: You are interested in a cooking class. Ask at the front desk three or four questions about it.
    ja: 料理教室に行きたいです。受付の人に、三つか四つ質問してください。
  setup: 私は料理教室の受付の人です。あなたは、料理を習いたいです。いろいろ質問してください。
  lines:
    - function: fact
      text: こんにちは。料理教室の受付です。ご質問をどうぞ。
    - function: fact
      text: ほかに、何か質問はありますか。
    - function: fact
      text: いつから始めたいですか。どんな料理を習いたいですか。
  answers:
    - when: いくら|値段|ねだん|料金|何円|月謝|授業料
      text: 一回、二千五百円です。
    - when: 何曜|いつ|何回
      text: クラスは、毎週水曜日と土曜日です。
    - when: 何時|なんじ|どの[ぐく]らい
      text: 午後六時から八時まで、二時間です。
    - when: どんな料理|何を(作|つく|習)|メニュー
      text: 日本の家庭料理を作ります。
    - when: 何人|人数
      text: 一つのクラスは、八人です。
    - when: 持って|持ち物|必要|エプロン
      text: エプロンとタオルを持ってきてください。
    - when: 先生
      text: 先生は、やさしい人です。前はホテルで料理を作っていました。
    - when: (初めて|はじめて)でも|初心者|難し|むずかし
      text: 初めての人でも、大丈夫です。
    - when: どこ|場所
      text: 教室は、この建物の二階です。
    - when: 友達|友だち|家族|一緒に|いっしょに
      text: お友達やご家族も、一緒にどうぞ。
    - when: 見学|体験
      text: 見学は、無料でできます。
  unsure: すみません、それはちょっとわかりません。
  closing: わかりました。今日は、ありがとうございました。
- id: bus_tour
  level: intermediate
  card:
    en: You are at a tourist information desk and want to join a bus tour. Ask three or four questions
      about it.
    ja: 観光案内所にいます。バスツアーに行きたいです。三つか四つ質問してください。
  setup: 私は観光案内所の人です。あなたは、バスツアーに行きたいです。いろいろ質問してください。
  lines:
    - function: fact
      text: こんにちは。バスツアーですね。何でも聞いてください。
    - function: fact
      text: ほかに、聞きたいことはありますか。
    - function: fact
      text: では、行きたい日と、人数を教えてください。
      unless: '[0-9一二三四五六七八九十]人(で|です)'
      instead: では、お名前と、泊まっているホテルを教えてください。
  answers:
    - when: いくら|値段|ねだん|料金|何円
      text: 一人、五千円です。
    - when: 何時|なんじ|出発|どの[ぐく]らい
      text: 朝九時に出発して、午後四時に帰ります。
    - when: どこ[へに](行|い)|何を見|何が見|コース|どんな(ところ|ツアー)
      text: お城と、湖と、古い町へ行きます。
    - when: どこ(で|から)|集合|乗り場|バス停
      text: バスは、駅の前から出ます。
    - when: 昼ご(はん|飯)|昼食|食事|ランチ|食べ
      text: 昼ごはんも、ついています。
    - when: 何曜|いつ|毎日|明日
      text: ツアーは、毎日あります。
    - when: ガイド|英語
      text: ガイドは、日本語と英語で案内します。
    - when: 友達|友だち|家族|子ども|子供
      text: お友達やご家族も、一緒にどうぞ。
    - when: 雨|天気
      text: 雨の日も、ツアーはあります。
    - when: チケット|切符|カード|支払
      text: チケットは、ここで買えます。カードも使えます。
  unsure: すみません、それはちょっとわかりません。
  closing: わかりました。どうぞ、よい旅を。
- id: lost_bag
  level: advanced
  card:
    en: You left your bag on a train. It holds something that you need today. Explain to the station staff
      what happened, describe the bag, and work out how to get it back.
    ja: 電車にかばんを忘れました。中には、今日必要なものが入っています。駅員に事情とかばんの特徴を説明して、どうやって受け取るか相談してください。
  setup: あなたは、電車にかばんを忘れました。中に、今日必要なものが入っています。私は駅員です。事情を説明して、相談してください。
  lines:
    - function: narrate
      text: お忘れ物ですか。電車に乗ってから気がつくまでのことを、詳しく教えていただけますか。
    - function: describe
      text: 似たかばんがいくつか届いているようです。見た目の特徴と中身を、できるだけ詳しくお願いします。
    - function: opinion
      text: "それらしいものが終点の駅にあるのですが、こちらに届くのは明日以降になります。どのようにいたしましょうか。"
      reactions:
        - when: '取りに|行[きくっけ]|向か'
          text: "はい、ご自分で取りに行っていただくことはできます。"
        - when: '送|届け|次の電車|運'
          text: "次の電車で運べるかどうか、聞いてみます。"
        - when: '友|家族|代わり'
          text: "代わりの方でも、お受け取りはできます。"
        - when: '.'
          text: "なるほど、それならできるかもしれません。"
    - function: opinion
      text: "ただ、向こうの窓口はあと一時間で閉まりますし、ご本人のものだという確認も必要なんです。その点は、どうなさいますか。"
      reactions:
        - when: '免許|パスポート|カード|証|写真|名前'
          text: "はい、それで確認できると思います。"
        - when: '電話|連絡|待って'
          text: "では、先に電話を入れておきます。"
        - when: '.'
          text: "では、その方法で聞いてみます。"
  closing: 承知しました。担当の者に伝えて、すぐにご連絡します。
- id: noisy_neighbour
  level: advanced
  card:
    en: Your next-door neighbour has been noisy late at night. Visit them, explain the problem, and find
      a solution without spoiling your relationship.
    ja: 最近、隣の部屋の音が夜遅くまでうるさくて困っています。隣の人に事情を説明して、関係を悪くしないように解決してください。
  setup: 最近、夜遅くまで隣の部屋がうるさくて、困っています。私は隣の人です。うちに来て、話してください。
  lines:
    - function: describe
      text: あ、お隣の方ですね。こんばんは。どうかしましたか。
    - function: narrate
      text: そうでしたか。自分では気がつきませんでした。いちばんひどかったのはいつで、どんな様子だったんですか。
    - function: opinion
      text: "実は、来月演奏会があって、練習できるのが夜しかないんです。全部やめるのは難しいんですが、どうしたらいいでしょうか。"
      reactions:
        - when: 'ヘッド[ホフ]ン|イヤホン|小さ|防音|マット'
          text: "音を小さくする工夫なら、できそうです。"
        - when: 'スタジオ|カラオケ|公民館|場所|別の部屋'
          text: "ほかの場所ですか。何日かなら、探せそうです。"
        - when: '時まで|時間|早|週末|曜'
          text: "時間を決めるんですね。それなら、できそうです。"
        - when: '.'
          text: "なるほど。それは、やってみます。"
    - function: opinion
      text: "ただ、最後の一週間だけは、仲間がうちに集まって合わせることになっているんです。その間は、どうしましょうか。"
      reactions:
        - when: '泊ま|耳栓|我慢|実家|大丈夫'
          text: "そう言っていただけると、助かります。"
        - when: '.'
          text: "そうですね。仲間にも話してみます。"
  closing: 話しに来てくださって、ありがとうございました。
  readings:
    隣の方: となりのかた
- id: faulty_purchase
  level: advanced
  card:
    en: A rice cooker that you bought last week has stopped working, and you have lost the receipt. Explain
      what happened and persuade the shop to exchange it or give a refund.
    ja: 先週買った炊飯器が動かなくなりました。レシートはありません。店の人に事情を説明して、交換か返金を頼んでください。
  setup: 先週買った炊飯器が、動かなくなりました。レシートはありません。私は店員です。事情を説明して、交換か返金を頼んでください。
  lines:
    - function: describe
      text: いらっしゃいませ。本日は、どうなさいましたか。
    - function: narrate
      text: ご迷惑をおかけしております。お買い上げの日から、どのようにお使いになって、どうなったのか、順に教えていただけますか。
    - function: opinion
      text: "申し訳ございません。レシートがない場合は、修理でのお預かりになり、三週間ほどかかります。いかがいたしましょうか。"
      reactions:
        - when: 'カード|明細|履歴|アプリ|記録|保証書'
          text: "お支払いの記録があれば、レシートの代わりになります。"
        - when: '貸|代わり|借り'
          text: "代わりの品のお貸し出しですね。お調べします。"
        - when: '返金|お金'
          text: "ご返金をご希望ですね。"
        - when: '交換|新しい|取り替'
          text: "交換をご希望ですね。"
        - when: '.'
          text: "ご事情はよくわかりました。"
    - function: opinion
      text: "ただ、あいにく同じ型は在庫がなく、今日お渡しできるのは、五千円高い型だけなんです。どうするのがよろしいでしょうか。"
      reactions:
        - when: '差額|払|出し'
          text: "差額についてのご提案ですね。ありがとうございます。"
        - when: '返金|お金を返'
          text: "では、ご返金の方向で確認いたします。"
        - when: '取り寄せ|待|ほかの店|他の店'
          text: "では、ほかの店の在庫をお調べします。"
        - when: '.'
          text: "ごもっともです。"
  closing: 承知しました。店長と相談して、本日中にご連絡いたします。
- id: borrowed_camera
  level: advanced
  card:
    en: You broke a camera that you borrowed from an acquaintance. Tell them what happened, apologise,
      and offer a way to put things right.
    ja: 知り合いに借りたカメラを壊してしまいました。何があったか説明して謝り、どうするか提案してください。
  setup: あなたは、借りたカメラを壊してしまいました。私はカメラを貸した知り合いです。事情を説明して、どうするか相談してください。
  lines:
    - function: describe
      text: こんにちは。この前お貸ししたカメラのことで、お話があるそうですね。どうしたんですか。
    - function: narrate
      text: えっ、そうなんですか。いつ、どこで、どうしてそうなったのか、初めから聞かせてもらえますか。
    - function: opinion
      text: "困りましたね。今度の日曜日に、友人の結婚式で使う約束なんです。修理は間に合わないと思うんですが、どうしましょうか。"
      reactions:
        - when: 'レンタル'
          text: "レンタルですか。それなら、間に合いそうですね。"
        - when: '借り|貸|私のカメラ'
          text: "別のカメラを借りるんですね。それなら、助かります。"
        - when: '買|弁償|新しい'
          text: "新しいものですか。そこまでしてもらうのは、悪い気もしますが。"
        - when: '.'
          text: "なるほど、それも一つの方法ですね。"
    - function: opinion
      text: "ただ、慣れないカメラだと練習が必要で、私は土曜日の夜まで仕事なんです。どうすればいいでしょうか。"
      reactions:
        - when: '届け|持って|送'
          text: "届けてもらえるなら、ありがたいです。"
        - when: '.'
          text: "では、そうしてみましょうか。"
  closing: また連絡しますね。話してくれて、ありがとうございます。
- id: missing_booking
  level: advanced
  card:
    en: You arrive at a hotel late at night, but it has no record of your booking. Explain how you booked
      and negotiate a solution.
    ja: 夜遅くホテルに着きましたが、予約が入っていないと言われます。どのように予約したか説明して、解決方法を相談してください。
  setup: 夜遅くホテルに着きましたが、予約が入っていないようです。私はフロントの係です。事情を説明して、交渉してください。
  lines:
    - function: narrate
      text: 申し訳ございません。ご予約が見つからないのですが、いつ、どのようにご予約なさったか、詳しく教えていただけますか。
    - function: describe
      text: こちらの手違いかもしれません。お部屋を探しますので、ご希望の条件と、明日のご予定を詳しく伺えますか。
    - function: opinion
      text: お調べしたところ、今夜空いているのは、料金が二倍のお部屋だけでした。あとは、車で三十分の別のホテルになります。どのようにさせていただくのがよろしいでしょうか。
      reactions:
        - when: '同じ(料金|値段)|差額|元の|そのまま|割引|安く'
          text: "元の料金でお泊まりになりたい、ということですね。"
        - when: 'タクシー|送|交通費|別のホテル'
          text: "別のホテルへのご移動ですね。お車はこちらで手配できるかと存じます。"
        - when: '.'
          text: "おっしゃることは、ごもっともです。"
  closing: ご希望は承りました。すぐに責任者に確認いたします。ご迷惑をおかけして、申し訳ございません。
- id: lecture_request
  level: superior
  style: formal
  card:
    en: You are organising a public lecture. Visit an eminent professor whom you have never met, and ask
      them to speak without a fee. Use suitably formal language, and answer their doubts.
    ja: 市民向けの講演会を企画しています。初対面の著名な教授を訪ね、謝礼なしでの講演を依頼してください。場面にふさわしい敬語を使い、相手の懸念に答えて説得してください。
  setup: あなたは、市民向けの講演会の担当者です。私は、初めて会う大学教授です。改まった言葉遣いで、謝礼なしの講演を依頼してください。
  lines:
    - function: describe
      text: お待たせいたしました。本日は、どのようなご用件でお越しになったのでしょうか。趣旨を詳しくお聞かせ願えますか。
    - function: opinion
      text: お話は承りました。ただ、専門家の知識を無償で求める風潮には、かねがね疑問を感じております。その点は、どのようにお考えでしょうか。
    - function: hypothesis
      text: 仮に今回お引き受けしますと、これまでお断りしてきた方々に説明がつきません。もし私の立場でいらしたら、どのように筋を通されますか。
  closing: お考えはよくわかりました。検討のうえ、改めてお返事を差し上げます。本日はご足労いただき、ありがとうございました。
- id: friend_quitting
  level: superior
  style: casual
  card:
    en: A close friend suddenly wants to quit their job and open a cafe, with no plan. Talk casually,
      as close friends do, and persuade them to think it over.
    ja: 親友が、何の計画もないまま会社を辞めてカフェを開くと言い出しました。親しい友だち同士のくだけた話し方で、考え直すように説得してください。
  setup: 私は、あなたの親友です。計画もないのに、会社を辞めようとしています。友だち同士のくだけた話し方で、考え直すように説得してください。
  lines:
    - function: opinion
      text: ねえ、聞いてよ。もう会社辞めて、カフェやろうと思うんだ。まだ何も決めてないけど、なんとかなるよね。正直なとこ、聞かせてよ。
    - function: opinion
      text: うーん、でもさ、安定のためにやりたいことを我慢するなんて、おかしいじゃん。みんな失敗を怖がりすぎなんだよ。違うって言うなら、理由を教えてよ。
    - function: hypothesis
      text: じゃあさ、もし逆の立場で、今やらなきゃ一生後悔するって思ったら、どうするの。十年後のことまで考えて、本音で言ってよ。
  closing: そっか。もうちょっと自分でも考えてみるよ。聞いてくれて、ありがとね。
- id: community_proposal
  level: superior
  style: formal
  card:
    en: You represent the users of a community centre that is due to close. Meet the director and argue
      for keeping it open. Use suitably formal language.
    ja: 閉鎖が予定されている地域の交流センターの利用者代表として、運営団体の理事長に存続を申し入れてください。場面にふさわしい敬語を使ってください。
  setup: あなたは、閉鎖が予定されている交流センターの利用者代表です。私は、運営団体の理事長です。改まった言葉遣いで、存続を申し入れてください。
  lines:
    - function: opinion
      text: 本日はお越しいただき、ありがとうございます。交流センターの件で、ご意見がおありと伺いました。お聞かせいただけますか。
    - function: opinion
      text: お気持ちは理解いたします。しかし、利用者は年々減っております。一部の方のために限られた財源を充てることが、果たして公平と言えるのでしょうか。
    - function: hypothesis
      text: では、仮に一年間の猶予を設け、運営を皆様にお任せしたとしましょう。どのような手を打たれ、成果が出なかった場合は、どうなさいますか。
  closing: 貴重なご意見をありがとうございました。次の理事会で、検討させていただきます。
  readings:
    一部の方: いちぶのかた
