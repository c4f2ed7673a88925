"""Avatars and logos are published as pixels and nothing else."""

from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from support.images import picture

SECRET = "Harbour Street 7"


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x010E], tags[0x0112] = SECRET, orientation
    tags.get_ifd(0x8825)[2] = (59, 54, 50)
    return tags


def test_photos_are_small_upright_and_without_metadata(project):
    photo = Image.new("RGB", (1200, 900), "blue")
    photo.paste("red", (0, 0, 600, 900))  # Turned upright, the left half is the top.
    formats = {"jpg": "JPEG", "png": "PNG", "webp": "WEBP", "avif": "AVIF"}
    for ending, format in formats.items():
        photo.save(
            project.profiles / f"me.{ending}", format, exif=exif(6), comment=SECRET, speed=10
        )
        project.developer(ending, f"name: Ann\navatar: me.{ending}")
    project.record("logo.png", picture(size=(1000, 250), exif=exif()))
    project.record("site.yaml", "logo: logo.png")
    project.run("build")
    for ending, format in formats.items():
        file = project.site / f"developers/{ending}/avatar.{ending}"
        with Image.open(file) as image:
            assert (image.format, image.size, dict(image.getexif())) == (format, (256, 256), {})
            top, bottom = (image.convert("RGB").getpixel((200, y)) for y in (20, 236))
        assert top[0] > 200 > bottom[0] and SECRET.encode() not in file.read_bytes()
    with Image.open(project.site / "assets/logo.png") as logo:
        assert (logo.size, dict(logo.getexif())) == ((256, 64), {})


def test_an_svg_loses_its_notes_and_those_of_a_photo_inside(project):
    photo = b64encode(picture(format="JPEG", exif=exif())).decode()
    project.record(
        "me.svg",
        f"""<!-- {SECRET} --><svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor"
        xmlns:xlink="http://www.w3.org/1999/xlink" e:file="{SECRET}" viewBox="0 0 8 8">
        <metadata>{SECRET}</metadata><desc>{SECRET}</desc><e:view name="{SECRET}"/>
        <circle r="4"/><image xlink:href="data:image/jpeg;base64,{photo}"/></svg>""",
    )
    project.developer("ann", "name: Ann\navatar: me.svg")
    project.run("build")
    published = project.text("developers/ann/avatar.svg")
    circle, image = ElementTree.fromstring(published)
    assert SECRET not in published
    assert (circle.tag, circle.attrib) == ("{http://www.w3.org/2000/svg}circle", {"r": "4"})
    inner = Image.open(BytesIO(b64decode(image.get("href").partition(",")[2])))
    assert (inner.size, dict(inner.getexif())) == ((8, 8), {})


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("me.png", lambda: b"my notes", "not an image"),
        ("me.jpg", lambda: picture(size=(900, 900), format="JPEG")[:900], "damaged"),
        ("me.svg", lambda: b"<notes/>", "not an image"),
        ("me.png", lambda: _blank((9000, 9000)), "million pixels"),
        ("me.png", lambda: bytes(6 << 20), "larger than 5 MiB"),
    ],
)
def test_check_refuses_what_is_no_image_or_is_huge(project, name, content, message):
    project.record(name, content())
    project.developer("ann", f"name: Ann\navatar: {name}")
    said = project.run("check", status=1).stderr
    assert "ann.yaml:2: avatar:" in said and message in said


def _blank(size):
    Image.new("1", size).save(content := BytesIO(), "PNG")
    return content.getvalue()
