from pathlib import Path
from unittest.mock import patch

import pytest

from paradigms_core import _course
from paradigms_core.practice import catalog


@pytest.fixture
def own_course(tmp_path, monkeypatch):
    """An instructor's folder, as the current one. own_course(text) writes its course.toml."""

    def forget():
        _course.current.cache_clear()
        catalog._add_once.cache_clear()

    def write(text):
        Path("course.toml").write_text(text, encoding="utf-8")
        monkeypatch.delenv("PARADIGMS_COURSE", raising=False)
        forget()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARADIGMS_COURSE", "")
    with patch.dict(catalog.KIND_BY_NAME), patch.dict(catalog.LESSON_OF):
        yield write
    forget()
