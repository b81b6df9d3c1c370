"""Tables as a service: seats, clocks, who may do what. Nothing here knows Discord or any words.

`service` is the way in. The modules behind it hold pure functions from a table to the next one,
which `registry` applies and stores, and `scheduler` asks for those that nobody taps.
"""
