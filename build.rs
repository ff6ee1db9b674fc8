use std::env;

/// Lua's deepest recursion needs the 8 MB that other systems give the main thread.
const STACK_BYTES: usize = 8 << 20;
const ICON: &str = "packaging/moonmatch.ico";

fn main() {
    // The embedding macro notices edits, but not files that come or go.
    for path in ["scripts", "assets", "templates", ICON] {
        println!("cargo::rerun-if-changed={path}");
    }
    ensure_stoppable_jit();
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        prepare_for_windows();
    }
}

fn is_msvc() -> bool {
    env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc")
}

/// Cargo reads .cargo/config.toml only from within this folder, and a variable that is set wins over it.
fn ensure_stoppable_jit() {
    let name = if is_msvc() { "CL" } else { "TARGET_CFLAGS" };
    println!("cargo::rerun-if-env-changed={name}");
    if !env::var(name).is_ok_and(|flags| flags.contains("DLUAJIT_ENABLE_CHECKHOOK")) {
        println!(
            "cargo::error=add -DLUAJIT_ENABLE_CHECKHOOK to the variable {name}, as .cargo/config.toml does"
        );
    }
}

fn prepare_for_windows() {
    let flag = if is_msvc() { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={flag}{STACK_BYTES}");

    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Moonmatch").set("FileDescription", "Moonmatch");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the program gets no icon, as rc or windres failed: {error}");
    }
}
