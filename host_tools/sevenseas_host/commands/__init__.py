"""One module for each command. Each has `configure(parser)`, and `run(args)` unless it has actions."""
