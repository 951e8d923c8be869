//! A browser tab, and the Web Workers that it starts.

mod engine_worker;
mod library_worker;
mod local_storage;
mod worker;

use std::io;

use dioxus::prelude::*;
use kingme_profile::Store;
use wasm_bindgen::{JsCast, JsValue};

pub use self::engine_worker::EngineLink;
pub use self::library_worker::LibraryLink;
use super::{DeviceEvent, Order};

pub fn launch(root: fn() -> Element) {
    LaunchBuilder::new().launch(root);
}

pub fn store() -> io::Result<Box<dyn Store>> {
    Ok(Box::new(local_storage::LocalStorage::open()?))
}

/// The page is all there is, so it reports everything and takes every order.
pub(super) fn use_lifecycle(_: Callback<DeviceEvent>) {}

pub(super) fn take_order(_: &Order, _: Callback<DeviceEvent>) -> bool {
    false
}

fn io_error(thrown: JsValue) -> io::Error {
    match thrown.dyn_into::<web_sys::DomException>() {
        Ok(error) if error.name() == "QuotaExceededError" => io::ErrorKind::StorageFull.into(),
        Ok(error) if error.name() == "SecurityError" => io::ErrorKind::PermissionDenied.into(),
        Ok(error) => io::Error::other(error.message()),
        Err(other) => io::Error::other(format!("{other:?}")),
    }
}
