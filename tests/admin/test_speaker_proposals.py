"""Proposing who speaks when in a recording from one microphone."""

from tests.admin.one_microphone import VOICES, imported
from tests.clients import refused


def opened(office, monkeypatch, **options):
    route, truth = imported(office, monkeypatch, **options)
    office.work("import")
    return route, truth, office.ok(f"GET {route}")


def mark(office, route, segment, speaker):
    return office.ok(
        f"PATCH {route}", json={"start_s": segment["start_s"], "end_s": segment["end_s"], "speaker": speaker}
    )


def test_two_voices_need_only_one_mark_each(office, monkeypatch):
    route, truth, intake = opened(office, monkeypatch)
    assert (intake["step"], intake["proposal"]["basis"]) == ("marking", "voices")
    assert [each["proposed"] for each in intake["segments"]] == truth
    unmarked = [each for each in intake["segments"] if not each["speaker"]]
    assert sorted(each["proposed"] for each in unmarked) == sorted(VOICES)
    assert office.call(f"PUT {route}", json={"segments": intake["segments"]}).json()["code"] == "stretch_unmarked"
    peaks = office.ok(f"GET {route}/peaks", "examiner")
    assert [peaks["peaks"][second * peaks["per_second"]] > 30 for second in (1, 4, 6)] == [True, False, True]

    for each in unmarked:
        intake = mark(office, route, each, each["proposed"])
    office.ok(f"PUT {route}", json={"segments": intake["segments"]})
    office.work("import")
    assert len(office.ok(f"GET {route.removesuffix('/speakers')}")["turns"]) == 6
    assert [key.split("/")[-1] for key in office.store.recordings.keys(f"{intake['session_id']}/import/")] == [
        "original"
    ]


def test_one_mark_puts_right_a_teacher_who_talked_the_most(office, monkeypatch):
    route, truth, intake = opened(office, monkeypatch, questions=7, answers=2)
    assert [each["proposed"] for each in intake["segments"]] == truth[::-1]
    at = next(at for at, each in enumerate(intake["segments"]) if not each["speaker"])
    marked = mark(office, route, intake["segments"][at], truth[at])
    assert [each["speaker"] or each["proposed"] for each in marked["segments"]] == truth

    assert refused(office.post(f"{route}/swap", json={"seen": {"revision": intake["revision"]}})) == "changed_meanwhile"
    swapped = office.ok(f"POST {route}/swap")["segments"]
    assert [(each["speaker"] or each["proposed"]) == who for each, who in zip(swapped, truth, strict=True)].count(
        True
    ) == 1


def test_voices_that_cannot_be_told_apart_are_all_left_to_a_person(office, monkeypatch):
    _, _, intake = opened(office, monkeypatch, voices=dict.fromkeys(VOICES, (150, 1)))
    assert (intake["proposal"]["basis"], {each["speaker"] for each in intake["segments"]}) == ("guess", {None})


def test_the_voices_are_learned_again_from_a_persons_marks(office, monkeypatch):
    route, truth, intake = opened(office, monkeypatch)
    assert office.post(f"{route}/proposal").json()["code"] == "too_few_marks"
    for each, who in zip(intake["segments"][:6], truth[::-1], strict=False):
        mark(office, route, each, who)
    again = office.ok(f"POST {route}/proposal")
    assert ([each["speaker"] for each in again["segments"]], again["proposal"]["basis"]) == (truth[::-1], "marks")
    assert [bool(each["proposed"]) for each in again["segments"]] == [False] * 6 + [True] * 6
