"""A learning platform on loopback. Its launches, tokens, roster and gradebook are those of the library lti1p3platform.

    with lti_platform(address_of_our_server) as platform:
        office.ok("POST /platforms", json=platform.registration)
        platform.enrol("u1", "Aiko", number="001")
        platform.launch(office.client, "u1")      # or, in a browser, open platform.course_page("u1")
        platform.grades["placement", "u1"]        # the last score that it took

It answers at `localhost`, which to a browser is another site than our server's 127.0.0.1.
"""

import contextlib
import json
import logging
import re
import threading
from functools import cache
from html import escape, unescape
from urllib.parse import urlencode

import httpx
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, jsonify, request
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService
from werkzeug.serving import make_server

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
COURSE = Context("course-1", "JA101", "Japanese 101")
PAGE_SIZE = 2


@cache
def key_named(name):
    """A private key that is the same for the same name throughout a run."""
    return rsa.generate_private_key(65537, 2048)


def _pem(key):
    form = serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    return key.public_key().public_bytes(*form).decode()


class _Registration(Registration):
    def get_kid(self):
        return self.get_jwks()[0]["kid"]


class _Request(Request):
    def build_metadata(self, _):
        query = {name: int(value) if name in ("page", "limit") else value for name, value in request.args.items()}
        query.pop("type_id", None)
        body = json.loads(request.data) if request.data else None
        return {"method": request.method, "headers": request.headers, "get_data": query, "json": body}


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, activity):
        self._lti_message_hint = activity

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        inputs = "".join(f'<input type="hidden" name="{n}" value="{launch_data[n]}">' for n in ("state", "id_token"))
        form = f'<form method="post" action="{escape(launch_data["launch_url"])}">{inputs}</form>'
        return f"<!doctype html>{form}<script>document.forms[0].submit()</script>"


class _Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return COURSE

    def get_member_data_page(self, page=1, limit=None):
        members = list(self.platform_config.members.values())
        return {"content": members[(page - 1) * limit : page * limit], "has_next": page * limit < len(members)}


class _Gradebook(AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self):
        return {"content": self.platform_config.columns, "has_next": False}

    def create_lineitem(self, creation_data):
        platform = self.platform_config
        platform.columns.append({**creation_data, "id": platform.column_url(creation_data["resourceLinkId"])})
        return platform.columns[-1]

    def update_score(self, line_item_id, score):
        platform, cell = self.platform_config, (line_item_id, score["userId"])
        if platform.members[score["userId"]]["status"] != "Active":
            return UpdateScoreStatus.NOTAPPLIED
        if score["timestamp"] <= platform.grades.get(cell, {}).get("timestamp", ""):
            return UpdateScoreStatus.OLD_TIMESTAMP
        platform.grades[cell] = score
        return UpdateScoreStatus.SUCCESS


def outcome(response):
    """What the page that a launch lands on has been told."""
    return json.loads(unescape(re.search('data-outcome="(.*?)"', response.text)[1]))


class Platform(LTI1P3PlatformConfAbstract):
    """The platform's state. A test may set `claims`, `lifetime_s`, `signer`, `has_columns` and `fault`."""

    def init_platform_config(self, address, tool):
        self.address, self.members, self.grades, self.columns = address, {}, {}, []
        self.claims, self.lifetime_s, self.signer, self.has_columns = {}, 300, "platform", True
        self.fault = None
        """A function that may replace the response to a request for the roster or the gradebook."""
        self._registration = _Registration().set_iss(address).set_client_id("tool-1").set_deployment_id("1")
        self._registration.set_launch_url(f"{tool}/api/v1/lti/launch").set_oidc_login_url(f"{tool}/api/v1/lti/login")
        self._registration.set_tool_key_set_url(f"{tool}/api/v1/lti/keys")
        self.publish_key("platform")
        urls = {f"{name}_url": f"{address}/{name}" for name in ("auth", "token", "keys")}
        self.registration = {
            "name": "Moodle",
            "issuer": address,
            "client_id": "tool-1",
            "deployment_ids": ["1"],
            **urls,
        }
        """The body of the `POST /platforms` that registers it."""

    def get_registration_by_params(self):
        return self._registration

    def publish_key(self, name):
        self.signer = name
        self._registration.set_platform_public_key(_pem(key_named(name)))

    def enrol(self, user_id, name=None, number=None, role="Learner", status="Active", email=None):
        shared = {"name": name, "lis_person_sourcedid": number, "email": email}
        own = {"user_id": user_id, "roles": [ROLE + role], "status": status}
        self.members[user_id] = own | {field: value for field, value in shared.items() if value}

    def column_url(self, activity):
        return f"{self.address}/columns/{activity}?type_id=1"

    def login_url(self, user_id, activity="placement"):
        """The address that opens an activity in a window of its own."""
        login = _Login(None, self)
        login.set_lti_message_hint(activity)
        return login.initiate_login(user_id)

    def course_page(self, user_id, activity="placement", allow="microphone *; autoplay *"):
        """The address of a page that shows an activity in a frame."""
        return f"{self.address}/course?{urlencode({'src': self.login_url(user_id, activity), 'allow': allow})}"

    def message(self, client, user_id, activity="placement"):
        """The signed form that a browser would post to the tool. `client` keeps the tool's cookie."""
        url = self.login_url(user_id, activity)
        while not url.startswith(self.address):
            sent_on = client.get(url, follow_redirects=False)
            assert sent_on.status_code == 303, sent_on.text
            url = sent_on.headers["location"]
            for cookie in client.cookies.jar:  # Browsers take loopback for secure, and httpx does not.
                cookie.secure = False
        form = self.app.test_client().get("/auth", query_string=httpx.URL(url).query.decode())
        return dict(re.findall(r'name="(\w+)" value="(.*?)"', form.text))

    def launch(self, client, user_id, activity="placement"):
        """Launch without a browser, and give the outcome."""
        return outcome(client.post("/api/v1/lti/launch", data=self.message(client, user_id, activity)))

    def _auth(self):
        member, activity = self.members[request.args["login_hint"]], request.args["lti_message_hint"]
        assert request.args["redirect_uri"] == self._registration.get_launch_url()
        launch = _Launch(_Request(None), self)
        launch.set_user_data(member["user_id"], member["roles"], member.get("name"), member.get("email"))
        launch.set_resource_link_claim(activity, title=activity.title())
        launch.set_launch_context_claim(COURSE.id, None, COURSE.title, COURSE.label)
        launch.set_ags(f"{self.address}/columns", self.column_url(activity) if self.has_columns else None)
        launch.set_nrps(f"{self.address}/members?limit={PAGE_SIZE}")
        launch.set_extra_claims({f"{CLAIM}lis": {"person_sourcedid": member.get("lis_person_sourcedid", "")}})
        launch.set_extra_claims(self.claims)
        self._registration.set_platform_private_key(key_named(self.signer))
        return launch.set_id_token_expiration(self.lifetime_s).lti_launch()

    def _token(self):
        self._registration.set_platform_private_key(key_named(self.signer))
        asserted = self.tool_validate_and_decode(request.form["client_assertion"])
        assert (asserted["sub"], asserted["aud"]) == ("tool-1", self.registration["token_url"])
        return self.get_access_token(request.form)

    def _answer(self, service, handler, **arguments):
        answer = service.handle_resp(handler, **arguments)
        result = answer.result or {}
        response = jsonify(result.get("content", result))
        response.status_code = answer.code
        if "next" in result:
            response.headers["Link"] = generate_next_link(result["next"])
        return (self.fault and self.fault(response)) or response

    def _members(self):
        roster = _Roster(_Request(None), self, f"{self.address}/members")
        return self._answer(roster, roster.handle_get_members)

    def _columns(self, activity=None):
        book = _Gradebook(_Request(None), self, f"{self.address}/columns")
        if activity:
            assert (request.content_type, request.args["type_id"]) == ("application/vnd.ims.lis.v1.score+json", "1")
            return self._answer(book, book.handle_update_score, line_item_id=activity)
        return self._answer(
            book, book.handle_create_lineitem if request.method == "POST" else book.handle_get_lineitems
        )

    def _course(self):
        attributes = " ".join(f'{name}="{escape(request.args[name])}"' for name in ("src", "allow"))
        return f'<!doctype html><title>{COURSE.title}</title><iframe {attributes} width="1100" height="750"></iframe>'

    def serve_with(self, app):
        self.app = app
        views = {"auth": self._auth, "token": self._token, "keys": self.get_jwks, "course": self._course}
        views |= {"members": self._members, "columns": self._columns, "columns/<activity>/scores": self._columns}
        for path, view in views.items():
            app.add_url_rule(f"/{path}", path, view, methods=["GET", "POST"])


@contextlib.contextmanager
def serving_wsgi(app):
    """The address of a WSGI application, served in a thread of this process."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://localhost:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


@contextlib.contextmanager
def lti_platform(tool):
    """A running platform that knows the tool at the address `tool`."""
    app = Flask(__name__)
    with serving_wsgi(app) as address:
        platform = Platform(address=address, tool=str(tool).rstrip("/"))
        platform.serve_with(app)
        yield platform
