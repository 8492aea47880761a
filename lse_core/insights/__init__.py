"""What the labels add up to: counts, drivers and change."""
