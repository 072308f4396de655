"""The product's settings, but quick to notice a dead worker."""

from datetime import timedelta

from termbank.config.settings import *  # noqa: F403

TERMBANK_JOB_SILENCE = timedelta(seconds=3)
