"""The limits of an import, all well above real use."""

REVIEW_CHARACTERS = 1_000_000
LINE_CHARACTERS = 50_000_000
COLUMNS = 2_000
SHEET_CELLS = 60_000_000
WHOLE_FILE_MEGABYTES = 1_000  # workbooks and JSON documents, which are read into memory
