from docs.make_genres import PAGE, page


def test_the_page_of_genres_has_not_drifted_from_the_code():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run `python -m docs.make_genres`."
