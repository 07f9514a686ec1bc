"""The Django project: settings, addresses, the WSGI application and the command line."""
