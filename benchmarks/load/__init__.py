"""What the server benchmarks share: servers on loopback, and lean stand-ins for browsers."""
