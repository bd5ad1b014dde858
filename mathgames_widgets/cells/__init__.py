"""A notebook's cells, read and run with no Jupyter, for the site and the live class."""
