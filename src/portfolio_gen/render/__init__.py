"""Figures in, pages out."""
