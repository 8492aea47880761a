"""Work that must not hold up the window: queries on threads, jobs in processes."""
