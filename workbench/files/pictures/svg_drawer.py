"""This script writes out a folder's picture.svg as a PNG. Typst draws it, and can read nothing outside that folder."""

import sys
from pathlib import Path
from typing import cast

import typst

_DOCUMENT = """
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#context {
  let (width, height) = measure(image("picture.svg"))
  let scale = int(sys.inputs.side) * 1pt / calc.max(width, height)
  image("picture.svg", width: width * scale, height: height * scale)
}
"""

if __name__ == "__main__":
    folder, side = sys.argv[1:]
    document = Path(folder, "picture.typ")
    document.write_text(_DOCUMENT, encoding="utf-8")
    compiler = typst.Compiler(document, root=Path(folder), ignore_system_fonts=True, sys_inputs={"side": side})
    sys.stdout.buffer.write(cast(bytes, compiler.compile(format="png", ppi=72)))
