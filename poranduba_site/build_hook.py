"""Puts the templates, compiled translations, web fonts and browser libraries into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteFilesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._load("generated_files.py")["refresh"]()
        if warning := self._load("browser_libraries.py")["copy_libraries"]():
            self.app.display_warning(warning)
        if version != "editable":
            build_data["force_include"]["templates"] = "poranduba_site/templates"

    def _load(self, name: str) -> dict[str, Any]:
        # The package is not importable while it is being built.
        return runpy.run_path(str(Path(self.root, "poranduba_site", name)))
