"""Pictures of fractions, as SVG in black, white and grey, for the browser and for typst."""

from toolkit.render.quantities.bars import fraction_bars_svg
from toolkit.render.quantities.number_line import number_line_svg

__all__ = ["fraction_bars_svg", "number_line_svg"]
