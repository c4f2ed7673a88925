"""Arguments, messages and exit status. One module for each command."""
