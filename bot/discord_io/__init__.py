"""Speaking to Discord: requests in, answers out in time, and messages kept in step.

It knows no feature. Features declare themselves through `handlers`, and hand it `Screen`s to show.
"""
