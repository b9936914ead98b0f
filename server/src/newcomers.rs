//! How many more names, or private games, each address may bring into being.

use std::collections::HashMap;

use crate::bucket::Bucket;
use crate::config::Config;
use crate::link::Origin;

#[derive(Default)]
pub struct Newcomers(HashMap<Origin, Bucket>);

impl Newcomers {
    /// An address may bring as many each minute as it may have connections, and twice that at once.
    pub fn admit(&mut self, origin: Origin, config: &Config) -> bool {
        let most = f64::from(config.max_per_address.get());
        self.0.entry(origin).or_insert_with(|| Bucket::new(most / 60.0, 2.0 * most)).take(1.0)
    }

    pub fn forget_old(&mut self) {
        self.0.retain(|_, allowance| !allowance.is_full());
    }
}
