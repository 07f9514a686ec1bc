"""Rebuild the packed lists in scoring/data/words: `python -m tools.build_word_lists`. Needs npm."""

import json
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from scoring.editions import EDITIONS
from scoring.lexicon import BUNDLED, pack, read_lexicon

_PACKAGES = {
    "en": "an-array-of-english-words@2.0.0",
    "fr": "an-array-of-french-words@2.0.0",
    "es": "an-array-of-spanish-words@2.0.0",
}
_NOT_WORDS = {"en": {"ao", "sj", "ua", "uk", "fuckton", "fucktons"}}


def _fetch(package: str) -> list[str]:
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            index = archive.extractfile("package/index.json")
            if index is None:
                raise SystemExit(f"{package} has no index.json.")
            words: list[str] = json.load(index)
    return words


def main() -> None:
    """Fetch each list, fold it to its edition's tiles and pack it."""
    for edition_id, package in _PACKAGES.items():
        unwanted = _NOT_WORDS.get(edition_id, set())
        text = "\n".join(word for word in _fetch(package) if word not in unwanted)
        lexicon = read_lexicon(text, EDITIONS[edition_id])
        size = BUNDLED[edition_id].write_bytes(pack(lexicon))
        print(f"{edition_id}: {len(lexicon):,} words in {size:,} bytes")


if __name__ == "__main__":
    main()
