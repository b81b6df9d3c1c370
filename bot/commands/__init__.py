"""Thin adapters: a slash command, a tap or a keystroke in, a request to an action out."""
