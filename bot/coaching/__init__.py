"""Reviews of a player's decisions as a service: the queue, the process, and which moves count.

Whole hands go in, and only that player's own views come out.
"""
