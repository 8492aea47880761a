"""The project file: reviews, lexicon, corrections and runs in one SQLite database."""
