"""The same game on two servers, every seat watching."""
