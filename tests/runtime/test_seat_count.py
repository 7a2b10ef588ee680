"""How many replicas, web processes and seats a machine gets."""

import pytest

from mensetsu.hosting import sized
from mensetsu.interview import capacity
from mensetsu.interview.capacity import Machine, Placement, TurnCosts, known_costs, seats_for, seconds_each
from mensetsu.runtime.workers import Recipe
from mensetsu.server import web_processes
from mensetsu.settings import Settings
from tests.fakes import PACKS

ENGINES = ("recognizer", "final_recognizer", "judge", "voice", "codec")


def machine(device="cuda:0", cores=16, web=5):
    places = dict.fromkeys(ENGINES[:3], Placement([device], 8)) | dict.fromkeys(ENGINES[3:], Placement(["cpu"], 1))
    return Machine(cores, web, places)


def costs(web_s=0.001, **engines_s):
    return TurnCosts(engines_s=dict.fromkeys(ENGINES, 0) | engines_s, web_s=web_s, probe_s=1)


@pytest.mark.parametrize(
    ("devices", "cores", "expected"),
    [(["cpu"], 2, ["cpu"]), (["cpu"], 32, ["cpu", "cpu"]), (["cuda:0", "cuda:2"], 2, ["cuda:0", "cuda:2"])],
)
def test_every_card_gets_a_replica_and_many_cores_get_several(devices, cores, expected):
    assert list(sized("recognizer", Recipe(str, devices=devices), cores).devices) == expected


def test_many_cores_get_several_web_processes():
    assert [web_processes(Settings(), cores) for cores in (1, 2, 16)] == [1, 1, 5]
    assert web_processes(Settings(web_processes=2), 16) == 2
    assert [web_processes(Settings(database_url=url), 64) for url in (None, "postgresql://host/tests")] == [16, 5]


@pytest.mark.parametrize(
    ("turn", "where", "seats"),
    [
        (costs(recognizer=0.05), machine(), 432),
        (costs(recognizer=0.05, final_recognizer=0.05), machine(), 306),
        (costs(recognizer=0.05, codec=0.5), machine(), 43),
        (costs(0.5, recognizer=0.05), machine(web=1), 43),
        (costs(0.5, recognizer=0.05), machine(), 216),
        (costs(recognizer=4), machine("cpu", 2, 1), 5),
        (costs(recognizer=4, final_recognizer=4), machine("cpu", 2, 1), 3),
        (costs(recognizer=60), machine("cpu", 2, 1), 1),
    ],
)
def test_the_scarcest_part_sets_the_seats(turn, where, seats):
    assert seats_for(turn, where) == pytest.approx(seats, abs=seats // 100)


@pytest.mark.parametrize(("call_s", "item_s", "expected"), [(0.064, 0.002, 0.003), (0, 1, 1)])
def test_an_engine_is_timed_in_batches(monkeypatch, call_s, item_s, expected):
    clock = [0.0]
    monkeypatch.setattr(capacity, "perf_counter", lambda: clock[-1])
    found = seconds_each(lambda items: clock.append(clock[-1] + call_s + item_s * len(items)), int, 1)
    assert found == pytest.approx(expected)


def test_costs_are_timed_again_only_on_other_devices_or_a_quieter_machine(office, tmp_path, monkeypatch):
    timed, speed, service = [], [1.0], office.interviewer.service
    monkeypatch.setattr(capacity, "cache_path", lambda _, name: tmp_path / name)
    monkeypatch.setattr(capacity, "_probe_s", lambda *_: speed[-1])
    monkeypatch.setattr(capacity, "measure_costs", lambda *_: timed.append(1) or costs())

    def times_timed(where):
        known_costs(service.engines, service.store, PACKS["en"], where, "")
        return len(timed)

    assert [times_timed(each) for each in (machine(), machine(), machine("cpu"), machine())] == [1, 1, 2, 2]
    speed.append(0.5)
    assert times_timed(machine()) == 3
