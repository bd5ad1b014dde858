"""Paper: worksheets, answer keys and cut-outs, as PDFs in black and white."""
