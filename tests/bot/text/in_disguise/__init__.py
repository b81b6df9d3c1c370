"""Playing in a made-up language, where a Latin word can only have bypassed the catalogue."""
