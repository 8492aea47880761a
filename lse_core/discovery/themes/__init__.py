"""Specific things that customers say, each as a rule of words that the analyst can read and edit."""
