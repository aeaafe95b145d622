"""The `chicago` command, one module a subcommand."""
