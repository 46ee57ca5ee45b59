"""Drags files from the desktop onto a page, as the browser itself is told of it."""


def drop_at(page, point, *paths):
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": point[0], "y": point[1], "data": data})
    session.detach()


def middle_of(element):
    element.hover()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drop_on(element, *paths):
    drop_at(element.page, middle_of(element), *paths)
