from axe_playwright_python.sync_playwright import Axe

AXE_OPTIONS = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
    # Preloading injects styles, which the content security policy forbids.
    "preload": False,
}


def assert_usable(page):
    """The page, as it stands, has no sideways scroll and no fault that axe calls serious."""
    overflow = page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    assert overflow <= 0, f"{page.url} scrolls {overflow} px sideways"
    axe = Axe("") if page.evaluate("'axe' in window") else Axe()
    faults = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in axe.run(page, options=AXE_OPTIONS).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
    assert not faults, "\n".join([page.url, *faults])
