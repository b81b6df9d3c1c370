"""Finished games, and the standings that derive from them.

`results` records a game. `boards` counts it, by its `opponents`, into each of its `periods`, as
`entries` rated by `skill`. `leaderboards` reads them, and leaves out those in `hiding`.
"""
