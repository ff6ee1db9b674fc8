use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::runtime::STACK_BYTES;

/// Work on another thread. Once this is dropped, the work is told that it is not wanted.
pub struct Job<T> {
    answers: Receiver<T>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let ((sender, answers), wanted) = (mpsc::channel(), Arc::new(()));
        let weak = Arc::downgrade(&wanted);
        let run = move || drop(sender.send(work(&|| weak.strong_count() > 0)));
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
        Self { answers, _wanted: wanted }
    }

    /// Gives the answer once it is there, and then leaves no job. One that has broken off gives none.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        let answer = job.as_ref()?.answers.try_recv();
        job.take_if(|_| !matches!(answer, Err(TryRecvError::Empty)));
        answer.ok()
    }
}
