"""The experiment of McDonald and others (2007)."""
