"""The licences of all that the app bundles, in one text."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Final

from .python import LIBRARIES, PYODIDE
from .steps import NPM, ROOT

_LLVM: Final = "Apache-2.0 WITH LLVM-exception"
_MUSL: Final = "musl's licence"
# spdx-license-list has no exceptions, nor the notices of what musl took from others.
_TEXTS_IN_ZIG: Final = {_LLVM: "libcxx/LICENSE.TXT", _MUSL: "libc/musl/COPYRIGHT"}

# npm's Pyodide comes with no notices. These are its parts, and the solver's.
_COMPILED_IN: Final = (
    ("Pyodide and hiwire", "the Pyodide contributors and Mozilla", "MPL-2.0"),
    ("stackframe and error-stack-parser", "2017 Eric Wendelin and other contributors", "MIT"),
    ("@arrowood.dev/socket", "2023 Ethan Arrowood", "MIT"),
    ("Parts of pip", "2008-present The pip developers", "MIT"),
    ("Emscripten", "2010-2014 Emscripten authors", "MIT"),
    ("Parts of Node.js", "Joyent, Inc. and other Node contributors", "MIT"),
    ("MiniLZ4", "2012 Pierre Curto", "MIT"),
    ("musl", "2005-2020 Rich Felker, et al", _MUSL),
    ("LLVM's runtime libraries", "the LLVM contributors", _LLVM),
    ("Cython's support code", "the Cython contributors", "Apache-2.0"),
    ("Python", "2001 Python Software Foundation; All Rights Reserved", "Python-2.0.1"),
    # What Python took from others, or links to.
    (
        "Mersenne Twister",
        "1997-2002 Makoto Matsumoto and Takuji Nishimura, all rights reserved",
        "BSD-3-Clause",
    ),
    ("David M. Gay's dtoa", "1991, 2000, 2001 Lucent Technologies", "dtoa"),
    ("SipHash", "2013 Marek Majkowski", "MIT"),
    ("cfuhash", "2005 Don Owens", "BSD-3-Clause"),
    ("Global Unbounded Sequences", "2019, 2020 Jeffrey Roberson", "BSD-2-Clause"),
    ("The Unicode Character Database", "Unicode, Inc", "Unicode-3.0"),
    ("Python's strings", "1999 Secret Labs AB and Fredrik Lundh", "HPND"),
    ("Python's regular expressions", "1997-2002 Secret Labs AB", "Python-2.0.1"),
    ("Python's logging", "2001-2022 Vinay Sajip", "HPND"),
    ("Python's getopt.c", "1992-1994 David Gottner", "HPND"),
    ("Python's _locale", "1997, 2002, 2003, 2007, 2008 Martin von Loewis", "HPND"),
    ("Python's UUencode", "1994 Lance Ellinghouse", "HPND"),
    ("pysqlite", "2004-2005 Gerhard Häring", "Zlib"),
    ("pyzstd", "2020-present Ma Lin and contributors", "BSD-3-Clause"),
    ("libffi", "Anthony Green, Red Hat, Inc and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper, the Expat maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("KaRaMeL's headers", "INRIA and Microsoft Corporation", "Apache-2.0"),
    ("mimalloc", "2018-2021 Microsoft Corporation, Daan Leijen", "MIT"),
    ("mpdecimal", "2008-2020 Stefan Krah", "BSD-2-Clause"),
    ("zlib", "1995-2024 Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "1996-2010 Julian R Seward", "bzip2-1.0.6"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("divsufsort", "2003-2008 Yuta Mori", "MIT"),
)


def write_licences(file: Path) -> None:
    sections = (f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in _sections())
    # The mark tells a browser the encoding, which a static host may not.
    file.write_text("\n\n".join(sections), encoding="utf-8-sig")


def _sections() -> Iterator[tuple[str, str]]:
    yield "FreeCell Coach", (ROOT / "LICENSE").read_text(encoding="utf-8")
    for library in map(distribution, LIBRARIES):
        texts = [
            file.read_text("utf-8") for file in library.files or () if "licenses" in file.parts
        ]
        yield f"{library.name} {library.version}", "\n".join(texts)
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    notices = [f"{part}: copyright {holder}. {terms}." for part, holder, terms in _COMPILED_IN]
    notices += [
        "SQLite and XZ Utils 5.2's liblzma are in the public domain.",
        "",
        f"Pyodide's source is at https://github.com/pyodide/pyodide/tree/{version}.",
        "Here its library is bytecode, without its event loop and other unused modules.",
        "The licences named above follow.",
    ]
    yield f"Pyodide {version}, and what is compiled into it and the solver", "\n".join(notices)
    for name in sorted({terms for _, _, terms in _COMPILED_IN}):
        yield name, _text(name)


def _text(licence: str) -> str:
    if path := _TEXTS_IN_ZIG.get(licence):
        libraries = Path(str(distribution("ziglang").locate_file("ziglang/lib")))
        return (libraries / path).read_text(encoding="utf-8")
    file = NPM / "spdx-license-list" / "licenses" / f"{licence}.json"
    return str(json.loads(file.read_bytes())["licenseText"])
