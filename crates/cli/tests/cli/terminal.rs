//! Progress and Ctrl-C, with a real terminal as standard error.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;

use nix::pty::openpty;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::{EASY, Run, assert_solves, command, endless, run, text};

fn interrupt(child: &Child) {
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
}

/// Presses Ctrl-C once the progress line shows these words.
fn interrupted_at(words: &str, args: &[&str]) -> Run {
    interrupted_in("solve", words, args)
}

fn interrupted_in(name: &str, words: &str, args: &[&str]) -> Run {
    let terminal = openpty(None, None).unwrap();
    let args = [&[name, "--time-limit", "60", "--json"], args].concat();
    let child = command(&args)
        .env("TERM", "xterm")
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut screen = BufReader::new(File::from(terminal.master)).bytes();
    let mut shown = Vec::new();
    while !shown.ends_with(words.as_bytes()) {
        shown.push(
            screen
                .next()
                .and_then(Result::ok)
                .expect("the progress line never came"),
        );
    }
    interrupt(&child);
    // A terminal that nobody reads would block the command.
    std::thread::spawn(move || screen.map_while(Result::ok).count());
    Run::of(child)
}

#[test]
fn ctrl_c_takes_the_best_answer_so_far() {
    let answer = interrupted_at("Best so far", &[&endless()]).object(0);
    assert_solves(&answer);
    assert_eq!(answer["shortest"], false);
    assert!(answer["seconds"].as_f64().unwrap() < 60.0);
}

#[test]
fn ctrl_c_ends_a_search_that_has_no_answer_yet() {
    let args = [
        &endless(),
        "--algorithm",
        "idastar",
        "--heuristic",
        "manhattan",
    ];
    let refusal = interrupted_at("Searching", &args).object(3);
    assert!(text(&refusal["error"]).contains("Ctrl-C"), "{refusal}");
}

#[test]
fn ctrl_c_in_a_batch_answers_the_boards_under_way_and_says_where_it_stopped() {
    let lines = format!("1 2/0 3\n{}\n{EASY}", endless());
    let batch = interrupted_at("working on line 2", &[&lines, "--batch", "--threads", "1"]);
    let objects = batch.objects();
    assert_eq!((batch.status, objects.len()), (3, 3));
    objects[..2].iter().for_each(assert_solves);
    assert_eq!(objects[2]["error"], "stopped by Ctrl-C before line 3");
}

#[test]
fn ctrl_c_ends_a_batch_that_is_waiting_for_input() {
    let mut child = command(&["solve", "--batch"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{EASY}").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    interrupt(&child);
    let ended = Run::of(child);
    assert_eq!(
        (ended.status, ended.err.as_str()),
        (3, "fifteen: stopped by Ctrl-C after line 1\n")
    );
}

#[test]
fn ctrl_c_ends_the_searches_of_verify_and_every_line_is_still_marked() {
    let lines = format!("{}\tU\n{EASY}\tULU", endless());
    let ran = interrupted_in("verify", "line 1", &[&lines, "--threads", "1"]);
    let marks = ran.objects();
    assert_eq!((ran.status, marks.len()), (3, 2));
    assert!(marks[0]["best"].is_u64() && marks[1]["solves"] == true);
}

#[test]
fn progress_never_goes_into_a_pipe() {
    let solved = run(&["solve", &endless(), "--time-limit", "0.8"]);
    assert_eq!((solved.status, solved.err.as_str()), (0, ""));
}
