import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.definitions import Ability, Card, Category, Challenge, ChallengeKind, Effect, Element
from cards.search import CardIndex, Order, QueryError, Section, in_order, name_order

SWAP = Ability(Effect.SWAP, optional=True)
QUICK_EYE = Ability(Effect.EVIL_EYE, quick=True)
TOIL = Challenge(ChallengeKind.TOIL, elements=(Element.WATER,))
CARDS = [
    Card("mula", "Mula sem Cabeça", Category.WONDER, Element.FIRE, False, 5, 2, (SWAP,)),
    Card("boitata", "Boitatá", Category.WONDER, Element.FIRE, False, 3, 3, provisional=("health",)),
    Card("inezita", "Mestra Inezita", Category.FOLK, Element.WATER, True, 2, 5, artist="Ana Luz"),
    Card("caboclo", "Caboclo D'Água", Category.WONDER, Element.WATER, False, 4, 4),
    Card("saci", "Saci Pererê", Category.WONDER, Element.WIND, False, 1, 2),
    Card("cha", "Chá de Jasmim", Category.LORE, abilities=(QUICK_EYE,)),
    Card("aguas", "Águas de Itororó", Category.CHALLENGE, challenge=TOIL),
    Card(
        "maria",
        "A Sétima Maria",
        Category.CHALLENGE,
        challenge=Challenge(ChallengeKind.COMBAT, target=7),
        other_spellings=("Bruxa",),
    ),
]
INDEX = CardIndex(
    CARDS,
    {
        "mula": {Section.STORY: ["Nem o saci a alcança."], Section.REGION: ["Paraná"]},
        "boitata": {Section.STORY: ["A serpente salta feito mola."], Section.REGION: ["Pará"]},
        "cha": {Section.RULES: ["Mande uma carta para o Beleléu."]},
    },
)


def found(query):
    return " ".join(match.card.slug for match in INDEX.search(query))


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("", "mula boitata inezita caboclo saci cha aguas maria"),
        ("BOITATA", "boitata"),
        ("boi tatá", "boitata"),
        ("caboclo d\u2019agua", "caboclo"),
        ("caboclo-d-agua", "caboclo"),
        ("bruxa", "maria"),
        ("saci", "saci mula"),
        ("agua", "aguas caboclo"),
        ("b", "boitata maria"),
        ("beleleu", "cha"),
        ("serpente", "boitata"),
        ("boitatta", "boitata"),
        ("biotata", "boitata"),
        ("sassi perere", "saci"),
        ("serpnte", "boitata"),
        ("mola sem cabeça", "mula"),
        ("o saci", "saci mula"),
        ("de", "cha aguas"),
        ("xyzzy", ""),
        ('"sem cabeça"', "mula"),
        ("\u201csem cabeça\u201d", "mula"),
        ('"cabeça sem"', ""),
        ("saci -mula", "saci"),
        ("saci -mola", "saci mula"),
    ],
)
def test_plain_words_find_the_best_match_first(query, slugs):
    assert found(query) == slugs


@pytest.mark.parametrize(
    ("english", "portuguese", "slugs"),
    [
        ("element:fire str>=3 -effect:swap", "elemento:fogo força>=3 -efeito:troca", "boitata"),
        ("str>3", "FORCA > 3", "mula caboclo"),
        ("str\u22654", "força:>=4", "mula caboclo"),
        ("hp<=2", "vida<3", "mula saci"),
        ("str!=3 el:fire", "força≠3 e:fogo", "mula"),
        ("str>hp", "força>vida", "mula"),
        ("target=7", "meta:7", "maria"),
        ("is:master", "é:mestre", "inezita"),
        ("is:normal", "efeito:normal", "boitata inezita caboclo saci"),
        ("is:quick", "é:rápida", "cha"),
        ("is:optional", "é:opcional", "mula"),
        ("is:provisional", "não:confirmada", "boitata"),
        ("kind:toil", "desafio:labuta", "aguas"),
        ("needs:water", "pede:água", "aguas"),
        ("category:lore", "tipo:saberes", "cha"),
        ("effect:evil_eye", "efeito:quebranto", "cha"),
        ('effect:"evil eye"', "efeito:queb", "cha"),
        ("element:wind,fire", "elemento:vento ou elemento:fogo", "mula boitata saci"),
        ("is:master or el:fire str>4", "é:mestre ou el:fogo e força>4", "mula inezita"),
        ("(is:master or el:fire) str<4", "força<4 (é:mestre ou el:fogo)", "boitata inezita"),
        ("-(type:wonder or type:challenge)", "tipo!=visagem -tipo:desafio", "inezita cha"),
        ("region:para", "região:Pará", "boitata"),
        ("region:par", "regiao:PAR", "mula boitata"),
        ("name:saci", 'nome="saci pererê"', "saci"),
        ("story:saci", "história:saci", "mula"),
        ('text:"uma carta"', "texto:mande", "cha"),
        ("artist:luz", "artista:ana", "inezita"),
    ],
)
def test_a_query_means_the_same_in_both_tongues(english, portuguese, slugs):
    assert (found(english), found(portuguese)) == (slugs, slugs)


@pytest.mark.parametrize(
    ("query", "code", "fault"),
    [
        ("saci elemnt:fire", "unknown_field", "elemnt"),
        ("xyzzy element:lava", "unknown_value", "lava"),
        ("element:,", "unknown_value", ","),
        ("str>=three", "not_a_number", "three"),
        ("str=\u00b2", "not_a_number", "\u00b2"),
        ("element>fire", "bad_operator", ">"),
        ("saci str>=", "missing_value", "str>="),
        ('saci "sem', "unclosed_quote", '"'),
        ("a (b (c)", "unclosed_bracket", "("),
        ("a) b", "unopened_bracket", ")"),
        ("a ()", "empty_brackets", "("),
        ("saci ou", "dangling_or", "ou"),
        ("or saci", "dangling_or", "or"),
    ],
)
def test_a_bad_query_names_its_fault_and_place(query, code, fault):
    with pytest.raises(QueryError) as caught:
        INDEX.search(query)
    error = caught.value
    assert (error.code, error.start, query[error.start : error.end]) == (
        code,
        query.index(fault),
        fault,
    )
    assert f"character {error.start + 1}" in str(error)


def test_a_near_miss_is_offered_the_right_word():
    with pytest.raises(QueryError, match="did you mean “element”"):
        INDEX.search("elemnt:fire")
    with pytest.raises(QueryError, match="did you mean “quebranto”"):
        INDEX.search("efeito:kebranto")


def test_limits_hold_on_both_sides():
    assert found("boitata".ljust(500)) == found("(" * 10 + "boitata" + ")" * 10) == "boitata"
    with pytest.raises(QueryError, match="500 characters"):
        INDEX.search("boitata".ljust(501))
    with pytest.raises(QueryError, match="10 levels"):
        INDEX.search("(" * 11 + "boitata" + ")" * 11)


def test_a_match_says_where_the_words_were_found():
    assert [match.section for match in INDEX.search("saci")] == [Section.NAME, Section.STORY]


PIECES = [*'()"-:,<>= \x00\ud800é', " or ", " e ", "str", "is", "name", "fire", "3", "saci"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_cards_or_a_placed_error(query):
    try:
        slugs = found(query).split()
    except QueryError as error:
        place = error.start, error.end
        assert 0 <= place[0] < place[1] <= len(query)
    else:
        assert len(slugs) == len(set(slugs))


def test_names_sort_as_in_a_portuguese_dictionary():
    names = ["Água", "agudo", "Boi da Cara", "Boitatá", "maca", "maça", "Macaco", "Zabumba"]
    backwards = names[::-1]
    assert sorted(backwards, key=name_order) == names


@pytest.mark.parametrize(
    ("reverse", "slugs"),
    [
        (False, "mula caboclo boitata inezita saci maria aguas cha"),
        (True, "saci inezita boitata caboclo mula maria aguas cha"),
    ],
)
def test_cards_without_the_value_sort_last_either_way(reverse, slugs):
    ordered = in_order(CARDS, Order.STRENGTH, reverse=reverse)
    assert " ".join(card.slug for card in ordered) == slugs
