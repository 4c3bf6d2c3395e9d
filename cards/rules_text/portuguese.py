from cards.definitions import Category
from cards.rules_text.wording import Cards, Wording
from cards.terms import ELEMENTS

# Every noun below is feminine, so one set of numerals serves.
_NUMBERS = ("zero", "uma", "duas", "três", "quatro", "cinco", "seis", "sete", "oito", "nove", "dez")
_NOUNS = {
    None: ("carta", "cartas"),
    Category.FOLK: ("carta de Gente", "cartas de Gente"),
    Category.WONDER: ("Visagem", "Visagens"),
    Category.LORE: ("carta de Saberes", "cartas de Saberes"),
}
_MASTERS = ("carta de Mestre", "cartas de Mestre")


def _name_cards(cards: Cards) -> str:
    wanted = cards.filter
    many = cards.amount != 1
    noun = (_MASTERS if wanted.master else _NOUNS[wanted.category])[many]
    if wanted.element:
        link = "do elemento" if " de " in noun else "de"
        noun += f" {link} {ELEMENTS[wanted.element].portuguese}"
    if bounds := cards.bounds(_SENTENCES):
        noun += f" com {' e '.join(bounds)}"
    if wanted.master is False:
        noun += " que não sejam Mestres" if many else " que não seja Mestre"
    if cards.amount is None:
        return noun
    if cards.amount == 1 and cards.other:
        return f"outra {noun}"
    limit, other = "até " if cards.up_to else "", "outras " if cards.other else ""
    return f"{limit}{_NUMBERS[cards.amount]} {other}{noun}"


_TO_HAND = "para a mão <do dono|dos donos>."
_UNDER = "no fundo do baralho e [revele|revelar] o próximo"

_SENTENCES = {
    "strength": "Força",
    "health": "Vida",
    "bound.exact": "{most}",
    "bound.most": "{most} ou menos",
    "bound.least": "{least} ou mais",
    "bound.between": "de {least} a {most}",
    "quick": "Resposta rápida: vale até no turno de um oponente.",
    "unplayed": "O efeito de {icon} desta carta não vale nos jogos deste site.",
    "on.entry": "Ao entrar em campo, {clause}",
    "on.reveal": "Ao revelar este Desafio, {clause}",
    "on.win": "Se vencer, {clause}",
    "on.loss": "Se perder, {clause}",
    "pause.own": "[você fica|você pode ficar] {span} sem {acts}.",
    "pause.opponent": "[escolha|você pode escolher] um oponente para ficar um turno sem {acts}.",
    "pause.any": "[escolha|você pode escolher] um jogador para ficar um turno sem {acts}.",
    "pause.everyone": "[todos ficam|você pode deixar todos] um turno sem {acts}.",
    "span.a_turn": "um turno",
    "span.rest_of_turn": "o resto deste turno",
    "paused.challenge": "enfrentar Desafios",
    "paused.play": "jogar cartas",
    "paused.both": "jogar cartas nem enfrentar Desafios",
    "search.hand": (
        "[busque|você pode buscar] {cards} no seu baralho e [coloque-a|colocá-la]<|s> na mão."
    ),
    "search.field": "[busque|você pode buscar] {cards} no seu baralho e [invoque-a|invocá-la]<|s>.",
    "rescue.hand": "[traga|você pode trazer] {cards} {pile} para a mão.",
    "rescue.field": "[invoque|você pode invocar] {cards} {pile}.",
    "beleleu.own": "do seu Beleléu",
    "beleleu.opponent": "do Beleléu de um oponente",
    "beleleu.any": "de qualquer Beleléu",
    "lore_to_hand": "Cartas de Saberes vão para a mão.",
    "uses_play": "Cada carta invocada assim gasta uma das suas jogadas.",
    "double_play": "[você ganha mais uma jogada|você pode jogar mais uma carta] neste turno.",
    "enchantment": "[assuma|você pode assumir] o controle de {cards} do campo de um oponente.",
    "evil_eye.own": "[mande|você pode mandar] {cards} do seu campo para o Beleléu.",
    "evil_eye.opponent": "[mande|você pode mandar] {cards} do campo de um oponente para o Beleléu.",
    "evil_eye.any": "[mande|você pode mandar] {cards} de qualquer campo para o Beleléu.",
    "evil_eye.everyone": (
        "[cada jogador manda|você pode fazer cada jogador mandar] {cards} "
        "do próprio campo para o Beleléu."
    ),
    "return.own": "[devolva|você pode devolver] {cards} do seu campo " + _TO_HAND,
    "return.opponent": "[devolva|você pode devolver] {cards} do campo de um oponente " + _TO_HAND,
    "return.any": "[devolva|você pode devolver] {cards} de qualquer campo " + _TO_HAND,
    "return.everyone": (
        "[cada jogador devolve|você pode fazer cada jogador devolver] {cards} do próprio campo "
        + _TO_HAND
    ),
    "not_itself": "Esta carta não pode ser escolhida.",
    "swap.own": f"[coloque|você pode colocar] seu Desafio ativo {_UNDER}.",
    "swap.opponent": f"[coloque|você pode colocar] o Desafio ativo de um oponente {_UNDER}.",
    "swap.any": f"[coloque|você pode colocar] o Desafio ativo de qualquer jogador {_UNDER}.",
    "swap.everyone": f"[coloque|você pode colocar] o Desafio ativo de cada jogador {_UNDER}.",
    "fated_burden": "Para invocar esta carta, mande antes {cards} do seu campo para o Beleléu.",
    "persistence": (
        "Na primeira vez que um Desafio for mandar esta carta para o Beleléu, ela fica em campo."
    ),
    "partnership": "Esta carta conta {amount} vezes em {toward}.",
    "partnership.twice": "Esta carta conta em dobro em {toward}.",
    "toward.any": "um Desafio",
    "toward.kind": "Desafios de {kind}",
    "beside": " enquanto você tiver {cards} em campo",
    "draw_cards.own": "[compre|você pode comprar] {cards}.",
    "draw_cards.opponent": "[escolha|você pode escolher] um oponente para comprar {cards}.",
    "draw_cards.any": "[escolha|você pode escolher] um jogador para comprar {cards}.",
    "draw_cards.everyone": "[cada jogador compra|você pode fazer cada jogador comprar] {cards}.",
    "discard_cards.own": "[descarte|você pode descartar] {cards} da sua mão{how}.",
    "discard_cards.opponent": (
        "[escolha|você pode escolher] um oponente para descartar {cards} da mão{how}."
    ),
    "discard_cards.any": (
        "[escolha|você pode escolher] um jogador para descartar {cards} da mão{how}."
    ),
    "discard_cards.everyone": (
        "[cada jogador descarta|você pode fazer cada jogador descartar] {cards} da mão{how}."
    ),
    "at_random": ", ao acaso",
    "protection.field": (
        "Se um efeito ou Desafio for descartar {cards} do seu campo, "
        "[descarte|você pode descartar] esta no lugar."
    ),
    "protection.hand": (
        "Se um efeito ou Desafio for descartar {cards} do seu campo, "
        "você pode descartar esta, da mão, no lugar."
    ),
    "goal.combat": (
        "Some {target} de Força e vença no cara ou coroa. Tudo ou Nada a partir de {half} de Força."
    ),
    "goal.endurance": (
        "Some {target} de Vida com cartas do seu campo e depois mande-as para o Beleléu."
    ),
    "goal.toil": "Mande {cards} do seu campo para o Beleléu.",
    "task.purrinha": "Vença uma rodada de Purrinha: esconda até três palitos e acerte o total.",
    "task.bafo": "Vença no Bafo: vire a carta com uma batida de mão.",
    "task.coin": "Vença no cara ou coroa.",
    "task.rhyme": "Faça uma rima de improviso.",
    "task.tongue_twister": "Diga um trava-língua sem tropeçar.",
    "task.riddle": "Acerte uma adivinha.",
    "task.other": "Cumpra a tarefa escrita na carta.",
    "condition.only": "Só {cards} podem participar.",
    "condition.except": "{cards} não podem participar.",
    "condition.at_least": "Pelo menos {cards} <precisa|precisam> participar.",
    "condition.at_most": "No máximo {cards} <pode|podem> participar.",
    "field.only": "Para enfrentá-lo, tenha apenas {cards} em campo.",
    "field.except": "Para enfrentá-lo, não tenha {cards} em campo.",
    "field.at_least": "Você precisa ter pelo menos {cards} em campo.",
    "field.at_most": "Para enfrentá-lo, tenha no máximo {cards} em campo.",
}

PORTUGUESE = Wording(_SENTENCES, _name_cards, conjunction="e", language="pt")
