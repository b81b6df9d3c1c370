"""A view in, text or a picture out. Nothing here sees the full state or the network."""
