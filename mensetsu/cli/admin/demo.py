"""The `mensetsu demo` command, which creates sample data."""

from __future__ import annotations

import shlex
from contextlib import closing

from mensetsu.cli.common import Json, emit, show, tell

TOUR = """
To see an intake from start to finish, sign in as demo-admin:
  1. Calibration: press "Compare with your teachers". The demo's scale is never this home's.
  2. Review, in the English placement: the doubtful classes come first.
  3. Placement: the interview is weighed with a written score, into mixed sections.
  4. Release: release those whose class is likely to be right.
  5. Progress: the same students, a term earlier. As demo-teacher, you see one class.
The demo has no learning platform, so it shows no launch and returns no grades. Connect yours under Campus."""


def demo(as_json: Json = False) -> None:
    """Create a made-up class, so that you can explore the staff pages. The home folder must have no sittings yet."""
    from mensetsu import wiring
    from mensetsu.admin.demo.filling import fill
    from mensetsu.admin.storage import open_store
    from mensetsu.data.language_codes import CODES
    from mensetsu.settings import Settings

    settings = Settings()
    voice = wiring.lazy_voice(CODES, settings)
    with closing(open_store(settings)) as store:
        made = fill(store, wiring.build_rater(settings), voice, wiring.build_codec(), settings.time_zone, tell)
    if as_json:
        ids = [each.id for each in made.sittings]
        emit({"home": str(settings.home), "sittings": ids, "passwords": made.passwords, "codes": made.codes})
        return
    show("The demo is ready. Its interviews are model-written, its voices synthesised, and its ratings no person's.")
    show(f"\n  MENSETSU_HOME={shlex.quote(str(settings.home))} mensetsu serve\n")
    show("Sign in at http://localhost:8000/staff/ with one of these. They are shown only once.")
    for name, password in made.passwords.items():
        show(f"  {name:<16} {password}")
    show(f"At http://localhost:8000/, the code {made.codes['released']} opens a report,")
    show(f"and {made.codes['unused']} begins an interview.")
    show(TOUR)
