"""Turns composed rules into a program for the engine. Only this package evaluates a rule."""
