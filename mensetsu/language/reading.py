"""What a speaker said in one answer or line: the result of `Language.read`, for interviews and for practice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal[
    "job", "study", "hobby", "like", "dislike", "have", "live", "name", "habit", "did", "plan", "wish", "can",
    "opinion", "proposal", "state",
]  # fmt: skip
"""What a statement tells, with the `noun` and the `verb` that it gives.

| kind | said | noun | verb |
|---|---|---|---|
| job | I'm a beekeeper. 養蜂家です。 | beekeeper, 養蜂家 | |
| job | I work at a bank. 銀行で働いています。 | | work at a bank, 銀行で働く |
| study | My major is marine biology. 経済を勉強しています。 | marine biology, 経済 | |
| hobby | I do freediving. 趣味は盆栽です。 | freediving, 盆栽 | |
| hobby | I collect stamps. 切手を集めています。 | stamps, 切手 | collect stamps, 切手を集める |
| like, dislike | I love jazz. 納豆は苦手です。 | jazz, 納豆 | |
| have | I have two cats. 妹がいます。 | two cats, 妹さん | |
| live | I live in Osaka. 大阪に住んでいます。 | Osaka, 大阪 | live in Osaka, 大阪に住む |
| name | I'm Ken. 田中と申します。 | Ken, 田中 | |
| habit | I walk my dog. 毎朝パンを焼きます。 | your dog, パン | walk your dog, パンを焼く |
| did | I went to Kyoto. 京都に行きました。 | Kyoto, 京都 | go to Kyoto, 京都に行く |
| plan, wish | I'll visit Peru. 店を開きたいです。 | Peru, 店 | visit Peru, 店を開く |
| can | I can ride a horse. ピアノが弾けます。 | a horse, ピアノ | ride a horse, ピアノを弾く |
| opinion | Cities should ban cars. 制服は必要だと思います。 | cities, 制服 | ban cars |
| proposal | How about Friday? 交換してもらえませんか。 | Friday | 交換する |
| state | The exam was hard. 部屋はせまいです。 | the exam, 部屋 | |

Where someone comes from is a `live` whose action is "from" or 出身.
"I don't like jazz" is a `dislike`, and is not `denied`.
"""
Feeling = Literal["", "loss", "illness", "trouble", "glad"]
"""How news calls to be met. `loss` is a death, `illness` includes injury, and `trouble` is any lesser bad news.

Negation is taken into account: "My boss never gets angry" and 難しくないです have no feeling.
"""
Asks = Literal["whether", "what", "who", "where", "when", "why", "how", "which"]
SURE = 0.7
"""The confidence from which a statement may be built on."""
UNASSERTED = 0.4
"""The confidence of a clause that is only supposed or reported, or is taken back, and so has no feeling."""


@dataclass(frozen=True)
class Statement:
    """One thing that the speaker said, which is usually one clause.

    Every phrase is ready to be said back to the speaker: "my" is "your", 父 is お父さん, and errors are mended. A
    phrase that could not be made safe, because it is ill-formed, too long, unknown or unsuitable, is empty.
    """

    kind: Kind
    text: str
    """The clause as it was said. It may have errors, so it is never to be quoted."""
    noun: str = ""
    """The noun phrase that it is about, fit to follow "Tell me about" or to precede について.

    A `job` has only the bare title here, which `with_article` can precede with "a" or "an".
    """
    verb: str = ""
    """The verb phrase in its base or dictionary form, never negated: "collect stamps", 切手を集める."""
    gerund: str = ""
    """`verb` as a noun: "collecting stamps", 切手を集めること."""
    past: str = ""
    """`verb` in the plain past: "collected stamps", 切手を集めた."""
    head: str = ""
    """The dictionary form of the noun's main word, in lower case, even if the noun is not safe: "stamp", 切手."""
    action: str = ""
    """The dictionary form of the main verb or adjective, even if the verb phrase is not safe: "collect", 集める."""
    place: str = ""
    """Where it happens, without a preposition or particle: "a bank", 銀行."""
    words: frozenset[str] = frozenset()
    """The content words of the clause, in lower case, both as said and in their dictionary forms."""
    own: bool = True
    """Whether it is about the speaker, alone or with others, and not about someone or something else."""
    who: str = ""
    """The other person or animal that it is about, if one is named: "your father", お父さん."""
    denied: bool = False
    """Whether the speaker says that it is not so: "I don't surf", "It's not my desk", 野球は詳しくない."""
    ended: bool = False
    """Whether it tells of giving something up: "I quit tennis", ゴルフはやめました."""
    in_past: bool = False
    """Whether it is told of the past, such as a job that the speaker once had."""
    reason: bool = False
    """Whether it is given as a reason, with "because", から or ので."""
    conceded: bool = False
    """Whether it stands before "but", so that the next statement is the main one."""
    feeling: Feeling = ""
    confidence: float = 1.0
    """From 0 to 1, how plainly the clause says this. It is set by rule, and is not a probability."""
    forms: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Safe wordings that only one language has.

    English has `done`, the past participle of `verb`. Japanese has `verb` as `stem`, `te` and `ba`; `said`, the whole
    statement as it stands before んですね; and `yes`, its predicate alone, polite and affirmed.
    """

    @property
    def refuses(self) -> bool:
        """Whether its subject is denied, disliked or given up. "I don't hate it" refuses nothing."""
        return self.ended or self.denied != (self.kind == "dislike")

    @property
    def subject_matter(self) -> str:
        """The best phrase to name it by: the activity if it has one, or else the noun. It may be empty."""
        return self.gerund or self.noun


@dataclass(frozen=True)
class Question:
    """Something that the speaker asked."""

    kind: Literal["back", "meaning", "personal", "other"]
    """`back` is "And you?", `meaning` asks about a word, and `personal` is about the listener: "You have pet?"."""
    text: str
    word: str = ""
    """The word whose meaning is asked, as it was said. It is empty in "What does that mean?"."""
    asks: Asks = "whether"
    about: Statement | None = None
    """The question read as a statement about the listener: "Do you like jazz?" is a `like` with the noun "jazz"."""


@dataclass(frozen=True)
class Reading:
    """The statements and questions of one answer, in the order in which they were said."""

    statements: tuple[Statement, ...] = ()
    questions: tuple[Question, ...] = ()
    corrects: bool = False
    """Whether the speaker sets something right, by denying it with "no", "actually", いえ or the like."""
    disowned: frozenset[str] = frozenset()
    """The words for what a turn of phrase rules out: "Cooking isn't my thing", "neither golf nor tennis"."""

    def told(self, *kinds: Kind) -> list[Statement]:
        """Return what the speaker surely affirmed of themselves, of these kinds or else of any, the surest first."""
        found = [each for each in self.statements if each.own and not each.denied and each.confidence >= SURE]
        return sorted((each for each in found if each.kind in kinds or not kinds), key=lambda each: -each.confidence)

    @property
    def denied_words(self) -> frozenset[str]:
        """The words of whatever was denied or disliked, apart from those that were also affirmed.

        Nothing should be built on them. For "I don't surf. I do freediving" they include "surf" and "surfing".
        """
        refused = [each for each in self.statements if each.refuses]
        affirmed = [each.words for each in self.statements if not each.refuses and each.confidence > UNASSERTED]
        return frozenset().union(*(each.words for each in refused)).difference(*affirmed) | self.disowned

    @property
    def feeling(self) -> Feeling:
        """The gravest feeling of any statement."""
        felt = {each.feeling for each in self.statements}
        order: tuple[Feeling, ...] = ("loss", "illness", "trouble", "glad")
        return next((each for each in order if each in felt), "")

    @property
    def gives_reason(self) -> bool:
        return any(each.reason for each in self.statements)


def with_article(title: str) -> str:
    """Put "a" or "an" before an English noun phrase."""
    from mensetsu.language.en.phrases import indefinite

    return indefinite(title)
