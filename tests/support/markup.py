"""The tags and attributes of a page, as a browser reads them."""

from html.parser import HTMLParser


class Markup(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes = [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes
