"""Times as people type them. Nothing here knows Discord, or has words for a player."""
