"""The checker. It reads the built HTML as a reader sees it, and asks the library."""
