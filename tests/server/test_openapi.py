"""Schemathesis sends every route what its description allows, and what it does not."""

from itertools import cycle

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.app.playing import new_secret
from tests.serving import PATIENCE_SECONDS, Server
from tests.tables import Guest, ok

PROFILE = {"X-Profile": new_secret()}
CHECKS = [not_a_server_error, response_schema_conformance]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed")) as server:
        yield server


def real_tables(client):
    """Left to itself, it would never guess a table or a key, and would see nothing but refusals."""
    tickets = [
        ok(client.post("/api/tables", json={"seats": ["human", "club"]}, headers=PROFILE))
        for _ in range(2)
    ]
    playing, over = (Guest(client, ticket["table"], ticket["token"]) for ticket in tickets)
    playing.move()
    ok(over.post("resign"))
    return [playing.table, over.table]


def fuzz(operation, mode, tables):
    """The statuses of the replies."""
    turns, statuses = cycle([*tables, None]), set()

    @settings(max_examples=9, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if table := next(turns):
            case.headers = PROFILE.copy()
            if "table" in case.path_parameters:
                case.path_parameters["table"] = table
        statuses.add(case.call_and_validate(checks=CHECKS, timeout=PATIENCE_SECONDS).status_code)

    send()
    return statuses


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_no_request_causes_a_server_error(server, mode):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=PATIENCE_SECONDS)
    statuses = set()
    with server.client() as client:
        for found in schema.get_all_operations():
            operation = found.ok()
            if mode.is_positive or operation.body:
                tables = real_tables(client) if "{table}" in operation.path else [True]
                statuses |= fuzz(operation, mode, tables)
    assert statuses >= ({200, 404, 409} if mode.is_positive else {422})
    assert "Traceback" not in server.log
