//! The thread that does all reading and writing, so that the game's has nothing to do but play.

use std::io;
use std::thread;

use tokio::runtime::{Builder, Handle};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio::sync::oneshot;

use crate::link::Parcel;
use crate::rhythm;

/// Takes output to that thread in bundles, since waking it for each connection is a system call.
pub type Courier = UnboundedSender<Vec<Parcel>>;

/// The thread ends when this is dropped.
pub struct Sockets {
    /// On which listeners and connections are to run.
    pub runtime: Handle,
    pub courier: Courier,
    _life: oneshot::Sender<()>,
}

impl Sockets {
    pub fn start() -> io::Result<Self> {
        let runtime = Builder::new_current_thread()
            .enable_all()
            .event_interval(rhythm::TASKS_PER_ROUND)
            .on_thread_park(rhythm::end_round)
            .build()?;
        let ((life, death), (courier, mut bundles)) =
            (oneshot::channel(), mpsc::unbounded_channel::<Vec<Parcel>>());
        let sockets = Self { runtime: runtime.handle().clone(), courier, _life: life };
        runtime.spawn(async move {
            while let Some(bundle) = bundles.recv().await {
                bundle.into_iter().for_each(|(outbox, delivery)| _ = outbox.send(delivery));
            }
        });
        thread::Builder::new().name("sockets".into()).spawn(move || {
            runtime.block_on(death).ok();
            runtime.shutdown_background();
        })?;
        Ok(sockets)
    }
}
