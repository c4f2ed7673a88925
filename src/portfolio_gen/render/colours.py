"""Shades of the user's accent that keep text readable, and a hue for each language."""

from functools import cache
from zlib import crc32

_CONTRAST = 4.8
# The theme's most demanding backgrounds for accent text, and the way to move from each.
_SCHEMES = {"light": ((236, 236, 244), 0), "dark": ((38, 38, 52), 255)}
_HUES = {
    **{"c": 230, "c++": 340, "c#": 285, "cmake": 150, "css": 270, "cuda": 95, "go": 188},
    **{"hip": 12, "html": 18, "java": 34, "javascript": 50, "kotlin": 262, "php": 240},
    **{"python": 205, "ruby": 356, "rust": 24, "shell": 125, "sql": 44, "swift": 8},
    **{"typescript": 224, "opencl": 300},
}


@cache
def accent_shades(accent: str) -> dict[str, str]:
    """For each colour scheme, the nearest shade that has enough contrast."""
    colour = tuple(bytes.fromhex(accent[1:]))
    shades = {}
    for scheme, (background, goal) in _SCHEMES.items():
        mixes = (tuple(round(c + (goal - c) * step / 50) for c in colour) for step in range(51))
        shade = next(mix for mix in mixes if _contrast(mix, background) >= _CONTRAST)
        shades[scheme] = f"#{bytes(shade).hex()}"
    return shades


def accent_css(accent: str) -> str:
    shades = (f"--accent-{scheme}: {shade};" for scheme, shade in accent_shades(accent).items())
    return f":root {{ {' '.join(shades)} }}\n"


@cache
def hue(language: str) -> int:
    return _HUES.get(language.lower()) or crc32(language.lower().encode()) % 360


def _contrast(one: tuple[int, ...], other: tuple[int, ...]) -> float:
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: tuple[int, ...]) -> float:
    """As WCAG defines it."""
    linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
