use std::env;

fn main() {
    // The embedding macro notices edits, but not files that come or go.
    for folder in ["scripts", "assets", "templates"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Lua's deepest recursion needs the 8 MB that other systems give the main thread.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
}
