from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.testclient import TestClient

from fifteentwo.server.http import bodies
from fifteentwo.server.http.quick_route import QuickRoute


def test_it_reads_what_fastapi_would_and_skips_no_check():
    def forbid():
        raise HTTPException(403)

    async def move(
        table: str, body: bodies.Once, request: Request, after: int | None = None
    ) -> Response:
        return Response(f"{table} {body.id} {after}")

    app = FastAPI()
    app.router.route_class = QuickRoute
    app.post("/open/{table}")(move)
    app.post("/shut/{table}", dependencies=[Depends(forbid)])(move)
    client = TestClient(app)
    for after in ("7", "+7", "7.0", "1&after=7"):
        assert client.post(f"/open/a?after={after}", json={"id": "b"}).text == "a b 7"
    assert client.post("/open/a", json={"id": 1}).status_code == 422
    assert client.post("/open/a?after=x", json={}).status_code == 422
    assert client.post("/shut/a", json={}).status_code == 403
