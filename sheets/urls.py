"""The app's addresses."""

from django.urls import path

from sheets.features import FEATURES
from sheets.views import page

urlpatterns = [
    path("tap/", page.tap, name="tap"),
    path("", page.page, name="page"),
    *(url for feature in FEATURES for url in feature.urls),
]
