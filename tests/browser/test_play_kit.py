"""A page that paints the table itself shows what the server would, and needs no kit to play."""

from tests.browser.playing import my_move, sit, start_game, without_waiting

SHOWN = """(root = document) =>
    [...root.querySelectorAll("[data-piece], [data-about], #play-menu h2")]
    .map((each) => (each.content ?? each).textContent.replace(/\\s+/g, " "))"""
SHOWN_AFRESH = f"""async () => {{
    const html = await (await fetch(location.href)).text();
    return ({SHOWN})(new DOMParser().parseFromString(html, "text/html"));
}}"""
MOVE = "(action) => document.dispatchEvent(new CustomEvent('play:move', {detail: {action}}))"
LOSE_THE_NEXT_ANSWER = """() => {
    const send = fetch;
    window.fetch = async (url, options) => {
        const answer = await send(url, options);
        if (options?.method !== "POST") return answer;
        window.fetch = send;
        throw new TypeError("lost");
    };
}"""


def test_the_table_stays_whole_through_moves_and_a_lost_answer(site, visit):
    game = start_game(site, "poranduba", ["Ana"], mode="solo")
    page = sit(visit, game.seat_path(0), pictures=False)
    answers, first_version = [], game.look(0)["version"]
    page.on("response", lambda each: "/taps/" in each.url and answers.append(each))
    for number in range(4):
        assert my_move(page)
        if number == 2:
            page.evaluate(LOSE_THE_NEXT_ANSWER)
        page.evaluate(MOVE, game.look(0)["actions"][0])
        my_move(page)
        assert page.evaluate(f"() => ({SHOWN})()") == page.evaluate(SHOWN_AFRESH)
    assert (len(answers), game.look(0)["version"]) == (5, first_version + 4)
    assert "html" not in answers[-1].json()["frames"][-1]


def test_a_kit_that_does_not_arrive_stops_no_move_and_is_asked_for_again(site, visit):
    game = start_game(site, "poranduba", ["Ana"], mode="solo")
    page = visit("/play/")
    page.route("**/play/kit/**", lambda route: route.abort())
    without_waiting(page).goto(site.url + game.seat_path(0))
    page.click("[data-take-seat]")

    def move():
        assert my_move(page)
        with page.expect_response("**/taps/?*") as answer:
            page.evaluate(MOVE, game.look(0)["actions"][0])
        my_move(page)
        assert page.evaluate(f"() => ({SHOWN})()") == page.evaluate(SHOWN_AFRESH)
        return answer.value.json()["frames"][-1]

    assert "html" in move()
    with page.expect_request_finished(lambda request: "/play/kit/" in request.url):
        page.unroute("**/play/kit/**")
        move()
    assert "values" in move()
