"""The short form of the failure drill, on real Ray nodes, web processes, PostgreSQL and S3."""

import numpy as np
import pytest

from mensetsu.data.errors import InputError
from mensetsu.speech.audio import decode
from tests.clients import SPEECH
from tests.drill.drill import discrepancies, drill
from tests.drill.rig import filled


def test_no_answer_is_lost_when_a_replica_a_node_a_web_process_and_the_database_die(tmp_path):
    assert drill(tmp_path, seed=0, short=True) == []


def test_the_drill_detects_a_lost_duplicated_or_changed_answer(office):
    candidate, sound = office.candidate(typed_answers=True), decode(SPEECH).samples
    candidate.answer("I like trains.", SPEECH)
    assert list(
        discrepancies({candidate.id: ["I like trains.", sound]}, office.store)
    )  # The session has no rating yet.
    office.ok(f"POST /sessions/{candidate.id}/finish")
    assert not list(discrepancies({candidate.id: ["I like trains.", sound]}, office.store))
    for given in (
        ["I like trains."],
        ["I like trains.", sound, "More."],
        ["I like buses.", sound],
        ["I like trains.", sound[:-1]],
        ["I like trains.", np.roll(sound, 9)],
    ):
        assert list(discrepancies({candidate.id: given}, office.store))


def test_a_real_disk_is_not_filled(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.drill.rig.MAX_DISK_BYTES", 1_000)
    with pytest.raises(InputError, match="too large to fill"), filled(tmp_path):
        pass
    assert not (tmp_path / "filler").exists()
