"""Writes one short, model-written interview in each format of timed transcript."""

from xml.sax.saxutils import escape

TALK = [
    ("interviewer", 0.5, 1.5, "Where do you work?"),
    ("candidate", 2.5, 4.5, "At a bakery."),
    ("interviewer", 5.5, 6.5, "Why there?"),
    ("candidate", 7.5, 8.5, "I love bread."),
]
TURNS = [("Where do you work?", "At a bakery."), ("Why there?", "I love bread.")]


def renamed(interviewer, candidate, talk=TALK):
    return [(interviewer if who == "interviewer" else candidate, *rest) for who, *rest in talk]


def stamp(time_s, mark="."):
    return f"00:{time_s // 60:02.0f}:{time_s % 60:06.3f}".replace(".", mark)


def subtitles(talk=TALK, cue="{who}: {text}", mark="."):
    cues = [
        f"{number}\n{stamp(start, mark)} --> {stamp(end, mark)}\n{cue.format(who=who, text=text)}\n"
        for number, (who, start, end, text) in enumerate(talk, 1)
    ]
    return "\n".join(["WEBVTT\n", *cues] if mark == "." else cues)


def table(talk=TALK):
    return "start,end,speaker,text\n" + "".join(f'{start},{end},{who},"{text}"\n' for who, start, end, text in talk)


def chat(talk=TALK, timed=True):
    lines = ["@UTF8", "@Begin", "@Languages:\teng", "@Participants:\tKEN Ken Student, AMY Investigator"]
    for who, start, end, text in renamed("AMY", "KEN", talk):
        lines += [f"*{who}:\t{text}" + f" \x15{start * 1000:.0f}_{end * 1000:.0f}\x15" * timed, "%com:\tno remark"]
    return "\n".join([*lines, "@End\n"])


def by_tier(talk):
    return {tier: [rest for who, *rest in talk if who == tier] for tier, *_ in talk}


def textgrid(talk=TALK, long=True):
    rows = [("File type", '"ooTextFile"'), ("Object class", '"TextGrid"'), ("xmin", 0), ("xmax", 9)]
    rows += [(None, "tiers? <exists>"), ("size", len(by_tier(talk)) + 1), (None, "item []:")]
    for tier, intervals in by_tier(talk).items():
        rows += [(None, "item [1]:"), ("class", '"IntervalTier"'), ("name", f'"{tier}"'), ("xmin", 0), ("xmax", 9)]
        rows.append(("intervals: size", len(intervals) + 1))
        for number, (start, end, text) in enumerate([(0, 0.4, ""), *intervals], 1):
            quoted = '"' + text.replace('"', '""') + '"'
            rows += [(None, f"intervals [{number}]:"), ("xmin", start), ("xmax", end), ("text", quoted)]
    rows += [("class", '"TextTier"'), ("name", '"bell"'), ("xmin", 0), ("xmax", 9), ("points: size", 1)]
    rows += [("number", "5e-1"), ("mark", '"ding"')]
    if long:
        return "".join(f"  {name} = {value} \n" if name else f"{value}\n" for name, value in rows)
    head = [f"{name} = {value}" for name, value in rows[:2]]
    return "\n".join([*head, "", *(str(value) for name, value in rows[2:] if name)])


def elan(talk=TALK, media="", dependents=()):
    """`dependents` has a tier's name, its parent's, and a list of words for each of the parent's annotations."""
    slots, tiers = [], []
    for tier, annotations in by_tier(talk).items():
        own = []
        for index, (start, end, text) in enumerate(annotations):
            slots += [start, end]
            times = f'TIME_SLOT_REF1="t{len(slots) - 2}" TIME_SLOT_REF2="t{len(slots) - 1}"'
            own.append(annotation("ALIGNABLE", f'ANNOTATION_ID="{tier}{index}" {times}', text))
        tiers.append(f'<TIER TIER_ID="{tier}">{"".join(own)}</TIER>')
    for tier, parent, values in dependents:
        own = []
        for index, words in enumerate(values):
            for place, word in reversed(list(enumerate(words))):
                links = f'ANNOTATION_ID="{tier}{index}-{place}" ANNOTATION_REF="{parent}{index}"'
                previous = f' PREVIOUS_ANNOTATION="{tier}{index}-{place - 1}"' * (place > 0)
                own.append(annotation("REF", links + previous, word))
        tiers.append(f'<TIER TIER_ID="{tier}" PARENT_REF="{parent}">{"".join(own)}</TIER>')
    order = "".join(
        f'<TIME_SLOT TIME_SLOT_ID="t{n}" TIME_VALUE="{time * 1000:.0f}"/>\n' for n, time in enumerate(slots)
    )
    body = f"<HEADER>{media}</HEADER><TIME_ORDER>{order}</TIME_ORDER>{''.join(tiers)}"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<ANNOTATION_DOCUMENT>{body}</ANNOTATION_DOCUMENT>'


def annotation(kind, attributes, text):
    value = f"<ANNOTATION_VALUE>{escape(text)}</ANNOTATION_VALUE>"
    return f"<ANNOTATION><{kind}_ANNOTATION {attributes}>{value}</{kind}_ANNOTATION></ANNOTATION>\n"


WRITERS = {
    "zoom.vtt": subtitles,
    "teams.vtt": lambda talk=TALK: subtitles(talk, "<v {who}>{text}</v>"),
    "a.srt": lambda talk=TALK: subtitles(talk, "[{who}]: {text}", ","),
    "a.csv": table,
    "a.cha": chat,
    "long.TextGrid": textgrid,
    "short.TextGrid": lambda talk=TALK: textgrid(talk, long=False),
    "a.eaf": elan,
}
