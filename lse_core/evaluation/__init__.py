"""Measures, baselines and the papers' experiments."""
