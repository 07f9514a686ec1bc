"""The web layer: stored documents, the draft move, and the views that answer taps."""
