"""The styles of card face. To add one, write a module with `can_draw` and `draw`, and list it in `../pictures.py`."""
