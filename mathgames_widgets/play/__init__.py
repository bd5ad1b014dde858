"""What every game shares: its contract, chance, players, records and the table."""
