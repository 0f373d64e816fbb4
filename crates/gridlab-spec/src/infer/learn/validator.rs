//! The validator as a black box, with a budget.

use std::collections::HashMap;

/// What a validator says of one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It accepts the input.
    Valid,
    /// It refuses the input with this message, which may be empty.
    Invalid(String),
    /// It was not run, or ran out of time or memory.
    Unanswered,
}

pub type Ask<'a> = &'a mut dyn FnMut(&[Vec<u8>]) -> Vec<Reply>;

const MAX_INPUTS: usize = 1000;
const MAX_BYTES: usize = 64 << 20;
/// Replies to inputs up to this long are remembered.
const SMALL_BYTES: usize = 4096;

pub struct Validator<'a> {
    ask: Ask<'a>,
    replies: HashMap<Vec<u8>, Reply>,
    inputs_left: usize,
    bytes_left: usize,
    /// An input this long went unanswered, and none as long is asked again.
    too_long: usize,
}

impl<'a> Validator<'a> {
    pub fn new(ask: Ask<'a>) -> Self {
        Self {
            ask,
            replies: HashMap::new(),
            inputs_left: MAX_INPUTS,
            bytes_left: MAX_BYTES,
            too_long: usize::MAX,
        }
    }

    pub fn knows(&self, input: &[u8]) -> bool {
        self.replies.contains_key(input)
    }

    /// One reply for each input.
    pub fn ask(&mut self, inputs: &[Vec<u8>]) -> Vec<Reply> {
        let mut batch: Vec<Vec<u8>> = Vec::new();
        for input in inputs {
            let is_affordable = self.inputs_left > 0
                && input.len() <= self.bytes_left
                && input.len() < self.too_long;
            if is_affordable && !self.knows(input) && !batch.contains(input) {
                self.inputs_left -= 1;
                self.bytes_left -= input.len();
                batch.push(input.clone());
            }
        }
        let replies = if batch.is_empty() { Vec::new() } else { (self.ask)(&batch) };
        for (input, reply) in batch.iter().zip(&replies) {
            if *reply == Reply::Unanswered && input.len() > SMALL_BYTES {
                self.too_long = self.too_long.min(input.len());
            } else if input.len() <= SMALL_BYTES {
                self.replies.insert(input.clone(), reply.clone());
            }
        }
        let reply = |input: &Vec<u8>| match batch.iter().position(|asked| asked == input) {
            Some(at) => replies.get(at),
            None => self.replies.get(input),
        };
        inputs.iter().map(|input| reply(input).cloned().unwrap_or(Reply::Unanswered)).collect()
    }
}
