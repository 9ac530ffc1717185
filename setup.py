"""Builds a wheel with the hot modules compiled by mypyc, and the bundled scenarios inside.

With no C compiler, with CERTAMEN_COMPILE=0, or in an editable install, nothing is compiled.
"""

import os
import re
import shutil
import sys
import sysconfig
import tomllib
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGE = Path("engine/certamen")


def compiled_modules():
    """Those that `pyproject.toml` lists."""
    patterns = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["certamen"][
        "compiled"
    ]
    found = (path for pattern in patterns for path in sorted(PACKAGE.glob(f"{pattern}.py")))
    return [path.as_posix() for path in found if path.stem != "__init__"]


def groups(modules):
    """One library a rule set, and one for the rest, so that they compile side by side."""
    found = {}
    for module in modules:
        rule_set = re.search(r"/rules/(?!common/)(\w+)/", module)
        found.setdefault(rule_set[1] if rule_set else "core", []).append(module)
    return [(members, f"certamen.{name}") for name, members in found.items()]


def extensions():
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl").split()[0]
    wanted = "bdist_wheel" in sys.argv and os.environ.get("CERTAMEN_COMPILE") != "0"
    if not wanted or (os.name != "nt" and not shutil.which(compiler)):
        return []
    from mypyc.build import mypycify

    # The build environment lacks the runtime libraries; CI type-checks with them.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    os.environ["MYPYPATH"] = "engine"
    modules = compiled_modules()
    found = mypycify([*flags, *modules], opt_level="2", debug_level="0", separate=groups(modules))
    for extension in found if os.name != "nt" else ():
        # Fused arithmetic would give other positions than the interpreter's. Without the second
        # flag, no function of a shared library may be inlined into another.
        flags = ["-ffp-contract=off", "-fno-semantic-interposition"]
        extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    return found


class CompileIfPossible(build_ext):
    def run(self):
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            print(f"Certamen will run interpreted: {error}", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


class BundleScenarios(build_py):
    def run(self):
        built = Path(self.build_lib, "certamen")
        # A module left by an earlier version's build would get into the wheel, and break it.
        shutil.rmtree(built, ignore_errors=True)
        super().run()
        if not self.editable_mode:
            shutil.copytree("scenarios", built / "bundled")


setup(
    ext_modules=extensions(),
    cmdclass={"build_ext": CompileIfPossible, "build_py": BundleScenarios},
)
