"""Keeping a race close, as its players see it."""

from playwright.sync_api import expect

from tests.harness import people as do


def test_the_player_behind_sees_a_clue_and_the_one_ahead_rests(visit):
    ann = do.open_room(visit, "set27")
    bo = do.join(visit, ann, "Bo")
    ann.get_by_label("Keep it close").check()
    expect(bo.locator(".agreement + .options")).to_contain_text("Keep it close")
    do.start(ann, bo)
    do.take_set(ann, bo)
    expect(bo.locator(".news")).to_contain_text("Look among the cards whose")
    assert do.sets_among(do.table(bo, ".cell:has(.among)"))
    expect(ann.locator(".among, .lit")).to_have_count(0)
    do.take_set(ann, bo)
    expect(bo.locator(".lit")).to_have_count(1)
    expect(ann.locator(".scores")).to_contain_text("Resting")


def test_a_time_limit_and_one_players_aids_are_set_from_menus_and_shown(visit):
    ann = do.open_room(visit, "sprint")
    do.open_options(ann)
    ann.get_by_label("Time limit").select_option(label="2:00")
    expect(ann.locator(".agreement > summary")).to_contain_text("Time limit: 2:00")
    ann.get_by_text("Help player by player").click()
    ann.get_by_label("Head start", exact=True).select_option("2")
    expect(ann.locator(".players")).to_contain_text("Head start: 2")
