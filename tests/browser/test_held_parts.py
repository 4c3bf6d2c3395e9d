"""A page that is sent only the parts that it lacks still shows the whole table."""

from tests.browser.playing import my_move, sit, start_game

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
    assert "--><!--/part-->" in answers[-1].text()
