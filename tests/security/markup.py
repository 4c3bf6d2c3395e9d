"""What in a page would break the content security policy or the CSRF check."""

from html.parser import HTMLParser

_DATA_SCRIPTS = ("application/json", "application/ld+json")
_LOADED_BY = {"script": "src", "img": "src", "link": "href", "use": "href", "iframe": "src"}


class _Inspector(HTMLParser):
    def __init__(self):
        super().__init__()
        self.faults, self.form_lacks_token = [], False

    def handle_starttag(self, tag, attributes):
        found = {name: value or "" for name, value in attributes}
        for name, value in found.items():
            if name == "style" or name.startswith(("on", "hx-on")):
                self.faults.append(f"<{tag} {name}>")
            if value.startswith(("javascript:", "js:")):
                self.faults.append(f"<{tag} {name}={value}>")
        is_code = tag == "script" and "src" not in found and found.get("type") not in _DATA_SCRIPTS
        if is_code or tag == "style":
            self.faults.append(f"inline <{tag}>")
        loaded = found.get(_LOADED_BY.get(tag), "")
        if loaded.startswith(("http", "//")) and found.get("rel") not in ("canonical", "alternate"):
            self.faults.append(f"loads {loaded}")
        if tag == "form":
            self.form_lacks_token = found.get("method", "").lower() == "post" or "hx-post" in found
        if found.get("name") == "csrfmiddlewaretoken" and found.get("value"):
            self.form_lacks_token = False

    def handle_endtag(self, tag):
        if tag == "form" and self.form_lacks_token:
            self.faults.append("a form that posts has no CSRF token")


def markup_faults(html):
    inspector = _Inspector()
    inspector.feed(html)
    return inspector.faults
