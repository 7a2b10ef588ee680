"""Calls to the hosts of another process of the same server, through a Unix socket in a private folder."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Mapping
from functools import partial
from multiprocessing.connection import Client, Connection, Listener
from pathlib import Path
from typing import Any, Concatenate, Generic

from mensetsu.runtime.engines import BusyError
from mensetsu.runtime.hosts import Arguments, Engine, Host, Result
from mensetsu.runtime.logs import current_work, working_on
from mensetsu.runtime.priority import PATIENCE, patience
from mensetsu.runtime.processes import send_outcome

BACKLOG = 1024


def share_hosts(path: Path, hosts: Mapping[str, Host[Any]]) -> Callable[[], None]:
    """Answer the calls of `RemoteHost`s, in a thread for each connection. Return a function that closes the socket."""

    def run(name: str, method: Callable[..., Any], arguments: tuple[Any, ...], patience_s: float, work: str) -> Any:
        with patience(patience_s), working_on(work):
            return hosts[name].call(method, *arguments)

    def answer(connection: Connection) -> None:
        with connection, contextlib.suppress(EOFError, OSError):
            while True:
                send_outcome(connection, partial(run, *connection.recv()))

    def accept() -> None:
        while path.exists():
            with contextlib.suppress(OSError):
                threading.Thread(target=answer, args=(listener.accept(),), daemon=True).start()

    listener = Listener(str(path), "AF_UNIX", BACKLOG)
    threading.Thread(target=accept, name="hosts", daemon=True).start()
    return listener.close


class RemoteHost(Generic[Engine]):
    """Stands in for the host that another process shares under `name`."""

    def __init__(self, path: Path, name: str) -> None:
        self._path, self._name = path, name
        self._idle = list[Connection]()

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        assert not kwargs, "arguments go to another process by position"
        try:
            connection = self._connection()
            connection.send((self._name, method, args, PATIENCE.get(), current_work()))
            error, result = connection.recv()
        except (EOFError, OSError):
            raise BusyError("the engines cannot be reached") from None
        self._idle.append(connection)
        if error:
            raise error
        return result

    def _connection(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return Client(str(self._path), "AF_UNIX")
