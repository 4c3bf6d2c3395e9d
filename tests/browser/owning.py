"""Steps shared by the journeys that need the site's owner."""

import re


def become_owner(visit, server):
    page = visit(re.search(r"/accounts/owner/\S+", server.log)[0], server=server)
    page.fill("[name=username]", "dona")
    for field in page.locator("[type=password]").all():
        field.fill("cantiga de roda 42")
    page.get_by_role("button", name="Become the owner").click()
    page.wait_for_url("**/owner/")
    return page
