//! `ager serve`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ager_engine::source::Diagnostic;
use ager_server::{Address, Config, Edition, Source};
use clap::Args;
use tracing_subscriber::filter::LevelFilter;

use crate::check::NO_PLAYER;
use crate::{Failed, HEAP, fail, log_level, worlds};

/// Looked for in the data folder.
const CONFIG_FILE: &str = "ager.toml";
/// Lines waiting for a slow standard error. Further ones are lost, and play does not wait.
const LOG_BACKLOG: usize = 16_384;

#[derive(Args)]
pub struct Options {
    /// An XML file, a folder or zip file that holds one, or the name of a built-in world
    #[arg(default_value = worlds::DEFAULT)]
    world: PathBuf,
    /// A file of settings, which these flags override [default: ager.toml in the data folder]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The folder for accounts and the state of the world [default: ager-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where to listen: HOST:PORT, or a port on loopback [default: 127.0.0.1:4000]
    #[arg(long, value_name = "ADDR")]
    telnet: Option<Address>,
    /// Where to listen for telnet over TLS
    #[arg(long, value_name = "ADDR")]
    tls: Option<Address>,
    /// The certificate chain for TLS, in PEM
    #[arg(long, value_name = "FILE")]
    tls_certificate: Option<PathBuf>,
    /// The private key for TLS, in PEM
    #[arg(long, value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// Let an unregistered name enter without a password
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    guests: Option<bool>,
    /// The length of a time unit in milliseconds [default: the world's, or 100]
    #[arg(long, value_name = "N")]
    unit_ms: Option<NonZeroU32>,
    /// Connections at once from one address [default: 64]
    #[arg(long, value_name = "N")]
    max_per_address: Option<NonZeroU32>,
}

pub fn run(options: Options) -> Result<(), Failed> {
    let world = options.world.clone();
    let config = configure(options).map_err(fail)?;
    let (definition, sources) = worlds::read(&world)?.into_playable()?;
    if definition.model().is_none() {
        return Err(fail(NO_PLAYER));
    }
    let tolerated = script_errors(ager_scripting::check(&definition));
    let source = Source {
        read: Arc::new(move || reread(&world, &tolerated)),
        scripts: |definition| ager_scripting::host(definition, || HEAP.allocated()),
    };
    let edition = Edition { definition, explain: Box::new(move |fault| sources.render(fault)) };

    let appender = tracing_appender::non_blocking::NonBlockingBuilder::default();
    let (log, flushing) = appender.buffered_lines_limit(LOG_BACKLOG).finish(std::io::stderr());
    let level = log_level().unwrap_or(LevelFilter::INFO);
    tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(log).init();
    let result = ager_server::run(config, source, edition);
    drop(flushing);
    result.map_err(fail)
}

fn configure(options: Options) -> Result<Config, String> {
    let nearby = options.data.clone().unwrap_or(Config::default().data);
    let mut config = match &options.config {
        Some(file) => read_config(file)?,
        None if nearby.join(CONFIG_FILE).exists() => {
            Config { data: nearby.clone(), ..read_config(&nearby.join(CONFIG_FILE))? }
        }
        None => Config::default(),
    };
    config.data = options.data.unwrap_or(config.data);
    config.telnet = options.telnet.unwrap_or(config.telnet);
    config.tls = options.tls.or(config.tls);
    config.tls_certificate = options.tls_certificate.or(config.tls_certificate);
    config.tls_key = options.tls_key.or(config.tls_key);
    config.guests = options.guests.unwrap_or(config.guests);
    config.unit_ms = options.unit_ms.or(config.unit_ms);
    config.max_per_address = options.max_per_address.unwrap_or(config.max_per_address);
    Ok(config)
}

fn read_config(file: &Path) -> Result<Config, String> {
    let bytes =
        std::fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    Config::parse(&ager_editor_format::decode_unnormalised(bytes), file.parent().unwrap_or(file))
        .map_err(|cause| format!("in {}: {}", file.display(), cause.trim_end()))
}

fn script_errors(diagnostics: Vec<Diagnostic>) -> Vec<String> {
    diagnostics.into_iter().filter(Diagnostic::is_error).map(|error| error.message).collect()
}

/// AGE's games may have mistakes in their scripts from the start. An edit may keep those, and add none.
fn reread(world: &Path, tolerated: &[String]) -> Result<Edition, String> {
    let mut read = worlds::find_and_read(world)?;
    let mut tolerated = tolerated.to_vec();
    for mistake in read.definition.iter().flat_map(ager_scripting::check) {
        match tolerated.iter().position(|known| *known == mistake.message) {
            Some(index) => _ = tolerated.swap_remove(index),
            None => read.diagnostics.push(mistake),
        }
    }
    read.diagnostics.retain(Diagnostic::is_error);
    let report = read.rendered();
    let definition = read.definition.filter(|_| report.is_empty()).ok_or(report)?;
    Ok(Edition { definition, explain: Box::new(move |fault| read.sources.render(fault)) })
}
