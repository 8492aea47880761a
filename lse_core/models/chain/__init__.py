"""McDonald et al. (2007): review and sentence labels, decoded jointly."""
