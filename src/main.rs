//! The `gridrules` binary.

fn main() -> std::process::ExitCode {
    gridrules::cli::main()
}
