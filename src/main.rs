fn main() -> std::process::ExitCode {
    hamster::command_line()
}
