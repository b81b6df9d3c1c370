"""Message layouts: a table or a page in, a `Screen` out."""
