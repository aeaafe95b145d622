"""All that anybody may see of a table, and how it gets to them.

Nothing here gives a secret, a seed or a token's hash away, and nothing here is prose.
"""
