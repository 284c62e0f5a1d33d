"""Checks once, before any student is graded, that this Python can grade the assignment.

Its arguments are the glue file (or "") and the packages. It prints what it finds as JSON.
"""
import compileall
import importlib.util
import json
import os
import re
import sys


def import_names(requirement):
    """Lists the modules of an installed package, whose names may differ from its own."""
    name = re.match(r"[\w.-]*", requirement).group()
    module = name.replace("-", "_")
    if module.isidentifier() and importlib.util.find_spec(module):
        return [module]
    from importlib import metadata

    try:
        package = metadata.distribution(name)
    except (metadata.PackageNotFoundError, ValueError):
        return []
    listed = (package.read_text("top_level.txt") or "").split()
    installed = [file.parts[0] for file in package.files or [] if file.suffix == ".py"]
    return sorted({os.path.splitext(each)[0] for each in listed + installed}) or [module]


def glue_error(path):
    from .sources import Source

    try:
        Source(path)
    except (SyntaxError, ValueError, OSError) as error:
        return str(error)
    return None


def main():
    glue, *packages = sys.argv[1:]
    modules = {package: import_names(package) for package in packages}
    # Compiling the adapter now saves doing so for each student.
    compileall.compile_dir(os.path.dirname(__file__), quiet=2)
    report = {
        "executable": sys.executable,
        "imports": [name for names in modules.values() for name in names],
        "missing": [package for package, names in modules.items() if not names],
        "glueError": glue_error(glue) if glue else None,
    }
    print(json.dumps(report))
