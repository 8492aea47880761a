"""Finding and editing themes, which the Insights and Reviews pages share."""
