use std::process::ExitCode;

fn main() -> ExitCode {
    moonmatch::cli::main()
}
