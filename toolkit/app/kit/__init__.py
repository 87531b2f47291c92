"""Widgets and helpers that pages share. They translate what they show, and escape users' text."""
