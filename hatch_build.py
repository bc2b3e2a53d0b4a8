"""Puts an instructor's course.toml, and the files that it lists, into the wheel."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        file = Path(self.root, "course.toml")
        if not file.exists():
            return
        try:
            course = tomllib.loads(file.read_text("utf-8-sig"))
        except ValueError as error:
            raise SystemExit(f"{file} cannot be read: {error}") from None
        for name in [file.name, *course.get("questions", []), *course.get("notebooks", [])]:
            if Path(name).parts[0] != "notebooks":  # that whole folder is in the wheel already
                build_data["force_include"][name] = f"paradigms_core/{name}"
