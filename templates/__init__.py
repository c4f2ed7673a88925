"""The theme. This file lets the folder ship inside the package."""
