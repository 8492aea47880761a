"""Labels to CSV, xlsx and the report."""
