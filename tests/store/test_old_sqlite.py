"""Long-lived distributions ship an old SQLite (RHEL 9 has 3.34), and the suite may run on a new one."""

import ast
import re
from pathlib import Path

import nightcaller
from nightcaller_data import ROOT

NEWER = re.compile(
    r"ON CONFLICT\s+DO UPDATE|\b(?:RETURNING|DROP COLUMN|MATERIALIZED|STRICT|DISTINCT FROM"
    r"|NULLS (?:FIRST|LAST)|(?:RIGHT|FULL)(?: OUTER)? JOIN|GENERATED ALWAYS|sqlite_schema)\b|->>"
    r"|\b(?:unixepoch|timediff|iif|concat|string_agg|format|ceil|floor|pow|sqrt|jsonb?(?:_\w+)?)\("
)


def statements():
    for script in (ROOT / "sql").glob("*.sql"):
        yield script.read_text(encoding="utf-8")
    for module in Path(nightcaller.__file__).parent.rglob("*.py"):
        source = module.read_text(encoding="utf-8")
        if re.search("SELECT |INSERT |UPDATE |DELETE ", source):
            constants = [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]
            yield from (text for text in constants if isinstance(text, str))


def test_no_statement_needs_a_new_sqlite():
    found = list(statements())
    assert any("INSERT INTO usage" in statement for statement in found)
    assert [statement for statement in found if NEWER.search(statement)] == []
