"""The functions of `lanes.py` as LLVM's vector instructions. Importing this tells Numba of them."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from fifteentwo.kernels import lanes

_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Lanes{width}")


@register_model(_Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Vector) -> None:
        super().__init__(manager, kind, ir.VectorType(_FLOAT, kind.width))


def _define(
    function: object, kinds: tuple[Any, ...], result: Any, code: Callable[..., Any]
) -> None:
    """`result` is the type returned, or None for that of the first argument."""

    def typed(*given: Any) -> Any:
        packed = all(
            kind.dtype == types.float32 and kind.layout == "C"
            for kind in given
            if isinstance(kind, types.Array)
        )
        return (result or given[0]) if packed and all(map(isinstance, given, kinds)) else None

    # Numba reads a typer's signature, so it cannot take *args.
    typers = [lambda a: typed(a), lambda a, b: typed(a, b), lambda a, b, c: typed(a, b, c)]
    type_callable(function)(lambda _: typers[len(kinds) - 1])
    lower_builtin(function, *kinds)(code)


def _pick(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(_INDEX, len(places)), places)
    return builder.shuffle_vector(vector, vector, mask)


def _lanewise(operation: Any, context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """The second argument may be one number, for every lane."""
    (first, second), kind = args, signature.args[1]
    if not isinstance(kind, _Vector):
        single = context.cast(builder, second, kind, types.float32)
        second = builder.insert_element(ir.Constant(first.type, None), single, _INDEX(0))
        second = _pick(builder, second, [0] * first.type.count)
    return operation(builder, first, second)


def _address(context: Any, builder: Any, signature: Any, args: Any, width: int) -> Any:
    array = context.make_array(signature.args[0])(context, builder, args[0])
    rows = builder.bitcast(array.data, ir.VectorType(_FLOAT, width).as_pointer())
    return builder.gep(rows, [context.cast(builder, args[1], signature.args[1], types.intp)])


def _load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    width = signature.return_type.width
    return builder.load(_address(context, builder, signature, args, width), align=4)


def _store(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    width = signature.args[2].width
    builder.store(args[2], _address(context, builder, signature, args, width), align=4)
    return context.get_dummy_value()


def _lane(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.fpext(builder.extract_element(*args), ir.DoubleType())


def _total(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    vector, width = args[0], signature.args[0].width
    while width := width // 2:
        low, high = list(range(width)), list(range(width, 2 * width))
        vector = builder.fadd(_pick(builder, vector, low), _pick(builder, vector, high))
    return _lane(context, builder, signature, (vector, _INDEX(0)))


def _at_least(builder: Any, vector: Any, floor: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", vector, floor), vector, floor)


def _where_positive(builder: Any, vector: Any, test: Any) -> Any:
    zero = ir.Constant(vector.type, None)
    return builder.select(builder.fcmp_ordered(">", test, zero), vector, zero)


_define(lanes.load8, (types.Array, types.Integer), _Vector(8), _load)
_define(lanes.load32, (types.Array, types.Integer), _Vector(32), _load)
_define(lanes.store, (types.Array, types.Integer, _Vector), types.none, _store)
_define(lanes.lane, (_Vector, types.Integer), types.float64, _lane)
_define(lanes.total, (_Vector,), types.float64, _total)
for _function, _operation in (
    (operator.add, ir.IRBuilder.fadd),
    (operator.iadd, ir.IRBuilder.fadd),
    (operator.mul, ir.IRBuilder.fmul),
    (operator.imul, ir.IRBuilder.fmul),
    (lanes.at_least, _at_least),
    (lanes.where_positive, _where_positive),
):
    for _second in (_Vector, types.Number):
        _define(_function, (_Vector, _second), None, partial(_lanewise, _operation))
