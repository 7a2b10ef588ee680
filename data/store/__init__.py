"""Everything that is kept: a module for each subject, and the recordings beside them."""

from pathlib import Path

from mensetsu.data.store.accounts import Accounts
from mensetsu.data.store.audit import Audit
from mensetsu.data.store.board import Board
from mensetsu.data.store.candidates import Candidates
from mensetsu.data.store.database import Database
from mensetsu.data.store.erasure import Erasure
from mensetsu.data.store.imports import Imports
from mensetsu.data.store.jobs import Jobs
from mensetsu.data.store.listings import Listings
from mensetsu.data.store.placements import Placements
from mensetsu.data.store.recordings import BucketAddress, Folder, open_bucket
from mensetsu.data.store.reviews import Reviews
from mensetsu.data.store.seats import Seats
from mensetsu.data.store.sessions import Sessions
from mensetsu.data.store.sign_ins import SignIns
from mensetsu.data.store.sittings import Sittings
from mensetsu.data.store.throttle import Throttle
from mensetsu.data.store.wordings import Wordings
from mensetsu.data.validations import Validations


class Store:
    def __init__(self, home: Path, database_url: str | None = None, bucket: BucketAddress | None = None) -> None:
        self.recordings = open_bucket(bucket) if bucket else Folder(home / "recordings")
        self.database = Database(home, database_url)
        self.validations = Validations(home)
        self.accounts = Accounts(self.database)
        self.sign_ins = SignIns(self.database)
        self.throttle = Throttle(self.database)
        self.audit = Audit(self.database)
        self.sittings = Sittings(self.database)
        self.sessions = Sessions(self.database, self.validations)
        self.seats = Seats(self.database)
        self.candidates = Candidates(self.database)
        self.reviews = Reviews(self.database)
        self.imports = Imports(self.database)
        self.listings = Listings(self.database, self.validations)
        self.board = Board(self.database)
        self.placements = Placements(self.database)
        self.wordings = Wordings(self.database)
        self.jobs = Jobs(self.database)
        self.erasure = Erasure(self.database, self.recordings)

    def close(self) -> None:
        self.database.engine.dispose()
