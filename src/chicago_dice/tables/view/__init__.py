"""The one way out: all that a watcher may see of a table, and how it gets to them.

Nothing here reads a secret, a seed or a token's hash, and nothing here is prose.
frontend/core/types.js mirrors the Structs.
"""
