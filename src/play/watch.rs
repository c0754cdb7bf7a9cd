//! Builds a project again when one of its files is saved, on a thread of its own.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use super::{Error, Image, Source};

/// The files are polled at this interval, and must stand still for one before they are built.
const POLL: Duration = Duration::from_millis(100);
/// The files must stand still for this much longer before an error is believed.
const ERROR_DELAY: Duration = Duration::from_millis(300);
/// Two saves this close may bear the same time, on FAT.
const MTIME_RESOLUTION: Duration = Duration::from_secs(2);
/// The readers' limits on nesting are set for a stack as large as a main thread's.
const STACK_BYTES: usize = 8 << 20;

pub(crate) struct Watcher {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    closing: Condvar,
}

#[derive(Default)]
struct Mailbox {
    /// The newest build waits here until it is taken.
    build: Option<Result<Image, Error>>,
    closed: bool,
}

impl Watcher {
    /// Gives a game's image, and a watcher if it is a project on disk.
    pub(crate) fn open(source: Source) -> Result<(Image, Option<Self>), Error> {
        let began = SystemTime::now();
        let (image, paths) = source.image_and_paths();
        let image = image?;
        if paths.is_empty() {
            return Ok((image, None));
        }
        let (seen, shared) = (Stamps::take(paths), Arc::<Shared>::default());
        let theirs = shared.clone();
        let thread = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || watch(&source, seen, began, &theirs))
            .inspect_err(|cause| log::warn!("live editing is off: {cause}"))
            .ok();
        Ok((image, Some(Self { shared, thread })))
    }

    /// Returns a build made since the last call, which may equal the one before.
    pub(crate) fn take(&self) -> Option<Result<Image, Error>> {
        self.shared.mailbox.try_lock().ok()?.build.take()
    }
}

impl Drop for Watcher {
    /// Waits for the thread, since the frontend may unload its code next.
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.closing.notify_all();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether the watcher is still open.
    fn sleep(&self, time: Duration) -> bool {
        let waited = (self.closing).wait_timeout_while(self.lock(), time, |mail| !mail.closed);
        waited.is_ok_and(|(mail, _)| !mail.closed)
    }
}

fn watch(source: &Source, mut seen: Stamps, began: SystemTime, shared: &Shared) {
    let mut second_look = seen.second_look(began);
    let mut last_poll = seen.clone();
    while shared.sleep(POLL) {
        let now = seen.again();
        let is_still = now == last_poll;
        last_poll = now.clone();
        if !is_still || now == seen && second_look.is_none_or(|due| Instant::now() < due) {
            continue;
        }
        let began = SystemTime::now();
        let (build, mut paths) = panic::catch_unwind(AssertUnwindSafe(|| source.image_and_paths()))
            .unwrap_or_else(|_| (Err(Error::Internal), Vec::new()));
        if build.is_err() {
            // It may have stopped short of files that the game still needs.
            paths.extend(now.0.keys().cloned());
            shared.sleep(ERROR_DELAY);
        }
        let read = Stamps::take(paths);
        if now.again() == now {
            second_look = read.second_look(began);
            seen = read;
            shared.lock().build = Some(build);
        }
    }
}

/// A file's stamp is its modification time and its length. A missing file has none.
#[derive(Clone, PartialEq)]
struct Stamps(BTreeMap<PathBuf, Option<(SystemTime, u64)>>);

impl Stamps {
    fn take(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let stamped = |path: PathBuf| {
            let found = path.metadata().ok();
            let stamp = found.and_then(|found| Some((found.modified().ok()?, found.len())));
            (path, stamp)
        };
        Self(paths.into_iter().map(stamped).collect())
    }

    fn again(&self) -> Self {
        Self::take(self.0.keys().cloned())
    }

    /// Returns when to build once more, if a file is so new that the build which `began` may have
    /// read another version with the same stamp.
    fn second_look(&self, began: SystemTime) -> Option<Instant> {
        let doubtful = began.checked_sub(MTIME_RESOLUTION)?..SystemTime::now() + MTIME_RESOLUTION;
        let mut stamps = self.0.values().flatten();
        (stamps.any(|(time, _)| doubtful.contains(time))).then(|| Instant::now() + MTIME_RESOLUTION)
    }
}
