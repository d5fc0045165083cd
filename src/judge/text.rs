//! Reports on pasted text: the log of one run, or one answer.

use super::evidence::{Evidence, Sight, empty_cells};
use super::report::{Finding, Report, Seen, Severity, about_puzzle};
use super::{Ending, Outcome, Stop, mark_answer};
use crate::Log;

/// A log gets only the faults that it proves. It may be cut short, and it says nothing of what the
/// program returned, so ending without a solution is no fault, and nor is going on after one.
pub fn judge_log(log: &Log) -> Report {
    let mut run = evidence_of(log);
    let mut findings = Vec::from_iter(about_puzzle(&run.verdict));
    run.boards_hold_solution |= run.solved_at.is_some();
    if run.outcome() != Outcome::Solved && run.solution().is_some() {
        // The last line may be half written, or no part of the log.
        let sure = log.unbroken_length.min(run.length().saturating_sub(1));
        let proof = proofs(&Evidence::of_first(&log.recording, sure)).min_by_key(|&(_, at)| at);
        let symptom = match run.symptom(false) {
            slow @ Seen::Slow { .. } => slow,
            _ if run.length() == 0 => Seen::NoBoard {},
            _ => Seen::Unsolved { empty: empty_cells(&run.end.board()).len() },
        };
        findings.push(match proof {
            Some(sight) => Finding::new(Severity::Fault, 0, sight),
            None => Finding::new(Severity::Note, 0, (symptom, run.length())),
        });
    }
    findings.extend(run.last_notes());
    Report::of_text(run.outcome(), findings)
}

/// What no correct solver's log shows, however it ends.
fn proofs(run: &Evidence) -> impl Iterator<Item = Sight> {
    let approach = &run.approach;
    // Only in reading order is it known that the log begins where the run did.
    let gave_up = approach.left_at.filter(|_| !run.habits.writes_out_of_order).and_then(|at| {
        let cell = *empty_cells(approach.board.as_ref()?).first()?;
        Some((Seen::DigitSkipped { cell, digit: run.right_digit(cell) }, at))
    });
    let passed_over = run.first_leftover.clone().filter(|_| run.passes_over_leftover);
    [run.given_changed.clone(), run.bad_build.clone(), passed_over, gave_up].into_iter().flatten()
}

/// Checks the last board against the rules and the givens, so that any solution passes.
pub fn judge_answer(log: &Log) -> Report {
    let run = evidence_of(log);
    let marks = mark_answer(&run.puzzle, &run.end.board());
    let faults = [
        marks.changed.first().map(|&cell| Seen::AnswerChanges { count: marks.changed.len(), cell }),
        marks
            .repeats
            .first()
            .map(|&clash| Seen::AnswerRepeats { count: marks.repeats.len(), clash }),
        marks.blanks.first().map(|&cell| Seen::AnswerBlanks { count: marks.blanks.len(), cell }),
    ];
    let fault = |seen| Finding::new(Severity::Fault, 0, (seen, run.length()));
    let faults = faults.into_iter().flatten().map(fault);
    let findings = faults.chain(about_puzzle(&run.verdict)).chain(run.last_notes()).collect();
    let is_solved = run.outcome() == Outcome::Solved;
    Report::of_text(if is_solved { Outcome::Solved } else { Outcome::Wrong }, findings)
}

fn evidence_of(log: &Log) -> Evidence {
    let ending = Ending {
        stop: if log.is_cut { Stop::Interrupted } else { Stop::Finished },
        boards: vec![log.recording.end().board().cells().to_vec()],
        is_cut: log.is_cut,
        ..Ending::default()
    };
    let mut run = Evidence::new(&log.recording, &ending, false);
    run.follows = super::pace::strategy_followed(&log.recording);
    run
}
