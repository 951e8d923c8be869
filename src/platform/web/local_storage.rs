use std::io::{self, ErrorKind};

use kingme_profile::Store;
use web_sys::Storage;

use super::io_error;

/// Other sites on the same host share this storage.
const PREFIX: &str = "kingme/";

/// A [`Store`] in `localStorage`, with a key for each file. Setting one is atomic.
pub struct LocalStorage(Storage);

impl LocalStorage {
    pub fn open() -> io::Result<Self> {
        let window = web_sys::window().ok_or(ErrorKind::Unsupported)?;
        Ok(Self(window.local_storage().map_err(io_error)?.ok_or(ErrorKind::PermissionDenied)?))
    }

    fn get(&self, path: &str) -> io::Result<Option<String>> {
        self.0.get_item(&format!("{PREFIX}{path}")).map_err(io_error)
    }
}

impl Store for LocalStorage {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(path)?.map(String::into_bytes))
    }

    fn write(&self, path: &str, text: &str) -> io::Result<()> {
        self.0.set_item(&format!("{PREFIX}{path}"), text).map_err(io_error)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.get(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.0.remove_item(&format!("{PREFIX}{path}")).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{PREFIX}{folder}/");
        let keys =
            (0..self.0.length().map_err(io_error)?).filter_map(|index| self.0.key(index).ok()?);
        Ok(keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.into())).collect())
    }
}
