"""Makes an image fit to publish: small, upright, and with nothing in it but the picture."""

import re
import warnings
from base64 import b64decode, b64encode
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int
    square: bool = False  # Cut to its middle.


# About twice what pages show, for sharp screens.
AVATAR, LOGO = Size(256, 256, square=True), Size(512, 64)
_INSIDE_SVG = Size(512, 512)
_MOST_PIXELS = 64_000_000
_FORMATS = {".jpg": "JPEG", **{f".{e}": e.upper() for e in ("jpeg", "png", "webp", "gif", "avif")}}
_NO_IMAGE = "this file is not an image, or it is damaged; save the picture again as PNG or JPEG"
_TOO_LARGE = f"this image has more than {_MOST_PIXELS // 10**6} million pixels; make it smaller"

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_SVG_NOTES = ("metadata", "title", "desc")
_EMBEDDED = re.compile(r"data:image/(\w+);base64,([\w+/=\s]*)")
# Opened by its own address, an SVG file is a page of the site and could run a script there.
_ACTIVE_SVG = re.compile(
    rb"<(\w+:)?(script|foreignObject|iframe|embed|object|a|set|animate|handler)[\s/>]|<!ENTITY"
    rb"|<\?xml-stylesheet|\son\w+\s*=|href\s*=\s*[\"'](?!#|data:image/(png|jpeg);base64,)|xhtml|\0",
    re.IGNORECASE,
)


@lru_cache(maxsize=1)  # An image is checked, and then published.
def clean_image(content: bytes, ending: str, size: Size) -> bytes:
    """In the format that the ending names. Raises ValueError with a message for the user."""
    return _svg(content) if ending == ".svg" else _raster(content, _FORMATS[ending], size)


def _raster(content: bytes, format: str, size: Size) -> bytes:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(BytesIO(content), formats=list(_FORMATS.values()))
            if source.width * source.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            source.draft(None, (2 * size.width, 2 * size.width))  # A JPEG then loads quickly.
            image = ImageOps.exif_transpose(source)
            if image.mode.startswith("I"):  # 16 bits of grey, which converting would turn white.
                image = image.point(lambda value: value / 256)
            image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):
        raise ValueError(_NO_IMAGE) from None
    if size.square:
        side = min(size.width, *image.size)
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS)
    image.thumbnail((size.width, size.height), Image.Resampling.LANCZOS)
    # Only the pixels are copied into the new image, so no metadata can follow them.
    clean = Image.new("RGB" if format == "JPEG" else "RGBA", image.size, "white")
    clean.paste(image, mask=image if format == "JPEG" else None)
    clean.save(result := BytesIO(), format, quality=85)
    return result.getvalue()


def _svg(content: bytes) -> bytes:
    """Without comments, descriptions, and what a drawing program notes under its own names."""
    from xml.etree import ElementTree

    if _ACTIVE_SVG.search(content):
        raise ValueError("this SVG holds scripts or links; use a plain one, or a PNG")
    try:
        root = ElementTree.fromstring(content)
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise ValueError(_NO_IMAGE)
        for node in root.iter():
            node.tag = _plain(node.tag)
            node[:] = [c for c in node if _plain(c.tag) not in ("", *_SVG_NOTES)]
            node.attrib = {
                _plain(name): _clean_embedded(value)
                for name, value in node.attrib.items()
                if _plain(name) and not name.startswith("data-")
            }
            node.text = node.text and _clean_embedded(node.text)
        root.set("xmlns", _SVG)
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, LookupError, RecursionError):
        raise ValueError(_NO_IMAGE) from None


def _plain(name: str) -> str:
    """A tag or attribute without its namespace. Empty if it is no part of SVG."""
    namespace, _, local = name.removeprefix("{").rpartition("}")
    return local if namespace in ("", _SVG) or (namespace, local) == (_XLINK, "href") else ""


def _clean_embedded(text: str) -> str:
    def clean(found: re.Match[str]) -> str:
        image = _raster(b64decode(found[2]), _FORMATS[f".{found[1]}"], _INSIDE_SVG)
        return f"data:image/{found[1]};base64,{b64encode(image).decode()}"

    return _EMBEDDED.sub(clean, text)
