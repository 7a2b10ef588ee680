"""Routes with which staff sign in through the campus's OpenID Connect provider, and an admin sets that up."""

from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from mensetsu.admin.accounts.rate_limit import count_handshake
from mensetsu.admin.accounts.sign_in_api import ShortText, over_https, set_cookies
from mensetsu.admin.accounts.sign_on import RETURN_PATH, Provider, ProviderChange, SignOn
from mensetsu.admin.dependencies import Served
from mensetsu.admin.edits import Seen
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store.handshakes import LIFETIME
from mensetsu.web.access import Admin, Stored, require_same_origin
from mensetsu.web.rate_limit import address_of

router = APIRouter(prefix="/sign-on")
COOKIE = "mensetsu_sign_on"


class Offer(Record):
    label: str | None
    """The name of the provider, or null if there is no single sign-on."""


class Beginning(Record):
    token: ShortText | None = None
    """An invitation. Whoever signs on is tied to its account."""


class Destination(Record):
    url: str


class SignOnSetup(Record):
    provider: Provider | None
    redirect_uri: str
    """The address to register with the provider."""


class Grounds(Record):
    """The optional body of a request that carries only what its sender had seen."""

    seen: Seen = {}


@router.get("")
def offer(store: Stored) -> Offer:
    """Say whether staff can sign in through a provider."""
    provider = SignOn(store).provider()
    return Offer(label=provider.label if provider else None)


@router.post("", dependencies=[Depends(require_same_origin), Depends(count_handshake)])
def start(body: Beginning, store: Stored, server: Served, request: Request, response: Response) -> Destination:
    """Begin a single sign-on, and return the provider's page to send this browser to."""
    url, secret = SignOn(store).start(server.address(request), body.token and body.token.strip())
    lifetime_s, secure = int(LIFETIME.total_seconds()), over_https(request)
    response.set_cookie(COOKIE, secret, lifetime_s, path=f"/{RETURN_PATH}", secure=secure, httponly=True)
    return Destination(url=url)


@router.get("/return", response_class=RedirectResponse, status_code=303)
def finish(store: Stored, request: Request, state: str = "", code: str = "") -> Response:
    """Finish a single sign-on, and go on to the staff's pages. A refusal goes there too, with its code."""
    try:
        signed_in = SignOn(store).finish(state, code, request.cookies.get(COOKIE, ""), address_of(request))
    except InputError as error:
        return RedirectResponse(f"/staff/#/sign-on?{urlencode({'problem': error.code})}", 303)
    response = RedirectResponse("/staff/#/sign-on?done", 303)
    response.delete_cookie(COOKIE, path=f"/{RETURN_PATH}")
    set_cookies(signed_in, request, response)
    return response


@router.get("/provider")
def get_provider(_: Admin, store: Stored, server: Served, request: Request) -> SignOnSetup:
    """Return the provider's settings, without the secret."""
    return SignOnSetup(provider=SignOn(store).provider(), redirect_uri=server.address(request) + RETURN_PATH)


@router.put("/provider")
def set_provider(body: ProviderChange, by: Admin, store: Stored) -> Provider:
    """Set up or change the provider. Nothing is saved unless its discovery document can be read."""
    return SignOn(store).set_provider(by.name, body)


@router.delete("/provider")
def remove_provider(by: Admin, store: Stored, body: Grounds | None = None) -> dict[str, str]:
    """Stop single sign-on. Passwords and API tokens go on working."""
    SignOn(store).remove_provider(by.name, body.seen if body else None)
    return {}
