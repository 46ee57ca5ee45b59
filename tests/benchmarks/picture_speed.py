"""What 60 photographs of 4 MB cost: `uv run python -m tests.benchmarks.picture_speed [FOLDER]`.

It judges by CPU time, and exits with 1 if an aim is missed. A FOLDER keeps the photographs and the outputs.
"""

import multiprocessing
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measuring import WORKBENCH, measured

PHOTOGRAPHS, SIZE = 60, (4032, 3024)
PDF_SECONDS, PDF_MEGABYTES, REPORT_MEGABYTES, MEMORY_MEGABYTES = 20, 25, 8, 1000
#: What a slider may take longer with pictures, which nobody could notice.
SLIDER_SECONDS = 0.01


def photographs():
    """Twelve megapixels with detail at every scale, so that a small copy is as hard to compress as a real one."""
    import numpy as np
    from PIL import Image

    from tests.designs.picture_files import phone_photo

    luck, scene = np.random.default_rng(0), Image.new("RGB", (4, 3), "grey")
    for halvings in range(9, -1, -1):
        size = SIZE[0] >> halvings, SIZE[1] >> halvings
        detail = luck.integers(-17, 18, (size[1], size[0], 3 if halvings > 2 else 1), dtype=np.int16)
        scene = Image.fromarray((np.asarray(scene.resize(size), np.int16) + detail).clip(0, 255).astype(np.uint8))
    for number in range(PHOTOGRAPHS):
        yield phone_photo(Image.fromarray(np.roll(np.asarray(scene), 67 * number, 1)), turn=1, quality=85)


def write_designs(folder):
    """`ooo` with more cards: plain, and with a photograph on each card and back, the main map and the shop."""
    from workbench.editing.pictures import with_picture_keys
    from workbench.editing.things import put_things, things_of
    from workbench.files.designs.reading import load_design
    from workbench.files.designs.saving import design_bytes

    design = put_things(load_design("ooo"), "cards", [{"name": f"Find {n}", "does": "gain 1 gem"} for n in range(7)])
    (folder / "plain.toml").write_bytes(design_bytes(design))
    decks = design.parts.looks.decks
    places = [("maps", "main"), ("symbols", "shop"), *(("backs", deck) for deck in decks)]
    places += [(deck, thing.id) for deck in decks for thing in things_of(design, deck)]
    (folder / "pictures").mkdir()
    for number, (place, content) in enumerate(zip(places, photographs(), strict=True)):
        (folder / f"pictures/{number}.jpg").write_bytes(content)
        design = with_picture_keys(design, *place, {"picture": f"pictures/{number}.jpg"})
    (folder / "pictured.toml").write_bytes(design_bytes(design))


def slider_seconds(file, drafts):
    """The median CPU time of what a move costs the tab: the edit, its draft, and the checks round each redraw."""
    from workbench.app.server.launcher import starting_document
    from workbench.app.workspace.drafts import Drafts
    from workbench.app.workspace.tabs import Tabs

    tabs = Tabs(lambda: starting_document(str(file), []), Drafts(drafts))
    tab, times = tabs.begin("", lambda: True), []
    for gems in range(11, 42):
        began = time.process_time()
        tab.workspace.set_rule("start.gems", gems)
        tabs.check_in(tab)
        tab.workspace.follow_pictures()
        assert tab.workspace.unsaved
        tab.workspace.design.require_playable()
        times.append(time.process_time() - began)
    return statistics.median(times)


def misses_in(folder):
    if not (folder / "pictured.toml").exists():
        # In another process, because a child's peak memory is never reported as less than its parent's.
        writer = multiprocessing.Process(target=write_designs, args=(folder,))
        writer.start()
        writer.join()
    sizes = [path.stat().st_size / 10**6 for path in folder.glob("pictures/*")]
    print(f"{len(sizes)} photographs of {statistics.mean(sizes):.1f} MB.")
    for words, output, most_seconds, most_megabytes in (
        (["save", folder / "pictured.toml", "--force"], "game.zip", None, None),
        (["print", folder / "pictured.toml"], "game.pdf", PDF_SECONDS, PDF_MEGABYTES),
        (["print", folder / "game.zip"], "from-zip.pdf", PDF_SECONDS, PDF_MEGABYTES),
        (["report", folder / "pictured.toml", "--games", 200], "report.html", None, REPORT_MEGABYTES),
    ):
        cost = measured([*WORKBENCH, *words, "-o", folder / output])
        if cost.status:
            sys.exit(cost.output)
        size = (folder / output).stat().st_size / 10**6
        print(
            f"{output}: {size:.1f} MB in {cost.cpu_seconds:.1f} s of CPU, with {cost.peak_megabytes:.0f} MB of memory."
        )
        aims = ((cost.cpu_seconds, most_seconds), (size, most_megabytes), (cost.peak_megabytes, MEMORY_MEGABYTES))
        yield from [output] * any(most and figure > most for figure, most in aims)
    without, pictured = (slider_seconds(folder / f"{name}.toml", folder / "drafts") for name in ("plain", "pictured"))
    print(f"A slider's move: {1000 * pictured:.0f} ms of CPU, and {1000 * without:.0f} ms without pictures.")
    yield from ["the slider"] * (pictured > without + SLIDER_SECONDS)


def main():
    with tempfile.TemporaryDirectory() as temporary:
        if missed := list(misses_in(Path(sys.argv[1] if sys.argv[1:] else temporary))):
            sys.exit(f"These miss an aim: {', '.join(missed)}")


if __name__ == "__main__":
    main()
