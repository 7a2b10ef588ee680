"""The router that combines the staff API routes from all of the admin subpackages."""

from fastapi import APIRouter, Depends

from mensetsu.admin import branding_api, word_list_api
from mensetsu.admin.accounts import api as accounts_api
from mensetsu.admin.accounts import audit_api, classes_api, sign_in_api, sign_on_api
from mensetsu.admin.calibration import api as calibration_api
from mensetsu.admin.exports import api as exports_api
from mensetsu.admin.imports import api as imports_api
from mensetsu.admin.lms import api as lms_api
from mensetsu.admin.placement import api as placement_api
from mensetsu.admin.proctoring import api as proctoring_api
from mensetsu.admin.progress import api as progress_api
from mensetsu.admin.review import api as review_api
from mensetsu.admin.review import audio_api
from mensetsu.admin.sittings import api as sittings_api
from mensetsu.admin.sittings import candidate_api, completion_api, form_api, roster_api
from mensetsu.admin.validation import api as validation_api
from mensetsu.web.idempotency import claim_request

ROUTE_MODULES = (
    *(sign_in_api, accounts_api, audit_api, sittings_api, roster_api, candidate_api, completion_api),
    *(placement_api, review_api, audio_api, imports_api, exports_api, validation_api, word_list_api),
    *(form_api, calibration_api, lms_api, proctoring_api, sign_on_api, classes_api, progress_api, branding_api),
)


def staff_routes() -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["staff"], dependencies=[Depends(claim_request)])
    for module in ROUTE_MODULES:
        router.include_router(module.router)
    return router
