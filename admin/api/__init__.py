"""The routes for staff, a router for each resource."""

from fastapi import APIRouter

from mensetsu.admin.api import accounts, audit, sessions, sign_in, sittings


def staff_routes() -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["staff"])
    router.include_router(sign_in.router)
    router.include_router(accounts.router)
    router.include_router(audit.router)
    router.include_router(sittings.router)
    router.include_router(sessions.router)
    return router
