"""The pages of a club night. The browser keeps the event, its title and its names."""
