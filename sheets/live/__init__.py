"""The request cycle: reading a request, dispatching its taps and painting what changed."""
