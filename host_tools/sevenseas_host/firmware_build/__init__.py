"""The firmware as it goes onto a board: compiled files, and the filesystem that holds them."""
