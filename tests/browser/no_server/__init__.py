"""The edition with no server: built as a user builds it, on a host that only hands out files."""
