//! Delays Ctrl-C and the like, so that a command can clean up before it ends.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::signals::{self, Flags};

/// While this lives, a signal that would end the process only sets a [flag](Self::flag). When it
/// is dropped, the process dies of the signal that came, or else of the next one to come.
///
/// Make one for a command, before whatever must be cleaned up, so that it is dropped last. A
/// second one, made after the first was dropped, would delay nothing. A blocked read goes on after
/// a signal, so wait for a terminal's input first.
pub struct Interruption(Flags);

impl Interruption {
    pub fn defer() -> Self {
        let flags = Flags::default();
        signals::catch(&flags).expect("these signals can be caught");
        Self(flags)
    }

    pub fn has_come(&self) -> bool {
        self.0.is_requested.load(SeqCst)
    }

    /// Becomes true when a signal comes.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0.is_requested)
    }
}

impl Drop for Interruption {
    fn drop(&mut self) {
        self.0.is_fatal.store(true, SeqCst);
        if let signal @ 1.. = self.0.signal.load(SeqCst) {
            signals::die_of(signal as c_int);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use signal_hook::consts::SIGTERM;
    use signal_hook::low_level::raise;

    use super::*;

    /// Runs the calling test again in a process of its own, where `body` must die of SIGTERM.
    /// Returns what it printed.
    fn output_before_death(body: fn()) -> String {
        const IS_CHILD: &str = "GRIDLAB_TEST_CHILD";
        if std::env::var_os(IS_CHILD).is_some() {
            body();
            std::process::exit(0);
        }
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args([std::thread::current().name().unwrap(), "--exact", "--nocapture"]);
        let output = child.env(IS_CHILD, "1").output().unwrap();
        assert_eq!(output.status.signal(), Some(SIGTERM), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn a_signal_sets_the_flag_and_ends_the_process_at_the_drop() {
        let printed = output_before_death(|| {
            let interruption = Interruption::defer();
            let before = interruption.flag().load(SeqCst);
            raise(SIGTERM).unwrap();
            println!("{before}, then {}", interruption.flag().load(SeqCst));
        });
        assert!(printed.ends_with("false, then true\n"), "{printed}");
    }

    #[test]
    fn a_signal_after_the_drop_ends_the_process_at_once() {
        let printed = output_before_death(|| {
            drop(Interruption::defer());
            println!("dropped");
            raise(SIGTERM).unwrap();
        });
        assert!(printed.ends_with("dropped\n"), "{printed}");
    }
}
