//! Turns the addresses in a stack of C or C++ into lines, with the tools that come with the compiler.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::time::Duration;

use super::executable::{Executable, Mode, Request};
use super::site::Site;
use crate::error::{Error, Result};
use crate::machine::Machine;
use crate::machine::process::{Limits, MIB};

/// The probe's first line gives the address of this function, which shows where the program was loaded.
const ANCHOR: &str = "gridlab_input_position";
const LIST_SYMBOLS: &str = if cfg!(windows) {
    "nm|llvm-nm -n -C {folder}/main.exe"
} else {
    "nm|llvm-nm -n -C {folder}/main"
};
/// For each address it prints the places that are inlined there, innermost first. The second value
/// parts one address from the next.
const FIND_LINES: (&str, &str) = if cfg!(target_os = "macos") {
    ("atos -i -o {folder}/main", "\n\n")
} else if cfg!(windows) {
    ("addr2line|llvm-addr2line -a -i -e {folder}/main.exe", "\n0x")
} else {
    ("addr2line|llvm-addr2line -a -i -e {folder}/main", "\n0x")
};
/// They have to fit a command line of Windows.
const MAX_ADDRESSES: usize = 2000;

#[derive(Default)]
pub(super) struct Symbols {
    /// By the address as the running program had it.
    sites: HashMap<u64, Site>,
    pub globals: Vec<(String, u64)>,
}

impl Symbols {
    /// Empty if `report` has no addresses, or a tool is missing.
    pub fn read(machine: &Machine, executable: &Executable, report: &str) -> Result<Self> {
        let anchor = report.strip_prefix("anchor ").and_then(|rest| addresses(rest).next());
        let (Some(anchor), Some(built)) = (anchor, executable.built()) else {
            return Ok(Self::default());
        };
        let listing = output_of(machine, executable, LIST_SYMBOLS, &[])?;
        let symbols: Vec<_> = listing.lines().filter_map(symbol).collect();
        let found = symbols.iter().find(|(.., name)| name.trim_start_matches('_') == ANCHOR);
        let (Some((linked, ..)), Some((last, ..))) = (found, symbols.last()) else {
            return Ok(Self::default());
        };
        let as_linked = |address: u64| address.wrapping_sub(anchor).wrapping_add(*linked);
        let own: BTreeSet<_> = addresses(report).filter(|&at| as_linked(at) < *last).collect();
        let asked =
            own.iter().take(MAX_ADDRESSES).map(|&at| format!("{:#x}", as_linked(at)).into());
        let lines = output_of(machine, executable, FIND_LINES.0, &Vec::from_iter(asked))?;
        let lines = built.without_any_folder(&lines);
        let sites = own.into_iter().zip(lines.split(FIND_LINES.1));
        let sites = sites.filter_map(|(at, places)| Some((at, built.files.first_site(places)?)));
        Ok(Self { sites: sites.collect(), globals: globals_among(&symbols) })
    }

    /// The first of the addresses in `stack` that is in the user's own files.
    pub fn site(&self, stack: &str) -> Option<Site> {
        addresses(stack).find_map(|address| self.sites.get(&address).cloned())
    }
}

/// The global variables of C or C++, with their sizes in bytes. Empty if the tool is missing.
pub(crate) fn globals(machine: &Machine, executable: &Executable) -> Result<Vec<(String, u64)>> {
    let listing = output_of(machine, executable, LIST_SYMBOLS, &[])?;
    Ok(globals_among(&Vec::from_iter(listing.lines().filter_map(symbol))))
}

/// Not every system's `nm` knows sizes, but a variable reaches to the next one.
fn globals_among(symbols: &[(u64, &str, &str)]) -> Vec<(String, u64)> {
    let global = |pair: &[(u64, &str, &str)]| {
        let (start, kind, name) = pair[0];
        let name = if cfg!(target_os = "macos") { name.trim_start_matches('_') } else { name };
        "bBdDsSC".contains(kind).then(|| (name.to_owned(), pair[1].0 - start))
    };
    symbols.windows(2).filter_map(global).collect()
}

fn addresses(text: &str) -> impl Iterator<Item = u64> {
    text.split_whitespace()
        .filter_map(|word| u64::from_str_radix(word.strip_prefix("0x")?, 16).ok())
}

/// Its address, its kind and its name.
fn symbol(line: &str) -> Option<(u64, &str, &str)> {
    let mut words = line.splitn(3, ' ');
    Some((u64::from_str_radix(words.next()?, 16).ok()?, words.next()?, words.next()?))
}

fn output_of(
    machine: &Machine,
    executable: &Executable,
    tool: &'static str,
    arguments: &[OsString],
) -> Result<String> {
    let request = Request::new(&[], Limits::new(Duration::from_secs(10), 1024), 64 * MIB);
    match executable.run(machine, Request { arguments, mode: Mode::Tool(tool), ..request }) {
        Err(Error::Tool(_) | Error::Run(..)) => Ok(String::new()),
        outcome => Ok(String::from_utf8_lossy(&outcome?.output).into()),
    }
}
