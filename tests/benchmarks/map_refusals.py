"""How soon `workbench import` refuses hostile files under a 1 GB cap: `uv run python -m tests.benchmarks.map_refusals`.

Words after the command choose the cases whose names hold one of them.
"""

import base64
import io
import multiprocessing
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from tests.benchmarks.measuring import WORKBENCH, measured

AIM_SECONDS = 2
MEMORY_CAP = 10**9
SECRET = "the other file was read"
LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))


def hostile_files(other):
    """For each file's name, what makes its content. `other` is a file that must stay unread."""
    import zstandard

    from tests.files.map_files import (
        json_layer,
        packed,
        table,
        tmj,
        tmx,
        with_shared_texts,
        with_xml,
        workbook,
        xml_layer,
    )

    book, end = workbook(table()), b"</sheetData>"

    def layer_of(packer, how, megabytes):
        bomb = b"".join(packer.compress(bytes(10**6)) for _ in range(megabytes)) + packer.flush()
        return tmj(json_layer(base64.b64encode(bomb).decode(), encoding="base64", compression=how))

    def with_parts(parts, without=""):
        file = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
            for name in set(source.namelist()) - {without}:
                copy.writestr(name, source.read(name))
            for name, pieces in parts:
                with copy.open(name, "w") as part:
                    for piece in pieces:
                        part.write(piece)
        return file.getvalue()

    def in_sheet(xml):
        return with_xml(book, end, xml.encode() + end)

    def after_sheet(xml):
        return with_xml(book, end, end + xml.encode())

    def chunks(count, data, **keys):
        blocks = [{"x": number, "y": 0, "width": 1, "height": 1, "data": data} for number in range(count)]
        return tmj({"type": "tilelayer", "chunks": blocks, **keys}, infinite=True)

    sheet = "xl/worksheets/sheet1.xml"
    many_tags = "".join(f"<t{number}/>" for number in range(50_000))
    entity = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    repeated = b"".join(b'<sheet name="%d" r:id="rId1"/>' % number for number in range(49))
    return {
        "oversized.csv": lambda: ".," * 50_000_000,
        "oversized.tmx": lambda: tmx(" " * 2_000_000),
        "oversized.xlsx": lambda: book + bytes(100_000_000),
        "one long row.csv": lambda: ".," * 499_000 + "x",
        "one long row.txt": lambda: "." * 499_000,
        "one long spaced row.txt": lambda: ". " * 249_000,
        "many rows.txt": lambda: ".\n" * 499_000,
        "the most cells.csv": lambda: (".," * 99 + "x\n") * 4_999,
        "the most cells.txt": lambda: ("." * 99 + "x\n") * 4_999,
        "all cells different.csv": lambda: ",".join(map(str, range(140_000))),
        "an unclosed quote.csv": lambda: 'x,.\n.,"' + "." * 900_000,
        "a pile of accents.csv": lambda: "x" + "\u0301\u0316" * 240_000,
        "a pile of half-width accents.csv": lambda: "x,.\n.," + "\uff9e\u0316" * 60_000,
        "zlib layer of 700 MB.tmj": lambda: layer_of(zlib.compressobj(), "zlib", 700),
        "gzip layer of 700 MB.tmj": lambda: layer_of(zlib.compressobj(wbits=31), "gzip", 700),
        "zstd layer of 5 GB.tmj": lambda: layer_of(zstandard.ZstdCompressor().compressobj(), "zstd", 5_000),
        "a huge map.tmj": lambda: tmj(json_layer([1]), width=10**9, height=10**9),
        "a huge layer.tmj": lambda: tmj(json_layer([1], width=10**9, height=10**9)),
        "the most tiles.tmj": lambda: tmj(
            json_layer(packed([1] * 500_000, "zlib"), width=1000, height=500, encoding="base64", compression="zlib"),
            infinite=True,
        ),
        "many zstd chunks.tmj": lambda: chunks(11_000, packed([1], "zstd"), encoding="base64", compression="zstd"),
        "deep nesting.tmj": lambda: "[" * 900_000,
        "deep nesting.tmx": lambda: tmx("<group>" * 60_000 + "</group>" * 60_000),
        "many elements.tmx": lambda: tmx("<a/>" * 240_000),
        "a long namespace.tmx": lambda: tmx(many_tags, f'xmlns="{"a" * 400_000}"'),
        "nested entities.tmx": lambda: f'<!DOCTYPE x [<!ENTITY e0 "1,">{LAUGHS}]>' + tmx(xml_layer("&e9;")),
        "an entity in another file.tmx": lambda: entity + tmx(xml_layer("&e;")),
        "a DTD in another file.tmx": lambda: f'<!DOCTYPE map SYSTEM "{other.as_uri()}">' + tmx(xml_layer("&e;")),
        "a tile set in another file.tmx": lambda: tmx("").replace("missing.tsx", str(other)),
        "a sheet of 2 GB.xlsx": lambda: with_parts([(sheet, [b" " * 10**6] * 2_000)], sheet),
        "many parts.xlsx": lambda: with_parts((str(number), []) for number in range(50_000)),
        "many sheets.xlsx": lambda: with_xml(book, b"</sheets>", repeated * 2 + b"</sheets>", "xl/workbook"),
        "one sheet 50 times.xlsx": lambda: with_xml(
            in_sheet("<row/>" * 100_000), b"</sheets>", repeated + b"</sheets>", "xl/workbook"
        ),
        "many cells.xlsx": lambda: in_sheet("<row>" + "<c/>" * 4_000_000 + "</row>"),
        "the most cells.xlsx": lambda: in_sheet(("<row>" + "<c><v>1</v></c>" * 70 + "</row>") * 1_000),
        "many attributes.xlsx": lambda: in_sheet("<row " + " ".join(f'a{n}=""' for n in range(1_500_000)) + "/>"),
        "a long attribute.xlsx": lambda: in_sheet(f'<row r="{"9" * 19_000_000}"/>'),
        "a long text in every row.xlsx": lambda: with_xml(
            with_shared_texts(workbook([["Island"]] * 4_999)), b"Island", b"a" * 19_000_000, "sharedStrings"
        ),
        "a far cell.xlsx": lambda: in_sheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "a huge merge.xlsx": lambda: after_sheet('<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'),
        "many merges.xlsx": lambda: after_sheet(
            "<mergeCells>" + '<mergeCell ref="A1:CV4999"/>' * 140_000 + "</mergeCells>"
        ),
        "deep nesting.xlsx": lambda: in_sheet("<a>" * 1_000_000),
        "an entity in another file.xlsx": lambda: with_xml(book, b"<worksheet", f"{entity}<worksheet".encode()),
        "a sheet in another file.xlsx": lambda: with_xml(
            book, b'Target="[^"]*sheet1.xml"', f'Target="{other.as_uri()}" TargetMode="External"'.encode(), ".rels"
        ),
    }


def write_files(folder, words):
    other = folder / "other.dtd"
    other.write_text(f'<!ENTITY e "{SECRET}">')
    (folder / "cases").mkdir()
    for name, make in hostile_files(other).items():
        if not words or any(word in name for word in words):
            content = make()
            (folder / "cases" / name).write_bytes(content.encode() if isinstance(content, str) else content)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In another process, because a child's peak memory is never reported as less than its parent's.
        writer = multiprocessing.Process(target=write_files, args=(folder, sys.argv[1:]))
        writer.start()
        writer.join()
        costs, faults = [], []
        for path in sorted((folder / "cases").iterdir(), key=lambda path: (path.suffix, path.name)):
            cost = measured([*WORKBENCH, "import", path, "-o", folder / "new.toml"], MEMORY_CAP, cpu_cap=20)
            message = cost.output.replace(str(path), "").strip(": \n").partition("\n")[0]
            print(
                f"{path.name:34} {cost.seconds:5.2f} s, {cost.cpu_seconds:5.2f} s of CPU, "
                f"{cost.peak_megabytes:4.0f} MB  {message[:90]}"
            )
            costs.append(cost)
            if cost.status != 2 or str(path) not in cost.output or "Traceback" in cost.output or SECRET in cost.output:
                faults.append(path.name)
    slowest, cpu, peak = (max(each) for each in list(zip(*costs, strict=True))[2:])
    print(f"{len(costs)} files: at most {slowest:.2f} s ({cpu:.2f} s of CPU) and {peak:.0f} MB. Aim: {AIM_SECONDS} s.")
    if faults or writer.exitcode:
        sys.exit(f"Not refused with a message: {', '.join(faults)}")


if __name__ == "__main__":
    main()
