"""The web layer, a Django app. docs/architecture.md describes its folders."""

from scoring._moved import keep_importing

keep_importing(
    __name__,
    {
        "document": "formats.document",
        "game_link": "formats.game_link",
        "gcg_messages": "wording.gcg",
        "limits": "formats.limits",
        "links": "formats.move_link",
        "messages": "wording.refusals",
        "wordlists": "state.word_lists",
    },
)
