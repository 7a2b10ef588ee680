id: transport
name: 乗り物や交通
examples:
  - 毎日、電車に乗ります。
  - バスがよく遅れます。
  - 車を運転するのが好きです。
  - 駅まで自転車で行きます。
  - 朝の地下鉄はとても込んでいます。
  - 去年、運転免許を取りました。
  - 道が渋滞していて、時間がかかりました。
  - 乗り換えが多くて不便です。
  - 私の国ではバイクに乗る人が多いです。
  - 終電がなくなって、タクシーで帰りました。
facts:
  drives:
    affirmed:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(車を|車の)?運転[をが]?(します|しています|できます)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*車を運転するのが大?好きです'
    denied:
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(車[をはの])?運転[をはが]?(あまり|全然)?(しません|できません)'
      - '(^|私[はも]|わたし[はも]|僕[はも]|です|ます)(はい|いいえ)?(毎日|毎週|毎晩|毎朝|週末[はに]?|今は?|よく|いつも|時々|ときどき|たまに|あまり|全然|ほとんど|自分で|友達と)*(運転)?免許[をはが](まだ)?(持っていません|ありません)'
readings:
  何色: なにいろ
  みんな何で: みんななにで
questions:
  - function: choice
    level: novice
    text: "車の運転ができますか。"
    asks: drives
  - function: choice
    level: novice
    text: "自転車に乗りますか。"
    unless: '自転車'
  - function: choice
    level: novice
    text: "電車とバスと、どちらが好きですか。"
  - function: fact
    level: novice
    text: "出かけるとき、よく何に乗りますか。"
    asks: liking
  - function: fact
    level: novice
    text: "家から駅やバス停まで、何分ぐらいですか。"
    unless: '(駅|バス停)(まで|から).{0,8}分'
  - function: fact
    level: intermediate
    text: "乗り物の中で、いつも何をしますか。"
    unless: '(電車|バス|地下鉄)の中で'
  - function: fact
    level: intermediate
    text: "どんな乗り物に乗ってみたいですか。どうしてですか。"
    unless: 'に乗ってみたい'
  - function: fact
    level: intermediate
    text: "車で、よくどこへ行きますか。だれと行きますか。"
    assumes: [drives]
    unless: '車で.{1,10}[にへ]行'
  - function: describe
    level: intermediate
    text: "お国のバスについて、教えてください。"
    simpler: "お国のバスは、何色ですか。"
  - function: describe
    level: intermediate
    text: "家の近くの道について、教えてください。"
    simpler: "家の前の道は、車が多いですか、少ないですか。"
  - function: describe
    level: advanced
    text: "お国で電車やバスに初めて乗る人に、切符の買い方から降り方まで、順番に説明してください。"
    simpler: "電車やバスのお金は、どうやって払いますか。"
  - function: describe
    level: advanced
    text: "お住まいの町の、朝の道路や駅は、どんな様子ですか。詳しく説明してください。"
    simpler: "道や駅は、いつ込みますか。どうしてですか。"
  - function: narrate
    level: advanced
    text: "乗り物が遅れたり、乗り間違えたりして困ったときのことを話してください。何が起きて、どうしましたか。"
    simpler: "バスや電車が来ないとき、どうしますか。"
  - function: narrate
    level: advanced
    text: "初めて一人で乗り物に乗って出かけたときのことを、順を追って話してください。"
    simpler: "子どものとき、どんな乗り物が好きでしたか。"
  - function: narrate
    level: advanced
    text: "運転を習い始めてから、一人で運転できるようになるまでのことを、順を追って話してください。"
    simpler: "運転は、いつ、どこで習いましたか。"
    assumes: [drives]
  - function: compare
    level: advanced
    text: "自分の車で移動するのと、電車やバスを使うのとでは、どう違いますか。いい点と悪い点を比べてください。"
    simpler: "車があると、どんなときに便利ですか。"
  - function: compare
    level: advanced
    text: "お国の都会と地方とでは、交通の様子がどう違いますか。比べて説明してください。"
    simpler: "お国のいなかでは、みんな何で、どこへ出かけますか。"
  - function: compare
    level: advanced
    text: "十年前と今とで、お国の人の移動のしかたはどう変わりましたか。比べて話してください。"
    simpler: "お国には、どんな新しい乗り物がありますか。"
  - function: opinion
    level: superior
    text: "利用者の少ない地域では、公共交通の維持が難しくなっています。採算の取れない路線を社会全体で支えるべきでしょうか。効率と公平性の観点から論じてください。"
    simpler: "電車やバスが少ないところでは、人々はどのように生活していますか。詳しく説明してください。"
  - function: opinion
    level: superior
    text: "渋滞対策として、都心に入る車に料金を課す都市があります。公共の利益のために移動の自由を制限することは、どこまで許されるとお考えですか。"
    simpler: "お住まいの町で、道が込む場所を一つ選んで、様子と原因を詳しく説明してください。"
  - function: opinion
    level: superior
    text: "交通の高速化は、地方の活性化につながるとも、大都市への集中を招くとも言われます。どちらの見方がより妥当でしょうか。根拠とともにお聞かせください。"
    simpler: "お国で、遠くの大きな町へ行く方法を、詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "自動運転の実用化が進んでいます。仮に人間による運転が全面的に禁止されたら、雇用や責任の所在はどう変わっていくでしょうか。"
    simpler: "バスやタクシーの運転手は、どんな仕事をしていますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "公共交通の運賃を無料にする試みが、一部の都市で始まっています。もし国全体で実施したら、どのような効果と副作用が生じると思われますか。"
    simpler: "お国の電車やバスには、どんな料金や割引がありますか。詳しく説明してください。"
  - function: hypothesis
    level: superior
    text: "現代の都市は、自動車を中心に設計されてきました。仮に歩行者を最優先にして一から都市を造り直すとしたら、経済や地域社会はどう変わるでしょうか。"
    simpler: "歩いていて気持ちがいい道を一つ選んで、様子を詳しく説明してください。"
