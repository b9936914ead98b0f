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
use crate::allowance::{Allowance, MAX_UNSENT};
use crate::link::{Delivery, Event, Events, Input, LinkId, Origin};

const READ_SIZE: usize = 2 << 10;
const CHARSET_WAIT: Duration = Duration::from_millis(300);
const PARTING: Duration = Duration::from_secs(2);

struct Connection<'a, S> {
    stream: S,
    link: LinkId,
    events: &'a Events,
    deliveries: UnboundedReceiver<Delivery>,
    protocol: Protocol,
    allowance: Allowance,
    has_ended: bool,
    wants_gauges: bool,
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
    events.send(Event::Opened(link, origin, outbox, None)).ok();
    let mut connection = Connection {
        stream,
        link,
        events,
        deliveries,
        protocol: Protocol::new(Arc::clone(shared)),
        allowance: Allowance::new(shared.lines_per_second),
        has_ended: false,
        wants_gauges: false,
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
            self.allowance.hub_took(delivery.inputs_taken);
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
        ready!(self.allowance.poll_ready(context));
        match self.protocol.inputs.pop_front() {
            Some(input) => {
                self.events.send(Event::Input(self.link, input)).ok();
                self.allowance.spend_line();
            }
            // The next delivery wakes this task.
            None if self.has_ended => return Poll::Pending,
            None => {
                let count = ready!(self.poll_read(context))?;
                self.allowance.spend_bytes(count);
            }
        }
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
