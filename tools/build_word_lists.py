"""Rebuild the packed lists in scoring/data/words: `python -m tools.build_word_lists`.

Needs npm, and the apt-get and dpkg-deb of Debian 12.
"""

import json
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from scoring.editions import EDITIONS
from scoring.lexicon import BUNDLED, pack, read_lexicon
from tools.french_words import french_words
from tools.hunspell import Entry, read_entries

_ENGLISH = "an-array-of-english-words@2.0.0"
_FRENCH = "hunspell-fr-comprehensive=1:7.0-1"
_SPANISH = "an-array-of-spanish-words@2.0.0"
_NOT_ENGLISH = {"ao", "sj", "ua", "uk", "fuckton", "fucktons"}


def _npm_words(package: str) -> set[str]:
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            index = archive.extractfile("package/index.json")
            if index is None:
                raise SystemExit(f"{package} has no index.json.")
            return set(json.load(index))


def _debian_entries(package: str) -> Iterable[Entry]:
    with TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "-qq", "download", package], cwd=folder, check=True)
        subprocess.run(["dpkg-deb", "-x", next(Path(folder).glob("*.deb")), folder], check=True)
        files = Path(folder, "usr/share/hunspell")
        aff, dic = ((files / name).read_text(encoding="utf-8") for name in ("fr.aff", "fr.dic"))
    return read_entries(aff, dic)


def main() -> None:
    """Fetch each list, fold it to its edition's tiles and pack it."""
    lists = {
        "en": _npm_words(_ENGLISH) - _NOT_ENGLISH,
        "fr": french_words(_debian_entries(_FRENCH)),
        "es": _npm_words(_SPANISH),
    }
    for edition_id, words in lists.items():
        lexicon = read_lexicon("\n".join(words), EDITIONS[edition_id])
        size = BUNDLED[edition_id].write_bytes(pack(lexicon))
        print(f"{edition_id}: {len(lexicon):,} words in {size:,} bytes")


if __name__ == "__main__":
    main()
