//! Does the disk's work on a thread of its own, so that a slow disk never stalls a frame.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Scope;
use super::change::{Change, Entry};
use super::disk::Disk;
use super::file::Data;

/// How often a failed write is tried again, and the files are looked at for others' writes.
const LOOK_EVERY: Duration = Duration::from_secs(1);

enum Job {
    Changes(Scope, Vec<(String, Change)>),
    Copy(Data, String),
}

/// A value that another process has written, and how many jobs were done when it was seen.
type News = (Scope, String, Entry, u64);

/// Dropping it waits for a last try at the writes that are left.
pub struct Writer {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    news: Receiver<News>,
    jobs: u64,
    last_job_of: BTreeMap<(Scope, String), u64>,
}

impl Writer {
    /// `disks` are in the order of `Scope`.
    pub fn start(disks: [Disk; 2]) -> Self {
        let ((send, jobs), (report, news)) = (mpsc::channel(), mpsc::channel());
        let thread =
            thread::spawn(crate::language::in_this_language(move || work(disks, &jobs, &report)));
        Self { thread: Some((send, thread)), news, jobs: 0, last_job_of: BTreeMap::new() }
    }

    /// The changes reach the disk together.
    pub fn write(&mut self, scope: Scope, changes: Vec<(String, Change)>) {
        let job = self.jobs + 1;
        self.last_job_of.extend(changes.iter().map(|(key, _)| ((scope, key.clone()), job)));
        self.send(Job::Changes(scope, changes));
    }

    /// No later change is written before this copy is.
    pub fn copy_aside(&mut self, data: Data, reason: String) {
        self.send(Job::Copy(data, reason));
    }

    fn send(&mut self, job: Job) {
        self.jobs += 1;
        if let Some((send, _)) = &self.thread {
            let _ = send.send(job);
        }
    }

    /// What others have written, apart from keys that this process has changed since.
    pub fn take_news(&self) -> Vec<(Scope, String, Entry)> {
        let is_current = |(scope, key, _, done): &News| {
            self.last_job_of.get(&(*scope, key.clone())).is_none_or(|job| job <= done)
        };
        let news = self.news.try_iter().filter(is_current);
        news.map(|(scope, key, entry, _)| (scope, key, entry)).collect()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((send, thread)) = self.thread.take() {
            drop(send);
            let _ = thread.join();
        }
    }
}

fn work(mut disks: [Disk; 2], jobs: &Receiver<Job>, report: &Sender<News>) {
    let (mut done, mut is_open) = (0, true);
    while is_open {
        let first = jobs.recv_timeout(LOOK_EVERY);
        is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
        for job in first.into_iter().chain(jobs.try_iter()) {
            done += 1;
            match job {
                Job::Changes(scope, changes) => {
                    let waiting = &mut disks[scope as usize].changes;
                    changes.into_iter().for_each(|(key, change)| change.follow(key, waiting));
                }
                Job::Copy(data, reason) => {
                    disks[Scope::ModSet as usize].copies.push((data, reason))
                }
            }
        }
        for scope in [Scope::ModSet, Scope::Shared] {
            for (key, entry) in disks[scope as usize].sync() {
                let _ = report.send((scope, key, entry, done));
            }
        }
    }
    disks.into_iter().for_each(Disk::close);
}
