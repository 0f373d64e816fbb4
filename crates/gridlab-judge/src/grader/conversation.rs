//! Carries what a program and an interactor say to each other, and keeps the start and end of it.

use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::parallel::lock;

/// How many lines are kept at each end.
const KEPT_LINES: usize = 100;
const KEPT_LINE_BYTES: usize = 1000;
const KEPT_OUTPUT_BYTES: usize = 64 << 10;
/// How long a busy machine may take to wake the other side.
const BRISK_TURN: Duration = Duration::from_millis(50);

/// What a program and an interactor said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conversation {
    /// The first lines.
    pub start: Vec<Utterance>,
    /// How many lines after those were not kept.
    pub omitted: usize,
    /// The lines after those.
    pub end: std::collections::VecDeque<Utterance>,
    /// How often the speaker changed.
    turns: u32,
    /// How long nothing had been said when the first side ended.
    last_silence: Duration,
}

/// One line of a [`Conversation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    /// Whether the program said it, and not the interactor.
    pub is_from_program: bool,
    /// The start of the line, without its end.
    pub line: Vec<u8>,
}

impl Conversation {
    /// Whether both sides had long been silent at the end of a run of this length.
    pub(crate) fn had_stalled(&self, wall: Duration) -> bool {
        self.last_silence > wall / 4
    }

    /// Whether a run of this length went on so many turns that passing them on explains it.
    pub(super) fn was_brisk(&self, wall: Duration) -> bool {
        !self.had_stalled(wall) && BRISK_TURN * self.turns > wall
    }

    /// `continues` says whether the last line had not ended.
    fn hear(&mut self, is_from_program: bool, piece: &[u8], continues: bool) {
        let last = self.end.back_mut().or(self.start.last_mut());
        let is_reply = last.as_ref().is_some_and(|last| last.is_from_program != is_from_program);
        self.turns = self.turns.saturating_add(is_reply.into());
        if let Some(last) = last.filter(|last| continues && last.is_from_program == is_from_program)
        {
            last.line.extend(piece.iter().take(KEPT_LINE_BYTES - last.line.len()));
            return;
        }
        let utterance =
            Utterance { is_from_program, line: piece[..piece.len().min(KEPT_LINE_BYTES)].into() };
        if self.start.len() < KEPT_LINES {
            return self.start.push(utterance);
        }
        if self.end.len() == KEPT_LINES {
            self.end.pop_front();
            self.omitted += 1;
        }
        self.end.push_back(utterance);
    }
}

#[derive(Default)]
pub(super) struct Transcript {
    pub conversation: Conversation,
    /// The start of what the program printed.
    pub output: Vec<u8>,

    /// Which side closed its output first. The other learns of that only afterwards.
    pub has_program_ended_first: Option<bool>,
    is_mid_line: bool,
    last_heard: Option<Instant>,
}

/// The two ends by which to talk to one side.
pub(super) type Ends = (PipeWriter, PipeReader);

pub(super) struct Relay {
    transcript: Arc<Mutex<Transcript>>,
    /// It closes when both directions have ended.
    running: Receiver<()>,
}

impl Relay {
    pub fn start(program: Ends, interactor: Ends) -> Self {
        let (transcript, (is_running, running)) = (Arc::default(), mpsc::channel());
        let directions = [(true, program.1, interactor.0), (false, interactor.1, program.0)];
        for (is_from_program, from, to) in directions {
            let (transcript, is_running) = (Arc::clone(&transcript), is_running.clone());
            std::thread::spawn(move || {
                carry(is_from_program, from, to, &transcript);
                drop(is_running);
            });
        }
        Self { transcript, running }
    }

    /// Once both sides have ended.
    pub fn finish(self) -> Transcript {
        // Bounded, since on macOS a child that left its group may still hold a pipe.
        let _ = self.running.recv_timeout(Duration::from_secs(5));
        std::mem::take(&mut lock(&self.transcript))
    }
}

fn carry(
    is_from_program: bool,
    mut from: PipeReader,
    mut to: PipeWriter,

    transcript: &Mutex<Transcript>,
) {
    let (mut buffer, mut is_heard) = (vec![0; 64 << 10], true);
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        // Before the other side can reply.
        lock(transcript).record(is_from_program, &buffer[..length]);
        // The speaker is read to its end all the same, so that no broken pipe kills it.
        is_heard = is_heard && to.write_all(&buffer[..length]).is_ok();
    }
    lock(transcript).record_end(is_from_program);
}

impl Transcript {
    fn record_end(&mut self, is_from_program: bool) {
        if self.has_program_ended_first.is_none() {
            self.has_program_ended_first = Some(is_from_program);
            self.conversation.last_silence =
                self.last_heard.map_or(Duration::MAX, |at| at.elapsed());
        }
    }

    fn record(&mut self, is_from_program: bool, bytes: &[u8]) {
        self.last_heard = Some(Instant::now());
        if is_from_program {
            self.output.extend(bytes.iter().take(KEPT_OUTPUT_BYTES - self.output.len()));
        }
        // What is said once the interactor has gone would push out the line that it rejected.
        if self.has_program_ended_first == Some(false) {
            return;
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let continues = std::mem::replace(&mut self.is_mid_line, !piece.ends_with(b"\n"));
            let piece = if self.is_mid_line { piece } else { piece.trim_ascii_end() };
            self.conversation.hear(is_from_program, piece, continues);
        }
    }
}

#[test]
fn lines_are_joined_from_their_pieces_and_a_long_middle_is_counted() {
    let mut transcript = Transcript::default();
    for (is_from_program, bytes) in [(true, "? "), (true, "1\r\n? 2"), (false, "no\n")] {
        transcript.record(is_from_program, bytes.as_bytes());
    }
    let lines =
        transcript.conversation.start.iter().map(|said| (said.is_from_program, &*said.line));
    assert!(lines.eq([(true, &b"? 1"[..]), (true, b"? 2"), (false, b"no")]));
    (4..=1000).for_each(|number| transcript.record(true, format!("{number}\n").as_bytes()));
    let Conversation { omitted, end, .. } = transcript.conversation;
    assert_eq!((omitted, &*end[0].line, &*end[99].line), (800, &b"901"[..], &b"1000"[..]));
}

#[test]
fn many_turns_explain_a_long_run_and_a_few_turns_or_a_silence_do_not() {
    let wall = Duration::from_secs(3);
    let after = |lines: u32, last_silence| {
        let mut conversation = Conversation { last_silence, ..Conversation::default() };
        (0..lines).for_each(|nth| conversation.hear(nth % 2 == 0, b"1", false));
        (conversation.was_brisk(wall), conversation.had_stalled(wall))
    };
    assert_eq!(after(2000, Duration::ZERO), (true, false));
    assert_eq!(after(30, Duration::from_millis(200)), (false, false));
    assert_eq!(after(2000, wall / 2), (false, true));
}
