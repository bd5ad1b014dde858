"""Runs a cell as Jupyter would, with no kernel."""

import ast
import re

from IPython.lib.pretty import pretty
from ipywidgets import DOMWidget

LIVE = "application/vnd.jupyter.widget-view+json"


def run(code, names):
    """Gives the value of its last line, if that is an expression."""
    tree = ast.parse(code)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    return last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)


def shown(value):
    """Its text, whether it is a live widget, and whether it has a still with words in it."""
    if value is None:
        return None
    if isinstance(value, DOMWidget):
        bundle = value._repr_mimebundle_()
        data = bundle[0] if isinstance(bundle, tuple) else bundle
    else:
        data = {"text/plain": pretty(value), "text/html": getattr(value, "_repr_html_", str)()}
    words = re.sub(r"(?s)<style.*?</style>|<.*?>|&nbsp;", "", data.get("text/html", ""))
    return {"text": data["text/plain"], "live": LIVE in data, "still": bool(words.strip())}
