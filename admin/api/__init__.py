"""The routes for staff, a router for each resource."""

from fastapi import APIRouter

from mensetsu.admin.api import (
    accounts,
    audio,
    audit,
    candidates,
    exports,
    imports,
    results,
    rosters,
    sessions,
    sign_in,
    sittings,
    validation,
    word_lists,
)

RESOURCES = (
    *(sign_in, accounts, audit, sittings, rosters, candidates),
    *(results, sessions, audio, imports, exports, validation, word_lists),
)


def staff_routes() -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["staff"])
    for resource in RESOURCES:
        router.include_router(resource.router)
    return router
