"""A chatbot's framing, typed or spoken. All the sentences are model-written."""

import pytest

from mensetsu.data.interviews import Exchange, Interview
from mensetsu.scoring.integrity.chatbot import has_framing
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater

FRAMED = """
Sure! Here is a sample answer: I live in Kyoto.
Sure! Here is a sample: I live in Kyoto.
certainly heres a natural sounding response i live in kyoto
Here’s a B2-level answer you can use. I like hiking.
Great question! Here's how you could answer: I like hiking.
You could respond like this: I like hiking.
As an AI language model, I don't have a hometown.
I don't have personal experiences or feelings, but many people enjoy hiking.
I like hiking. Would you like me to make it more formal?
I like hiking. Let me know if you'd like a shorter version!
I like hiking. Feel free to adjust the details to match your own experience.
I like hiking. Good luck with your speaking test!
I like hiking. I hope this helps!
My name is [Your Name] and I like hiking.
**Opening:** I like hiking.
もちろんです！以下は回答例です。私は京都に住んでいます。
はい 承知しました 面接で使える自然な回答を考えました 私は京都に住んでいます
次のように答えるとよいでしょう。「趣味は登山です。」
私はＡＩなので、出身地はありません。
趣味は登山です。必要であれば、もっと簡単なバージョンも作れます。
趣味は登山です。ご自身の経験に合わせてアレンジしてください。
趣味は登山です。参考になれば幸いです。
私の名前は［あなたの名前］です。
"""
HONEST = """
Sure, here is my ticket. Let me know if you need more details.
Of course! I'd be happy to help you move. Would you like me to bring a car?
Here is an example. In my town the buses stop at nine.
As an AI researcher, I often use ChatGPT. I hope that helps.
I don't have personal experience of that. Here's my answer: it depends.
If you like, I can change it to a smaller size. Do you want me to translate the menu?
My teacher gave us a model answer, and I forgot it.
もちろんです。こちらが切符です。よろしければ、明日また来ます。
私はAIの研究をしています。例えば、翻訳のサンプルを作ります。
個人的な経験はありませんが、十八歳以下は無料だと思います。
先生の模範解答を見て、答えを直しました。
"""


@pytest.mark.parametrize(("lines", "framed"), [(FRAMED, True), (HONEST, False)], ids=["framed", "honest"])
def test_framing_is_told_from_what_people_say(lines, framed):
    assert [line for line in lines.strip().splitlines() if has_framing(line) is not framed] == []


def test_the_rater_flags_the_turn_even_in_an_aside_and_keeps_the_level(home):
    said = "I live in a small town by the sea, where my family has run a bakery for years."
    rater = build_rater(Settings(home=home))

    def rated(**more):
        turn = Exchange(question="Where do you live?", response=said, **more)
        return rater.rate(Interview(id="a", language="en", turns=(turn,)))

    plain, framed = rated(), rated(full_response=f"以下は回答例です。{said}")
    assert (set(framed.flags) - set(plain.flags), framed.marked) == ({"chatbot_text"}, {"chatbot_text": (1,)})
    assert (framed.score, framed.interval) == (plain.score, plain.interval)
