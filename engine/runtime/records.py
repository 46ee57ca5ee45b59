"""State is declared as dataclasses. Compiled rules see the same fields in a NumPy record.

A record is passed as one pointer, and its shape never changes, so no design or parameter causes a new compilation.
"""

import mmap
import sys
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import cache, cached_property
from operator import attrgetter
from typing import Annotated, Any, Generic, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

T = TypeVar("T")
Record = Any  # a np.void of some dataclass's dtype


_LARGE_RECORD = 4_000_000  # bytes
#: Linux may back a large record with pages of 2 MB, and a page counts whole however little of it is written.
_PAGES_TOUCHED = 2 * 2**21
#: Windows sets room aside for all of a record, written or not, and refuses more once it has none left to promise.
_PROMISED_IN_FULL = sys.platform == "win32"
#: Room that is only promised costs less than memory in use: a cache may hold this many times its limit of it.
_PROMISES_A_BYTE = 4
_ELEMENTS: dict[type, type] = {bool: np.bool_, float: np.float64}


@dataclass(frozen=True)
class Capacity:
    """A `Capacity` annotates a list field with its length, and its element type if that is narrower than int64.

    A `shared` list is a table too big to copy: the dataclass gets a view of the record's memory.
    """

    length: int
    dtype: type = np.int64
    shared: bool = False


@dataclass(frozen=True)
class _Field:
    name: str
    kind: type
    capacity: Capacity | None
    #: What a list field is unpacked into: `list` or `Copies`.
    container: Any = list

    @cached_property
    def is_record(self) -> bool:
        return is_dataclass(self.kind)


@cache
def _fields(cls: type) -> tuple[_Field, ...]:
    fields = []
    for name, hint in get_type_hints(cls, include_extras=True).items():
        if get_origin(hint) is Annotated:
            sequence, capacity = get_args(hint)
            fields.append(_Field(name, get_args(sequence)[0], capacity, get_origin(sequence)))
        else:
            fields.append(_Field(name, hint, None))
    return tuple(fields)


@cache
def dtype_of(cls: type) -> np.dtype[np.void]:
    """Return the layout of the NumPy record that has the same fields as a dataclass."""
    layout: list[Any] = []
    for field in _fields(cls):
        element: Any = _ELEMENTS.get(field.kind, field.capacity.dtype if field.capacity else np.int64)
        if field.is_record:
            element = dtype_of(field.kind)
        layout.append((field.name, element, (field.capacity.length,) if field.capacity else ()))
    return np.dtype(layout, align=True)


def new_record(cls: type) -> Record:
    """Return a record of zeros. A large one takes memory only for the parts that get written."""
    dtype = dtype_of(cls)
    if dtype.itemsize < _LARGE_RECORD:
        return np.zeros(1, dtype)[0]
    # Straight from the system: the C library would hand out memory that was freed, and write zeros over all of it.
    # Windows would charge a private copy a second time. Elsewhere only a private map is free until it is written.
    access = mmap.ACCESS_WRITE if _PROMISED_IN_FULL else mmap.ACCESS_COPY
    memory = mmap.mmap(-1, dtype.itemsize, access=access)
    if sys.platform == "linux":
        with suppress(OSError):  # A table that is read all over is quicker in large pages, if the system has them.
            memory.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(memory, dtype)[0]


def unpack(cls: type[T], record: Record) -> T:
    """Return the record as its dataclass, for the uncompiled rules."""
    values: dict[str, Any] = {}
    for field in _fields(cast(type, cls)):
        value = record[field.name]
        if field.is_record:
            parts: list[Any] = [unpack(field.kind, part) for part in (value if field.capacity else [value])]
            values[field.name] = field.container(parts) if field.capacity else parts[0]
        else:
            values[field.name] = memoryview(value) if field.capacity and field.capacity.shared else value.tolist()
    return cls(**values)


def blank(cls: type[T]) -> T:
    """Return an instance of the dataclass in which every number is zero and every list has its full length."""
    return unpack(cls, new_record(cls))


def pack(state: object, record: Record = None) -> Record:
    """Return the dataclass as a record, for the compiled rules."""
    cls: type = type(state)
    is_new = record is None
    record = new_record(cls) if is_new else record
    _write(state, record, is_new)
    return record


@cache
def _zeros(cls: type) -> Any:
    return blank(cls)


def _write(state: object, record: Record, has_zeros: bool) -> None:
    """Write a dataclass into a record. Most of a game is empty, and need not be written over zeros."""
    cls: type = type(state)
    for field in _fields(cls):
        value = getattr(state, field.name)
        if not field.is_record:
            if not has_zeros or (len(value) != field.capacity.length or any(value) if field.capacity else value):
                record[field.name] = value
        elif field.capacity:
            slots = record[field.name]
            for place, part in zip(range(len(slots)), value, strict=True):
                if not has_zeros or part != _zeros(field.kind):
                    _write(part, slots[place], has_zeros)
        else:
            _write(value, record[field.name], has_zeros)


@cache
def _copying(cls: type) -> tuple[Any, list[tuple[int, _Field]]]:
    """Return a function that reads an instance's class and fields, and the fields that a copy cannot share."""
    fields = _fields(cls)
    own = [
        each for each in enumerate(fields) if each[1].is_record or (each[1].capacity and not each[1].capacity.shared)
    ]
    return attrgetter("__class__", *(field.name for field in fields)), own


def clone(state: T) -> T:
    """Return an independent copy of a dataclass, much quicker than `copy.deepcopy`."""
    kind: type = type(state)
    read, own = _copying(kind)
    cls, *values = read(state)
    for place, field in own:
        if not field.is_record:
            values[place] = values[place].copy()
        else:
            values[place] = field.container(map(clone, values[place])) if field.capacity else clone(values[place])
    return cast(T, cls(*values))


class Copies(list[T]):
    """This list keeps a copy of what it is given, so that uncompiled rules see what an array of records would do."""

    def __setitem__(self, index: Any, state: Any) -> None:
        super().__setitem__(index, clone(state))


class Packed(Generic[T]):
    """A `Packed` table is built as a `record` for the compiled rules, and unpacked when `plain` ones first need it."""

    def __init__(self, cls: type[T], record: Record, written: int = 0) -> None:
        """Wrap a record.

        For one that is mostly empty, and so takes less than its size, `written` gives the bytes in use.
        """
        self._cls, self.record = cls, record
        self.bytes_used: int = min(written + _PAGES_TOUCHED, record.nbytes) if written else record.nbytes
        if _PROMISED_IN_FULL:
            self.bytes_used = max(self.bytes_used, record.nbytes // _PROMISES_A_BYTE)

    @cached_property
    def plain(self) -> T:
        """This is the table as its dataclass, for the uncompiled rules."""
        return unpack(self._cls, self.record)
