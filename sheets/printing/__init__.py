"""What goes on paper. One template for each sheet serves its page, its preview and its PDF."""
