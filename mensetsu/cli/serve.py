"""The `mensetsu serve` command, which runs the web server."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import tell

if TYPE_CHECKING:
    from mensetsu.interviewer import Interviewer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    first_admin: Annotated[bool, typer.Option("--first-admin", help="If there is no admin, add one.")] = False,
    ray: Annotated[
        bool, typer.Option("--ray", help="Run the models on the Ray in RAY_ADDRESS, or a local one.")
    ] = False,
) -> None:
    """Serve the test taker's page, the staff page and the API."""
    from mensetsu import server
    from mensetsu.settings import Settings

    def announce(address: str, interviewer: Interviewer) -> None:
        """Print the server's addresses and, if there is no admin yet, add one or say how to."""
        from mensetsu.admin.accounts.users import Users
        from mensetsu.data.store.accounts import SETUP_TOKEN, Role, User, id_of

        accounts = interviewer.service.store.accounts
        tell(f"\nReady. Listening with {interviewer.service.engines.recognizer.version()}. Data: {settings.home}")
        tell(f"  {'Candidates' if settings.trial == 'off' else 'Try an interview'}: {address}/")
        tell(f"  Staff: {address}/staff/")
        tell(f"  Speaking seats: {interviewer.service.capacity}. More candidates than that wait in a queue.")
        if any(each.role is Role.ADMIN and not each.disabled for each in accounts.everyone()):
            return
        if first_admin and id_of("admin") not in {each.id for each in accounts.everyone()}:
            token = Users(interviewer.service.store).issue(User(name="admin", role=Role.ADMIN), label=SETUP_TOKEN)
            tell("  Choose a password for admin there, with this API token, which then stops working.")
            tell(f"  It is shown only once: {token}")
        else:
            tell("  To sign in there, get a token with: mensetsu user add NAME --role admin")

    settings = Settings()
    tell("Loading the models. The first start downloads about 2.6 GB.")
    server.run(settings, host, port, announce, ray)
