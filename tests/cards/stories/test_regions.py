from cards.stories import LANGUAGES, REGIONS, bundled_stories, stories_in, subregions


def test_every_region_is_named_in_both_languages_and_has_a_story():
    for region in REGIONS.values():
        assert set(region.name) == set(LANGUAGES)
        assert stories_in(region.slug), region.slug


def test_every_story_comes_from_somewhere():
    assert all(story.regions for story in bundled_stories().values())


def test_a_town_lies_in_its_state_and_its_macro_region():
    names = [region.name_in("pt-br") for region in REGIONS["recife"].lineage]
    assert names == ["Recife", "Pernambuco", "Nordeste"]


def test_a_region_has_the_stories_of_the_places_inside_it():
    assert "la-ursa" in {story.slug for story in stories_in("northeast")}
    assert "la-ursa" not in {story.slug for story in stories_in("south")}


def test_walking_the_subregions_meets_every_region_in_listed_order():
    def walk(slug):
        for region in subregions(slug):
            yield region.slug
            yield from walk(region.slug)

    assert list(walk(None)) == list(REGIONS)
