"""Tournaments as a service. Nothing here knows Discord or any words.

`service` is the way in, and `steward` its go-between with the tables. The other modules hold pure
functions from a tournament to the next.
"""
