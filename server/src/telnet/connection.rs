//! One client's task: moving bytes between its socket and the hub, each way within a bound.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Sleep, sleep, timeout};
use tracing::{debug, info};

use super::Shared;
use super::codes::GMCP;
use super::options::Side;
use super::protocol::Protocol;
use crate::bucket::Bucket;
use crate::link::{Delivery, Event, Events, Input, LinkId, Origin};

/// A reader that falls further behind is dropped.
const MAX_UNSENT: usize = 1 << 20;
/// Lines that the hub holds for one connection. Past this the socket is not read, so none is lost.
const MAX_IN_HUB: usize = 100;
const BYTES_PER_SECOND: f64 = (1 << 20) as f64;
/// Both rates may be exceeded by this many seconds' worth at once.
const BURST_SECONDS: f64 = 4.0;
const READ_SIZE: usize = 2 << 10;
const CHARSET_WAIT: Duration = Duration::from_millis(300);
const PARTING: Duration = Duration::from_secs(2);

struct Connection<'a, S> {
    stream: S,
    link: LinkId,
    events: &'a Events,
    deliveries: UnboundedReceiver<Delivery>,
    protocol: Protocol,
    lines: Bucket,
    bytes: Bucket,
    in_hub: usize,
    has_ended: bool,
    wants_gauges: bool,
    /// While it runs, input waits.
    throttle: Option<Pin<Box<Sleep>>>,
    charset_wait: Option<Pin<Box<Sleep>>>,
}

pub async fn serve<S: AsyncRead + AsyncWrite + Unpin>(
    stream: S,
    link: LinkId,
    origin: Origin,
    shared: &Arc<Shared>,
    events: &Events,
) {
    let (outbox, deliveries) = mpsc::unbounded_channel();
    events.send(Event::Opened(link, origin, outbox)).ok();
    let mut connection = Connection {
        stream,
        link,
        events,
        deliveries,
        protocol: Protocol::new(Arc::clone(shared)),
        lines: Bucket::new(shared.lines_per_second, shared.lines_per_second * BURST_SECONDS),
        bytes: Bucket::new(BYTES_PER_SECOND, BYTES_PER_SECOND * BURST_SECONDS),
        in_hub: 0,
        has_ended: false,
        wants_gauges: false,
        throttle: None,
        charset_wait: None,
    };
    let result = poll_fn(|context| connection.poll(context)).await;
    events.send(Event::Dropped(link)).ok();
    match result {
        Ok(()) => _ = Box::pin(timeout(PARTING, connection.part())).await,
        Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => {
            info!(link, %origin, "dropped a client that does not read")
        }
        Err(error) => debug!(link, %origin, "the link failed: {error}"),
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> Connection<'_, S> {
    /// Ready once the hub lets go, or the link fails.
    fn poll(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        loop {
            if self.poll_deliveries(context).is_ready() {
                return Poll::Ready(Ok(()));
            }
            if self.poll_write(context)?.is_pending()
                && self.protocol.wire.unsent().len() > MAX_UNSENT
            {
                return Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()));
            }
            ready!(self.poll_input(context))?;
        }
    }

    /// Ready if there will be no more.
    fn poll_deliveries(&mut self, context: &mut Context) -> Poll<()> {
        if self.protocol.is_asking_charset {
            let wait = self.charset_wait.get_or_insert_with(|| Box::pin(sleep(CHARSET_WAIT)));
            ready!(wait.as_mut().poll(context));
        }
        while let Some(delivery) = ready!(self.deliveries.poll_recv(context)) {
            self.in_hub = self.in_hub.saturating_sub(delivery.inputs_taken);
            self.protocol.show(&delivery.frames);
        }
        Poll::Ready(())
    }

    fn poll_write(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        while let unsent @ [_, ..] = self.protocol.wire.unsent() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => self.protocol.wire.mark_sent(count),
            }
        }
        Pin::new(&mut self.stream).poll_flush(context)
    }

    /// Passes one input on or, with none in hand, reads more. Ready if it did either.
    fn poll_input(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        if let Some(throttle) = &mut self.throttle {
            ready!(throttle.as_mut().poll(context));
        }
        self.throttle = None;
        // The next delivery wakes this task.
        if self.in_hub >= MAX_IN_HUB || self.has_ended && self.protocol.inputs.is_empty() {
            return Poll::Pending;
        }
        let debt = match self.protocol.inputs.pop_front() {
            Some(input) => {
                self.in_hub += 1;
                self.events.send(Event::Input(self.link, input)).ok();
                self.lines.borrow(1.0)
            }
            None => {
                let count = ready!(self.poll_read(context))?;
                self.bytes.borrow(count as f64)
            }
        };
        self.throttle = debt.map(|debt| Box::pin(sleep(debt)));
        Poll::Ready(Ok(()))
    }

    fn poll_read(&mut self, context: &mut Context) -> Poll<io::Result<usize>> {
        let mut space = [std::mem::MaybeUninit::uninit(); READ_SIZE];
        let mut buffer = ReadBuf::uninit(&mut space);
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut buffer))?;
        self.protocol.receive(buffer.filled());
        if buffer.filled().is_empty() {
            // Half a line may be half of any command, so it is not run.
            self.protocol.inputs.push_back(Input::End);
            self.has_ended = true;
        }
        if !self.wants_gauges && self.protocol.options.is_on(Side::Ours, GMCP) {
            self.wants_gauges = true;
            self.events.send(Event::WantsGauges(self.link)).ok();
        }
        Poll::Ready(Ok(buffer.filled().len()))
    }

    async fn part(&mut self) -> io::Result<()> {
        self.protocol.finish();
        poll_fn(|context| self.poll_write(context)).await?;
        self.stream.shutdown().await?;
        // Closing with input unread would reset the link, and the client could lose the last words.
        let mut rest = tokio::io::AsyncReadExt::take(&mut self.stream, MAX_UNSENT as u64);
        timeout(PARTING / 8, tokio::io::copy(&mut rest, &mut tokio::io::sink())).await?.map(|_| ())
    }
}
