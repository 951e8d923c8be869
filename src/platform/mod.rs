//! All that differs between a phone, the desktop and a browser. No other module names a target.

mod device;

#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod host;

use std::sync::LazyLock;

use kingme_table::Millis;
use rand::TryRng;
use web_time::{Instant, SystemTime, UNIX_EPOCH};

pub use self::device::{Device, DeviceEvent, FileEvent, Order, Place, SocketEvent, use_device};
pub use self::host::{EngineLink, LibraryLink, launch, store};

/// The time since the app started. It never goes backward.
pub fn now() -> Millis {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis().try_into().unwrap_or(Millis::MAX)
}

/// The time since 1970.
pub fn date() -> Millis {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// Waits, for an hour at most: a browser's timers overflow on long waits.
pub async fn sleep(time: Millis) {
    futures_timer::Delay::new(std::time::Duration::from_millis(time.min(3_600_000))).await;
}

/// A seed that differs from run to run.
pub fn random_seed() -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| date())
}

/// 128 bits that nobody could guess, in hexadecimal, if the system has any to give.
pub fn secret() -> Option<String> {
    let half = || rand::rngs::SysRng.try_next_u64().ok();
    Some(format!("{:016x}{:016x}", half()?, half()?))
}
