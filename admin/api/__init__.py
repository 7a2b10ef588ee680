"""The routes for staff, a router for each resource."""

from fastapi import APIRouter

from mensetsu.admin.api import sessions, sittings


def staff_routes() -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["staff"])
    router.include_router(sittings.router)
    router.include_router(sessions.router)
    return router
