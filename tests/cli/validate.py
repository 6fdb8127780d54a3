"""Usage: validate.py SCHEMAS FOLDER...

Prints each rule file or scenario that its JSON Schema refuses.
"""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator  # type: ignore[import-untyped]

import yaml  # type: ignore[import-untyped]


def validator(path: Path) -> Draft7Validator:
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def main(schemas: Path, *folders: Path) -> int:
    rules = validator(schemas / "rules.schema.json")
    scenario = validator(schemas / "scenario.schema.json")
    status = 0
    for folder in folders:
        paths = sorted(folder.rglob("*.yaml"))
        assert paths, f"nothing in {folder}"
        for path in paths:
            loaded = yaml.safe_load(path.read_text(encoding="utf-8"))
            # Editors see every key as text.
            file = json.loads(json.dumps(loaded))
            for error in (scenario if "rules" in file else rules).iter_errors(file):
                print(f"{path.as_posix()}: {error.json_path} {error.message}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
