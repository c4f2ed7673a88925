"""Every generated sentence."""
