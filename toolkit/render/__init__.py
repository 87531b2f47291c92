"""Card pictures, charts, stories and PDFs."""
