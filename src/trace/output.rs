//! Where a trace's bytes go.
//!
//! The kernel can take longer to store a JSON trace than the recorder takes to make it, so a second thread writes a
//! file that is the trace's alone.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::mem;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

/// Larger blocks are no faster: the kernel then looks for large pages to cache them in.
const BLOCK_SIZE: usize = 64 << 10;
/// How many blocks may wait for the second thread.
const BACKLOG: usize = 32;

pub struct Output {
    /// What has been recorded and not yet handed on.
    pub block: Vec<u8>,
    /// How much may wait in `block`. On a terminal, nothing does.
    held_back: usize,
    /// How much has been handed on.
    pub length: u64,
    sink: Sink,
}

enum Sink {
    Direct(File),
    Thread { full: SyncSender<Vec<u8>>, emptied: Receiver<Vec<u8>>, thread: JoinHandle<io::Result<()>> },
    Failed(io::Error),
}

impl Output {
    /// `is_shared` says that the program writes to `file` too.
    pub fn new(file: File, is_shared: bool) -> Self {
        let held_back = if file.is_terminal() { 0 } else { BLOCK_SIZE };
        let sink = if is_shared { Sink::Direct(file) } else { Sink::spawn(file).unwrap_or_else(Sink::Failed) };
        Self { block: Vec::new(), held_back, length: 0, sink }
    }

    /// Hands the block on if that is due, and returns whether the file still takes more.
    pub fn drain(&mut self) -> bool {
        if self.block.len() > self.held_back {
            self.flush();
        }
        !matches!(self.sink, Sink::Failed(_))
    }

    /// The program is about to write.
    pub fn give_way(&mut self) {
        if matches!(self.sink, Sink::Direct(_)) {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.length += self.block.len() as u64;
        let written = match &mut self.sink {
            Sink::Direct(file) => file.write_all(&self.block),
            Sink::Thread { full, emptied, .. } => {
                let block = mem::replace(&mut self.block, emptied.try_recv().unwrap_or_default());
                full.send(block).map_err(|_| io::ErrorKind::BrokenPipe.into())
            }
            Sink::Failed(_) => Ok(()),
        };
        self.block.clear();
        // A thread that takes no more has met an error of its own.
        if let Err(error) = written
            && let Err(cause) = mem::replace(&mut self.sink, Sink::Failed(error)).close()
        {
            self.sink = Sink::Failed(cause);
        }
    }

    /// Returns once all is written. Whoever reads a pipe then sees its end, even if the program runs on.
    pub fn close(mut self) -> io::Result<()> {
        self.flush();
        self.sink.close()
    }
}

impl Sink {
    fn spawn(mut file: File) -> io::Result<Self> {
        let (full, blocks) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        let (give_back, emptied) = mpsc::channel();
        let thread = thread::Builder::new().name("trace".into()).spawn(move || {
            for block in blocks {
                file.write_all(&block)?;
                // At the end, nobody wants it.
                let _ = give_back.send(block);
            }
            Ok(())
        })?;
        Ok(Self::Thread { full, emptied, thread })
    }

    fn close(self) -> io::Result<()> {
        match self {
            Self::Direct(_) => Ok(()),
            Self::Thread { full, thread, .. } => {
                drop(full);
                thread.join().expect("writing does not panic")
            }
            Self::Failed(error) => Err(error),
        }
    }
}
