"""This module has Numba compile the rules: each is only translated, and an Entry optimises all its rules together.

Left to itself, Numba optimises every function and makes machine code of it, and then does so again in each caller.
This leans on Numba's inner parts, which is why its version is pinned.
"""

import pickle
from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import binding
from numba import config, from_dtype, njit, types
from numba.core import cgutils, ir, serialize
from numba.core.caching import NullCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, CompileResult, Flags, compile_extra
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.registry import cpu_target
from numba.core.typed_passes import NopythonRewrites
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, type_callable

from engine.runtime.code_cache import CodeCache
from engine.runtime.prefetch import prefetch
from engine.runtime.records import dtype_of

# Rules allocate nothing, so reference counting (_nrt) would only cost time.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SHORT_RULE = 1100  # bytes of bytecode. Inlining longer rules too gains 2%, and takes a third longer to compile.


def _spare_numba_work() -> None:
    """Have Numba type each kind of call only once, and not spell a whole record out for messages that nobody reads."""
    typing = cpu_target.typing_context
    resolve = typing.resolve_function_type
    resolve_once = cache(lambda function, arguments: resolve(function, arguments, {}))
    typing.resolve_function_type = lambda function, arguments, keywords: (
        resolve(function, arguments, keywords) if keywords else resolve_once(function, tuple(arguments))
    )
    types.Record.__repr__ = lambda record: record.name


_spare_numba_work()


def _holds(outer: Any, inner: Any) -> bool:
    """Return whether a record of the type `inner` can be a value of the type `outer`, or a part of one."""
    if isinstance(outer, types.Array):
        return _holds(outer.dtype, inner)
    return isinstance(outer, types.Record) and (outer == inner or any(_holds(part, inner) for _, part in outer.members))


class _RuleLibrary(JITCodeLibrary):  # type: ignore[misc]
    """This holds one rule's translated code until an Entry links it in."""

    def __init__(self, codegen: Any, name: str, arguments: tuple[Any, ...], is_rare: bool) -> None:
        super().__init__(codegen, name)
        self._arguments, self._is_rare = arguments, is_rare

    def add_ir_module(self, module: Any) -> None:
        """Say which records cannot overlap, or every write to one has the fields of all the others read again."""
        if all(isinstance(kind, types.Record | types.Number | types.Boolean) for kind in self._arguments):
            (function,) = (each for each in module.functions if not each.is_declaration)
            if self._is_rare:
                function.attributes.add("noinline")
            values = function.args[len(function.args) - len(self._arguments) :]
            for place, (value, kind) in enumerate(zip(values, self._arguments, strict=True)):
                if isinstance(kind, types.Record):
                    value.attributes.dereferenceable = kind.size
                    others = self._arguments[:place] + self._arguments[place + 1 :]
                    if not any(_holds(kind, other) or _holds(other, kind) for other in others):
                        value.add_attribute("noalias")
        super().add_ir_module(module)

    def _optimize_functions(self, module: Any) -> None:
        """Leave it to the Entry."""
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _EntryLibrary(JITCodeLibrary):  # type: ignore[misc]
    """This holds an Entry's code, with one private copy of each rule that it can reach."""

    def finalize(self) -> None:
        waiting, self._linking_libraries = list(self._linking_libraries), []  # type: ignore[has-type]
        self._rules: dict[Any, None] = {}
        while waiting:
            library = waiting.pop()
            if not isinstance(library, _RuleLibrary):
                self._linking_libraries.append(library)
            elif library not in self._rules:
                self._rules[library] = None
                self._final_module.link_in(library._final_module, preserve=True)
                waiting += library._linking_libraries
        super().finalize()

    def _optimize_final_module(self) -> None:
        for library in self._rules:
            self._final_module.get_function(library.name).linkage = "internal"
        tuning = binding.create_pipeline_tuning_options(speed_level=3)
        # Most loops of a rule run once or a few times, so a copy for long runs only costs a test and room.
        tuning.loop_vectorization, tuning.loop_unrolling, tuning.loop_interleaving = True, False, False
        builder = binding.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


class EntryCompiler(Compiler):  # type: ignore[misc]
    """An `EntryCompiler` is Numba's pipeline for an Entry, which links in its rules before it optimises."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        """Compile the function into a library that takes in its rules and can be kept on disk."""
        self.state.library = _EntryLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class _KeptOnDisk(NullCache):  # type: ignore[misc]
    """Numba's own cache misses a change in another file, and stops the program if it is damaged or the disk is full."""

    def __init__(self, cache: CodeCache) -> None:
        self._cache = cache

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        code = self._cache.read(self._variant(signature, context.codegen()))
        return None if code is None else CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, result: Any) -> None:
        assert not result.library.has_dynamic_globals, "A rule uses a big global array, whose address will not last."
        self._cache.write(self._variant(signature, result.codegen), serialize.dumps(result._reduce()))

    @staticmethod
    def _variant(signature: Any, codegen: Any) -> str:
        return f"{signature} {codegen.magic_tuple()} {config.BOUNDSCHECK}"


def compile_on_call(function: Callable[..., Any], checked: bool, cache: CodeCache) -> Any:
    """Return a Numba dispatcher, which loads the function from the cache or compiles it when it is called."""
    dispatcher = njit(function, nogil=True, boundscheck=checked, pipeline_class=EntryCompiler, **OPTIONS)
    dispatcher._cache = _KeptOnDisk(cache)
    return dispatcher


@register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndices(FunctionPass):  # type: ignore[misc]
    """This pass makes indices unsigned, since Numba tests every signed one in case it counts from the end."""

    _name = "unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, call in list(state.calltypes.items()):
            indexes = isinstance(node, ir.SetItem) or (isinstance(node, ir.Expr) and node.op == "getitem")
            if indexes and isinstance(call.args[0], types.Array) and isinstance(call.args[1], types.Integer):
                del state.calltypes[node]
                state.calltypes[node] = call.replace(args=(call.args[0], types.uintp, *call.args[2:]))
        return True


#: Numba's passes for closures, literals and inlined Python, which no rule has.
_IDLE_PASSES = {
    "with_lifting", "inline_closure_likes", "rewrite_semantic_constants", "dead_branch_prune",
    "make_function_op_code_to_jit_function", "inline_inlinables", "find_literally", "literal_unroll",
    "LiteralPropagation", "inline_overloads", "dump_parfor_diagnostics",
}  # fmt: skip


class _RuleCompiler(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [each for each in pipeline.passes if each[0].name() not in _IDLE_PASSES]
        if not self.state.flags.boundscheck:
            pipeline.add_pass_after(_UnsignedIndices, NopythonRewrites)
        pipeline.finalize()
        return [pipeline]


@global_compiler_lock  # type: ignore[untyped-decorator]
def _translate(function: Callable[..., Any], arguments: tuple[Any, ...], checked: bool, is_rare: bool) -> Any:
    # Index checks make even a short rule look too big for LLVM to inline.
    is_short = len(function.__code__.co_code) < _SHORT_RULE and not is_rare
    options = OPTIONS | {"nopython": True, "boundscheck": checked, "forceinline": is_short, "no_cpython_wrapper": True}
    flags = cpu_target.options.parse_as_flags(Flags(), options)
    flags.no_compile = True
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _RuleLibrary(target.codegen(), function.__qualname__, arguments, is_rare)
    result = compile_extra(typing, target, function, arguments, None, flags, {}, library, _RuleCompiler)
    library._name = result.fndesc.mangled_name
    target.insert_user_function(library, result.fndesc, [library])
    return result


def register(function: Callable[..., Any], checked: bool, is_rare: bool) -> None:
    """Make a rule callable from compiled code.

    Unlike with Numba's `register_jitable`, every whole-number argument is an int64, so that a rule is translated only
    once.
    """
    translated: dict[tuple[Any, ...], Any] = {}

    def widen(kind: Any) -> Any:
        kind = types.unliteral(kind)
        return types.int64 if isinstance(kind, types.Integer | types.IntEnumMember) else kind

    def generic(_: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        if keywords:
            raise TypeError(f"call the rule {function.__name__} with positional arguments")
        widened = tuple(map(widen, arguments))
        if widened not in translated:
            translated[widened] = _translate(function, widened, checked, is_rare)
        return translated[widened].signature

    def get_impl_key(_: Any, signature: Any) -> Any:
        return translated[signature.args].library

    members = {"key": function, "generic": generic, "get_impl_key": get_impl_key}
    infer_global(function, types.Function(type(f"Rule_{function.__name__}", (AbstractTemplate,), members)))


def register_scratch(function: Callable[[], Any], cls: type) -> None:
    """Make a function give compiled code a record of zeros on the stack."""
    record = from_dtype(dtype_of(cls))

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        with builder.goto_entry_block():
            room = builder.alloca(context.get_data_type(record))
        room.align = 8
        cgutils.memset(builder, room, cgutils.intp_t(record.size), 0)
        return room

    type_callable(function)(lambda _: lambda: record)
    lower_builtin(function)(lower)


@type_callable(prefetch)  # type: ignore[untyped-decorator]
def _type_prefetch(_: Any) -> Any:
    return lambda table, index: types.none


@lower_builtin(prefetch, types.Array, types.Integer)  # type: ignore[untyped-decorator]
def _lower_prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = context.make_array(signature.args[0])(context, builder, arguments[0])
    address, word = builder.bitcast(builder.gep(table.data, [arguments[1]]), cgutils.voidptr_t), cgutils.int32_t
    kind = cgutils.ir.FunctionType(cgutils.ir.VoidType(), [address.type, word, word, word])
    to_read, nearest_cache, as_data = (word(code) for code in (0, 3, 1))
    instruction = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(instruction, [address, to_read, nearest_cache, as_data])
    return context.get_dummy_value()
