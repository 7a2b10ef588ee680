book: jmdict
meanings_in: en
# Slurs and crude words that JMdict does not mark as such.
unsuitable_words: 土人 でぶ デブ ちび チビ ばばあ ババア じじい ジジイ おかま オカマ ホモ レズ めくら つんぼ びっこ かたわ 毛唐 支那 金玉 きんたま 処女 童貞 愛人 水商売 変態
# Model-written. JMdict has these too, among homophones and rare senses.
grammar_words:
  は: "marks the topic: \"as for\" (said wa) ;; marks a contrast"
  が: "marks the subject, or what is liked, wanted or understood ;; but"
  を: "marks the object of a verb (said o) ;; marks the place that you pass through or leave"
  に: "to; in; at (a goal, a time, or where something is) ;; for; in order to ;; by; from (a person)"
  で: "at; in (where something is done) ;; by; with (a means) ;; and (the て-form of だ)"
  へ: "to; towards (said e)"
  と: "and; with ;; marks what is said or thought ;; if; when"
  も: "also; too ;; even; as much as"
  の: "of; 's (joins two nouns) ;; the one that; the act of ;; ends a casual question or explanation"
  か: "makes a question ;; or"
  や: "and (among other things)"
  から: "from ;; because"
  ので: "because; so"
  のに: "although; even though ;; in order to"
  ね: "isn't it?; right? (looks for agreement)"
  よ: "you know (tells the listener something new)"
  な: "joins a な-adjective to a noun ;; shows a feeling, at the end of a sentence"
  て: "and; and then (joins a verb or adjective to what follows)"
  ん: "shows that you are explaining or asking for a reason, in んです"
  です: "is; am; are (polite)"
  でし: "was; were (polite), in でした"
  でしょう: "probably ;; isn't it?"
  だ: "is; am; are (plain)"
  だっ: "was; were (plain), in だった"
  た: "shows the past"
  ます: "makes a verb polite"
# Words with many senses, or that sound alike. One is shown if a cue of it is in the line, or if a sense has no cues.
senses:
  犬/いぬ: dog
  尻/しり: bottom (of the body)
  おばさん/おばさん: aunt ;; a middle-aged woman
  おじさん/おじさん: uncle ;; a middle-aged man
  雨/あめ: rain
  飴/あめ: candy; a sweet @ なめる 食べる たべる 甘い あまい
  風/かぜ: wind @ 吹く ふく 強い つよい 冷たい
  風邪/かぜ: a cold (the illness) @ ひく 引く 薬 くすり 熱 治る
  橋/はし: bridge @ 渡る わたる 川 かわ
  箸/はし: chopsticks @ 食べる たべる 使う つかう
  花/はな: flower
  鼻/はな: nose @ 高い 長い ながい 水 痛い いたい
  紙/かみ: paper @ 書く かく 枚 折る
  髪/かみ: hair @ 長い ながい 短い みじかい 切る きる 洗う あらう
  引く/ひく: to catch (a cold) @ 風邪 かぜ ;; to look up (a word) @ 辞書 じしょ ;; to draw (a line) @ 線
  弾く/ひく: to play (the piano, the guitar) @ ピアノ ギター バイオリン 楽器 曲
  掛ける/かける: to make (a phone call) @ 電話 でんわ ;; to put on (glasses) @ 眼鏡 めがね メガネ ;; to lock @ 鍵 かぎ ;; to spend (time, money) @ 時間 金 かね ;; to cause (trouble, worry) @ 迷惑 心配 ;; to play (music) @ 音楽 曲 ;; to pour or sprinkle on @ 醤油 しょうゆ ソース 塩 水 ;; to sit down @ 椅子 いす 腰 ;; to speak to @ 声
  掛かる/かかる: to take (time); to cost (money) ;; to catch (an illness) @ 病気 インフルエンザ ;; to be locked @ 鍵 かぎ ;; to come (of a phone call) @ 電話 ;; to hang @ 壁 絵
  撮る/とる: to take (a photo, a video) @ 写真 しゃしん 動画 ビデオ 映画
  取る/とる: to take (time off) @ 休み やすみ 休暇 休憩 ;; to get (a licence, a mark) @ 免許 資格 点 単位 ;; to grow old @ 年 歳 とし ;; to pass; to hand over @ 塩 醤油 しょうゆ
  着る/きる: to wear; to put on @ 服 ふく シャツ 着物 きもの コート セーター
  切る/きる: to cut @ 髪 かみ 野菜 やさい 肉 紙 ;; to hang up; to switch off @ 電話 電源
  履く/はく: to wear; to put on (shoes, trousers) @ 靴 くつ ズボン スカート 靴下
  書く/かく: to write
  描く/かく: to draw; to paint @ 絵 え 漫画 イラスト
  聞く/きく: to listen; to hear ;; to ask @ 先生 道 質問 名前 人
  買う/かう: to buy
  飼う/かう: to keep (a pet) @ 犬 いぬ 猫 ねこ ペット 動物
  帰る/かえる: to go home; to go back @ 家 うち いえ 国 <へ <に
  降る/ふる: to fall (of rain or snow) @ 雨 あめ 雪 ゆき
  差す/さす: to hold up (an umbrella) @ 傘 かさ
  吸う/すう: to smoke @ たばこ タバコ 煙草
  飲む/のむ: to drink ;; to take (medicine) @ 薬 くすり
  出る/でる: to go out; to leave; to come out ;; to attend; to take part in @ 授業 会議 試合 ;; to answer (the phone) @ 電話 ;; to graduate from @ 大学 高校
  出す/だす: to take out; to put out ;; to hand in @ 宿題 レポート 書類 ;; to send @ 手紙 メール はがき
  入る/はいる: to go in; to enter ;; to take (a bath) @ 風呂 ふろ 温泉 ;; to join (a club, a company, a school) @ 会社 大学 クラブ 部 サークル
  付ける/つける: to turn on @ 電気 でんき テレビ エアコン ;; to be careful, in 気をつける @ 気 き ;; to keep (a diary) @ 日記 ;; to give (a name) @ 名前
  着く/つく: to arrive @ 駅 えき 家 学校 空港 会社 時
  空く/すく: to get hungry @ お腹 おなか 腹 ;; to be not crowded @ 電車 道 店
  暑い/あつい: hot (of the weather)
  熱い/あつい: hot (to the touch) @ 茶 ちゃ コーヒー スープ 湯 風呂
  厚い/あつい: thick @ 本 ほん 辞書 壁
  早い/はやい: early
  速い/はやい: fast @ 走る はしる 電車 車 足 新幹線 話す
  高い/たかい: high; tall @ 山 やま 背 せ ビル 建物 熱 ;; expensive @ 値段 円 買う 店 家賃 物価 料理 服
  易しい/やさしい: easy @ 問題 もんだい テスト 日本語 漢字 本
  優しい/やさしい: kind; gentle
  甘い/あまい: sweet ;; not strict @ 親 先生 子供 自分 考え
  後/あと: after; later ;; more; remaining @ 少し すこし 分 ;; behind @ つける
  前/まえ: before; ago @ 年 日 時間 週間 月 分 <動詞 ;; in front @ 駅 えき 家 店 学校 <の
  時/とき: when; the time when ;; time
  方/かた: person (polite) @ <この <その <あの ;; way of doing @ <動詞
