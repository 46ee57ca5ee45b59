"""Each game's built-in design, with every name made awkward."""

import re

from workbench.files.designs.builtin import builtin_path

#: Once this has been read as Markdown, HTML, LaTeX or a template, it is no longer there.
AWKWARD = "*a* <i>b</i> $x$ :smile: %{x} [c](d) &lt;"
#: Wherever this shows, a name does.
TELLTALE = "Жук"


def awkward(name):
    return f"=1+1 {TELLTALE} {AWKWARD} {name} ".ljust(100, "щ")


def write_awkward(builtin, folder):
    text = builtin_path(builtin).read_text("utf-8")
    text = re.sub(r'^\[scripts\..*?^text = """.*?"""\n', "", text, flags=re.MULTILINE | re.DOTALL)
    if 'game = "quest"' in text:
        text += '\n[[opponents]]\nname = "Ogre"\ntears = 8\n\n[names]\nB2 = "Ogre"\n'
        for world in ("ice", "isles", "canyon"):
            text = re.sub(rf'(?<=\[maps\.){world}|(?<="){world}(?=:)', f"{TELLTALE}_{world}_", text)
        text = re.sub(r"\[maps\.(Жук\w+)\]", r'[maps."\1"]', text)
    for name in set(re.findall(r'^name = "(.+)"', text, re.MULTILINE)):
        text = text.replace(f'"{name}"', f'"{awkward(name)}"')
    path = folder / f"awkward-{builtin}.toml"
    path.write_text(text, "utf-8")
    return path
