"""The Aspects page: signature terms, suggestions, coverage and sentiment words."""
