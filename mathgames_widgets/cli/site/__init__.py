"""A static JupyterLite site, on which Python runs in each pupil's own browser."""
