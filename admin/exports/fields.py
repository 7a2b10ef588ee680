"""The fields that a results table can have, and their values for one result."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mensetsu.admin.placement.combined import shown
from mensetsu.admin.review.listings import Result
from mensetsu.admin.sittings.roster_names import split_name
from mensetsu.data.clock import in_zone
from mensetsu.data.files.headers import match_key
from mensetsu.data.store.database import hashed
from mensetsu.data.terms import Sitting

COLUMNS = (
    *("id", "name", "level", "class", "source", "cefr", "provisional", "stage", "release", "moved_by", "moved_reason"),
    *("machine_level", "score", "interval_low", "interval_high", "flags", "accommodations", "attempt"),
    *("state", "started_at", "session", "pseudonym", "answers", "rater_version"),
    *("report_level", "report_class", "doubt", "move_outdated", "retake"),
)
"""The columns that the full table always starts with."""
OF_SECTIONS, OF_WEIGHTS = ("section", "report_section"), ("combined_score", "scores_disagree")
"""The columns that the full table ends with, if the sitting has sections and if it has weights."""
OF_ACCOUNTS = ("username", "given_name", "family_name", "email", "class_and_section", "sitting")
FIELDS = (*COLUMNS, *OF_SECTIONS, *OF_WEIGHTS, *OF_ACCOUNTS)
ROSTER = "roster:"
"""The prefix of a field that is a roster column."""
ACCOUNT_HEADINGS = {
    **dict.fromkeys(("username", "login", "loginid", "sisloginid", "ユーザ名", "ユーザー名", "ログインid"), "username"),
    **dict.fromkeys(("email", "emailaddress", "mail", "mailaddress", "メール", "メールアドレス", "eメール"), "email"),
}
"""The field that a roster column fills, by the `match_key` of its heading."""


def pseudonym(result: Result) -> str:
    """Return a candidate's pseudonym, which is the same in every export.

    The results table has a `pseudonym` column, so it maps pseudonyms back to people. Erasure breaks that link.
    """
    return f"p{hashed(f'pseudonym {result.key or result.session_id}')[:12]}"


def account_columns(titles: list[str]) -> dict[str, str]:
    """Return the title of the roster column that holds each of `username` and `email`, where there is one."""
    return {field: title for title in reversed(titles) if (field := ACCOUNT_HEADINGS.get(match_key(title)))}


def cells_of(result: Result, sitting: Sitting, accounts: Mapping[str, str]) -> dict[str, Any]:
    """Return a result's value in each of the `FIELDS`. `accounts` comes from `account_columns`."""
    cells, own_id = result.model_dump(mode="json"), result.id or result.session_id or ""
    account = {field: (result.extra or {}).get(title) for field, title in accounts.items()}
    return cells | {
        "id": own_id,
        "class": result.class_name,
        **dict(zip(("interval_low", "interval_high"), cells["interval"] or (), strict=False)),
        **{name: " ".join(cells[name] or ()) for name in ("flags", "accommodations")},
        "state": cells["state"] or "not_started",
        "started_at": result.started_at and in_zone(result.started_at, sitting.time_zone).isoformat(timespec="seconds"),
        "session": result.session_id,
        "pseudonym": pseudonym(result),
        "rater_version": result.version,
        "report_level": cells["released_level"],
        "report_class": result.released_class,
        "report_section": result.released_section,
        "combined_score": shown(result.combined_score),
        "username": (account.get("username") or own_id).lower(),
        "email": account.get("email"),
        **dict(zip(("family_name", "given_name"), split_name(result.name or ""), strict=True)),
        "class_and_section": result.section and f"{result.class_name}-{result.section}",
        "sitting": sitting.name,
        "demo": True,
    }
