"""Draws the practice map as HTML, whose text stays sharp and can be read aloud at any width."""

from toolkit.render.maps.drawing import STYLE, key_html, picture_html

__all__ = ["STYLE", "key_html", "picture_html"]
