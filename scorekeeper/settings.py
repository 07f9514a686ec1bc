"""Settings."""

SECRET_KEY = "unused"
USE_TZ = False
