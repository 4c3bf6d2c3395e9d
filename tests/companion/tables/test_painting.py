import pytest

from companion.tables.painting import paint, parse
from tests.support.node import call_in_node

VIEW = {
    "name": "<Ana> 'A' [[n]]",
    "n": 0,
    "none": None,
    "rows": [{"n": 1}, {}],
    "tags": ["a", "b"],
    "key": "sun",
}
PIECES = {"sun": "<svg/>"}
CASES = {
    "[[name]]": "&lt;Ana&gt; &#x27;A&#x27; [[n]]",
    "[[n]]|[[none]]|[[none.deeper]]|[[unknown]]": "0|||",
    "[[=tags]] [[=none]]": "[&quot;a&quot;,&quot;b&quot;] null",
    "[[#rows]][[n]][[/rows]]": "10",
    "[[#tags]][[.]],[[/tags]]": "a,b,",
    "[[#n]]some[[/n]][[^n]]zero[[/n]][[^rows]]no rows[[/rows]]": "zero",
    "[[?rows]][[n]][[/rows]][[?n]]some[[/n]]": "0",
    "[[tags.1]]|[[tags.2]]|[[rows.0.n]]": "b||1",
    "[[>key]][[>name]]": "<svg/>",
}


def test_both_painters_fill_each_mark_alike():
    templates = [parse(source) for source in CASES]
    assert [paint(each, VIEW, PIECES) for each in templates] == list(CASES.values())
    in_node = call_in_node(
        "tables/painting.js", "paint", [[each, VIEW, PIECES] for each in templates]
    )
    assert in_node == list(CASES.values())


@pytest.mark.parametrize("source", ["[[#a]]", "[[#a]][[/b]]", "[[/a]]"])
def test_a_section_that_is_not_closed_is_named(source):
    with pytest.raises(ValueError, match=r"\[\[[#/][ab]]]"):
        parse(source)
