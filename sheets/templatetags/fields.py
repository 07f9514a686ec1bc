"""Filters for the fields of a form."""

from django import template
from django.forms import BoundField

from sheets.formats import limits

register = template.Library()


@register.filter
def shown_value(field: BoundField) -> str:
    """The value as it was understood, or as it was typed if it was refused."""
    if field.errors:
        return str(field.data)[: limits.TYPED_CHARACTERS]
    return str(field.form.cleaned_data[field.name])
