"""Prints the licence of every crate that is compiled into a release, on any platform."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TOP = Path(__file__).parent.parent
SHIPPED = [
    "word-ladder",
    "word-ladder-c",
    "word-ladder-js",
    "word-ladder-js-compiler",
    "word-ladder-python",
]
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=TOP, encoding="utf-8")


def main() -> None:
    packages = [f"--package={name}" for name in SHIPPED]
    tree = cargo("tree", *packages, "--target=all", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}

    # Many crates have the same text, which is printed once.
    crates_by_text: defaultdict[str, list[str]] = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            files = sorted(Path(crate["manifest_path"]).parent.iterdir())
            files = [f for f in files if f.name.upper().startswith(LICENCE_FILES) and f.is_file()]
            texts = [file.read_text("utf-8").strip() for file in files]
            for text in texts or [f"{crate['license']}. See {crate['repository']}"]:
                crates_by_text[text].append(f"{crate['name']} {crate['version']}")

    for text, crates in crates_by_text.items():
        sys.stdout.buffer.write(f"======== {', '.join(crates)}\n\n{text}\n\n".encode())


if __name__ == "__main__":
    main()
