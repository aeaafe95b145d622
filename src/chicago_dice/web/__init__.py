"""The HTTP API, the live feed and the pages."""
