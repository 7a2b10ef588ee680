"""Everything that is kept: a module for each subject's tables, and the recordings beside them."""

from pathlib import Path

from mensetsu.data.store.accounts import Accounts
from mensetsu.data.store.audit import Audit
from mensetsu.data.store.database import Database
from mensetsu.data.store.jobs import Jobs
from mensetsu.data.store.recordings import Recordings
from mensetsu.data.store.sessions import Sessions
from mensetsu.data.store.sign_ins import SignIns
from mensetsu.data.store.sittings import Sittings
from mensetsu.data.store.throttle import Throttle


class Store:
    def __init__(self, home: Path, database_url: str | None = None) -> None:
        self.database = Database(home, database_url)
        self.accounts = Accounts(self.database)
        self.sign_ins = SignIns(self.database)
        self.throttle = Throttle(self.database)
        self.audit = Audit(self.database)
        self.sittings = Sittings(self.database)
        self.sessions = Sessions(self.database)
        self.jobs = Jobs(self.database)
        self.recordings = Recordings(home / "recordings")

    def close(self) -> None:
        self.database.engine.dispose()
