"""Runs the conformance suites, and fails where a count is worse than floors.json allows."""
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOL = ROOT.parent / "shared" / "tools" / "conformance"

failures = []
for suite, limits in json.loads((ROOT / ".ci" / "floors.json").read_text()).items():
    output = subprocess.run([sys.executable, TOOL, *suite.split()], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    counts = json.loads(output.splitlines()[-1])
    print(suite, counts, flush=True)
    failures += [f"{suite}: {key} is {counts.get(key, 0)}, below {floor}"
                 for key, floor in limits["at least"].items() if counts.get(key, 0) < floor]
    failures += [f"{suite}: {key} is {counts[key]}, above {ceiling}"
                 for key, ceiling in limits["at most"].items() if counts.get(key, 0) > ceiling]
sys.exit("\n".join(failures) or 0)
