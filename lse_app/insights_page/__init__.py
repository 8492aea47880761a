"""The Insights page: what drives the ratings, what changed, and the report."""
