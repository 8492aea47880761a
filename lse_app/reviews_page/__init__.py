"""The Reviews page: find reviews, read their explanations and correct their labels."""
