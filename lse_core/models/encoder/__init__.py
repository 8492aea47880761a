"""The pretrained sentence encoder of the thorough preset. Only training loads it."""
