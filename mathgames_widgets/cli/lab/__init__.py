"""`mathgames lab`: JupyterLab, with an extension that starts our notebooks by themselves."""
