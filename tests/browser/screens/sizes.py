import os


def at_each_size(phone, sizes):
    """Painting is a third of a resize's cost and no part of layout, so it is done only for screenshots."""
    set_opacity = "(value) => document.documentElement.style.opacity = value"
    phone.page.evaluate(set_opacity, "" if os.environ.get("SATTI_SCREENSHOTS") else "0")
    for size in sizes:
        phone.resize(size)
        yield size
    phone.page.evaluate(set_opacity, "")
