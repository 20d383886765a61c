"""Every test of the routes runs on the server, on the bare dispatch, and under Pyodide."""

import inspect

import pytest
from support.hosts import direct_client, server_client


@pytest.fixture(
    params=[
        "server",
        pytest.param("direct", marks=pytest.mark.long),
        pytest.param("app", marks=[pytest.mark.app, pytest.mark.long]),
    ]
)
def host(request):
    return request.param


@pytest.fixture
def api(request, host):
    if host == "app":
        client = request.getfixturevalue("pyodide").client()
    else:
        connect = direct_client if host == "direct" else server_client
        client = connect(request.getfixturevalue("service"))
    with client:
        yield client


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if not _would_reach_into_pyodide(item)]


def _would_reach_into_pyodide(item):
    """A test that handles the service, its folder or its modules needs them in this process."""
    if not (item.nodeid.startswith("tests/api/") and item.get_closest_marker("app")):
        return False
    own_fixtures = [vars(item.module).get(name) for name in item.fixturenames]
    functions = filter(callable, [item.function, *own_fixtures])
    takes = {name for function in functions for name in inspect.signature(function).parameters}
    return bool(takes & {"service", "data_dir", "monkeypatch"})
