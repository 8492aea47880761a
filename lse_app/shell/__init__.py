"""The frame around the pages: the main window, its menus and bars, and the welcome page."""
