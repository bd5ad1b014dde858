"""`mathgames lab`: JupyterLab, with an extension that starts our notebooks by themselves."""

from pathlib import Path

EXTENSIONS = Path(__file__).with_name("extensions")
