from django.template import Context, Template
from django.utils import translation

from cards.templatetags.fragments import MAX_LENGTH


def test_a_fragment_is_kept_by_its_values_and_its_language_unless_it_is_long():
    page = Template("{% load fragments %}{% fragment key %}{{ text }}{% endfragment %}")

    def shown(key, text):
        return page.render(Context({"key": key, "text": text}))

    assert [shown(1, "<first>"), shown(1, "second")] == ["&lt;first&gt;"] * 2
    assert shown(2, "other") == "other"
    with translation.override("pt-br"):
        assert shown(1, "outro") == "outro"
    shown(3, "x" * (MAX_LENGTH + 1))
    assert shown(3, "short") == "short"
