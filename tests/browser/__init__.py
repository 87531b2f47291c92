"""The app in a real browser. It is a package so that its files can share one browser and one server."""
