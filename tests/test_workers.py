import os
from pathlib import Path

import pytest

from mensetsu.data.engines import CrashError
from mensetsu.workers import Worker


class Fragile:
    def crash_once(self, marker):
        if not Path(marker).exists():
            Path(marker).touch()
            os._exit(1)
        return "done"

    def crash(self):
        os._exit(1)


def test_a_crashed_engine_is_restarted_and_the_call_made_again(tmp_path):
    worker = Worker(Fragile)
    try:
        assert worker.crash_once(tmp_path / "crashed") == "done"
        with pytest.raises(CrashError):
            worker.crash()
        assert worker.crash_once(tmp_path / "crashed") == "done"
    finally:
        worker.close()
