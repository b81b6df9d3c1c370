"""Driving SimCord's page in a real Chromium."""

import shutil

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
PHONE, DESKTOP = {"width": 400, "height": 860}, {"width": 1100, "height": 900}
