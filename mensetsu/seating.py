"""Keeps a server's number of speaking seats true to the devices that its engines really run on."""

from __future__ import annotations

import logging
import threading
from importlib.metadata import version

from joblib import cpu_count

from mensetsu.data.records import Seating
from mensetsu.interview.capacity import Machine, Placement, known_costs, measure_costs, seats_for
from mensetsu.interview.seats import Seats
from mensetsu.interviewer import Interviewer
from mensetsu.runtime.cluster import Cluster
from mensetsu.settings import Settings

RECOUNT_S = 60

log = logging.getLogger(__name__)


class SeatCounter:
    """Sets the turn service's capacity, unless the settings do. With `remember`, the timings are kept on disk."""

    def __init__(
        self, settings: Settings, interviewer: Interviewer, web_processes: int, cluster: Cluster | None, remember: bool
    ) -> None:
        self._settings, self._interviewer, self._service = settings, interviewer, interviewer.service
        self._web_processes, self._cluster, self._remember = web_processes, cluster, remember
        self._moved = threading.Event()
        for worker in interviewer.workers:
            worker.on_move = self._moved.set

    def count(self) -> None:
        """Wait for the engines that are loading, and set the capacity."""
        for worker in self._interviewer.workers:
            if worker.name != "language_model":  # It takes no part in a seat's cost, and may be downloading.
                worker.settle()
        self._moved.clear()
        self._service.capacity = self._settings.capacity or self._measured()

    def follow(self) -> None:
        """Count again whenever an engine has moved, and once more when the speakers who skewed that count have gone."""
        seats, skewed = Seats(self._service.store), False
        while not self._settings.capacity:
            try:
                if self._moved.wait(RECOUNT_S) or (skewed and seats.count(Seating.SEATED) <= self._service.capacity):
                    self._service.capacity, skewed = 1, True  # No one new is seated meanwhile.
                    self.count()
                    skewed = seats.count(Seating.SEATED) > self._service.capacity
                    log.warning("An engine has moved, and the server has %s seats.", self._service.capacity)
            except Exception:
                log.exception("The seats could not be counted again.")

    def _measured(self) -> int:
        service, cluster = self._service, self._cluster
        places = {each.name: Placement(each.devices, each.recipe.threads) for each in self._interviewer.workers}
        if cluster:  # A call goes to one replica, so one machine is timed, and stands for each of them.
            places |= {name: Placement([device], cluster.threads) for name, device in cluster.devices.items()}
        machine = Machine(cpu_count(), self._web_processes, places)
        timed = service.engines, service.store, next(iter(service.packs.values())), machine
        setup = repr((version("mensetsu"), self._settings.voices, bool(self._settings.recordings_url), bool(cluster)))
        costs = known_costs(*timed, setup) if self._remember else measure_costs(*timed)
        return seats_for(costs, machine) * (min(cluster.replicas, cluster.machines) if cluster else 1)
