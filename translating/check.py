"""`python -m translating.check [PATH...]`: is a sentence missing from a catalogue?"""

import sys

from .catalogues import faults_in
from .source import ROOT, package_files, read_files
from .template import template_of


def main(prefixes: list[str]) -> int:
    sentences, unmarked = read_files(package_files())
    template = template_of(sentences)
    faults = [*map(str, unmarked)]
    for path in sorted(ROOT.glob("po/*.po")):
        faults += (f"po/{fault}" for fault in faults_in(path, template))
    wanted = [fault for fault in faults if fault.startswith(tuple(prefixes or [""]))]
    for fault in wanted:
        print(fault)
    if wanted:
        print(f"Faults: {len(wanted)}. docs/translating.md says how sentences are written.")
    return 1 if wanted else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
