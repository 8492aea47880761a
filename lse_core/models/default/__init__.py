"""The default preset. `model.py` takes a review to its labels, and `training.py` learns every part."""
