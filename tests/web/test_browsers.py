"""Browsers that are old, or that translate the page."""

import pytest
from playwright.sync_api import expect

from tests.harness import people as do

# As Chrome's translator does, it puts elements of its own in the place of each run of words.
TRANSLATOR = """() => {
    const translate = (parent) => {
        for (const node of [...parent.childNodes]) {
            if (node instanceof Text && /\\p{L}{2}/u.test(node.data)) {
                const font = document.createElement("font");
                font.textContent = `«${node.data}»`;
                parent.replaceChild(font, node);
            } else if (node instanceof HTMLElement && node.translate && node.tagName !== "FONT") {
                translate(node);
            }
        }
    };
    translate(document.body);
    new MutationObserver(() => translate(document.body))
        .observe(document.body, {childList: true, characterData: true, subtree: true});
}"""

NEWER_THAN_IOS_15 = """
    delete window.structuredClone; delete window.BroadcastChannel; delete AbortSignal.timeout;
    delete Navigator.prototype.userActivation; delete Navigator.prototype.wakeLock;
    delete Array.prototype.findLast; delete Array.prototype.toSorted; delete Array.prototype.at;
    delete Object.hasOwn; delete Intl.Segmenter; delete Crypto.prototype.randomUUID;
"""


def test_a_translated_page_says_each_thing_once_and_stays_true(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben")
    ann.evaluate(TRANSLATOR)
    do.start(ann, ben)
    menu = ann.locator("font", has_text="«More cards»").element_handle()
    for page in ben, ann:
        do.take_set(page, ann, ben)
        do.settled(ann)
        for _ in range(3):  # Each press draws the page again.
            ann.keyboard.press("q")
            ann.keyboard.press("Escape")
    do.expect_scores(ann, 1, 1)
    assert ann.locator("font + font").count() == 0
    said = ann.locator("#screen").text_content()
    assert (said.count("More cards"), said.count("found a set")) == (1, 1)
    assert menu.evaluate("font => font.isConnected"), "Words that stay are not translated again"


def test_a_game_is_played_without_what_came_after_ios_15(visit):
    page = visit(before=lambda page: page.add_init_script(NEWER_THAN_IOS_15))
    expect(page.locator("#too-old")).to_be_hidden()
    do.play_alone(page, "Set 27")
    do.take_set(page)
    do.give_up(page)


def test_the_policy_names_the_socket_as_old_safari_needs(visit, server):
    policy = visit().request.get("/").headers["content-security-policy"]
    assert f"connect-src 'self' {server.url.replace('http', 'ws').rstrip('/')} wss:" in policy


@pytest.mark.parametrize(
    "old",
    [
        {"user_agent": "Mozilla/5.0 (Linux; Android 7.0) Chrome/94.0.4606.85 Safari/537.36"},
        {"before": lambda page: page.add_init_script("CSS.supports = () => false")},
    ],
)
def test_an_older_browser_is_told_so_and_shown_nothing_else(visit, old):
    page = visit(**old)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old for Tercet.")
    page.wait_for_load_state("networkidle")
    expect(page.locator("#screen")).to_be_empty()
    assert "too old" not in page.request.get("/?lang=qps").text()
