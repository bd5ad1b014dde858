"""What the doctor says."""

FINE, NOTE, PROBLEM = "ok", "note", "PROBLEM"

OURS = "mathgames-widgets {version} is installed in {prefix}."
CANNOT_LOOK = "This Python's Jupyter settings cannot be read. To see why, run: {python} {probe}"
IDLE = "Jupyter in {prefix}:"
RUNNING = "Jupyter in {prefix}, which is running:"
EXTENSIONS = "It can show widgets."
KERNEL = "The kernel {name} has the games."

NO_JUPYTER = """No Jupyter was found. VS Code, Colab and marimo need none. Otherwise run:
    pip install ".[lab]\""""
NO_EXTENSION = """It lacks the widget extensions, so a board shows as a still picture or an error.
Run this, and then restart Jupyter:
    "{python}" -m pip install anywidget=={version}"""
DISABLED = """The extension {name} is turned off. Run this, and then reload the page:
    jupyter labextension enable {name}"""
STARTED_BEFORE = """It was started before the widgets were installed.
Stop Jupyter, start it again, and reload the page."""
NO_KERNEL = """It has no Python kernel. In the games' environment, run:
    pip install ipykernel
    python -m ipykernel install --user"""
DEAD_KERNEL = """The kernel {name} names a Python that does not run: {python}
Remove it with:
    jupyter kernelspec remove {name}"""
OTHER_ENVIRONMENT = """The kernel {name} uses another environment, which does not have the games.
In the folder of this project, run:
    "{python}" -m pip install ."""
MISMATCH = """The kernel {name} has anywidget {needs}, and Jupyter has {has}. They must match.
Run this, and then restart Jupyter:
    "{python}" -m pip install anywidget=={needs}"""

ALL_WELL = """Nothing is wrong with the set-up. If a board still does not answer:
- A notebook that was just opened shows still pictures. Choose Run ▸ Run All Cells.
- A page that was open during the install needs a reload.
- In VS Code, pick the kernel in {prefix}."""
