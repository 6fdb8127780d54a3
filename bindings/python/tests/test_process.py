"""The package as part of a process: threads, signals, the command and the manual."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import gridrules
import pytest
from support import COMMAND, REPOSITORY, command

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")

# A second thread sends the signal, so the call must have let go of the GIL. The process then waits until the work
# has stopped using the processor. Each call would otherwise take hours.
INTERRUPTED = """
import os, signal, threading, time, gridrules
signal.signal(signal.SIGINT, signal.default_int_handler)
open("same.yaml", "w").write("extends: robots")
def vector_step_with_slow_opponents():
    env = gridrules.vector_env("cogo-rally", 3000, opponents="search:200")
    env.reset()
    return lambda: [env.step([0] * 3000) for _ in range(5)]
call = %s
try:
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    call()
except KeyboardInterrupt:
    used = -1.0
    while time.process_time() - used > 0.01:
        used = time.process_time()
        time.sleep(0.3)
    print("stopped")
"""


@posix_only
@pytest.mark.parametrize(
    "call",
    [
        "lambda: gridrules.Game('robots').sim(10**12, 'random')",
        "lambda: gridrules.Game('robots').sim(10**12, lambda request: 'S')",
        "lambda: gridrules.Game('cogo-rally').solve(steps=10**12)",
        "lambda: gridrules.Game('cogo-rally', params={'lives': 'unlimited'}).run('search:20', max_turns=10**9)",
        "lambda: gridrules.compare('robots', 'same.yaml', games=4 * 10**9)",
        "vector_step_with_slow_opponents()",
    ],
)
def test_a_long_call_frees_the_gil_and_answers_ctrl_c(call: str) -> None:
    done = subprocess.run([sys.executable, "-c", INTERRUPTED % call], capture_output=True, timeout=300, check=False)
    assert (done.stdout, done.stderr) == (b"stopped\n", b"")


def test_the_command_has_its_name_its_version_and_its_exit_codes() -> None:
    assert command("--version").stdout == f"gridrules {gridrules.__version__}\n"
    assert "Usage: gridrules" in command("nonsense", code=2).stderr
    assert "illegal move" in command("run", "sokoban", "--moves", "U U U U U U U U U U", code=1).stdout


def test_the_command_and_the_engine_need_no_other_package() -> None:
    script = "import sys, gridrules.__main__; gridrules.Game('robots').run('random'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "gridrules._game" in modules and not {"numpy", "gymnasium", "pettingzoo"} & set(modules.split())


@posix_only
def test_ctrl_c_ends_the_command() -> None:
    arguments = ["run", "sokoban", "--bot", "random", "--max-turns", "1000000000"]
    # A child of a job in the background would inherit that the signal is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.PIPE) as running:
        assert running.stdout is not None and running.stdout.read(1)
        running.send_signal(signal.SIGINT)
        assert running.wait(timeout=300) == -signal.SIGINT


def test_the_stubs_describe_the_extension() -> None:
    arguments = [sys.executable, "-m", "mypy.stubtest", "gridrules._native"]
    done = subprocess.run(arguments, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_examples_in_the_manual_run(page: str) -> None:
    blocks = re.findall(r"```python\n(.*?)```", Path(REPOSITORY, page).read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], check=True)
