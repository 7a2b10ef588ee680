"""Reading Japanese: from parsed clauses to what the speaker states and asks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from mensetsu.language.ja.parser import Clause, Phrase, clauses
from mensetsu.language.ja.phrases import PARTICLES, Phrases, is_past, is_potential, negations, text_of
from mensetsu.language.reader import DOUBTFUL, Reader
from mensetsu.language.reading import SURE, UNASSERTED, Kind, Question, Statement
from mensetsu.language.tokens import Token

QUESTION = re.compile(
    "(?<!^そうです)(?<!^そうでした)(?<!^そうなんです)(です|ます|ません|でしょう|ましょう|ました|でした)か$|(教え|おしえ)て(ください)?$"
)
PROPOSAL = re.compile("ましょう|[てで](ください|くれませ|くれますか|もらえ|いただけ)|(どう|いかが)でしょう")
SUPPOSED = re.compile("かも|でしょう|だろう|らしい|みたい(?<!てみたい)(?<!でみたい)|よう(です|だ|な)|そう(です|だ|$)")
JOB_ENDING = re.compile(
    "(家|師|士|員|者|手|官|職人|案内人|料理人|管理人|支配人|見習い|屋|長|夫|婦|先生|係|優|工|教授|ガイド|コーチ|シェフ|[ァ-ヶー](ナー|ター|ヤー|サー|マー|ラー|ダー|ジャー|バー|ニア|スト|タント|シエ|リエ))$"
)
LOANED_PASTIME = re.compile("([ァ-ヶー]+(?:ング|フィン)|ゴルフ|テニス|ダンス|ヨガ|ゲーム|サッカー)する")
FICTION = re.compile(
    "(ゲーム|映画|ドラマ|小説|アニメ|漫画|夢)(の中)?で(?!す|し)|主人公|(映画|ドラマ|小説|話)[はが].{0,4}(怖|こわ|悲し|かなし)"
)
ABSORBED = ("嵌まる", "はまる", "凝る", "夢中")
"""The predicates of being keen on what に marks."""
CLUB = re.compile("の?(研究会|同好会|サークル|クラブ|(?<![学業務事理発画報造全一本])(?<!技術)部)$")
"""The end of a club's name, which starts with its pastime. A faculty or a firm's department is none."""
WORKING = ("働く", "勤める")
FUTURE = re.compile("明日|あした|明後日|来週|来月|来年|今度|将来|今夜|今晩|これから|いつか")
FORMULA = re.compile("(よろしく)?(お願い|おねがい)|ありがとう|ございま|失礼し|お疲れ|すみません|すいません")
"""A pattern for the start of a set phrase of courtesy, which states nothing."""
NAMED_BY: dict[str, Kind] = {"趣味": "hobby", "仕事": "job", "職業": "job", "専門": "study", "専攻": "study"}
NAMED_BY |= {"名前": "name", "夢": "wish", "目標": "wish", "出身": "live", "国": "live", "特技": "can"}
"""The kind of statement that 〜は〜です makes with each of these topics."""


@dataclass
class Frame:
    """What a clause's predicate is about, once wrappers such as と思う and ことがある are taken off."""

    predicate: Phrase
    arguments: list[Phrase]
    negations: int
    past: bool
    kind: Kind | None = None
    """The kind that a wrapper gives."""
    thought: bool = False


def _verb_of(phrase: Phrase) -> Phrase | None:
    """Return the verb that a phrase turns into a noun, as in 集めること and 集めるのが."""
    if phrase.sort == "verb":
        return phrase if re.match("(て?い?る|た|だ)?の(が|は|も|を|です|$)", phrase.tail) else None
    nominal = phrase.key in ("こと", "つもり", "予定", "方", "訳")
    return next((each for each in phrase.children[-1:] if nominal and each.is_predicate), None)


def _trade_in(frame: Frame) -> Phrase | None:
    """Return the 仕事 of 畳を作る仕事です or 畳を作る仕事をしています, which a verb describes."""
    named = [each for each in frame.arguments if each.tail == "を"] if frame.predicate.key in ("する", "やる") else []
    for each in (frame.predicate, *named):
        verb = each.children[-1] if each.key == "仕事" and each.children else None
        if verb and verb.sort == "verb" and not verb.tail:
            return each
    return None


def _is_membership(frame: Frame, target: Phrase | None) -> bool:
    """Return whether a clause tells of being in a club, as 落語研究会に入っています does."""
    belongs = frame.predicate.key in ("入る", "所属する") and re.match("[てで]", frame.predicate.tail)
    return bool(belongs and target and CLUB.search(text_of(target.core)))


class JapaneseReader(Reader):
    """The reader of Japanese."""

    max_chars = 1_000

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(self)

    def findings(self, text: str) -> Iterator[Statement | Question]:
        # Japanese leaves out a subject once it is known: `other` is the last one, if that was someone else.
        other: Phrase | None = None
        for sentence in clauses(text):
            shares_subject, lead, granted = False, "", ""
            for at, clause in enumerate(sentence):
                if self._is_formula(clause.phrases[-1]):
                    continue
                if clause.link == "and" and self._asks(sentence[-1]) and self.question_word(clause.text) != "whether":
                    # In 何をして過ごしますか, the first clause is part of the question.
                    lead += clause.text
                    continue
                frame = self._frame(clause.phrases[-1])
                if clause.link == "and":
                    self._take_ending(frame, sentence[at:])
                asks = self._asks(clause)
                subject = self._subject(frame)
                acts = frame.predicate.sort != "adjective" or frame.predicate.key in PARTICLES
                inherited = other if shares_subject and acts and not asks else None
                statement = self._qualified(self._statement(clause, frame, subject or inherited, asks), sentence, at)
                if subject or asks:
                    other = subject if subject and subject.tail != "が" and self._phrases.is_being(subject) else None
                elif other and not shares_subject and statement.kind not in ("wish", "opinion"):
                    statement = replace(statement, confidence=min(statement.confidence, DOUBTFUL))
                if granted and not asks and (said := statement.forms.get("said")):
                    statement = replace(statement, forms={**statement.forms, "said": f"{granted}けれど、{said}"})
                granted = re.sub("な$", "だ", statement.forms.get("said", "")) if statement.conceded else ""
                shares_subject = clause.link != "end" and (shares_subject or bool(subject))
                if asks:
                    yield self._question(replace(statement, text=lead + statement.text))
                if not asks or statement.kind == "proposal":
                    yield statement

    def is_known(self, word: Token) -> bool:
        """Accept any word with kanji. The frequency list lacks many, such as 切り絵, and slips come out in kana."""
        return bool(re.search("[一-龥]", word.surface)) or super().is_known(word)

    @staticmethod
    def _asks(clause: Clause) -> bool:
        return clause.marked or bool(QUESTION.search(clause.phrases[-1].text))

    def _is_formula(self, predicate: Phrase) -> bool:
        if predicate.core[0].tag.startswith(("感動詞", "接続詞")) or predicate.text in self.lists["asides"]:
            return True
        return bool(FORMULA.match(predicate.text)) and not any(each.tail == "を" for each in predicate.children)

    @staticmethod
    def _take_ending(frame: Frame, rest: list[Clause]) -> None:
        """Give a て form the tense, or the wish, of the clause that closes its chain."""
        closing = next((each for each in rest if each.link != "and"), rest[0]).phrases[-1]
        elapsed = closing.key in ("なる", "経つ") and any("数詞" in each.core[0].tag for each in closing.children)
        frame.past |= (is_past(closing) or elapsed) and frame.predicate.sort != "noun"
        if frame.predicate.sort == "verb" and any(word.norm == "たい" for word in closing.words):
            frame.kind = "wish"

    def _qualified(self, statement: Statement, sentence: list[Clause], at: int) -> Statement:
        """Weaken a clause's statement as far as the clauses around it require."""
        clause = sentence[at]
        if at and sentence[at - 1].link == "if" and not re.search("(ながら|から)、?$", sentence[at - 1].text):
            return replace(statement, confidence=min(statement.confidence, DOUBTFUL), forms={})
        if clause.link == "and" and clause.phrases[-1].sort == "verb" and sentence[-1].phrases[-1].sort != "verb":
            # The tense of a て form shows only in a closing verb.
            return replace(statement, forms={name: each for name, each in statement.forms.items() if name != "said"})
        return self.conceded(statement) if clause.link == "but" else statement

    def _question(self, about: Statement) -> Question:
        personal = about.kind not in ("proposal", "state") or re.search("あなた|そちら|先生", about.text)
        asked = replace(about, feeling="", denied=False)
        return Question("personal" if personal else "other", about.text, "", self.question_word(about.text), asked)

    def _frame(self, predicate: Phrase) -> Frame:
        frame = Frame(predicate, list(predicate.children), negations(predicate), is_past(predicate))
        quoted = next(
            (each for each in frame.arguments if re.search("(と|って)[はも]?$", each.tail) and each.is_predicate), None
        )
        if quoted and predicate.key in ("思う", "考える", "感じる"):
            self._descend(frame, quoted, quoted)
            frame.thought, frame.past = True, is_past(quoted)
            frame.kind = "plan" if any(word.form.startswith("意志") for word in quoted.core) else None
        outer = frame.predicate
        if trade := _trade_in(frame):
            self._descend(frame, trade, trade.children[-1])
            frame.kind = "job"
            return frame
        topic = next((each for each in frame.arguments if each.key in NAMED_BY and each.tail in ("は", "も", "")), None)
        holder = next(
            (
                each
                for each in (outer, *frame.arguments)
                if _verb_of(each) and (each is not outer or each.sort == "noun")
            ),
            None,
        )
        inner = _verb_of(holder) if holder else None
        kinds: dict[str, Kind] = {"つもり": "plan", "予定": "plan", "できる": "can", "いい": "opinion"}
        kind: Kind | None = kinds.get(outer.key) or NAMED_BY.get(outer.key) or self._liking(outer)
        if outer.key in ("ある", "ない") and inner:
            kind = "did" if is_past(inner) else "plan" if holder and holder.key == "予定" else "habit"
        if topic and outer.sort == "noun":
            kind = NAMED_BY[topic.key]
            frame.arguments.remove(topic)
            frame.arguments += [each for each in topic.children if self._phrases.is_being(each)]
        if inner and holder and (kind or outer.key == "訳") and (inner.sort == "verb" or outer.key == "訳"):
            self._descend(frame, holder, inner)
            frame.past |= kind == "did"
        frame.kind = (kind if inner or topic else None) or frame.kind
        return frame

    @staticmethod
    def _descend(frame: Frame, holder: Phrase, inner: Phrase) -> None:
        frame.arguments = [each for each in frame.arguments if each not in (holder, inner)] + inner.children
        frame.predicate, frame.negations = inner, frame.negations + negations(inner)

    def _liking(self, phrase: Phrase) -> Kind | None:
        return (
            "like" if phrase.key in self.lists["liking"] else "dislike" if phrase.key in self.lists["hating"] else None
        )

    def _subject(self, frame: Frame) -> Phrase | None:
        """Return the phrase that names who or what a clause is about, if it names any."""
        key, phrases = frame.predicate.key, self._phrases
        marked = [
            each
            for each in frame.arguments
            if each.tail in ("は", "が", "も", "って", "の") and (each.tail != "の" or frame.kind)
        ]
        marked = [each for each in marked if each.sort == "noun" and not phrases.is_time(each)]
        marked = [each for each in marked if not (key == "飼う" and each.key in self.lists["pets"])]
        if speaker := next((each for each in marked if phrases.is_speaker(each)), None):
            return speaker
        # These predicates mark their object with が or は, so only a person's は beside it is a subject.
        governs = key in self.lists["liking"] | self.lists["hating"] | self.lists["possessing"]
        governs |= self._is_ability(frame) or any(word.norm == "たい" for word in frame.predicate.words)
        if governs:
            transitive = any(each.tail == "を" for each in frame.arguments)
            kin = [each for each in marked if each.tail != "が" and (transitive or phrases.is_being(each))]
            placed = key == "いる" and any(each.tail == "に" for each in frame.arguments)
            return (
                kin[0]
                if kin and (len(marked) > 1 or placed or any(each.tail in ("を", "に") for each in frame.arguments))
                else None
            )
        acts = frame.predicate.sort == "verb" and (
            key in self.lists["transitive"] or (key.endswith("する") and key != "する")
        )
        return next((each for each in marked if phrases.is_being(each) or not (acts and each.tail != "が")), None)

    @staticmethod
    def _is_ability(frame: Frame) -> bool:
        key = frame.predicate.key
        return key.endswith("できる") or key in ("得意", "上手") or any(map(is_potential, frame.predicate.core))

    def _target(self, frame: Frame, subject: Phrase | None) -> Phrase | None:
        """Return the object or goal of a clause."""
        nouns = [each for each in frame.arguments if each is not subject and each.sort == "noun"]
        nouns = [each for each in nouns if not (self._phrases.is_time(each) or self._phrases.is_speaker(each))]
        order = ("を", "が", "に", "へ", "には", "は", "も", "について", "とか", "")
        extra = {"住む": "で", "生まれる": "で", "来る": "から"}.get(frame.predicate.key)
        return next((each for tail in (*order, extra) for each in nouns if each.tail == tail), None)

    def _statement(self, clause: Clause, frame: Frame, subject: Phrase | None, asks: bool) -> Statement:
        phrases, predicate, outer = self._phrases, frame.predicate, clause.phrases[-1]
        own = not subject or (subject.key in self.lists["listener"] if asks else phrases.is_speaker(subject))
        who = phrases.noun(subject) if subject and not own and phrases.is_being(subject) else ""
        target = self._target(frame, subject)
        kind, confidence = self._kind(clause, frame, target, subject, own or bool(who))
        own |= kind in ("like", "hobby", "job") and not who
        confidence = min(confidence, self._doubt(clause, frame, kind, asks))
        negated = frame.negations % 2 == 1
        if negated and kind == "like":
            kind, negated = "dislike", False
        about = self._about(frame, kind, target, None if own or who else subject)
        place = next((each for each in frame.arguments if each.tail in ("で", "では") and phrases.is_thing(each)), None)
        place = place or (target if predicate.key in WORKING else None)
        origin = kind == "live" and predicate.key not in ("住む", "暮らす")
        pastime = LOANED_PASTIME.fullmatch(predicate.key) if kind == "hobby" and not target else None
        named_by_noun = origin or pastime or (kind in ("job", "hobby") and predicate.key in ("する", "やる"))
        club = kind == "hobby" and _is_membership(frame, target)
        named_by_noun = named_by_noun or club or predicate.key in ABSORBED
        noun = self.quotable(pastime[1]) if pastime else phrases.noun(about).removesuffix("出身")
        acts = (own or who) and predicate.sort == "verb" and confidence > UNASSERTED and not named_by_noun
        action = phrases.action(predicate, target, place) if acts else {}
        # "The room is not big" and "My boss never gets angry" deny nothing of the room or the boss.
        spared = negated and not own and (who or predicate.sort == "adjective" or len(frame.arguments) > 1)
        felt = confidence >= DOUBTFUL and (own or who or not frame.thought) and not FICTION.search(clause.text)
        return Statement(
            kind,
            clause.text,
            noun=CLUB.sub("", noun) if club else noun,
            verb=action.get("base", ""),
            gerund=f"{action['base']}こと" if action else "",
            past=action.get("ta", ""),
            head=text_of(about.core).lower() if about else "",
            action="出身" if origin else predicate.key,
            place=phrases.noun(target if predicate.key in ("行く", "来る", "帰る", "住む", "通う") else place),
            words=self._content([each for each in clause.phrases if not (spared and each is subject)]),
            own=own,
            who=who,
            denied=negated,
            in_past=frame.past,
            reason=clause.link == "because",
            feeling=self.feeling(self._gist(frame, subject, own), kind, negated, clause.text) if felt else "",
            confidence=confidence,
            forms={name: action[name] for name in ("stem", "te", "ba") if action}
            | self._restated(frame, outer, confidence),
        )

    def _doubt(self, clause: Clause, frame: Frame, kind: Kind, asks: bool) -> float:
        """Return the highest confidence that a clause's form allows."""
        outer = clause.phrases[-1]
        quotes = any(each.tail.endswith(("と", "って")) and not self._phrases.is_being(each) for each in outer.children)
        if clause.link == "if" or frame.negations > 1 or (quotes and outer.key in ("言う", "聞く") and kind != "name"):
            return UNASSERTED
        if frame.thought and re.match("思われ|おもわれ", outer.text) and clause.link == "but":
            return UNASSERTED  # It is what others think of the speaker.
        if (SUPPOSED.search(outer.tail) and not asks) or (frame.thought and is_past(outer)) or outer.key == "訳":
            return 0.5
        given_up = kind in ("wish", "plan") and frame.past
        return DOUBTFUL if given_up or any(each.tail.endswith("しか") for each in frame.arguments) else 1

    def _about(self, frame: Frame, kind: Kind, target: Phrase | None, thing: Phrase | None) -> Phrase | None:
        """Return the phrase that a statement is about. `thing` is its subject, if that is no person."""
        predicate = frame.predicate

        def marked(phrases: list[Phrase], particle: str) -> Phrase | None:
            return next((each for each in phrases if each.tail == particle), None)

        if kind == "name" and predicate.sort == "verb":
            return marked(frame.arguments, "と")
        if kind == "job" and predicate.key in WORKING:
            return marked(frame.arguments, "として")
        if kind == "job" and predicate.sort == "verb" and predicate.key not in ("する", "やる"):
            return None  # In 畳を作る仕事 the object is no title.
        if predicate.key in NAMED_BY and not frame.kind and predicate.children:
            return marked(predicate.children, "の") or target or thing or predicate.children[0]
        if predicate.sort == "noun" and self._phrases.is_thing(predicate) and predicate.key not in ABSORBED:
            return predicate
        if kind == "job" and target and target.key == "仕事":
            return marked(target.children, "の")
        return thing if thing and kind in ("state", "opinion") else target

    def _gist(self, frame: Frame, subject: Phrase | None, own: bool) -> str:
        """Return a clause as the patterns for feelings see it, such as "人 風邪を 引く". 人 stands for a being."""
        being = own or bool(subject and self._phrases.is_being(subject))
        passive = "れる" if any(word.paradigm == "助動詞-レル" for word in frame.predicate.words) else ""
        arguments = (each.key + each.tail for each in frame.arguments)
        return " ".join([*(["人"] if being else []), *arguments, frame.predicate.key + passive])

    def _restated(self, frame: Frame, outer: Phrase, confidence: float) -> dict[str, str]:
        if confidence <= 0.5 or frame.negations > 1:
            return {}
        if frame.thought and any(word.norm == "たい" for word in frame.predicate.words) and not negations(outer):
            return self._phrases.restated(frame.predicate, bool(frame.negations), False)
        past = is_past(outer) or (outer is frame.predicate and frame.past)
        return {} if frame.thought else self._phrases.restated(outer, bool(negations(outer)), past)

    def _kind(
        self, clause: Clause, frame: Frame, target: Phrase | None, subject: Phrase | None, agent: bool
    ) -> tuple[Kind, float]:
        predicate, lists = frame.predicate, self.lists
        key, text, goal = predicate.key, clause.phrases[-1].text, target.key if target else ""
        invites = text.endswith("ませんか") and (key in lists["together"] or re.search("一緒|いっしょ", clause.text))
        if invites or (PROPOSAL.search(text) and key != "教える"):
            return "proposal", 1.0
        if frame.kind:
            return frame.kind, 1.0
        if any(word.norm == "たい" for word in predicate.words) or key == "欲しい":
            return "wish", 1.0
        if "べき" in predicate.text or (
            frame.thought and not (self._liking(predicate) or (agent and key in lists["transitive"]))
        ):
            return "opinion", 1.0
        if predicate.sort == "noun" and subject and any(self._liking(each) == "like" for each in subject.children):
            return "like", 1.0
        if key in NAMED_BY and predicate.is_predicate and (subject or key == "出身") and key != "国":
            return NAMED_BY[key], 1.0
        if not agent:
            return "state", 1.0
        if (key in ABSORBED and target and target.tail == "に") or _is_membership(frame, target):
            return "hobby", 1.0
        if liking := self._liking(predicate) or ("like" if goal == "興味" or key == "嵌まる" else None):
            return liking, 1.0
        names = [each for each in frame.arguments if not self._phrases.is_speaker(each) and each.key != "名前"]
        if key == "申す" or (
            key == "言う"
            and len(names) == 1
            and ("固有名詞" in names[0].core[-1].tag or re.fullmatch("[ァ-ヶー]+と", names[0].text))
        ):
            return "name", 1.0
        born = key == "生まれる" and any(each.tail == "で" for each in frame.arguments)
        if (
            key in ("住む", "暮らす")
            or born
            or key.endswith("出身")
            or (key == "来る" and target and target.tail == "から")
        ):
            return "live", 1.0
        if predicate.sort != "verb":
            if self._is_ability(frame):
                return "can", 1.0
            if self._is_job(predicate) or (key == "仕事" and any(each.tail == "の" for each in predicate.children)):
                return "job", 1.0 if subject else 0.8
            return "state", 1.0 if predicate.is_predicate else SURE if self._phrases.is_thing(predicate) else 0.5
        return self._doing(clause, frame, target)

    def _doing(self, clause: Clause, frame: Frame, target: Phrase | None) -> tuple[Kind, float]:
        """Return the kind of a clause in which someone does something."""
        key, lists = frame.predicate.key, self.lists
        ongoing = bool(re.match("[てで]", frame.predicate.tail))
        practises = key in ("する", "やる") and target is not None
        if key in (*WORKING, "経営する") or (
            practises and target and ongoing and (self._is_job(target) or target.key in ("仕事", "アルバイト"))
        ):
            return "job", 1.0
        if (
            key == "飼う"
            or (key == "持つ" and "てい" in frame.predicate.text)
            or (key in ("いる", "ある") and not frame.past)
        ):
            return "have", 0.6 if key == "ある" or (target and target.key in ("人", "子", "方")) else 1.0
        if self._is_ability(frame) and not frame.past:
            return "can", 1.0
        if key in lists["stative"] or re.search("なければ|なきゃ|ないと|なくては", frame.predicate.text):
            return "state", 1.0
        if frame.past:
            return "did", 1.0
        if FUTURE.search(clause.text) and not ongoing:
            return "plan", 0.9
        if key in ("勉強する", "専攻する", "研究する", "学ぶ") and target:
            return "study", 1.0
        if (
            target
            and target.tail in ("を", "に", "も", "は")
            and (key in lists["pastimes"] or (practises and self._may_be_pastime(target)))
        ):
            return "hobby", 0.8 if key in lists["pastimes"] else SURE
        # With no object, a verb such as 混む is seldom something that the speaker does.
        named = any(each.tail in ("は", "が", "も") for each in frame.arguments)
        if LOANED_PASTIME.fullmatch(key):
            return "hobby", 0.8
        return "habit", 0.8 if target or named or key in lists["intransitive"] or key.endswith("する") else 0.6

    def _may_be_pastime(self, phrase: Phrase) -> bool:
        return phrase.key not in self.lists["chores"] and not re.search("[問題業務習験]$", phrase.key)

    def _is_job(self, phrase: Phrase) -> bool:
        titled = JOB_ENDING.search(phrase.key) and len(phrase.key) > 1 and "固有名詞" not in phrase.core[-1].tag
        return phrase.key in self.lists["jobs"] or (bool(titled) and phrase.key not in self.lists["not_jobs"])

    def _content(self, said: list[Phrase]) -> frozenset[str]:
        light = self.lists["vague"] | self.lists["stative"] | self.lists["liking"] | {"する", "やる"}
        phrases = [each for each in said if each.sort != "other" and each.key not in light]
        phrases = [each for each in phrases if not (self._phrases.is_time(each) or self._phrases.is_speaker(each))]
        words = [
            word
            for each in phrases
            for word in each.core
            if word.norm not in light and word.tag[:2] not in ("代名", "接頭", "接尾")
        ]
        return frozenset(
            {each.key for each in phrases} | {form.lower() for word in words for form in (word.base, word.norm)}
        )
