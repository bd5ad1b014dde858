"""Class lists, as schools' systems and teachers' spreadsheets give them."""
