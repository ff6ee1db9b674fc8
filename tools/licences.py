"""Gathers the licences of all that is linked into the binary."""

import json
import re
import shutil
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

KEPT = Path("packaging/licences")
# To Cargo it is only a build tool, but what it builds is linked in.
LUAJIT = "luajit-src"
LICENCE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_LINKED = {"benches", "examples", "test", "tests"}
# Its licence is not that of the crate round it, and is kept in embedded/.
EMBEDDED = {"SDL_GameControllerDB"}
RULE = "=" * 100


class MissingLicence(Exception):
    pass


@dataclass
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    repository: str | None
    folder: Path

    def files(self) -> list[Path]:
        def is_licence(path: Path) -> bool:
            parts = path.relative_to(self.folder).parts
            is_named = any(LICENCE_NAME.match(part) for part in parts[-2:])
            is_own = (NOT_LINKED | EMBEDDED).isdisjoint(parts)
            return is_named and path.suffix != ".rs" and is_own

        return sorted(
            p for p in self.folder.rglob("*") if is_licence(p) and p.is_file()
        )

    def heading(self) -> str:
        lines = [f"{self.name} {self.version} ({self.licence})"]
        if self.authors:
            lines.append(f"  by {', '.join(self.authors)}")
        if "MPL" in self.licence:
            lines.append(
                "  It is unchanged. Its source code is in Rust's package registry, under this name"
                f" and version, and at {self.repository}"
            )
        return "\n".join(lines)


def output_of(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8").strip()


def linked_crates(target: str) -> list[Crate]:
    # `cargo metadata` alone also lists what only builds, tests or unused features need.
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}"]
    tree = output_of("cargo", "tree", "--locked", *flags)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    flags = ["--format-version=1", f"--filter-platform={target}"]
    metadata = json.loads(output_of("cargo", "metadata", "--locked", *flags))
    return [
        Crate(
            package["name"],
            package["version"],
            package["license"] or "no stated licence",
            package["authors"],
            package["repository"],
            Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if package["source"]
        and (
            (package["name"], "v" + package["version"]) in linked
            or package["name"] == LUAJIT
        )
    ]


def licence_files(crate: Crate, crates: list[Crate]) -> list[Path]:
    """Its own, or those of a crate from the same repository, or the standard text."""
    home = (crate.repository, crate.licence)
    siblings = [c for c in crates if c.repository and (c.repository, c.licence) == home]
    for holder in [crate, *siblings]:
        if files := holder.files():
            return files
    # Apache-2.0 sorts first, and its text needs no holder's name.
    for choice in sorted(re.split(r" OR |/", crate.licence)):
        if (standard := KEPT / "standard" / f"{choice}.txt").is_file():
            return [standard]
    raise MissingLicence(
        f"{crate.name} {crate.version} ships no licence text ({crate.licence})."
        f" Add it to {KEPT / 'standard'}, named as the crate names it, with .txt"
    )


def notices(crates: list[Crate]) -> str:
    """Each text comes once, after the crates that it covers."""
    covered = defaultdict(list)
    for crate in crates:
        embedded = (KEPT / "embedded").glob(f"{crate.name}.txt")
        files = [*licence_files(crate, crates), *embedded]
        texts = [path.read_text(encoding="utf-8").strip("\n") for path in files]
        for text in dict.fromkeys(texts):
            covered[text].append(crate.heading())
    return "".join(
        "\n".join([RULE, *headings, RULE, "", text, "", ""])
        for text, headings in covered.items()
    )


def write(folder: Path, target: str) -> None:
    folder.mkdir()
    text = notices(linked_crates(target))
    (folder / "libraries-and-fonts.txt").write_text(text, encoding="utf-8")

    rust = Path(output_of("rustc", "--print=sysroot"), "share/doc/rust")
    library = folder / "rust-standard-library"
    library.mkdir()
    for name in [
        "COPYRIGHT-library.html",
        "licenses/Apache-2.0.txt",
        "licenses/Unicode-3.0.txt",
    ]:
        if not (rust / name).is_file():
            raise MissingLicence(f"{rust / name} is missing. Use Rust from rustup")
        shutil.copy(rust / name, library)

    if "windows-gnu" in target:
        shutil.copy(KEPT / "mingw-w64-runtime.txt", folder)
