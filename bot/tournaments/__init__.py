"""Tournaments as a service. Nothing here knows Discord or any words.

`service` is the way in. The modules behind it hold pure functions from a tournament to the next.
"""
