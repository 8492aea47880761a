"""Files to reviews: readers, column roles, ratings and dates."""
