//! `ager serve`.

mod history;
mod workshop;

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ager_editor_format::{Files, Sources};
use ager_engine::Definition;
use ager_server::{Address, Built, Config, Edition, Source, WebOrigin};
use ager_session::{NO_PLAYER, Reading};
use ager_tools::Subject;
use ager_tools::platform::STACK_BYTES;
use clap::Args;
use tracing::warn;
use tracing_subscriber::filter::LevelFilter;

use self::workshop::{Edited, Workshop};
use crate::{Failed, fail, log_level, worlds};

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
    /// Where to serve the page for browsers: HOST:PORT, or a port on loopback
    #[arg(long, value_name = "ADDR")]
    web: Option<Address>,
    /// The page's address as visitors see it, such as https://example.org, if a proxy is in front
    #[arg(long, value_name = "URL")]
    web_origin: Vec<WebOrigin>,
    /// The address of a proxy whose X-Forwarded-For is to be believed
    #[arg(long, value_name = "IP")]
    web_proxy: Vec<IpAddr>,
    /// Give each visitor a private, turn-based game, on the web alone unless --telnet is given [default web: 127.0.0.1:8000]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    solo: Option<bool>,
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
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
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
    let Subject { definition, sources, platform } = worlds::playable(&world)?;
    if definition.model().is_none() {
        return Err(fail(NO_PLAYER));
    }
    let tolerated = Reading::script_errors(&definition, platform);
    let has_page = config.web.is_some() || config.solo;
    let (path, commits) = (world.clone(), config.commit_edits);
    let workshop = Workshop {
        world: world.clone(),
        tolerated: tolerated.clone(),
        commits,
        steps: Default::default(),
    };
    let source = Source {
        stack_bytes: STACK_BYTES,
        read: Arc::new(move || {
            Ok(edition(&path, worlds::find_and_read(&path)?.into_edit(&tolerated)?, has_page))
        }),
        build: Arc::new(move |commission| {
            let Edited { world, report, destination } = workshop.make(commission)?;
            Ok(Built { edition: edition(&workshop.world, world, has_page), report, destination })
        }),
        platform,
    };

    let appender = tracing_appender::non_blocking::NonBlockingBuilder::default();
    let (log, flushing) = appender.buffered_lines_limit(LOG_BACKLOG).finish(std::io::stderr());
    let level = log_level().unwrap_or(LevelFilter::INFO);
    tracing_subscriber::fmt().with_max_level(level).with_target(false).with_writer(log).init();
    let result = ager_server::run(config, source, edition(&world, (definition, sources), has_page));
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
    config.telnet = options.telnet.or(config.telnet);
    config.web = options.web.or(config.web);
    config.web_origins.extend(options.web_origin);
    config.web_proxies.extend(options.web_proxy);
    config.solo = options.solo.unwrap_or(config.solo);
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

fn edition(
    world: &Path,
    (definition, sources): (Arc<Definition>, Sources),
    has_page: bool,
) -> Edition {
    let (mut media, mut stylesheet) = Default::default();
    if has_page && let Ok((files, _)) = worlds::locate(world) {
        let mistakes;
        (stylesheet, mistakes) = ager_tools::stylesheet::read(&*files, &definition);
        mistakes.iter().for_each(|mistake| warn!("left out a style sheet: {}", mistake.message));
        media = readable_media(&*files, &definition);
    }
    Edition { definition, media, stylesheet, explain: Box::new(move |fault| sources.render(fault)) }
}

/// An image or a sound that cannot be had is logged and left out.
fn readable_media(files: &dyn Files, definition: &Definition) -> Vec<(String, Vec<u8>)> {
    let found = ager_tools::media::read(files, definition).filter_map(|(path, bytes)| {
        let bytes =
            bytes.inspect_err(|cause| warn!("cannot serve {}: {cause}", files.display(&path)));
        bytes.ok().map(|bytes| (path, bytes))
    });
    found.collect()
}
