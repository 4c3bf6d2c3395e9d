import shutil
import socket

from poranduba_site import browser_libraries, generated_files
from tests.support import browser_code
from tests.support.node import PACKAGE, call_in_node


def test_the_lock_names_no_address():
    assert "://" not in browser_code.LOCK.read_text(), "Run `make install` to take them out."


def test_the_checkout_has_the_libraries():
    assert browser_libraries.missing_libraries() == []


def test_a_build_that_cannot_reach_npm_warns(tmp_path, monkeypatch):
    for name in browser_libraries.NPM_FILES:
        shutil.copyfile(PACKAGE / name, tmp_path / name)
    with socket.socket() as never_listens:
        never_listens.bind(("127.0.0.1", 0))
        monkeypatch.setenv(
            "npm_config_registry", "http://{}:{}".format(*never_listens.getsockname())
        )
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
        warning = browser_libraries.copy_libraries(tmp_path)
    assert "could not be fetched from npm" in warning
    assert browser_libraries.missing_libraries(tmp_path) == list(browser_libraries.LIBRARY_FILES)


def test_the_exclusion_list_names_only_files_that_exist():
    assert [path for path in browser_code.unchecked() if not path.exists()] == []


def test_texts_are_found_in_a_script():
    source = """gettext("A \\"b\\"", { x }); ngettext(
      "One", "Many", 2); pgettext("verb", "Play"); gettext('Say "hi"'); gettext(unknown)"""
    assert list(generated_files.script_texts(source)) == [
        (None, 'A "b"', ""),
        (None, "One", "Many"),
        ("verb", "Play", ""),
        (None, 'Say "hi"', ""),
    ]


def test_a_module_runs_in_node_on_many_cases():
    results = call_in_node("i18n.js", "gettext", [["{n}!", {"n": 2}], [None]])
    assert results[0] == "2!"
    assert list(results[1]) == ["thrown"]
