"""Schemathesis sends every route what its description allows, and what it does not."""

from itertools import cycle

import pytest
from hypothesis import Phase, given, settings

from tests.app.playing import new_secret
from tests.serving import PATIENCE_SECONDS, Server
from tests.tables import Guest, ok

BAD_CREDENTIALS = [{}, {"X-Profile": "ÿ"}, {"Authorization": "Bearer ÿ"}, {"Authorization": "x"}]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed")) as server:
        yield server


def real_tables(client, profile):
    """Left to itself, it would never guess a table or a key, and would see nothing but refusals."""
    tickets = [
        ok(client.post("/api/tables", json={"seats": ["human", "club"]}, headers=profile))
        for _ in range(2)
    ]
    playing, over = (Guest(client, ticket["table"], ticket["token"]) for ticket in tickets)
    playing.move()
    ok(over.post("resign"))
    return [playing.table, over.table]


def fuzz(operation, mode, tables, profile, bad_credentials):
    """The statuses of the replies."""
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import response_schema_conformance

    checks = [not_a_server_error, response_schema_conformance]
    turns, statuses = cycle([*tables, None]), set()

    @settings(max_examples=6, phases=[Phase.generate])
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        if table := next(turns):
            case.headers = profile.copy()
            if "table" in case.path_parameters:
                case.path_parameters["table"] = table
        else:
            case.headers = next(bad_credentials).copy()
        statuses.add(case.call_and_validate(checks=checks, timeout=PATIENCE_SECONDS).status_code)

    send()
    return statuses


@pytest.mark.parametrize("kind", ["positive", "negative"])
@pytest.mark.long
def test_no_request_causes_a_server_error(server, kind):
    # Slow to import, so only the process that runs this test does.
    import schemathesis

    mode, bad_credentials = schemathesis.GenerationMode(kind), cycle(BAD_CREDENTIALS)
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=PATIENCE_SECONDS)
    schema.config.generation.update(with_security_parameters=False)
    statuses, profile = set(), {"X-Profile": new_secret()}
    with server.client() as client:
        for found in schema.get_all_operations():
            operation = found.ok()
            if mode.is_positive or operation.body:
                tables = real_tables(client, profile) if "{table}" in operation.path else [True]
                statuses |= fuzz(operation, mode, tables, profile, bad_credentials)
            if operation.path == "/api/profile/link":
                # That route has ended the secret.
                profile = {"X-Profile": new_secret()}
    assert statuses >= ({200, 404, 409} if mode.is_positive else {422})
    assert "Traceback" not in server.log
