"""The web application: both sets of pages and their routes."""

from __future__ import annotations

import mimetypes
from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from mensetsu.admin.api import staff_routes
from mensetsu.admin.dependencies import Server
from mensetsu.admin.lms import launch_api
from mensetsu.admin.placement import report_api
from mensetsu.data.records import Seating
from mensetsu.interview.api import interview_routes
from mensetsu.interview.seats import Seats
from mensetsu.interviewer import Interviewer
from mensetsu.practice.api import practice_routes
from mensetsu.settings import Settings
from mensetsu.web.errors import handle_errors, require_ready
from mensetsu.web.guards import Guards
from mensetsu.web.health import StorageCheck
from mensetsu.web.idempotency import KeepReplies
from mensetsu.web.lanes import Lane, LiveByDefault
from mensetsu.web.log_context import LogContext
from mensetsu.web.metrics import Metrics
from mensetsu.wiring import build_practice


def _static_files(*packages: str, folder: str = "web") -> StaticFiles:
    return StaticFiles(packages=[(package, folder) for package in packages], html=True)


def _metrics(interviewer: Interviewer) -> Metrics:
    service, seats = interviewer.service, Seats(interviewer.service.store)
    metrics = Metrics(service.store, interviewer.steps, lambda: interviewer.restarts())
    metrics.gauge("capacity", "How many may speak at once.", lambda: service.capacity)
    metrics.gauge("speaking", "Those with a speaking seat.", lambda: seats.count(Seating.SEATED))
    metrics.gauge("queued", "Those who wait for a seat.", lambda: seats.count(Seating.QUEUED))
    return metrics


def create_app(settings: Settings, interviewer: Interviewer) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from elsewhere.
    app = FastAPI(title="mensetsu", version=version("mensetsu"), docs_url=None, redoc_url=None)
    app.state.store = interviewer.service.store
    app.state.server = Server(settings, interviewer.service, interviewer.ready)
    app.add_middleware(KeepReplies, store=interviewer.service.store)
    app.add_middleware(Guards, store=interviewer.service.store)
    _metrics(interviewer).watch(app)
    app.add_middleware(LogContext)
    app.add_middleware(LiveByDefault)
    handle_errors(app)
    storage = StorageCheck(interviewer.service.store)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """200 once every model has run. 503 before that, and while no answer can be stored."""
        require_ready(interviewer.ready)
        await storage.require_writable()
        return {"status": "ok"}

    @app.get("/staff", include_in_schema=False)
    async def staff_page() -> RedirectResponse:
        return RedirectResponse("staff/")

    app.include_router(interview_routes(interviewer.service, interviewer.prefetcher, interviewer.ready, settings))
    practice = practice_routes(build_practice(settings, interviewer), interviewer.ready, settings)
    for router in (practice, staff_routes(), report_api.router, launch_api.router):
        app.include_router(router, dependencies=[Depends(Lane().enter, scope="function")])
    # Some systems register .js as plain text, which a browser will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/shared", _static_files("mensetsu.web", folder="static"))
    app.mount("/staff", _static_files("mensetsu.admin"))
    # The practice page shares the test page's address, and so its modules.
    app.mount("/", _static_files("mensetsu.interview", "mensetsu.practice"))
    return app
