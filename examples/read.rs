//! Prints each puzzle of a file on one line: `cargo run --example read -- FILE`.

use std::{env, error::Error, fs, process::ExitCode};
use sudoku_stepper::{ReadOptions, decode, read};

fn run() -> Result<ExitCode, Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("Name a file to read.")?;
    let reading = read(&decode(&fs::read(path)?)?, &ReadOptions::default())?;
    for entry in &reading.entries {
        println!("{} {}", entry.puzzle, entry.puzzle.shape());
    }
    for problem in &reading.problems {
        eprintln!("{problem}");
    }
    Ok(if reading.problem_count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::FAILURE
    })
}
