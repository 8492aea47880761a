"""What the reviews hold that the analyst has not named yet."""
