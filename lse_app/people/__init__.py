"""Labelling together: names, samples for a colleague, taking her labels back, and agreement."""
