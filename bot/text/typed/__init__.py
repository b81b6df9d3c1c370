"""Cards typed in a person's own language, put into the English that the engine reads."""
