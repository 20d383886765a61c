"""`python -m translating.check [PATH...]`: would a sentence be missing from the template?"""

import sys

from .source import package_files, read_files


def main(prefixes: list[str]) -> int:
    _, faults = read_files(package_files())
    wanted = [fault for fault in faults if fault.path.startswith(tuple(prefixes or [""]))]
    for fault in wanted:
        print(fault)
    if wanted:
        print(f"Faults: {len(wanted)}. docs/translating.md says how sentences are written.")
    return 1 if wanted else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
