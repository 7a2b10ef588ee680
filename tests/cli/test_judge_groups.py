"""How `mensetsu judge` groups interviews."""

import pytest

from mensetsu import library
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Interview


def test_interviews_are_judged_in_groups_and_those_before_a_bad_one_are_not_lost(monkeypatch):
    class Judge:
        def judge_many(self, requests):
            sizes.append(len(requests))
            return [[request.turns[0].response] for request in requests]

    def read():
        for number in range(5):
            yield Interview(id=str(number), language="en", turns=[{"question": "Why?", "response": str(number)}] * 2)
        raise InputError("line 6")

    sizes, judged = [], []
    monkeypatch.setattr(library, "JUDGED_AT_ONCE", 4)
    monkeypatch.setattr(library, "_judge", lambda _: Judge())
    with pytest.raises(InputError, match="line 6"):
        judged.extend((interview.id, *verdicts) for interview, verdicts in library.judge_all(read()))
    assert (sizes, judged) == ([2, 2, 1], [(str(number),) * 2 for number in range(5)])
