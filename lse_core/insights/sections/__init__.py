"""Each view of the insights as findings and charts, which the window and the report both show."""
