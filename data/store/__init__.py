"""The store: it reads and writes the database and the recordings, and holds no policy.

The rules for review, placement, accounts and erasure are in `admin`, and take a `Store` to work on.
"""

from pathlib import Path

from mensetsu.data.store.accounts import Accounts
from mensetsu.data.store.audit import Audit
from mensetsu.data.store.candidates import Candidates
from mensetsu.data.store.database import Database
from mensetsu.data.store.final_whisper import FinalWhispers
from mensetsu.data.store.jobs import Jobs
from mensetsu.data.store.recordings import BucketAddress, Folder, open_bucket
from mensetsu.data.store.sessions import ResultRules, Sessions
from mensetsu.data.store.sittings import Sittings
from mensetsu.data.store.throttle import Throttle
from mensetsu.data.store.validations import StoredValidations


class Store:
    """One installation's database and recordings. Open it with `admin.storage.open_store`."""

    def __init__(
        self, home: Path, rules: ResultRules, database_url: str | None = None, bucket: BucketAddress | None = None
    ) -> None:
        self.recordings = open_bucket(bucket) if bucket else Folder(home / "recordings")
        self.database = Database(home, database_url)
        self.validations = StoredValidations(self.database)
        self.validations.import_files(home)
        self.accounts = Accounts(self.database)
        self.throttle = Throttle(self.database)
        self.audit = Audit(self.database)
        self.sittings = Sittings(self.database)
        self.final_whispers = FinalWhispers(self.database)
        self.sessions = Sessions(self.database, self.validations, rules)
        self.candidates = Candidates(self.database)
        self.jobs = Jobs(self.database)

    def close(self) -> None:
        self.database.engine.dispose()
