"""What a tournament is, how its rounds are paired, and how it is scored. All of it is pure."""
