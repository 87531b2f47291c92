"""Reading a PDF back."""

import io
import re

from pypdf import PdfReader


def reader(pdf):
    return PdfReader(io.BytesIO(pdf))


def squeezed(text):
    """Without spaces, which depend on where the lines break."""
    return re.sub(r"\s", "", text)


class Page:
    def __init__(self, page):
        self.text = page.extract_text()

    def __contains__(self, words):
        return squeezed(words) in squeezed(self.text)

    def __repr__(self):
        return self.text


def pages(pdf):
    return [Page(page) for page in reader(pdf).pages]


def pictures(pdf):
    """The text alternative of each picture, in reading order."""

    def walk(node):
        node = node.get_object()
        if isinstance(node, list):
            for child in node:
                yield from walk(child)
        elif isinstance(node, dict):
            if "/Alt" in node:
                yield str(node["/Alt"])
            if "/K" in node:
                yield from walk(node["/K"])

    return list(walk(reader(pdf).trailer["/Root"]["/StructTreeRoot"]))
