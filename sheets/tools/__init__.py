"""What is added to a screen."""
