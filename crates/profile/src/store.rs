use std::any::Any;
use std::io;

/// Somewhere to keep small files. A path is relative, with `/` between its parts.
pub trait Store {
    /// The file's contents, or `None` if there is no such file.
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file in one step: a crash leaves the old contents or the new.
    fn write(&self, path: &str, text: &str) -> io::Result<()>;

    /// Moves a file, whatever it contains.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// The names of the files in a folder, which need not exist.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Keeps other windows out, where that is possible, until the guard is dropped.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}
