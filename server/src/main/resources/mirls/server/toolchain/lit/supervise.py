"""Runs a command, and ends every process that it started: when it ends, on a signal, or with mirls.

Usage: supervise.py TOOLS COMMAND...   where the folder TOOLS comes first on the command's PATH.
"""

import ctypes
import glob
import os
import signal
import subprocess
import sys

# These would have lit skip or rewrite the test, or change what FileCheck reports.
UNWANTED = "LIT_OPTS LIT_FILTER LIT_FILTER_OUT LIT_NUM_SHARDS LIT_RUN_SHARD FILECHECK_OPTS".split()
PR_SET_CHILD_SUBREAPER = 36
STOPPED = 125


def environment(tools):
    chosen = {name: value for name, value in os.environ.items() if name not in UNWANTED}
    chosen["PATH"] = tools + os.pathsep + chosen.get("PATH", os.defpath)
    chosen["PYTHONDONTWRITEBYTECODE"] = "1"
    chosen["PYTHONUTF8"] = "1"
    return chosen


def adopt_orphans():
    """On Linux, even a process that leaves its group then stays below this one."""
    if sys.platform.startswith("linux"):
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def children():
    for path in glob.glob("/proc/[0-9]*/stat"):
        try:
            with open(path, "rb") as stat:
                parent = int(stat.read().rpartition(b")")[2].split()[1])
        except (OSError, IndexError):
            continue
        if parent == os.getpid():
            yield int(path.split("/")[2])


def end_all(leader):
    try:
        os.killpg(leader.pid, signal.SIGKILL)
    except OSError:
        pass
    leader.wait()
    # The end of one child hands its own children to this process.
    while True:
        adopted = list(children())
        if not adopted:
            return
        for child in adopted:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def supervise(command, variables):
    signals = []
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *arrived: signals.append(arrived))
    mirls = os.getppid()
    adopt_orphans()
    leader = subprocess.Popen(command, env=variables, start_new_session=True)
    try:
        while not signals and os.getppid() == mirls:
            try:
                return leader.wait(0.02)
            except subprocess.TimeoutExpired:
                pass
        return STOPPED
    finally:
        end_all(leader)


def main(tools, *command):
    try:
        if os.name == "posix":
            return supervise(command, environment(tools))
        return subprocess.call(command, env=environment(tools))
    except OSError as failure:
        return "cannot run %s: %s" % (command[0], failure.strerror)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
