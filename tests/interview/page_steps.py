"""What a test taker does on the page, for tests to build on."""

from playwright.sync_api import expect


def consent(page, code=None, trial=None):
    """Opens the page and gets as far as the microphone check, with a code or with a trial's language."""
    page.goto("/")
    if trial:
        page.select_option("#trial-language", trial)
        page.click("#trial-start")
    else:
        page.fill("#code", code)
        page.click("#code-submit")
    page.click("#consent-agree")


def check_microphone(page):
    page.click("#microphone[data-state=ready] #microphone-record")
    page.wait_for_selector("#microphone:is([data-state=hearing], [data-state=recorded])")
    if page.get_attribute("#microphone", "data-state") == "hearing":
        page.click("#microphone-record")
    page.click("#microphone-continue")


def walk_to_first_question(page, code=None, trial=None, typing=False):
    """`typing` needs a page that was refused the microphone."""
    consent(page, code, trial)
    if typing:
        page.click("#microphone-type")
    else:
        check_microphone(page)
    page.click("#start")
    wait_for_turn(page, 1)


def wait_for_turn(page, number):
    """Until the page is listening for that turn's answer. Gives False if the interview has ended instead."""
    page.wait_for_selector(f"#interview[data-state=listening][data-turn='{number}']:not([hidden]), #end:not([hidden])")
    return page.is_hidden("#end")


def expect_turn(page, number):
    assert wait_for_turn(page, number)
    expect(page.locator("#question")).not_to_be_empty()


def speak(page, seconds):
    page.wait_for_timeout(seconds * 1000)
    page.click("#done")


def speak_to_the_end(page, seconds):
    """Gives the number of questions answered. Each answer is `seconds` of whatever the microphone is playing."""
    number = 1
    while wait_for_turn(page, number):
        speak(page, seconds)
        number += 1
    return number - 1
