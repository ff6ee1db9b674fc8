use std::env;
use std::path::Path;

/// Lua's deepest recursion needs the 8 MB that other systems give the main thread.
const STACK_BYTES: usize = 8 << 20;
const ICON: &str = "packaging/moonmatch.ico";

fn main() {
    // The embedding macro notices edits, but not files that come or go.
    for path in ["scripts", "assets", "templates", ICON] {
        println!("cargo::rerun-if-changed={path}");
    }
    link_luajit();
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        prepare_for_windows();
    }
}

fn is_msvc() -> bool {
    env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc")
}

/// With this flag, compiled code looks for the watchdog's hook, so an endless loop in a bot's game can be
/// stopped. mlua has no option for it, and `cargo install` reads no .cargo/config.toml of a package's.
fn link_luajit() {
    const FLAG: &str = "-DLUAJIT_ENABLE_CHECKHOOK";
    let folder = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("luajit");
    let (name, file) = if is_msvc() { ("lua51", "lua51.lib") } else { ("luajit", "libluajit.a") };
    // This script runs again after each edit to a Lua file.
    if !folder.join("lib").join(file).exists() {
        // The Makefile reads the first two, and Microsoft's compiler the last.
        for variable in ["HOST_CFLAGS", "TARGET_CFLAGS", "CL"] {
            let flags = format!("{} {FLAG}", env::var(variable).unwrap_or_default());
            // SAFETY: this script has one thread.
            unsafe { env::set_var(variable, flags) };
        }
        luajit_src::Build::new().out_dir(&folder).build();
    }
    println!("cargo::rustc-link-search=native={}", folder.join("lib").display());
    // It is linked before mlua, when the linker can't yet know which parts are needed.
    println!("cargo::rustc-link-lib=static:+whole-archive={name}");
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
