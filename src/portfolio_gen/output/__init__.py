"""The only writer of the site folder."""
