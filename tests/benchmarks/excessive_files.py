"""Files that pass a limit, or that are as hard to read as the limits allow and then go wrong, for `refusals`."""

import base64
import io
import zipfile
import zlib

SECRET = "the other file was read"
LAUGHS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))


def maps(other):
    """For each file's name, what makes its content. `other` is a file that must stay unread."""
    import zstandard

    from tests.files.maps.map_files import (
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
        "the largest merge.xlsx": lambda: after_sheet('<mergeCells><mergeCell ref="E4:CV4999"/></mergeCells>'),
        "deep nesting.xlsx": lambda: in_sheet("<a>" * 1_000_000),
        "an entity in another file.xlsx": lambda: with_xml(book, b"<worksheet", f"{entity}<worksheet".encode()),
        "a sheet in another file.xlsx": lambda: with_xml(
            book, b'Target="[^"]*sheet1.xml"', f'Target="{other.as_uri()}" TargetMode="External"'.encode(), ".rels"
        ),
    }


def designs():
    from engine.quest import components as quest
    from workbench.files.designs.builtin import builtin_path

    ooo, legend = (builtin_path(name).read_text(encoding="utf-8") for name in ("ooo", "legend"))
    top = 'format = 1\ngame = "quest"\n'

    def grid(name, width, height, symbol="."):
        return f'[maps.{name}]\ngrid = """\n' + (symbol * width + "\n") * height + '"""\n'

    return {
        "oversized.toml": lambda: ooo + "#" * 100_000_000,
        "many lines.toml": lambda: ooo + "\n" * 900_000,
        "many keys.toml": lambda: "".join(f"k{number}=1\n" for number in range(90_000)) + ooo,
        "the most keys.toml": lambda: top + "[rules]\n" + "".join(f"k{number}=1\n" for number in range(999)),
        "a long list.toml": lambda: f"a = [{'1,' * 400_000}]\n{ooo}",
        "deep lists.toml": lambda: f"a = {'[' * 400_000}{']' * 400_000}\n{ooo}",
        "deep tables.toml": lambda: f"a = {'{a=' * 200_000}1{'}' * 200_000}\n{ooo}",
        "a deep key.toml": lambda: f"{'a.' * 400_000}a = 1\n{ooo}",
        "a long number.toml": lambda: f"{top}[rules]\nstart.gems = {'9' * 900_000}\n{grid('main', 3, 3)}",
        "a long name.toml": lambda: f'{top}name = "{"a" * 900_000}"\n{grid("main", 3, 3)}',
        "an unclosed text.toml": lambda: top + 'notes = """' + '\\"' * 400_000,
        "a pile of accents.toml": lambda: f"{ooo}# a" + "\u0301\u0316" * 200_000,
        "a wide map.toml": lambda: top + grid("main", 900_000, 1),
        "a tall map.toml": lambda: top + grid("main", 9, 90_000),
        "many worlds.toml": lambda: top + grid("main", 3, 3) + "".join(grid(f"w{n}", 30, 30) for n in range(900)),
        "many cells.toml": lambda: top + "".join(grid(name, 64, 64) for name in ["main", *"abcdefghijklmno"]),
        "many caches.toml": lambda: top + grid("main", quest.MAX_MAP_SIDE, quest.MAX_MAP_SIDE, "x"),
        "many cards.toml": lambda: ooo + "".join(f'[[cards]]\nname = "{n}"\ngems = 1\n' for n in range(4_000)),
        "many copies.toml": lambda: ooo + '[[cards]]\nname = "Many"\ngems = 1\ncopies = 1000000000\n',
        "many figures.toml": lambda: legend.replace("count = 3", "count = 1000000000"),
    }


def pictures(other):
    """Those that end in .picture are dropped on a map."""
    from tests.designs.picture_files import RED, SMALL, plain, png_of, reusing, svg, zipped

    jpeg = plain(RED, (8, 8), "JPEG")
    frame, scan = jpeg.index(b"\xff\xc0") + 5, jpeg.index(b"\xff\xda")

    def bomb(name, megabytes):
        file = io.BytesIO(zipped({} if name.endswith(".toml") else {"a.toml": SMALL}))
        with (
            zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
            archive.open(name, "w") as part,
        ):
            for _ in range(megabytes):
                part.write(bytes(10**6))
        return file.getvalue()

    def claiming_little(content):
        size = content.rindex(b"PK\x01\x02") + 24
        return content[:size] + (1000).to_bytes(4, "little") + content[size + 4 :]

    return {
        "oversized.picture": lambda: jpeg + bytes(100_000_000),
        "a PNG of 10 GB.picture": lambda: png_of(60_000, 60_000),
        "a JPEG of 12 GB.picture": lambda: jpeg[:frame] + (65_000).to_bytes(2) * 2 + jpeg[frame + 4 :],
        "many scans.picture": lambda: jpeg[:-2] + jpeg[scan:-2] * 100_000 + jpeg[-2:],
        "many notes.picture": lambda: jpeg[:2] + b"\xff\xe1\0\x08Exif\0\0" * 2_000_000 + jpeg[2:],
        "a billion shapes.picture": lambda: reusing(9),
        "many shapes.picture": lambda: svg("<g/>" * 2_000_000),
        "the most shapes.picture": lambda: svg('<g a="1" b="2" c="3" d="4" e="5"/>' * 29_000 + reusing(9).decode()),
        "deep groups.picture": lambda: svg("<g>" * 29_000 + "</g>" * 29_000),
        "nested entities.picture": lambda: f'<!DOCTYPE x [<!ENTITY e0 "1,">{LAUGHS}]>'.encode() + svg("&e9;"),
        "another file.picture": lambda: f'<!DOCTYPE x [<!ENTITY e SYSTEM "{other.as_uri()}">]>'.encode() + svg("&e;"),
        "a huge PNG in an SVG.picture": lambda: svg(
            f'<image href="data:image/png;base64,{base64.b64encode(png_of(60_000, 60_000)).decode()}"/>'
        ),
        "a picture of 1 GB.zip": lambda: bomb("a.png", 1_000),
        "a design of 1 GB.zip": lambda: bomb("a.toml", 1_000),
        "1 GB that claims 1 kB.zip": lambda: claiming_little(bomb("a.toml", 1_000)),
        "many files.zip": lambda: zipped(dict.fromkeys(map(str, range(60_000)), "")),
    }


def scripts():
    return {
        "oversized.script": lambda: "#" * 100_000_000,
        "many lines.script": lambda: "\n" * 900_000,
        "a long line.script": lambda: "hero " + '"a" ' * 200_000,
        "many set lines.script": lambda: "set start.gems=5\nset start.gems=6\n" * 25_000,
        "many heroes.script": lambda: "".join(f"hero H{number}\n" for number in range(70_000)),
    }


def links():
    from workbench.files.link import _pack

    return {
        "oversized.link": lambda: "1." + "A" * 100_000_000,
        "20 MB when unpacked.link": lambda: _pack(b" " * 20_000_000),
        "deep nesting.link": lambda: _pack(b"[" * 1_900_000),
        "a long list.link": lambda: _pack(b"[" + b"1," * 900_000 + b"1]"),
    }
