"""The window and the commands of LSE Studio."""
