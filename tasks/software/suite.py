"""Make a test file of what QA wrote, and read what running it printed. QA's text is parsed here, and never run."""

import ast
import re
import sys
from contextlib import suppress

from chatreport.sandbox import Outcome
from tasks.software.messages import Design

UNTESTED = "There is no test that calls the code and asserts something."
# Runs in the sandbox. A failed comparison reports its two sides, which is most of what a repair needs.
# Each verdict is printed between two \x1e, and \x1f says that a function of the code has been called.
RUNNER = r"""
import ast, inspect, sys, traceback

def tell(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("/project/")]
    shown = frames[:1] + frames[1:][-2:]
    lines = [f"{frame.filename.removeprefix('/project/')}, in {frame.name}: {frame.line}\n" for frame in shown]
    print("\n\x1eFAIL", *lines, *traceback.format_exception_only(error), "\x1e", sep="")

def notice(frame, *_):
    code = frame.f_code
    if code.co_flags & inspect.CO_OPTIMIZED and code.co_filename.startswith("/project/") and code.co_filename != path:
        sys.setprofile(None)
        print(end="\x1f", file=sys.__stdout__)

def kept(*sides):
    return [ast.NamedExpr(ast.Name(f"_{number}", ast.Store()), side) for number, side in enumerate(sides)]

tree, names = ast.parse(open(path := "/project/test_acceptance.py").read()), {"__name__": "tests"}
for node in ast.walk(tree):
    match node:
        case ast.Assert(ast.Compare(left, _, [right]) as test):
            test.left, *test.comparators = kept(left, right)
        case ast.Assert(ast.Call(ast.Attribute(attr="isclose") | ast.Name("isclose"), [left, right]) as test):
            test.args = kept(left, right)
        case _:
            continue
    node.msg = ast.parse("f'{_0!r:.200} against {_1!r:.200}'").body[0].value
sys.setprofile(notice)
try:
    exec(compile(ast.fix_missing_locations(tree), path, "exec"), names)
except BaseException as error:
    raise SystemExit(tell(error))
for test in [node.name for node in tree.body if isinstance(node, ast.FunctionDef) and node.name.startswith("test")]:
    print("Running", test)
    try:
        names[test]()
        print("\n\x1ePASS\x1e")
    except BaseException as error:
        tell(error)
"""


def assemble(code: str, design: Design) -> str:
    """The test file, or nothing if no part of the reply is a test."""
    nodes = _parse(code)
    text = "\n\n\n".join([_imports(nodes, design), *map(ast.unparse, _body(nodes, design))]) + "\n"
    return text if count(text) else ""


def _imports(nodes: list[ast.stmt], design: Design) -> str:
    """Invented ones go. The tests' own come after the code's names, so that `datetime` means what they meant."""
    modules = [module.file.removesuffix(".py") for module in design.modules]
    own = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    lines = [f"from {module} import *" for module in modules]
    lines += [line for line in own if re.split("[ .,]", line)[1] in {*modules, *sys.stdlib_module_names}]
    return "\n".join(sorted(dict.fromkeys(lines), key=lambda line: "__future__" not in line))


def _body(nodes: list[ast.stmt], design: Design) -> list[ast.stmt]:
    """Tests, helpers and data. A bare assertion becomes a test, and a copy of the code, which would hide it, goes."""
    signatures = "\n".join(line for module in design.modules for line in module.signatures)
    offered, body = re.findall(r"^(?:def |class )?(\w+)", signatures, re.M), list[ast.stmt]()
    for node in nodes:
        match node:
            case ast.Assert():
                body += ast.parse(f"def test_case_{len(body) + 1}():\n    {ast.unparse(node)}").body
            case ast.FunctionDef(name=name) if _is_test(node):
                if any(getattr(each, "name", "") == name for each in body):
                    node.name += f"_{len(body) + 1}"
                if re.search("assert|raise|check|expect", ast.unparse(node).partition("\n")[2]):
                    body.append(node)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) if name not in offered:
                body.append(node)
            case ast.Assign() | ast.AnnAssign():
                body.append(node)
    return body


def count(tests: str) -> int:
    return sum(map(_is_test, _parse(tests)))


def results(outcome: Outcome, expected: int) -> tuple[int, list[str]]:
    """How many passed, and the failures. A run that ends early is one, and so is a run that tested nothing."""
    passed = outcome.output.count("\x1ePASS\x1e")
    failures = [text.strip()[:800] for text in re.findall("\x1eFAIL(.*?)\x1e", outcome.output, re.S)]
    if not outcome.ok or (passed != expected and not failures):
        failures.append(f"The tests did not finish. {outcome.output.rpartition(chr(0x1E))[2][-400:].strip()}")
    if not failures and "\x1f" not in outcome.output:
        return 0, [UNTESTED]
    return passed, failures


def _parse(code: str) -> list[ast.stmt]:
    """A reply that was cut short loses its last few lines."""
    lines = code.splitlines()
    for end in range(len(lines), max(len(lines) - 10, 0), -1):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse(ast.unparse(ast.parse("\n".join(lines[:end])))).body
    return []


def _is_test(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name.startswith("test")
