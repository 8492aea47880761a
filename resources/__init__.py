"""Starter aspects, sentiment words, samples, icons and translations."""
