//! The `demitasse` program.

fn main() -> std::process::ExitCode {
    demitasse::cli::main()
}
