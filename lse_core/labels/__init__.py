"""Labels and the analyst's corrections to them: what the models and the project both speak of."""
