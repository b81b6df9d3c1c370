"""Keeping the table message and the hands in step with the newest state.

Nothing is queued. Each sync compares what is posted with what the table now is, and sends the
difference, so a burst of moves costs one update and a failure is mended by the next one.
"""
