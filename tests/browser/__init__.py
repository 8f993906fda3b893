"""A package, so that its tests share one browser, which is gone before any other test needs an event loop."""
