"""Lets `python -m gridlab` start the program. There is no Python interface."""
