# The suite of one test outside a build: what LLVM's own suite offers, as far as the tools tell it.
# lit defines `config` and `lit_config`, and mirls gives the parameters.
import os
import re
import shlex
import subprocess
import sys

import lit.formats
import lit.llvm

tools = lit_config.params["tools"]

# The backends whose architectures, as llc lists them, start otherwise than their names.
BACKEND_OF = {"amdgcn": "AMDGPU", "ppc32": "PowerPC", "wasm32": "WebAssembly"}
BACKENDS = """AArch64 ARC ARM AVR BPF CSKY Hexagon Lanai LoongArch M68k Mips MSP430 NVPTX RISCV
              Sparc SPIRV SystemZ VE X86 XCore Xtensa""".split()


def answer(tool, question):
    try:
        return subprocess.run(
            [os.path.join(tools, tool), question], capture_output=True, encoding="latin-1"
        ).stdout
    except OSError:
        return ""


def backends(version):
    built = set(answer("llvm-config", "--targets-built").split())
    for architecture in re.findall(r"(?m)^ +(\S+) +- ", version):
        built.update(it for it in BACKENDS if architecture in (it.lower(), it.lower() + "32"))
        if architecture in BACKEND_OF:
            built.add(BACKEND_OF[architecture])
    return frozenset(built)


version = answer("llc", "--version") or answer("opt", "--version")
triple = "".join(re.findall(r"Default target: *(\S*)", version)[:1])

config.name = "mirls"
config.test_source_root = config.test_exec_root = os.path.dirname(__file__)
config.llvm_tools_dir = tools
config.target_triple = triple
config.host_triple = answer("llvm-config", "--host-target").strip() or triple
config.targets = backends(version)
config.targets_to_build = " ".join(sorted(config.targets))
# A crash would otherwise start a symbolizer, which takes seconds.
config.environment["LLVM_DISABLE_SYMBOLIZATION"] = "1"

# This gives the features of the system and of the triple.
lit.llvm.initialize(lit_config, config)
has_shell = not lit.llvm.llvm_config.use_lit_shell and bool(lit_config.getBashPath())
config.test_format = lit.formats.ShTest(has_shell)

config.available_features.update(it.lower() + "-registered-target" for it in config.targets)
config.available_features.update(
    feature
    for feature, holds in {
        "asserts": "with assertions" in version,
        "can-execute": os.name == "posix",
        "default_triple": triple,
        "host-byteorder-%s-endian" % sys.byteorder: True,
        "llvm-64-bits": sys.maxsize > 2**32,
        "object-emission": not re.match("nvptx|xcore", triple),
        "shell": has_shell,
    }.items()
    if holds
)

# The folders' own rules, such as a backend that all their tests need, outermost first.
for index in range(int(lit_config.params["locals"])):
    path = lit_config.params["local%d" % index]
    try:
        with open(path, "rb") as local:
            code = compile(local.read(), path, "exec")
        exec(code, {"config": config, "lit_config": lit_config, "__file__": path})
    except Exception as failure:
        print("mirls: %s was not read to its end: %s" % (path, failure), file=sys.stderr)

with_dwarf = " -mtriple=" + triple.replace("-msvc", "-gnu") if "windows-msvc" in triple else ""
config.substitutions += [
    ("%llc_dwarf", "llc" + with_dwarf),
    (r"%lli\b", "lli"),
    ("%llvmcheckext", "CHECK-NOEXT"),
    ("%python", shlex.quote(sys.executable)),
    ("%exeext", ".exe" if os.name == "nt" else ""),
    ("%shlibext", {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")),
    # The test is a copy, and its inputs lie beside the original.
    ("%/?[Sp]", lit_config.params["origin"].replace("\\", "/")),
]
lit.llvm.llvm_config.add_err_msg_substitutions()
config.suffixes = [os.path.splitext(lit_config.params["test"])[1]]
config.excludes = []
