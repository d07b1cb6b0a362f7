"""Reads, changes, builds and prints ops of the lamp dialect through its shared library."""
import ctypes
from collections.abc import Iterator
from ctypes import POINTER, Structure, byref, c_bool, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Any

ABI_VERSION = 1
MOST_WATTS = 60

# A name that this library lacks is looked up in libods, which it is linked against.
lib = ctypes.CDLL(str(Path(__file__).resolve().with_name("liblamp.so")))


class Str(Structure):
    _fields_ = [("data", c_void_p), ("size", c_size_t)]


class Values(Structure):
    _fields_ = [("data", POINTER(c_void_p)), ("count", c_size_t)]


class TypedOp(Structure):
    """LampFitOp and LampLightOp."""

    _fields_ = [("base", c_void_p)]


class Builder(Structure):
    _fields_ = [(name, c_void_p) for name in ("ctx", "loc", "block", "before", "listener")]


class Diagnostic(Structure):
    _fields_ = [("severity", c_int), ("loc", c_void_p), ("message", c_char_p)]


Report = ctypes.CFUNCTYPE(None, c_void_p, POINTER(Diagnostic))


class Handler(Structure):
    _fields_ = [("report", Report), ("data", c_void_p)]


# Each function's result, then its parameters, as the headers declare them.
PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "free": (None, c_void_p),
    "ods_context_create": (c_void_p,),
    "ods_context_destroy": (None, c_void_p),
    "ods_context_add_dialect": (c_bool, c_void_p, c_void_p),
    "ods_set_diagnostic_handler": (Handler, c_void_p, Handler),
    "ods_op_error_text": (c_bool, c_void_p, c_char_p),
    "ods_parse_module": (c_void_p, c_void_p, c_char_p, c_char_p, c_size_t),
    "ods_op_text": (c_void_p, c_void_p, c_uint),
    "ods_verify": (c_bool, c_void_p),
    "ods_str": (Str, c_char_p),
    "ods_op_region": (c_void_p, c_void_p, c_size_t),
    "ods_region_entry": (c_void_p, c_void_p),
    "ods_block_first_op": (c_void_p, c_void_p),
    "ods_op_next": (c_void_p, c_void_p),
    "ods_value_type": (c_void_p, c_void_p),
    "ods_builder": (Builder, c_void_p),
    "ods_insert_at_end": (None, POINTER(Builder), c_void_p),
    "lamp_bulb_type_get": (c_void_p, c_void_p, c_uint),
    "lamp_bulb_type_get_watts": (c_uint, c_void_p),
    "lamp_fit_cast": (TypedOp, c_void_p),
    "lamp_fit_build": (c_void_p, POINTER(Builder), c_void_p, Str),
    "lamp_fit_get_room": (Str, TypedOp),
    "lamp_fit_get_bulb": (c_void_p, TypedOp),
    "lamp_light_build": (TypedOp, POINTER(Builder), Values, c_uint),
    "lamp_light_get_minutes": (c_uint, TypedOp),
    "lamp_light_set_minutes": (None, TypedOp, c_uint),
}
for name, (result, *parameters) in PROTOTYPES.items():
    function = getattr(lib, name)
    function.restype, function.argtypes = result, parameters

PROGRAM = b"""
%0 = lamp.fit in "hall" : !lamp.bulb<40>
%1 = lamp.fit in "attic" : !lamp.bulb<100>
"""


def ops_in(block: int) -> Iterator[int]:
    """What ODS_EACH_OP does in C."""
    op = lib.ods_block_first_op(block)
    while op:
        yield op
        op = lib.ods_op_next(op)


def usable_bulbs(block: int) -> Iterator[int]:
    for op in ops_in(block):
        fit = lib.lamp_fit_cast(op)
        if not fit.base:
            continue
        bulb = lib.lamp_fit_get_bulb(fit)
        if lib.lamp_bulb_type_get_watts(lib.ods_value_type(bulb)) <= MOST_WATTS:
            yield bulb
        else:
            room = lib.lamp_fit_get_room(fit)
            lib.ods_op_error_text(op, b"would scorch the " + ctypes.string_at(room.data, room.size))


def light_the_house(ctx: int, block: int) -> None:
    b = lib.ods_builder(ctx)
    lib.ods_insert_at_end(b, block)
    bulbs = list(usable_bulbs(block))
    bulbs.append(lib.lamp_fit_build(b, lib.lamp_bulb_type_get(ctx, 25), lib.ods_str(b"porch")))
    light = lib.lamp_light_build(b, Values((c_void_p * len(bulbs))(*bulbs), len(bulbs)), 30)
    lib.lamp_light_set_minutes(light, 2 * lib.lamp_light_get_minutes(light))


def text_of(op: int) -> str:
    text = lib.ods_op_text(op, 0)
    try:
        return ctypes.string_at(text).decode()
    finally:
        lib.free(text)


def report(_data: int, diagnostic: "ctypes._Pointer[Diagnostic]") -> None:
    print("reported:", diagnostic.contents.message.decode())


def main() -> None:
    if c_uint.in_dll(lib, "ods_abi_version").value != ABI_VERSION:
        raise SystemExit("liblamp.so is for another version of libods")
    ctx = lib.ods_context_create()
    handler = Handler(Report(report))  # must live as long as the context
    lib.ods_set_diagnostic_handler(ctx, handler)
    try:
        if not lib.ods_context_add_dialect(ctx, byref(c_uint.in_dll(lib, "lamp_dialect"))):
            raise SystemExit(1)
        module = lib.ods_parse_module(ctx, b"house.mlir", PROGRAM, len(PROGRAM))
        if not module:
            raise SystemExit(1)
        light_the_house(ctx, lib.ods_region_entry(lib.ods_op_region(module, 0)))
        if not lib.ods_verify(module):
            raise SystemExit(1)
        print(text_of(module), end="")
    finally:
        lib.ods_context_destroy(ctx)


if __name__ == "__main__":
    main()
