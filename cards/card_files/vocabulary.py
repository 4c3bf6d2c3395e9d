"""The words of a card file. Each term is written in English or Portuguese, and read in both."""

from collections.abc import Mapping

from cards import terms
from cards.names import squeeze


class Terms:
    """Each keyword is a term's English form; its text lists the Portuguese, then synonyms."""

    def __init__(self, **spellings: str) -> None:
        self._portuguese = {term: words.split("|")[0] for term, words in spellings.items()}
        self.by_spelling: Mapping[str, str] = {
            squeeze(word): term
            for term, words in spellings.items()
            for word in (term, *words.split("|"))
        }

    def find(self, text: str) -> str | None:
        return self.by_spelling.get(squeeze(text))

    def write(self, term: str, portuguese: bool) -> str:
        return self._portuguese[term] if portuguese else term

    def names(self) -> list[str]:
        return list(self._portuguese)


def _of(family: terms.Terms, but: str = "") -> Terms:
    spellings = {str(v): "|".join((t.portuguese, *t.spellings)) for v, t in family.items()}
    return Terms(**{value: words for value, words in spellings.items() if value != but})


COLUMNS = Terms(
    slug="slug|identificador",
    name="nome|carta|card|card name|nome da carta",
    category="categoria",
    element="elemento",
    master="mestre|mestra",
    strength="força|str|for",
    health="vida|hp|pv|pontos de vida",
    effects="efeitos|efeito|effect|abilities|habilidades",
    challenge_kind="tipo de desafio|kind",
    target="meta|alvo",
    elements="elementos",
    task="tarefa",
    condition="condição|conditions|condições",
    provisional="provisório|provisórios",
    artist="artista|ilustrador|ilustração",
    note="observação|observações|nota|notes",
    other_spellings="outras grafias",
    official_path="página da editora|publisher's page",
    other_paths="outros endereços|other addresses",
    printed_text="texto impresso",
    unplayed_icons="ícones sem efeito no site|icons not played",
    revision="revisão",
    icons="ícones",
    effect_details="detalhes dos efeitos|details|detalhes",
)
CATEGORIES = _of(terms.CATEGORIES)
ELEMENTS = _of(terms.ELEMENTS)
KINDS = _of(terms.KINDS)
EFFECTS = _of(terms.ALL_EFFECTS)
ANSWERS = Terms(yes="sim|s|y|x|1|true|verdadeiro|v", no="não|n|0|false|falso|f")
NOTHING = Terms(none="nenhum|nenhuma|normal|sem efeito|no effect|n/a")
TASKS = Terms(
    purrinha="Purrinha|porrinha",
    bafo="Bafo",
    coin="Cara ou coroa|coin flip|moeda",
    rhyme="Rima",
    tongue_twister="Trava-língua",
    riddle="Adivinha",
    other="Outra tarefa|another task|outra",
)
CONDITIONS = Terms(
    only="somente|só|apenas", at_least="pelo menos", at_most="no máximo", **{"except": "exceto"}
)
FLAGS = Terms(
    optional="opcional",
    quick="resposta rápida|quick response|rápida",
    uses_play="gasta a jogada|uses a play",
    at_random="ao acaso|random|randomly|aleatório|aleatória|aleatoriamente",
)
# Each is followed by a number.
BOUNDS = Terms(
    min_strength="força mínima|str at least|strength at least|min str|força pelo menos",
    max_strength="força até|str up to|strength up to|força máxima|max str",
    min_health="vida mínima|hp at least|health at least|min hp|vida pelo menos",
    max_health="vida até|hp up to|health up to|vida máxima|max hp",
)
MASTERS = Terms(master="Mestre|mestra|mestres|masters", not_master="não Mestre|non master")
BESIDE = Terms(beside="ao lado de|junto de|next to")
# The details of an effect that are a choice, by the field that each sets.
DETAILS: Mapping[str, Terms] = {
    "trigger": Terms(
        reveal="ao revelar|when revealed|on reveal",
        win="ao vencer|on a win|on win",
        loss="ao perder|on a loss|on loss",
    ),
    "target": Terms(
        own="você|you",
        opponent="oponente|um oponente|an opponent|adversário",
        any="qualquer jogador|any player",
        everyone="todos",
    ),
    "destination": Terms(
        hand="mão|para a mão|to hand|da mão|from hand", field="campo|para o campo|to field"
    ),
    "pauses": Terms(
        challenge="desafios|desafio|challenges|enfrentar desafios",
        play="jogar cartas|playing cards",
        both="as duas coisas|ambos",
    ),
    "only_in": _of(terms.KINDS, but="trickery"),
    "category": _of(terms.CATEGORIES, but="challenge"),
    "element": ELEMENTS,
}
