"""The launcher, which runs a student's whole program. Start with main.py."""
