"""Labels that come from a spreadsheet: written from scratch, or an export that comes back edited."""
