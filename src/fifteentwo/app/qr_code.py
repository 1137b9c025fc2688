"""A link as a QR code."""

from io import BytesIO


def qr_code(text: str) -> bytes:
    """An SVG image."""
    import segno

    # Trying all eight masks makes a large code slow, and any one of them is valid.
    mask = None if len(text.encode()) < 150 else 2
    code, image = segno.make_qr(text, encoding="utf-8", error="l", mask=mask), BytesIO()
    code.save(image, kind="svg", light="white", omitsize=True, xmldecl=False)
    return image.getvalue()
