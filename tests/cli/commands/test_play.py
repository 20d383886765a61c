"""`freecell play`, as a real process on loopback."""

import io
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import segno
from support.command import COMMAND, run_freecell
from support.playing import act, answer, reload, saved_part, start
from support.server import Server

from freecell.cli import browser_game
from freecell.cli.output import say
from freecell.server import network
from freecell.server.instance import Running
from freecell.service import access


def test_ctrl_c_stops_it_cleanly_and_tomorrow_carries_on(server):
    port = server.port
    with server.client() as api:
        game = act(api, start(api, "1a", "2b"), "undo")
        assert server.stop(signal.SIGINT) == 0
    assert "Traceback" not in server.errors
    assert not list(server.data_dir.glob("*-wal"))
    server.port = 0
    server.start()
    assert server.port == port
    with server.client() as api:
        assert saved_part(reload(api, game)) == saved_part(game)
        assert act(api, game, "redo")["moves"] == 2


def test_ctrl_c_does_not_wait_for_a_request_that_has_stalled(server):
    with socket.create_connection(("127.0.0.1", server.port)) as stalled:
        head = "POST /api/games HTTP/1.1", "Host: localhost", "Content-Length: 50"
        stalled.sendall("\r\n".join([*head, "Expect: 100-continue", "", ""]).encode())
        assert b"100 Continue" in stalled.recv(100)
        assert server.stop(signal.SIGINT) == 0
    assert "Traceback" not in server.errors


def test_a_second_start_opens_the_running_game(server, tmp_path):
    opened = tmp_path / "opened"
    browser = f"""{sys.executable} -c "import sys; open('{opened}', 'w').write(sys.argv[1])" %s"""
    second = run_freecell("play", "#617", "--port", 0, BROWSER=browser)
    assert second.returncode == 0
    assert f"already running at {server.url}/\n" in second.stdout
    assert opened.read_text() == f"{server.url}/?deal=617"

    no_screen = run_freecell(BROWSER="", DISPLAY="", WAYLAND_DISPLAY="")
    assert no_screen.returncode == 0 and server.url in no_screen.stdout

    for_a_phone = run_freecell("--lan", "--no-browser")
    assert for_a_phone.returncode == 2 and "for this computer only" in for_a_phone.stderr


def test_of_two_starts_at_once_one_serves(data_dir):
    command = [*COMMAND, "--no-browser", "--port", "0"]
    starts = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    try:
        first, second = sorted(process.stdout.readline() for process in starts)
        assert first == second.replace("is running", "is already running") != second
    finally:
        for process in starts:
            process.terminate()
            process.communicate()


def test_after_a_kill_it_starts_again_even_if_something_else_has_taken_its_port(server):
    port = server.port
    server.kill()
    with socket.create_server(("127.0.0.1", port)):
        server.start()
    assert server.port != port and "already" not in server.first_line
    assert f"Port {port} is not free" in server.errors
    with server.client() as api:
        assert api.get("/").status_code == 200


def test_without_lan_it_listens_on_loopback_only():
    with network.listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_lan_key_lasts_between_starts_until_it_is_renewed(data_dir):
    with Server(data_dir, "--lan") as server, server.client() as api:
        link = server.read_line().split()[-1]
        assert api.get("/api/home").status_code == 403
        assert api.get(link, follow_redirects=True).status_code == 200
        server.restart()
        assert server.read_line().split()[-1] == link
        answer(api.get("/api/home"))

        renewal = run_freecell("play", "--new-key", "--no-browser")
        assert api.get("/api/home").status_code == api.get(link).status_code == 403
        new_link = re.search(r"http://127\S+key=\S+", renewal.stdout)[0]
        assert api.get(new_link, follow_redirects=True).status_code == 200


def test_the_qr_code_is_the_link_for_the_home_network(service, monkeypatch, capsys):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan0": "192.168.1.5"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.5", "10.0.0.2", "172.17.0.1"]

    browser_game._announce("running", service, Running(8617, lan=True), {})
    link, code = f"http://192.168.1.5:8617/?key={access.lan_key(service)}", io.StringIO()
    segno.make(link).terminal(code, compact=True, border=2)
    assert f"{code.getvalue()}or open {link}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.96.2"),
        ("TAP-Windows Adapter V9", "192.168.7.6"),
        ("bridge100", "192.168.64.2"),
        ("one that nobody has heard of", "192.168.64.1"),
    ],
)
def test_a_virtual_adapter_comes_after_the_real_one(name, address, monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in [(name, address), ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7")]
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["10.0.0.7", address]


def test_the_qr_code_needs_neither_blocks_nor_colours(monkeypatch):
    link, pipe = "http://127.0.0.1:8617/?key=x", io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", pipe)
    say(browser_game._qr_code(link))
    rows = pipe.buffer.getvalue().decode().splitlines()
    drawn = [tuple(int(character == " ") for character in row[::2]) for row in rows]
    assert drawn == list(map(tuple, segno.make(link).matrix_iter(border=2)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0"], "There is no deal 0"),
        (["six"], "not a deal number"),
        (["--text", "--lan"], "does not go with"),
        (["--data-dir", __file__], "It is not a folder"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, cause):
    result = run_freecell("play", "--no-browser", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and "Traceback" not in result.stderr
