"""Colours, icons and the stylesheet, in light and dark."""
