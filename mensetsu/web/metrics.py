"""Prometheus metrics. Label values come from fixed lists, so they cannot name a person or grow without limit."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Collection, Iterator
from http import HTTPMethod

from fastapi import APIRouter, Depends, FastAPI, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mensetsu.data.store import Store
from mensetsu.data.store.counts import Backlog, backlog_by_kind, sessions_by_state
from mensetsu.web.access import admin
from mensetsu.web.errors import route_of

BUCKETS_S = (0.025, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 15, 30, 60, 120)
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names the folder in which several web processes keep their counts, so that any can sum them."""


class Metrics(Collector):
    """The Prometheus metrics of one application. Each of `job_kinds` is reported even when no such job is waiting."""

    def __init__(self, store: Store, job_kinds: Collection[str], restarts: Callable[[], int]) -> None:
        self._database, self._job_kinds, self._restarts = store.database, job_kinds, restarts
        self._registry = registry = CollectorRegistry()
        self._gauges: list[tuple[str, str, Callable[[], float]]] = []
        if is_shared := SHARED_FOLDER in os.environ:
            MultiProcessCollector(registry)
        labels, own = ["method", "route"], None if is_shared else registry
        self._requests = Counter("mensetsu_requests", "Requests answered.", [*labels, "status"], registry=own)
        self._durations = Histogram(
            "mensetsu_request_seconds", "Until the reply starts.", labels, registry=own, buckets=BUCKETS_S
        )
        ProcessCollector(pid=os.getppid if is_shared else os.getpid, registry=registry)
        registry.register(self)

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        """Add the gauge `mensetsu_<name>`, whose value comes from calling `read` at each scrape."""
        self._gauges.append((name, meaning, read))

    def count(self, scope: Scope, status: int, duration_s: float) -> None:
        labels = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other", route_of(scope)
        self._requests.labels(*labels, status).inc()
        self._durations.labels(*labels).observe(duration_s)

    def collect(self) -> Iterator[Metric]:
        sessions = GaugeMetricFamily("mensetsu_sessions", "Sessions in the store.", labels=["state"])
        for state, count in sessions_by_state(self._database).items():
            sessions.add_metric([state.value], count)
        waiting = GaugeMetricFamily("mensetsu_jobs_waiting", "Jobs that are due and not taken.", labels=["kind"])
        oldest = GaugeMetricFamily("mensetsu_oldest_job_seconds", "The longest that one has been due.", labels=["kind"])
        for kind, backlog in (dict.fromkeys(self._job_kinds, Backlog()) | backlog_by_kind(self._database)).items():
            waiting.add_metric([kind], backlog.jobs)
            oldest.add_metric([kind], backlog.oldest_s)
        yield from (sessions, waiting, oldest)
        yield from (GaugeMetricFamily(f"mensetsu_{name}", meaning, read()) for name, meaning, read in self._gauges)
        yield CounterMetricFamily("mensetsu_worker_restarts", "Model processes that died.", self._restarts())

    def watch(self, app: FastAPI) -> None:
        """Add the /metrics route to an application, and the middleware that counts its requests."""
        router = APIRouter(dependencies=[Depends(admin)])

        @router.get("/metrics", response_class=PlainTextResponse)
        def metrics() -> Response:
            """Get the server's metrics in Prometheus's text format."""
            return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

        app.include_router(router)
        app.add_middleware(RequestCounter, self)


class RequestCounter:
    """ASGI middleware that records each request's status, and the time until its response starts."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, answered = time.monotonic(), False

        async def counting(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                self._metrics.count(scope, message["status"], time.monotonic() - started)
            await send(message)

        try:
            await self._app(scope, receive, counting)
        finally:
            if scope["type"] == "http" and not answered:
                self._metrics.count(scope, 500, time.monotonic() - started)
