"""Usage: dump.py FOLDER

Loads each scenario under the folder, and writes it back as PyYAML does by default.
"""

import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped]


def main(folder: Path) -> None:
    for path in sorted(folder.rglob("*.yaml")):
        loaded = yaml.safe_load(path.read_text(encoding="utf-8"))
        if "rules" in loaded:
            path.write_text(yaml.dump(loaded), encoding="utf-8")
            print(path.relative_to(folder).as_posix())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
