"""The settings of a server that also speaks the language of made_up_language.py."""

import os

from scorekeeper.settings import *  # noqa: F403
from scorekeeper.settings import LANGUAGES
from tests.support.made_up_language import CODE, NAME

LANGUAGES = [*LANGUAGES, (CODE, NAME)]
LOCALE_PATHS = [os.environ["MADE_UP_CATALOGUE"]]
