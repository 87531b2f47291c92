"""Puts rules into words: the rule sheet, titles, and generated sentences for rules that have no `text`."""
