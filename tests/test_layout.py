"""The tests' own order: folders as in the package, and shared pieces in `support`."""

import ast

from support import ROOT

TESTS = ROOT / "tests"


def imported_names(path):
    """Yields each part of each dotted name that a file imports."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in (getattr(node, "module", None) or "", *(alias.name for alias in node.names)):
                yield from name.split(".")


def test_no_file_imports_a_test_file():
    test_files = {path.stem for path in TESTS.rglob("test_*.py")}
    imports = [(path, name) for path in TESTS.rglob("*.py") for name in imported_names(path)]
    assert [(path, name) for path, name in imports if name in test_files] == []


def test_each_folder_of_tests_is_one_of_the_package():
    folders = {path.parent.relative_to(TESTS) for path in TESTS.rglob("test_*.py")}
    assert [folder for folder in folders if not (ROOT / "plugins/mkdocs_decisions" / folder).is_dir()] == []
