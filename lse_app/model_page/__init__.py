"""The Model page: settings, runs, training curves and the accuracy check."""
