# Model-written.
greeting: こんにちは。
subjects: [お姉, 海へ, 晩ご飯]
bands:
  N5:
    wording: very short です・ます sentences and very easy words
    chars: [8, 30]
    examples:
    - [姉と海へ行きました。, いいですね。海が好きですか。]
    - [晩ご飯は何がいいですか。, 魚がいいです。]
  N4:
    wording: short です・ます sentences and everyday words
    chars: [16, 45]
    examples:
    - [姉と海へ行きました。, 楽しそうですね。海で泳ぐことができましたか。]
    - [晩ご飯は何がいいですか。, 昼に肉を食べたので、夜は魚にしようと思います。]
  N3:
    wording: clear, natural, polite sentences
    chars: [24, 65]
    examples:
    - [姉と海へ行きました。, 天気がいい日に外で過ごすと、気分が変わって元気になりますよね。]
    - [晩ご飯は何がいいですか。, 最近は健康のために、なるべく野菜を食べるようにしています。]
  N2:
    wording: long, polite sentences with varied vocabulary
    chars: [32, 85]
    examples:
    - [姉と海へ行きました。, 海はストレスの解消に効果的な一方で、夏の混雑には悩まされがちですよね。]
    - [晩ご飯は何がいいですか。, 栄養のバランスを考慮すると、和食に越したことはないのではないでしょうか。]
  N1:
    wording: long, formal sentences with advanced and abstract words
    chars: [42, 110]
    examples:
    - [姉と海へ行きました。, 都会の喧騒を離れて潮騒に耳を傾けるひとときは、多忙を極める現代人にとって贅沢の極みと言えるでしょう。]
    - [晩ご飯は何がいいですか。, 趣向を凝らした料理もさることながら、旬の素材ならではの繊細な風味を堪能できる献立に心を惹かれます。]
