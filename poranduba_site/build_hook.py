"""Puts the templates, compiled translations and web fonts into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteFilesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The package is not importable while it is being built.
        runpy.run_path(str(Path(self.root, "poranduba_site", "generated_files.py")))["refresh"]()
        if version != "editable":
            build_data["force_include"]["templates"] = "poranduba_site/templates"
