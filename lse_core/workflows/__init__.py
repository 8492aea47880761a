"""The analyst's jobs, as the window, the commands and the Python API run them."""
