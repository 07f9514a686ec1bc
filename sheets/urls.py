"""The app's addresses."""

from django.conf import settings
from django.urls import path

from sheets import stylesheet as styles
from sheets import views as page
from sheets.page import FEATURES

urlpatterns = [
    path("tap/", page.tap, name="tap"),
    path("", page.page, name="page"),
    path(f"static/{settings.RELEASE}/app.css", styles.stylesheet, name="stylesheet"),
    *(url for feature in FEATURES for url in feature.urls),
]
