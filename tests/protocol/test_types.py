"""Every reply has a type, and what is sent has the keys and values of its type."""

import pytest
from pydantic import TypeAdapter

from fifteentwo.i18n import translator
from fifteentwo.protocol.tables import View
from fifteentwo.table.view_json import view_json
from tests.app.memory_store import MemoryStore
from tests.app.playing import new_app, play, sit_down
from tests.serving import app_client


def untyped_objects(schema):
    if isinstance(schema, dict):
        if not schema or schema.get("additionalProperties") is True:
            yield schema
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from untyped_objects(part)


def test_no_reply_is_left_untyped(tmp_path):
    with app_client(tmp_path) as client:
        described = client.get("/openapi.json").json()
    replies = {
        f"{method} {path}": reply["content"]["application/json"]["schema"]
        for path, operations in described["paths"].items()
        for method, operation in operations.items()
        for reply in operation["responses"].values()
        if "application/json" in reply.get("content", ()) and reply["description"][0] == "S"
    }
    assert len(replies) > 25
    named = replies | described["components"]["schemas"]
    assert [name for name, schema in named.items() if list(untyped_objects(schema))] == []


@pytest.mark.parametrize("seats", [("human", "beginner"), ("human", "human", "casual", "human")])
def test_a_view_is_what_its_type_says(seats):
    """Views are sent unchecked, for speed. Checking drops unknown keys, so they would show."""
    tables, checker = new_app(MemoryStore()).tables, TypeAdapter(View)
    table, keys = sit_down(tables, *seats, counting="muggins", scores=(90, 90))
    tables.say(keys[0], "hello")
    views = []

    def look(table):
        after = views[-1]["last_event"] if views else 0
        views.append(view_json(table, 0, translator("en"), after))

    look(play(tables, table, keys, look))
    assert len({event["kind"] for view in views for event in view["events"]}) >= 14
    assert [checker.validate_python(view, strict=True) for view in views] == views
