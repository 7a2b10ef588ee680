"""Empty stores of either kind, on the one PostgreSQL and the one S3 server that a test process has."""

import secrets

from sqlalchemy import NullPool, make_url, select

from mensetsu.admin.accounts.users import Users
from mensetsu.data.clock import now
from mensetsu.data.records import Outcome, Plan, Question, Rating, Recording, Session, State, Transcript
from mensetsu.data.store.accounts import User
from mensetsu.data.store.address import database_address, engine_at
from mensetsu.data.store.backup import dump
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema import sessions
from tests.programs import NotInstalledError

PLAN = Plan(phase="warm_up", level="novice", function="fact", topic="home", reason="To begin.")
QUESTION = Question(text="お名前は？", core="お名前は？", source="home.1")
SAID = Transcript(outcome=Outcome.ANSWERED, text="In a flat.")
RATING = Rating(id="s", level="IL", score=4.0, interval=("NH", "IM"), cefr="A2")


def session_in(sitting_id, key="s", candidate_id=None):
    fields = {"language": "en", "seed": 2**63 - 1, "time_limit_s": 600, "typed_answers": True, "started_at": now()}
    return Session(id=key, state=State.WAITING, sitting_id=sitting_id, candidate_id=candidate_id, **fields)


def sessions_in(store, sitting_id):
    """Return the sitting's sessions, newest first."""
    query = select(sessions.c.id).where(sessions.c.sitting_id == sitting_id).order_by(sessions.c.started_at.desc())
    with store.database.read() as connection:
        ids = connection.scalars(query).all()
    return [store.sessions.get(each) for each in ids]


def recording(*keys):
    return Recording(chunks=keys, media_type="audio/wav", duration_s=1)


def outside(url):
    """Connect to the database as an outsider would, such as its administrator."""
    address = database_address(None, url).update_query_dict({"application_name": "tests"})
    return engine_at(address, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect()


def _run(url, statement):
    with outside(url) as connection:
        connection.exec_driver_sql(statement)


def new_database(postgresql):
    """Create a database and return its URL. As on most servers, its locale sorts text differently from SQLite."""
    url, name = postgresql.environment["MENSETSU_DATABASE_URL"], f"test_{secrets.token_hex(6)}"
    with outside(url) as connection:
        if connection.dialect.server_version_info < (15,):
            raise NotInstalledError("PostgreSQL 15 or later is not installed: the tests need its ICU locales.")
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'")
    return make_url(url).set(database=name).render_as_string(hide_password=False)


def schema_for(url, home):
    """Return the URL of this home's own schema, which is much quicker to create than a database."""
    name = f"home_{hashed(str(home))[:16]}"
    _run(url, f"CREATE SCHEMA IF NOT EXISTS {name}")
    return f"{url}?options=-csearch_path%3D{name}"


def in_new_folder(s3):
    """Return the settings, by name, of a new empty folder in the bucket."""
    values = {name.removeprefix("MENSETSU_").lower(): value for name, value in s3.environment.items()}
    return values | {"recordings_url": f"{values['recordings_url']}/{secrets.token_hex(6)}"}


def export(monkeypatch, settings):
    """Put the store's settings in the environment, for a command that the test runs."""
    secret = settings.s3_secret and settings.s3_secret.get_secret_value()
    for name in ("home", "database_url", "recordings_url", "s3_endpoint", "s3_key", "s3_secret"):
        value = secret if name == "s3_secret" else getattr(settings, name)
        monkeypatch.setenv(f"MENSETSU_{name.upper()}", str(value or ""))


def fill(store, home):
    """Add a user, a topic file, and the session "s" with one answer and one open question."""
    Users(store).issue(User(name="試験官", role="admin"))
    store.sessions.add(session_in(store.sittings.trials("en").id))
    store.sessions.ask("s", 1, PLAN, QUESTION)
    store.recordings.put("s/01/0", b"first ")
    store.recordings.put("s/01/1", b"second")
    store.sessions.answer("s", 1, "digest", recording("s/01/0", "s/01/1"), None)
    store.sessions.ask("s", 2, PLAN, QUESTION)
    (home / "topics" / "ja").mkdir(parents=True)
    (home / "topics" / "ja" / "寮.yaml").write_text("topics: []")


def rows(store):
    with store.database.read() as connection:
        return {table: sorted(batch, key=str) for table, batch in dump.dump(connection) if table != "audit_log"}


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}
