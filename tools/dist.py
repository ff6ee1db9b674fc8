"""Builds the game, and packs it into dist/ with its manual and licences."""

import argparse
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import licences
from licences import output_of

MINGW = "x86_64-pc-windows-gnu"
# Offsets in a Windows program: of the pointer to its header, and of a field in that header.
HEADER_POINTER, SUBSYSTEM = 0x3C, 92
NO_CONSOLE = 2


def prepare_target(target: str) -> list[str]:
    """Returns Cargo's flags. A target that is not installed is built from Rust's source."""
    flags = [f"--target={target}"]
    if Path(output_of("rustc", "--print=target-libdir", *flags)).is_dir():
        return flags
    own = Path(output_of("rustc", "--print=sysroot"), "lib/rustlib/src/rust/library")
    source = Path(os.environ.get("RUST_SRC_PATH", own))
    if not (source / "std").is_dir():
        sys.exit(
            f"Rust lacks the target {target}. Run `rustup target add {target}`,"
            " or set RUST_SRC_PATH to the library folder of this Rust's rust-src."
        )
    os.environ.update(RUSTC_BOOTSTRAP="1", __CARGO_TESTS_ONLY_SRC_ROOT=str(source))
    return [*flags, "-Zbuild-std"]


def build(target: str, host: str) -> Path:
    folder, flags = Path(os.environ.get("CARGO_TARGET_DIR", "target")), []
    if target.endswith("msvc"):
        # Otherwise it needs vcruntime140.dll, which Windows does not come with.
        static = f'--config=target.{target}.rustflags=["-Ctarget-feature=+crt-static"]'
        folder, flags = folder / target, [f"--target={target}", static]
    elif target != host:
        folder, flags = folder / target, prepare_target(target)
    subprocess.run(["cargo", "build", "--release", "--locked", *flags], check=True)
    return (
        folder / "release" / ("moonmatch.exe" if "windows" in target else "moonmatch")
    )


def add_windows_programs(binary: Path, folder: Path) -> None:
    """A shell waits only for a console program, and prefers .com. A double-click gets .exe."""
    program = bytearray(binary.read_bytes())
    if not program.startswith(b"MZ"):
        sys.exit(f"{binary} is not a Windows program.")
    (folder / "moonmatch.com").write_bytes(program)
    (header,) = struct.unpack_from("<I", program, HEADER_POINTER)
    struct.pack_into("<H", program, header + SUBSYSTEM, NO_CONSOLE)
    (folder / "moonmatch.exe").write_bytes(program)


def pack(binary: Path, target: str, folder: Path) -> str:
    for name in ["README.md", "CHANGELOG.md", "LICENSE"]:
        shutil.copy(name, folder)
    shutil.copytree("docs", folder / "docs")
    if "windows" in target:
        add_windows_programs(binary, folder)
    else:
        shutil.copy(binary, folder / "moonmatch")
    if "linux" in target:
        shutil.copy("packaging/moonmatch.desktop", folder)
        shutil.copy("assets/icon.svg", folder / "moonmatch.svg")
    kind = "zip" if "windows" in target else "gztar"
    archive = Path("dist", folder.name).absolute()
    return shutil.make_archive(str(archive), kind, folder.parent, folder.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "system", nargs="?", choices=["windows"], help="default: this one"
    )
    parser.add_argument(
        "--binary", type=os.path.abspath, help="pack this, and build nothing"
    )
    options = parser.parse_args()
    os.chdir(Path(__file__).resolve().parent.parent)

    host = output_of("rustc", "--print=host-tuple")
    target = MINGW if options.system and "windows" not in host else host
    version = output_of("cargo", "pkgid").replace("#", "@").split("@")[-1]
    with tempfile.TemporaryDirectory() as staging:
        folder = Path(staging, f"moonmatch-{version}-{target}")
        folder.mkdir()
        # Before the build, which is long.
        licences.write(folder / "licences", target)
        binary = Path(options.binary or build(target, host))
        print("Made", os.path.relpath(pack(binary, target, folder)))


if __name__ == "__main__":
    try:
        main()
    except (licences.MissingLicence, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No archive was made: {error}")
