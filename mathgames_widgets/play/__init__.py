"""What every game shares: its contract, its players, the table, and its saved form."""
