"""Record what a release writes and offers, for the tests of every later one.

Copy the inputs of the last folder here to a new one, named after the release's commit. Then, with
that release installed and helm on the PATH: `python tests/released/record.py FOLDER`.
"""

import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import interface

DEPLOYERS = ("helm", "argocd", "flux", "helmfile", "rke2")
WRITERS = [
    *(f"build -c cluster.yaml -d {name} -o bundles/{name}" for name in DEPLOYERS),
    "build -c clusters -o fleet",
    "recipe -c cluster.yaml -o recipe.yaml",
    "golden update -c clusters --dir golden",
    "registry lock agent --data team --charts charts",
]
WRITTEN = ("bundles", "fleet", "golden", "team")


def record(folder):
    # As in the tests, no vendor's chart is at hand.
    os.environ.pop("BUNDLER_CHARTS", None)
    os.environ["BUNDLER_OFFLINE"] = "1"
    with TemporaryDirectory() as scratch, chdir(shutil.copytree(folder, Path(scratch) / "work")):
        subprocess.run(["helm", "package", "agent", "--destination", "charts"], check=True)
        for line in WRITERS:
            interface.run(line)
        for name in WRITTEN:
            shutil.copytree(name, folder / name, dirs_exist_ok=True)
        shutil.copy("recipe.yaml", folder)
        for listing in (interface.flags, interface.json_fields, interface.api_names):
            (folder / f"{listing.__name__}.txt").write_text("\n".join(sorted(listing())) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
