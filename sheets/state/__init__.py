"""What one request knows: the sheet, the draft, the undo history and the word list."""
