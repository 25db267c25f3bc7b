from tests.tour import PAGE, as_printed


def test_the_tour_quotes_what_its_commands_print():
    page = PAGE.read_text("utf-8")
    printed, statuses = as_printed(page)
    assert page == printed, "run `python -m tests.tour`, and see that the page's sentences still hold"
    assert len(statuses) == page.count("$ acdissect ") - 1  # `serve` does not end
    assert [step for step in statuses if step[1]] == [("check", 1), ("diff", 1), ("replay", 1)]
