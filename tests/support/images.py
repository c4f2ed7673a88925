"""Small images for tests."""

from io import BytesIO

from PIL import Image


def picture(colour="red", size=(8, 8), format="PNG", **metadata):
    Image.new("RGB", size, colour).save(content := BytesIO(), format, **metadata)
    return content.getvalue()
