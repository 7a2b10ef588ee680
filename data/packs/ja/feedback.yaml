# What a candidate's report may quote, and what it suggests. Model-written.

# An answer that matches is never quoted. It adds to `off_limits` and `unsuitable` in language.yaml.
private: >-
  (?x)他界|なくな[っり]|墓|天国|入院|退院|通院|手術|医者|診断|治療|介護|薬|癌|(?<![ぁ-ん])がん(?!ば)|[がはでも]がん(?!ば)|ガン(?![ァ-ー])|病|症|うつ|鬱|アレルギー|怪我|けが[をがでし]|痛|骨折|車椅子|流産|事故
  |悲し|かなし|寂し|さびし|さみし|泣|涙|辛かっ|つら[いかく]|不安|恥ずかし|いじめ|虐待|ハラスメント|パワハラ|けんか|喧嘩|秘密|内緒
  |彼氏|彼女|恋人|元カレ|元カノ|浮気|不倫|別れ|別居|養子|同性|ゲイ
  |教会|モスク|キリスト|イスラム|お祈り|投票|デモ[にを]
  |警察|逮捕|刑務所|裁判|盗|違法|ビザ|在留|難民|戦争|地震|津波|洪水
  |クビ|首にな|解雇|失業|無職|倒産|ローン|年収|お金がな|不合格|落ち(た|まし|て)|酔|依存
  |名前は|といいます|と言います|メールアドレス|丁目|番地|\d{3}\d{2,}

# A sentence that matches is about someone else, and is not quoted. Doing something with them is not about them.
others: >-
  (?x)(父|母|親|兄|姉|弟|妹|夫|妻|主人|家内|息子|娘|子供|子ども|こども|孫|いとこ|おじ|おば|家族|友達|友だち|ともだち|友人|同僚|上司|部長|課長|店長|社長
  |先生|先輩|後輩|ルームメイト|クラスメイト|大家|彼|(?<!たく)さん|ちゃん|君)(たち)?[はがのにをも]

# The grammar item to practise for each kind of task.
tasks:
  describe: te-form
  narrate: past-tense
  compare: comparison
  opinion: to-omou
  hypothesis: tara

# The grammar items to try next at each major level, the most useful first.
next:
  novice: [past-tense, tai, te-form, kara-node]
  intermediate: [past-tense, te-form, kara-node, to-omou, comparison, tara, tari, ta-koto-ga-aru, potential]
  advanced: [te-ageru-kureru, passive, ba, keigo, causative]
  superior: []
