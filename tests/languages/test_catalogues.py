import shutil
from functools import cache

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.core.management import call_command
from django.utils import translation

from scoring.errors import IllegalError, Reason
from sheets.wording.languages import LANGUAGES
from sheets.wording.refusals import explain
from tests.support import ROOT
from tools import catalogues

TRANSLATED = sorted(set(LANGUAGES) - {settings.LANGUAGE_CODE})
marked_sentences = cache(catalogues.marked_sentences)


def test_each_language_has_a_catalogue():
    assert list(catalogues.catalogue_files()) == TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_stale_or_badly_formed(language):
    """`python -m tools.catalogues` adds the new sentences to each catalogue."""
    catalogue = catalogues.read_catalogue(catalogues.catalogue_files()[language])
    assert list(catalogues.faults(catalogue, marked_sentences())) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_django_serves_what_the_catalogue_holds(language):
    """`python hatch_build.py` compiles the catalogues."""
    catalogue = catalogues.read_catalogue(catalogues.catalogue_files()[language])
    plain = [each for each in catalogue if each.id and not (each.context or each.pluralizable)]
    with translation.override(language):
        assert [each.id for each in plain if translation.gettext(each.id) != each.string] == []
        assert "touch" not in explain(IllegalError(Reason.TOUCHES_NOTHING)).split()


@pytest.mark.parametrize(
    ("english", "polish", "fault"),
    [
        ("Add", "", "missing"),
        (("%(n)s tile", "%(n)s tiles"), ("%(n)s płytka", "%(n)s płytki", ""), "missing"),
        ("Player %(seat)s", "Gracz", "other placeholders"),
        ("Player %(seat)s", "Gracz %(miejsce)s", "other placeholders"),
        ("%(sum)+d, %d", "%(sum)d, %d", "other placeholders"),
        ("{done} MB", "{gotowe} MB", "other placeholders"),
        ("%(part)s%%", "%(part)s %", "a % that is not doubled"),
        ("<b>Add</b> it", "<b>Dodaj to", "other markup"),
        ("Tap “Add”", 'Dotknij "Dodaj"', "other markup"),
    ],
)
def test_the_check_notices_a_bad_translation(english, polish, fault):
    source, catalogue = Catalog(), Catalog("pl")
    source.add(english)
    catalogue.add(english, polish)
    assert list(catalogues.faults(catalogue, source)) == [f"{fault}: {english!r}"]


def test_the_check_notices_a_source_that_has_moved_on():
    source, catalogue = Catalog(), Catalog("pl")
    source.add("New")
    source.add("Doubtful")
    catalogue.add("Old", "Stary")
    catalogue.add("Doubtful", "Wątpliwy", flags=["fuzzy"])
    expected = ["missing: 'New'", "stale: 'Old'", "stale: 'Doubtful'"]
    assert list(catalogues.faults(catalogue, source)) == expected


@pytest.mark.skipif(not shutil.which("xgettext"), reason="makemessages needs GNU gettext")
def test_makemessages_finds_the_same_sentences(tmp_path, monkeypatch):
    for folder in ("sheets", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("locale"))
    (tmp_path / "locale").mkdir()
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=["pl"], verbosity=0)
    theirs = catalogues.read_catalogue(tmp_path / "locale/pl/LC_MESSAGES/django.po")
    ids = [{(each.context, each.id) for each in found} for found in (theirs, marked_sentences())]
    assert ids[0] == ids[1]
