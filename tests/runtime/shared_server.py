"""The real server with scripted engines in real workers. Its card fails once the home holds a file named `full`."""

from functools import partial
from importlib import import_module

from mensetsu.lab.bench.simulated import SimulatedRecognizer
from mensetsu.runtime.workers import Recipe
from mensetsu.settings import Settings


class Recognizer(SimulatedRecognizer):
    def __init__(self, device):
        super().__init__("free")
        self._device = device
        self.transcribe_pieces([])

    def transcribe_pieces(self, clips):
        if self._device != "cpu" and (Settings().home / "full").exists():
            raise RuntimeError("CUDA failed with error out of memory")
        return super().transcribe_pieces(clips)


def fake(name):
    """Only the workers that need the fakes import them, which takes seconds."""
    return getattr(import_module("tests.fakes"), name)()


def seats(costs, machine):
    assert min(costs.engines_s.values()) > 0 and costs.web_s > 0
    return 7 if "cpu" in machine.engines["recognizer"].devices else 300


if __name__ == "__main__":
    from mensetsu import seating, server
    from mensetsu.interview import capacity

    capacity.TIMED_FOR_S, seating.seats_for = 0, seats
    recipes = {
        "recognizer": Recipe(Recognizer, devices=["cuda:0"]),
        "final_recognizer": Recipe(partial(Recognizer, "cpu"), background=True),
        "judge": Recipe(partial(fake, "ScriptedJudge")),
        "voice": Recipe(partial(fake, "Beeper")),
        "codec": Recipe(partial(fake, "ToneCodec")),
    }
    server.run(Settings(), "127.0.0.1", 0, lambda address, _: print(address, flush=True), recipes=recipes)
