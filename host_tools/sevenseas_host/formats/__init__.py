"""The files that the desktop tools read and print: records, traces and positions."""
