"""The sign-in, account, staff and audit pages, in Japanese: no error shows the server's English."""

from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.data.store.accounts import id_of
from tests.admin.page_steps import PASSWORD, agree, press, row, served_office, staff_page
from tests.admin.page_text import texts
from tests.browser import chromium

JA = texts("ja")


def refused(page, code, **values):
    expect(page.locator(".error[role=alert]:not(:empty)")).to_have_text(JA[f"refusal.{code}"].format(**values))


def test_errors_are_translated_and_an_old_page_undoes_nothing(tmp_path):
    with served_office(tmp_path) as office, chromium() as browser, staff_page(browser, office, locale="ja") as page:
        SignIns(office.store).set_password("admin", "admin", PASSWORD)
        page.goto("/staff/#/users")
        page.get_by_label(JA["sign_in.name"]).fill("admin")
        page.get_by_label(JA["sign_in.password"]).fill("a wrong password")
        press(page, JA["sign_in.title"])
        refused(page, "wrong_password")
        page.get_by_label(JA["sign_in.password"]).fill(PASSWORD)
        press(page, JA["sign_in.title"])

        press(page, JA["users.invite"])
        page.get_by_role("dialog").get_by_label(JA["sign_in.name"]).fill("Examiner")
        agree(page, JA["users.create"])
        refused(page, "name_taken", name="examiner")
        with page.expect_response("**/users"):
            agree(page, JA["common.cancel"])

        press(row(page, "examiner"), JA["users.change_role"])
        office.ok(f"PATCH /users/{id_of('examiner')}", json={"role": "admin"})
        agree(page, JA["users.change_role"])
        refused(page, "changed_meanwhile")
        agree(page, JA["common.cancel"])
        expect(row(page, "examiner")).to_contain_text(JA["role.admin"])

        press(row(page, "examiner"), JA["users.reset"])
        SignIns(office.store).set_password("examiner", "examiner", PASSWORD)
        agree(page, JA["users.reset"])
        refused(page, "changed_meanwhile")
        agree(page, JA["common.cancel"])
        expect(page.locator("dialog")).to_have_count(0)  # Until it is gone, leaving the page asks for confirmation.

        page.goto("/staff/#/account")
        for label, typed in (
            ("account.current", "wrong"),
            ("sign_in.new_password", PASSWORD),
            ("sign_in.again", PASSWORD),
        ):
            page.get_by_label(JA[label]).fill(typed)
        press(page, JA["account.change"])
        refused(page, "wrong_current_password")

        page.goto("/staff/#/audit")
        expect(row(page, "admin が examiner の役割を「管理者」に変更しました。")).to_be_visible()
