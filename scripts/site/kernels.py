"""Compiles the kernels to WebAssembly: `python -m scripts.site.kernels FOLDER`.

Numba's unoptimised IR is given the new target, optimised, and linked as a Pyodide side module.
`fifteentwo/device/jit.py` calls it. This relies on Numba's calling convention, so its version is
pinned in requirements.in, and the site's tests compare every figure with the native ones.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+bulk-memory,+sign-ext,+mutable-globals,+nontrapping-fptoint,+simd128"
LINK = ["--experimental-pic", "-shared", "--export-dynamic", "--strip-all"]
# Nothing of this machine's processor may be in the IR.
PLAIN_IR = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}

# How `struct` writes each of LLVM's types into a slot, and reads each of Numba's from a result.
_SLOT_FORMATS = {"double": "d", "float": "f4x"}
_RESULT_FORMATS = {"float64": "d", "float32": "f", "bool": "?", "none": "", "int64": "q"}


def compiled_kernels() -> Iterator[tuple[str, Any]]:
    """Each kernel that `warm_up` uses, with each signature that it is compiled for."""
    from numba.core.dispatcher import Dispatcher

    from fifteentwo.engine import warm_up

    warm_up()
    modules = [each for name, each in sys.modules.items() if name.startswith("fifteentwo.kernels")]
    found = (value for module in modules for value in vars(module).values())
    for kernel in dict.fromkeys(value for value in found if isinstance(value, Dispatcher)):
        if kernel.targetoptions.get("no_cpython_wrapper"):
            continue
        for compiled in kernel.overloads.values():
            yield f"{kernel.py_func.__module__}.{kernel.__name__}", compiled


def shape(kind: Any) -> list[Any]:
    from numba.core import types

    if isinstance(kind, types.Array):
        return ["array", str(kind.dtype), kind.ndim, kind.layout]
    if isinstance(kind, types.BaseTuple):
        return ["tuple", [shape(part) for part in kind]]
    return ["scalar", str(types.unliteral(kind))]


def result_format(result: list[Any]) -> str:
    if result[0] == "tuple":
        return "".join(map(result_format, result[1]))
    return _RESULT_FORMATS[result[1]]


def retarget(compiled: Any, entry: str, machine: Any) -> tuple[bytes, str]:
    """The object code of one signature with its entry, and the format of the entry's slots."""
    import llvmlite.binding as llvm

    from fifteentwo.device.jit import RESULT_SLOTS

    ir, target = compiled.library.get_llvm_str(), compiled.fndesc.mangled_name
    native = llvm.parse_assembly(ir)
    # The first two are where the result and an exception go.
    kinds = [str(argument.type) for argument in native.get_function(target).arguments][2:]
    loads = "".join(
        f"%p{n} = getelementptr i64, ptr %slots, i32 {RESULT_SLOTS + n}\n"
        f"%a{n} = load {kind}, ptr %p{n}\n"
        for n, kind in enumerate(kinds)
    )
    arguments = "".join(f", {kind} %a{n}" for n, kind in enumerate(kinds))
    ir = re.sub(r"(?m)^target datalayout.*$", f'target datalayout = "{machine.target_data}"', ir)
    ir = re.sub(r"(?m)^target triple.*$", f'target triple = "{TRIPLE}"', ir)
    module = llvm.parse_assembly(
        f"{ir.replace(' = common ', ' = internal ')}\n"
        f"define i32 @{entry}(ptr %slots) {{\n%error = alloca ptr\n{loads}"
        f'%status = call i32 @"{target}"(ptr %slots, ptr %error{arguments})\n'
        # Numba's status for a function that returns nothing is -2.
        "%failed = icmp sgt i32 %status, 0\n%result = zext i1 %failed to i32\nret i32 %result\n}\n"
    )
    for value in (*module.functions, *module.global_variables):
        if not (value.is_declaration or value.name == entry or value.name.startswith("llvm.")):
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return machine.emit_object(module), "".join(_SLOT_FORMATS.get(kind, "q") for kind in kinds)


def build(folder: Path, scratch: Path) -> None:
    # Kernels that come from Numba's cache have no IR.
    os.environ.update(PLAIN_IR, NUMBA_LOOP_VECTORIZE="0", NUMBA_CACHE_DIR=str(scratch))
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        reloc="pic", opt=3, features=FEATURES
    )
    listing: dict[str, list[dict[str, object]]] = {}
    for number, (name, compiled) in enumerate(compiled_kernels()):
        entry, signature = f"kernel_{number}", compiled.signature
        code, slots = retarget(compiled, entry, machine)
        (scratch / f"{entry}.o").write_bytes(code)
        listing.setdefault(name, []).append(
            {
                "entry": entry,
                "takes": ["tuple", [shape(kind) for kind in signature.args]],
                "slots": f"<{slots}",
                "gives": f"<{result_format(shape(signature.return_type))}",
            }
        )
    # The linker refuses a kernel that allocates, or that calls the C library.
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", *LINK]
    subprocess.run([*linker, "-o", folder / "kernels.so", *sorted(scratch.glob("*.o"))], check=True)
    (folder / "kernels.json").write_text(json.dumps(listing))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        build(Path(sys.argv[1]), Path(temporary))
