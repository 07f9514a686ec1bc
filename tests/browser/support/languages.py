"""Changing a page's language."""

from django.utils import translation


def said(language, english):
    with translation.override(language):
        return translation.gettext(english)


def speaks(app, language):
    """Wait for the page to have loaded in this language."""
    app.page.wait_for_selector(f'html[lang="{language}"]', state="attached")
    app.page.wait_for_load_state()
    return app.settle()


def switch(app, language):
    app.reveal("language", "[name=language]").select_option(language)
    return speaks(app, language)
