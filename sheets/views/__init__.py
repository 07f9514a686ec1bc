"""A module for each part of the page. `sheets.features` lists them."""
