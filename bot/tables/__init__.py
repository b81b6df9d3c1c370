"""Lobbies, seats, deadlines and the one path of a move. Nothing here knows Discord.

Most modules hold pure functions from a table to the next one. `registry` applies and stores
them, and `scheduler` asks for those that nobody taps.
"""
