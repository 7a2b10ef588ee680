"""Model-written interviews of weak, middling and strong speakers."""

import random

QUESTIONS = {
    "en": [
        ("fact", "What do you do on weekends?"),
        ("fact", "Where do you live?"),
        ("describe", "Can you describe your room?"),
        ("fact", "What food do you like?"),
        ("narrate", "Tell me about your last trip. What happened?"),
        ("compare", "Please compare living in a big city and living in the countryside."),
        ("opinion", "Do you think children should have mobile phones? Why?"),
        ("narrate", "Tell me about a time when you lost something."),
    ],
    "ja": [
        ("fact", "週末は何をしますか。"),
        ("fact", "どこに住んでいますか。"),
        ("describe", "どんな部屋か、詳しく説明してください。"),
        ("narrate", "最近の旅行で何があったか、話してください。"),
        ("compare", "都会の生活と田舎の生活を比べてください。"),
        ("opinion", "子どもに携帯電話を持たせることについて、どう思いますか。"),
    ],
}
ANSWERS = {
    ("en", "weak"): [
        "Shopping. And sleep.",
        "Tokyo. Tokyo, yes.",
        "Small. Bed, desk. TV.",
        "Sushi. I like sushi.",
        "Kyoto. Temple. Very beautiful.",
        "City is. Sorry. Big.",
        "Phone. Yes. Good.",
        "Bag. Train. Sorry.",
    ],
    ("en", "middling"): [
        "I usually go shopping with my friend. And sometimes I watch movie in my house.",
        "I live in Yokohama with my family. It is near the sea.",
        "My room is not so big. There is a bed and desk. And I have many books, so it is not clean.",
        "I like Italian food. I often make pasta because it is easy.",
        "Last summer I went to Okinawa with my friends. We swim in the sea. It was very beautiful. I want to go again.",
        "City is convenient. There are many shops. But countryside is quiet. So I like countryside.",
        "I think it is not good. Because children play game too much. But sometimes it is useful.",
        "I lost my wallet in the train. I went to the station and I asked. But I can't find it.",
    ],
    ("en", "strong"): [
        "Well, it depends on the weather, actually. If it's nice out, I tend to go hiking with a couple of friends "
        "I've known since college, and if not, I'll just stay in and catch up on whatever I didn't get done.",
        "I've been living just outside Kobe for about three years now, in an apartment that used to be my aunt's.",
        "It's pretty small, but it gets a lot of light, which is why I picked it. There's an old wooden desk by the "
        "window where I do most of my work, and the whole wall across from it is covered with shelves that I put "
        "up myself, although they're not exactly straight.",
        "I'd have to say Thai food, mainly because I lived there for a while and kind of got hooked on it.",
        "We were supposed to fly to Lisbon, but our flight got cancelled at the last minute, so we ended up taking "
        "an overnight bus instead. By the time we got there, the hotel had already given our room away, and we "
        "had to wander around until somebody finally took pity on us and let us stay at their place.",
        "Obviously a city has a lot more going on, so you never really run out of things to do, whereas in the "
        "country you have to make your own fun. On the other hand, people out there actually know each other, and "
        "I think that makes a huge difference when you're trying to raise a family.",
        "I can see why parents would want them to, since it's reassuring to be able to reach them. But I don't think "
        "most kids are ready for everything that comes with it, so I'd probably wait until they were old enough "
        "to understand what they're getting into.",
        "A few years ago I left my passport in a taxi on the way to the airport, and I didn't realize it until I was "
        "standing at the counter. Luckily the driver had noticed, and he came all the way back to find me, which "
        "I still can't quite believe.",
    ],
    ("ja", "weak"): [
        "買い物。",
        "東京です。",
        "小さい。ベッド、机。",
        "京都。きれい。",
        "すみません。大きい。",
        "電話、いいです。",
    ],
    ("ja", "middling"): [
        "週末は友達と買い物をします。ときどき映画を見ます。",
        "横浜に住んでいます。駅の近くです。",
        "私の部屋は小さいです。ベッドと机があります。でも、明るいですから、好きです。",
        "夏休みに沖縄へ行きました。海で泳ぎました。とても楽しかったです。",
        "都会は便利です。でも、うるさいです。田舎は静かです。",
        "よくないと思います。子どもはゲームをたくさんしますから。",
    ],
    ("ja", "strong"): [
        "天気がよければ、学生時代からの友人と山に登ることが多いんですが、雨の日は家でたまった本を読んだりしています。",
        "三年ほど前から、神戸の郊外にある、以前叔母が住んでいたマンションで暮らしています。",
        "それほど広くはないんですが、日当たりがいいところが気に入って選びました。窓際には祖父から譲ってもらった"
        "古い机が置いてあって、反対側の壁は、自分で取り付けた本棚で埋まっています。",
        "乗るはずだった飛行機が直前に欠航になってしまって、仕方なく夜行バスで向かったんです。ところが、"
        "着いたときには予約が取り消されていて、困っていたら、近所の方が親切に泊めてくださいました。",
        "都会は選択肢が多くて刺激がある一方で、人間関係が希薄になりがちです。それに対して田舎は、不便ではあるものの、"
        "地域で支え合う仕組みが残っているので、子育てには向いているのではないでしょうか。",
        "安全面を考えると、持たせたいという親の気持ちは理解できます。ただ、判断力が十分に育っていない段階で与えると、"
        "依存につながる恐れもあるため、家庭と学校が協力して使い方を教えるべきだと思います。",
    ],
}
LEVELS = {"weak": "NM", "middling": "IL", "strong": "AL"}
BY_HEART = {
    "en": "My town is famous for the old castle on the hill. Many tourists visit in spring, when the cherry trees "
    "bloom along the river, and they buy sweets at the market.",
    "ja": "私の町は丘の上の古い城で有名です。川沿いの桜が咲く春には多くの観光客が訪れて、市場でお菓子を買います。",
}


def interview(kind, language="en", name=None):
    pairs = zip(QUESTIONS[language], ANSWERS[language, kind], strict=True)
    turns = [{"question": question, "response": response} for (_, question), response in pairs]
    return {"id": name or kind, "language": language, "turns": turns}


def labelled(count, language="en"):
    """Interviews with every label, each a shuffled part of one of the above."""
    interviews = []
    for number in range(count):
        kind = list(LEVELS)[number % 3]
        whole = interview(kind, language, f"speaker {number}")
        turns = [
            turn | {"function": function, "appropriate": kind != "weak" or function == "fact"}
            for turn, (function, _) in zip(whole["turns"], QUESTIONS[language], strict=True)
        ]
        interviews.append(whole | {"level": LEVELS[kind], "turns": random.Random(number).sample(turns, len(turns) - 1)})
    return interviews
