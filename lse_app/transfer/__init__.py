"""Reviews in and labels out: the import and export dialogs."""
