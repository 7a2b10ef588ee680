from typing import Annotated, Literal

import typer

from mensetsu.cli.common import Json, emit, show

app = typer.Typer(help="Staff accounts.", no_args_is_help=True)


@app.command()
def add(
    name: str,
    role: Annotated[Literal["admin", "examiner"], typer.Option(help="An admin also makes sittings and exports them.")],
    as_json: Json = False,
) -> None:
    """Add a member of staff and print their token. For a name that exists, the new token replaces the old."""
    from mensetsu.data.store import Store
    from mensetsu.data.store.accounts import Role, User
    from mensetsu.settings import Settings

    settings = Settings()
    token = Store(settings.home, settings.database_url).accounts.issue(User(name=name, role=Role(role)))
    if as_json:
        emit({"name": name, "role": role, "token": token})
    else:
        show(f"{name} is an {role}. Paste this token into the staff page. It is shown only once.\n{token}")
