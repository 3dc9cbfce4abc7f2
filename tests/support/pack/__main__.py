"""`python -m tests.support.pack MODULE ARGUMENT...` runs the command in MODULE on the fixture pack."""

import runpy
import sys
from unittest import mock

from bot.cli.config import Settings
from tests.support.pack import PACKS

if __name__ == "__main__":
    with mock.patch.object(Settings, "pack_files", return_value=PACKS):
        runpy.run_module(sys.argv.pop(1), run_name="__main__")
