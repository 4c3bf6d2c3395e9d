from playwright.sync_api import expect

from tests.browser.checks import assert_usable

MESSY = """\
[25/12/2026, 14:03:22] Ana: Meu deck de fogo 🔥
VISAGENS
4x boitatta
saci x2
• 2 × Boto cor-de-rosa
[25/12/2026, 14:04:01] Ana: 2 tacacá, 1 mestre cascudo
2 Curupira
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_messy_pasted_list_becomes_a_legal_deck(visit):
    page = visit("/decks/import/", locale="pt-BR")
    page.get_by_label("Cole uma lista").fill(MESSY)
    press(page, "Ler a lista")
    expect(page.get_by_role("heading", name="3 linhas precisam de você")).to_be_visible()
    assert_usable(page)
    press(page, "4 × Boitatá")
    press(page, "2 × Saci Pererê")
    expect(page.get_by_role("heading", name="1 linha precisa de você")).to_be_visible()
    press(page, "Deixar de fora")
    press(page, "Salvar o deck")
    expect(page.get_by_role("heading", name="Meu deck de fogo 🔥")).to_be_visible()

    page.get_by_role("link", name="Ajustar às regras").click()
    press(page, "Fixar Boitatá")
    expect(page.get_by_label("4 × Boitatá")).to_be_checked()
    expect(page.get_by_role("list", name="Cartas que saem")).to_contain_text("4 → 3")
    page.get_by_label("4 × Boitatá").uncheck()
    expect(page.get_by_role("button", name="Aplicar as mudanças")).to_be_visible()
    assert_usable(page)
    press(page, "Aplicar as mudanças")
    expect(page.get_by_text("Válido, até onde sabemos")).to_be_visible()

    page.get_by_role("link", name="Ver o deck").click()
    page.get_by_label("Mais ações").click()
    page.get_by_role("link", name="Gráficos e chances").click()
    page.get_by_role("link", name="Comprar carta").click()
    expect(page.locator(".sample-hand > li")).to_have_count(8)
    page.get_by_label("Chance de comprar").select_option("mestre-cascudo")
    expect(page.locator(".odds__chance")).to_have_text("25,0%")
    assert_usable(page)


def test_a_file_is_imported_without_javascript(visit):
    page = visit("/decks/import/", java_script_enabled=False)
    sheet = "Carta;Qtd\nBoitatá;3\nTacacáa;2".encode("cp1252")
    upload = {"name": "deck.csv", "mimeType": "text/csv", "buffer": sheet}
    page.locator("[name=file]").set_input_files(upload)
    page.get_by_role("button", name="Send what I chose").first.click()
    press(page, "2 × Tacacá")
    press(page, "Save the deck")
    page.get_by_label("More actions").click()
    page.get_by_role("link", name="Print or export").click()
    expect(page.get_by_label("As a list")).to_have_value(
        "Wonders (3)\n3 Boitatá\n\nLore (2)\n2 Tacacá\n"
    )
