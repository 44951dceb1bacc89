"""The whole program, on a real pipe and a real terminal."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and a pseudo-terminal")
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def start(url):
    @contextmanager
    def start(**streams):
        env = os.environ | {"PRACTICE_DATABASE_URL": url, "FORCE_COLOR": "", "TERM": "xterm", "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "bot", "practice"]
        with subprocess.Popen(command, cwd=Path(__file__).parents[3], env=env, **streams) as process:
            try:
                yield process
            finally:
                process.kill()

    return start


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        more = os.read(descriptor, 4096)
        assert more, seen
        seen += more


def test_a_piped_script_is_echoed_and_played_without_colour_or_noise(start):
    with start(**PIPES) as process:
        out, err = process.communicate(
            b"\xef\xbb\xbf/newchar quick:true game:clockwork\r\n\xff\n/test awareness hard\n"
        )
    assert (process.returncode, err) == (0, b"")
    assert "gm in #tavern> /test awareness hard" in out.decode()
    assert "Hard -40" in out.decode()
    assert b"\x1b" not in out


@posix
def test_ctrl_c_does_not_wait_for_a_pipe_that_stays_open(start):
    with start(**PIPES) as process:
        read_until(process.stdout.fileno(), b"quit to leave.\n\n")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert not process.stderr.read().strip()


@posix
@pytest.mark.parametrize("status", [0, 130], ids=["ctrl-d", "ctrl-c"])
def test_leaving_gives_the_terminal_back_as_it_was(start, status):
    import termios

    keys, terminal = os.openpty()
    modes = termios.tcgetattr(terminal)
    with start(stdin=terminal, stdout=terminal, stderr=subprocess.PIPE) as process:
        read_until(keys, b"gm in #tavern> ")
        os.write(keys, b"as ann\n")
        read_until(keys, b"ann in #tavern> ")
        if status:
            process.send_signal(signal.SIGINT)
        else:
            os.write(keys, b"\x04")
        assert process.wait(60) == status
        assert not process.stderr.read().strip()
    assert termios.tcgetattr(terminal) == modes
    os.close(keys)
    os.close(terminal)
