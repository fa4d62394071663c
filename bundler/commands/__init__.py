"""What each command does, from its input to its result. A module or package for each."""
