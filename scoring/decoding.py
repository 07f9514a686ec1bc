"""From a file's bytes to its text, for game records and word lists alike."""

_UNICODE = ("utf_8", "utf_16", "utf_32")
_UNMARKED = ("utf_16_le", "utf_16_be")


def text_of(data: bytes, *code_pages: str, unmarked: bool = True) -> str | None:
    """The text of a file in Unicode or in one of these code pages, or `None` if it is in neither.

    Code pages go by charset-normalizer's names: `cp1250`, `latin_1`. `unmarked` is whether the
    file may be UTF-16 without a byte order mark.
    """
    # Only here, as it takes longer to load than many a request takes to answer.
    from charset_normalizer import from_bytes

    preferred = [*_UNICODE, *code_pages]
    allowed = [*preferred, *_UNMARKED] if unmarked else preferred
    # At the usual threshold, racks and scores look too messy to be text. A declared encoding is
    # ignored, since editors re-encode a file and leave the declaration as it was.
    fitting = from_bytes(data, cp_isolation=allowed, threshold=1.0, preemptive_behaviour=False)
    # The library ranks by likeness to prose, which would take a Swedish list in UTF-8 for
    # Windows-1252. Text is hardly ever valid UTF-8 by chance.
    ranks = {encoding: rank for rank, encoding in enumerate(preferred)}
    best = min(fitting, key=lambda match: ranks.get(match.encoding, len(ranks)), default=None)
    return None if best is None else str(best)
