"""The catalogue, and the wording that features share. It works from views, never from the state."""
