"""The live painter's script and styles, each as one text."""

import re
from pathlib import Path

from paradigms_core.drawing.palette import DARK, LIGHT, as_text

_FILES = Path(__file__).parent


_IMPORT = re.compile(r"^import\b[^;]*;$", re.MULTILINE)


# How JupyterLab and Notebook 7, VS Code, Colab and our site mark a theme. A page with no mark
# follows the system.
_DARK_HOSTS = (
    '[data-jp-theme-light="false"],.vscode-dark,[data-vscode-theme-kind="vscode-high-contrast"],'
    '[theme="dark"],[data-theme="dark"]'
)
_LIGHT_HOSTS = '[data-jp-theme-light],[data-vscode-theme-kind],[theme="light"],[data-theme="light"]'


def script() -> str:
    """The files here as one module, since anywidget cannot follow relative imports."""
    sources = [path.read_text(encoding="utf-8") for path in sorted(_FILES.glob("*.js"))]
    return _IMPORT.sub("", "\n".join(sources))


def styles() -> str:
    def variables(theme: dict[str, str]) -> str:
        return "".join(
            f"--{name}:{value};--{name}-text:{as_text(name, theme)};"
            for name, value in theme.items()
        )

    dark = f"{variables(DARK)}color-scheme:dark"
    sheets = [path.read_text(encoding="utf-8") for path in sorted(_FILES.glob("*.css"))]
    return (
        f".paradigms-widget{{{variables(LIGHT)}}}\n"
        f"@media screen{{:is({_DARK_HOSTS}) .paradigms-widget{{{dark}}}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{"
        f".paradigms-widget:not(:is({_LIGHT_HOSTS}) *){{{dark}}}}}\n" + "\n".join(sheets)
    )
