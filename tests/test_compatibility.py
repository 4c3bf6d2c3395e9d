import pytest

from tests.support.compatibility import missing_features


@pytest.mark.parametrize(
    ("suffix", "source", "feature"),
    [
        (".css", "a { width: 3cqw; }", "container_query_length_units"),
        (".css", "a { color: color-mix(in srgb, red, blue); }", "color-mix()"),
        (".css", "a { grid-template-rows: subgrid; }", "grid-template-rows: subgrid"),
        (".css", "a { color: red; b { color: blue; } }", "nesting"),
        (".css", "a { text-wrap: balance; }", "text-wrap"),
        (".css", "@media (width > 3px) { a { color: red; } }", "range_syntax"),
        (".css", "a:user-invalid { color: red; }", ":user-invalid"),
        (".js", "form.requestSubmit();", "requestSubmit"),
        (".js", "cards.toSorted();", "toSorted"),
        (".js", "AbortSignal.timeout(5);", "AbortSignal.timeout"),
        (".js", "new CompressionStream('gzip');", "CompressionStream"),
        (".js", "/(?<=a)b/.test(text);", "lookbehind_assertion"),
        (".js", "addEventListener('beforeunload', save);", "beforeunload_event"),
    ],
)
def test_a_feature_that_an_old_phone_lacks_is_noticed(suffix, source, feature):
    assert missing_features(source, suffix) == {feature}


def test_older_features_and_comments_pass():
    assert missing_features("/* 3cqw */ a:is(b) { aspect-ratio: 1; inset: 0; }", ".css") == set()
    assert missing_features("// toSorted()\nlist.at(-1).replaceChildren();", ".js") == set()
