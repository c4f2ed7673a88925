"""Static developer portfolios in which every number traces to commits."""

__version__ = "0.1.0"
