"""This module packs what a shared link holds into the text after its `#`: `VERSION.CONTENT.CHECKSUM`.

Links must open in every later release. So a version's dictionary never changes, and a new field has a default.
"""

import base64
import json
import re
import zlib
from dataclasses import dataclass, replace
from functools import cache
from importlib import metadata
from pathlib import Path, PurePath
from urllib.parse import unquote

from pydantic import BaseModel, Field

from engine.common.parameters import Value
from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import design_text
from workbench.files.text import decode_text
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.run_settings import MAX_GAMES, MAX_SEED

#: Each version has a dictionary of its own, and a link is packed with the one that makes it shortest.
VERSIONS = (1, 2)
MAX_CHARACTERS = 32_000
MAX_UNPACKED_BYTES = 2_000_000

_MAX_SEATS = 64
_MOST_ARRIVING = 4 * MAX_CHARACTERS  # with whatever was put into it on its way
# Line breaks, a reply's >, Markdown's backslashes and unseen places to wrap.
_FOREIGN = re.compile(r"[^A-Za-z0-9_.-]")
_SHAPE = re.compile(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)\.([0-9a-f]{8})")
_BEGINNING = re.compile(r"([0-9]{1,4}(\.[A-Za-z0-9_-]*(\.[0-9a-f]{0,7})?)?)?")
_ASK_AGAIN = "Ask the sender for the link again, or for the design file."
_ALTERED = f"This link was changed on its way here, so it cannot be opened. {_ASK_AGAIN}"
_OVERSIZED = "This link holds more than a link may, so it was not opened. Ask the sender for the design file."


class LinkTooBigError(InputError):
    """This error says that the design does not fit in a link."""


class ReplayPlace(BaseModel, frozen=True):
    """A `ReplayPlace` says which script a link opens on the Replay page, and at which step."""

    title: str = Field(max_length=1000)
    #: None for the design's own script of this title.
    text: str | None = None
    step: int = Field(ge=0)
    reveal: bool = False


@dataclass(frozen=True)
class Link:
    """A `Link` holds what a teammate needs to see the same figures: the design, its changes and the run's settings."""

    #: What the changes are measured against.
    opened: Design
    design: Design
    games: int
    seed: int
    seconds_per_turn: int
    bots: tuple[str, ...]
    replay: ReplayPlace | None = None


class _Content(BaseModel, strict=True):
    release: str = Field(max_length=100)
    #: Covers the rules that are left at their defaults too, which the design's text does not.
    fingerprint: str
    source: str = Field(max_length=1000)
    rules: dict[str, Value] = Field(default_factory=dict)
    games: int = Field(ge=1, le=MAX_GAMES)
    seed: int = Field(ge=0, le=MAX_SEED)
    seconds_per_turn: int = Field(ge=1, le=86_400)
    bots: list[str] = Field(max_length=_MAX_SEATS)
    replay: ReplayPlace | None = None
    opened: str
    #: The present design, if more than its rules changed.
    edited: str | None = None


def encode(link: Link) -> tuple[str, list[str]]:
    """Return the link's text, and what had to be left out for it to fit."""
    bare = replace(link, opened=replace(link.opened, text=""), design=replace(link.design, text=""))
    comments, script = "the comments in the design file", "the script on show"
    editions = [(link, []), (bare, [comments])]
    if link.replay:
        editions += [(replace(link, replay=None), [script]), (replace(bare, replay=None), [comments, script])]
    for edition, left_out in editions:
        content = _content(edition)
        if len(content) <= MAX_UNPACKED_BYTES and len(text := _pack(content)) <= MAX_CHARACTERS:
            return text, left_out
    raise LinkTooBigError(f"This design is too big for a link, which may have up to {MAX_CHARACTERS:,} characters.")


def decode(text: str) -> tuple[Link, str]:
    """Return the link in a text, and a warning if its figures may differ here from the sender's."""
    unpacked = _unpack(text)
    try:
        content = _Content.model_validate_json(unpacked)
    except ValueError:
        raise InputError(_ALTERED) from None
    try:
        link = _link(content)
    except InputError as error:
        raise InputError(f"This workbench cannot open what the link holds. {error}") from None
    if content.release == _release() and content.fingerprint == link.design.fingerprint:
        return link, ""
    return link, (
        f"The link was made with another version of the workbench ({content.release}; this is {_release()}). "
        "If the game's rules or bots have changed since, these figures differ from the sender's."
    )


def _content(link: Link) -> bytes:
    opened, design = link.opened, link.design
    rules = {name: value for name, value in design.rules.items() if value != opened.rules.get(name)}
    only_rules = opened.parts == design.parts and opened.with_rules(rules) == design
    content = _Content(
        release=_release(),
        fingerprint=design.fingerprint,
        source=PurePath(opened.source).name,  # The sender's folders are nobody's business.
        rules=rules if only_rules else {},
        games=link.games,
        seed=link.seed,
        seconds_per_turn=link.seconds_per_turn,
        bots=list(link.bots),
        replay=link.replay,
        opened=design_text(opened),
        edited=None if only_rules else design_text(design),
    )
    text = json.dumps(content.model_dump(exclude_defaults=True), ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace")


def _link(content: _Content) -> Link:
    opened = parse_design(content.opened, content.source)
    design = opened if content.edited is None else parse_design(content.edited, content.source)
    if design.game_name != opened.game_name:
        raise InputError("Its design and the changes to it are of different games.")
    for bot in content.bots:
        if bot not in (known.name for known in design.game.bots):
            raise InputError(f"There is no bot {shown(bot)} here. Update the workbench, or ask for the design file.")
    if place := content.replay:
        if place.text is not None:
            decode_text(place.text, "The script")  # Held to the limits of an uploaded one.
        elif place.title not in design.scripts:
            raise InputError(f"Its design has no script called {shown(place.title)}.")
    design = design.with_rules(content.rules)
    return Link(opened, design, content.games, content.seed, content.seconds_per_turn, tuple(content.bots), place)


def _pack(content: bytes) -> str:
    def packed_as(version: int) -> str:
        packer = zlib.compressobj(9, zdict=_dictionary(version))
        packed = base64.urlsafe_b64encode(packer.compress(content) + packer.flush()).decode().rstrip("=")
        return f"{version}.{packed}.{_checksum(str(version), packed)}"

    return min(map(packed_as, VERSIONS), key=len)


def _unpack(text: str) -> bytes:
    parts = _intact_parts(text)
    if int(parts[1]) not in VERSIONS:
        raise InputError("This link was made with a newer version of the workbench. Update the workbench to open it.")
    unpacker = zlib.decompressobj(zdict=_dictionary(int(parts[1])))
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(f"{parts[2]}=="), MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(_ALTERED) from None
    if len(content) > MAX_UNPACKED_BYTES:
        raise InputError(_OVERSIZED)
    if not unpacker.eof:
        raise InputError(_ALTERED)
    return content


def _intact_parts(text: str) -> re.Match[str]:
    """Undo what mail and chat do to a link. The checksum tells whether that has brought back what was sent."""
    if len(text) > _MOST_ARRIVING:
        raise InputError(_OVERSIZED)
    # A mail filter's redirect encodes it once more, and an editor makes dashes of hyphens.
    text = unquote(unquote(text))
    for dash in ("--", "-", "---"):
        bare = _FOREIGN.sub("", re.sub("[\u2010-\u2015\u2212]", dash, text))
        parts = _SHAPE.match(bare)
        if len(parts[0] if parts else bare) > MAX_CHARACTERS:
            raise InputError(_OVERSIZED)
        if parts and parts[3] == _checksum(parts[1], parts[2]):
            return parts
    if _BEGINNING.fullmatch(bare.rstrip(".")):
        raise InputError(f"This link is cut off: its end is missing. Some chat apps shorten long links. {_ASK_AGAIN}")
    raise InputError(_ALTERED)


def _checksum(version: str, packed: str) -> str:
    return f"{zlib.crc32(f'{version}.{packed}'.encode()):08x}"


@cache
def _dictionary(version: int) -> bytes:
    """Return a frozen copy of some built-in designs. Whatever a link shares with them costs next to nothing."""
    return Path(__file__).with_name(f"link_{version}.dictionary").read_bytes()


@cache
def _release() -> str:
    return metadata.version("tabletop-workbench")
