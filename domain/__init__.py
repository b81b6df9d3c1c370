"""What a table is: the plain values that the bot changes and `storage` keeps.

Their field names are also the stored format. Add fields with defaults freely; any other change
needs an upgrade in `storage.documents`.
"""
