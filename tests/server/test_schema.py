"""Generated requests, good and bad, for every route in the OpenAPI schema."""

from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.rig.server import play

EXAMPLES = 8


def send(server, case, caller):
    """With no caller, the case keeps its made-up table and token."""
    if caller is not None and "id" in (case.path_parameters or {}):
        case.path_parameters["id"] = caller.id
        if "seat" in case.path_parameters and isinstance(case.path_parameters["seat"], int):
            case.path_parameters["seat"] %= 4
    headers = None if caller is None else {"Authorization": f"Bearer {caller.token}"}
    answer = case.call(base_url=server.url, headers=headers, proxies={"http": ""})
    assert answer.status_code < 500, (case.as_curl_command(), answer.text)
    return answer.status_code


@pytest.mark.filterwarnings("ignore")
def test_no_request_gets_a_500(own_server):
    schema = schemathesis.openapi.from_dict(own_server.http.get("/openapi.json").json())
    (finished,) = own_server.table("celestia", ["human", "random"])
    assert play([finished])["over"]
    statuses = Counter()

    def try_out(operation):
        waiting = own_server.create("manila", ["human", "human", "easy"])
        playing = own_server.table("manila", ["human"] * 3)[0]

        @seed(1)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
        def survives(case):
            statuses.update(send(own_server, case, caller) for caller in (None, waiting, playing, finished))

        survives()

    for operation in schema.get_all_operations():
        try_out(operation.ok())
    # The requests got past the door, to tables in every state.
    assert statuses.keys() >= {200, 404, 409, 422}, statuses
