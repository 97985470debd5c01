"""SIMD vectors for kernels: `LANES` float32s as one value. Importing this loads numba.

LLVM fits a vector to whatever registers the processor has. Numba's own vectoriser does poorly on
loops as short as the solver's, and can't transpose.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba.extending
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types

from engine.games.postflop.runouts import LANES

Vector = Any
# Numba's type hints describe how an intrinsic is defined, not how it is called.
extending: Any = numba.extending
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Vector]] = extending.intrinsic

_LLVM_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")
extending.register_model(_VectorType)(
    lambda manager, kind: extending.models.PrimitiveModel(manager, kind, _LLVM_VECTOR)
)


def _define(operation: Any, instruction: str) -> None:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments, flags=["contract"])

    extending.type_callable(operation)(lambda _: lambda a, b: a if a == b == _VECTOR else None)
    extending.lower_builtin(operation, _VectorType, _VectorType)(emit)


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")


def _address(context: Any, builder: Any, signature: Any, *place: Any) -> Any:
    array, row, column = place
    rows = context.make_array(signature.args[0])(context, builder, array)
    offset = builder.add(builder.mul(row, builder.extract_value(rows.shape, 1)), column)
    return builder.bitcast(builder.gep(rows.data, [offset]), _LLVM_VECTOR.as_pointer())


def _shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), LANES)(lanes))


@_intrinsic
def load(_: Any, array: Any, row: Any, column: Any) -> Any:
    """The vector that starts here in a contiguous array. Like `store`, it checks no bounds."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, *arguments), align=4)

    return _VECTOR(array, types.intp, types.intp), emit


@_intrinsic
def store(_: Any, array: Any, row: Any, column: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[3], _address(context, builder, signature, *arguments[:3]), align=4)

    return types.void(array, types.intp, types.intp, vector), emit


@_intrinsic
def prefetch(_: Any, array: Any, row: Any, column: Any) -> Any:
    """Start to bring a vector from memory. It is only a hint, so it may lie outside the array."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address, i32 = _address(context, builder, signature, *arguments), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, i32, i32, i32])
        fetch = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(fetch, [address, i32(0), i32(3), i32(1)])

    return types.void(array, types.intp, types.intp), emit


@_intrinsic
def repeated(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_LLVM_VECTOR(None), arguments[0], ir.IntType(32)(0))
        return _shuffle(builder, first, first, [0] * LANES)

    return _VECTOR(types.float32), emit


@_intrinsic
def above(_: Any, vector: Any, limit: Any) -> Any:
    """Each lane that is above its limit, and 0 for the others."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kept = builder.fcmp_ordered(">", *arguments)
        return builder.select(kept, arguments[0], _LLVM_VECTOR(None))

    return _VECTOR(vector, limit), emit


@_intrinsic
def transpose(_: Any, array: Any, first_row: Any) -> Any:
    """Transpose the square of vectors that starts at this row, by interleaving its two halves."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        corner = _address(context, builder, signature, *arguments, ir.IntType(64)(0))
        addresses = [builder.gep(corner, [ir.IntType(32)(row)]) for row in range(LANES)]
        rows, half = [builder.load(address, align=4) for address in addresses], LANES // 2
        riffle = [lane // 2 + lane % 2 * LANES for lane in range(LANES)]
        for _ in range(half.bit_length()):
            rows = [
                _shuffle(builder, rows[row], rows[row + half], [lane + skip for lane in riffle])
                for row in range(half)
                for skip in (0, half)
            ]
        for row, address in zip(rows, addresses, strict=True):
            builder.store(row, address, align=4)

    return types.void(array, types.intp), emit
