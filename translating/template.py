"""`python -m translating.template` writes the template from which each .po file is made."""

from collections.abc import Iterable
from importlib.metadata import version

from babel.messages import Catalog
from babel.messages.pofile import write_po

from .findings import Sentence
from .source import ROOT, package_files, read_files


def template_of(sentences: Iterable[Sentence]) -> Catalog:
    template = Catalog(
        project="freecell-coach", version=version("freecell-coach"), header_comment=""
    )
    for each in sentences:
        english = (each.text, each.plural) if each.plural else each.text
        path = each.path.removeprefix("src/freecell/")
        entry = template.add(english, locations=[(path, each.line)], context=each.context)
        # Babel takes "40 % of" for a format of printf's.
        entry.flags.discard("python-format")
    return template


def main() -> None:
    sentences, _ = read_files(package_files())
    template = template_of(sentences)
    path = ROOT / "build" / "freecell.pot"
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, template)
    print(f"Wrote {len(template):,} entries to {path}.")


if __name__ == "__main__":
    main()
