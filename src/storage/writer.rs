//! Writes saves on a thread of its own, so that a slow disk never stalls a frame.

use std::collections::BTreeMap;
use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::document::Document;

/// Dropping it waits for the writes that are left.
pub struct Writer(Option<(Sender<Document>, JoinHandle<()>)>);

impl Writer {
    pub fn start(warn: Sender<String>) -> Self {
        let (send, documents) = mpsc::channel();
        Self(Some((send, thread::spawn(move || write_all(&documents, &warn)))))
    }

    pub fn write(&self, document: Document) {
        if let Some((send, _)) = &self.0 {
            let _ = send.send(document);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((send, thread)) = self.0.take() {
            drop(send);
            let _ = thread.join();
        }
    }
}

fn write_all(documents: &Receiver<Document>, warn: &Sender<String>) {
    let mut has_warned = false;
    while let Ok(first) = documents.recv() {
        let waiting = iter::once(first).chain(documents.try_iter());
        let mut newest = BTreeMap::new();
        newest.extend(waiting.filter_map(|document| Some((document.path.clone()?, document))));
        for (path, document) in newest {
            if let Err(error) = document.write_to(&path)
                && !std::mem::replace(&mut has_warned, true)
            {
                let _ = warn.send(format!(
                    "Can't save to {}: {error}. The game plays on, unsaved.",
                    path.display()
                ));
            }
        }
    }
}
