//! The one way to write a file: whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Replaces the file whole or not at all.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::create(path)?;
    draft.write_all(bytes)?;
    draft.finish()
}

/// A file in the making. Its target stays as it was until [`Draft::finish`].
///
/// The target keeps its permissions, a link stays a link, and a read-only file is refused.
/// Devices and pipes such as `/dev/stdout` cannot be replaced, so they are written directly.
pub(crate) struct Draft {
    /// A stream, or a file without a name, so that nothing stays behind if the process is killed.
    writer: BufWriter<File>,
    /// The file to replace; none for a stream.
    target: Option<PathBuf>,
}

impl Draft {
    pub fn create(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() || is_open_stream(path) => {
                Ok(Self { writer: BufWriter::new(open_stream(path)?), target: None })
            }
            Ok(found) if found.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            _ => {
                let target = behind_links(path)?;
                Ok(Self { writer: BufWriter::new(tempfile::tempfile_in(folder_of(&target))?), target: Some(target) })
            }
        }
    }

    pub fn finish(self) -> io::Result<()> {
        let mut content = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        let Some(target) = self.target else { return Ok(()) };
        // Opened here, since tempfile's own files can be read by their owner only.
        let mut named = tempfile::Builder::new().make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Ok(existing) = fs::metadata(&target) {
            // Some file systems, such as those of USB sticks, have no permissions to set.
            named.as_file().set_permissions(existing.permissions()).ok();
        }
        content.rewind()?;
        io::copy(&mut content, named.as_file_mut())?;
        named.as_file().sync_all()?;
        let mut unfinished = named.into_temp_path();
        patiently(|| fs::rename(&unfinished, &target))?;
        unfinished.disable_cleanup(true);
        Ok(())
    }
}

/// On Windows a virus scanner or a sync client holds a file for a moment, and Excel for good. So this tries again
/// for a while, and then fails with [`io::ErrorKind::ResourceBusy`].
pub(super) fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Access denied is what replacing an open file gives. The others are violations of sharing and of a lock.
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    retry(attempt, is_held, std::thread::sleep)
}

/// Here access denied means what it says.
pub(super) fn patiently_open(path: &Path) -> io::Result<File> {
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
    retry(|| File::open(path), is_held, std::thread::sleep)
}

fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    is_held: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<T> {
    let mut pauses = [10, 20, 40, 80, 150, 300].map(Duration::from_millis).into_iter();
    loop {
        match attempt() {
            Err(error) if is_held(&error) => wait(pauses.next().ok_or(io::ErrorKind::ResourceBusy)?),
            result => return result,
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// These names lead to an ordinary file when the shell redirects them, but that file is already open.
fn is_open_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|stream| path.starts_with(stream))
}

fn open_stream(path: &Path) -> io::Result<File> {
    // Opened anew, a redirected stream would have a second position, and the two would overwrite each other.
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        match path.to_str() {
            Some("/dev/stdout" | "/dev/fd/1") => return io::stdout().as_fd().try_clone_to_owned().map(File::from),
            Some("/dev/stderr" | "/dev/fd/2") => return io::stderr().as_fd().try_clone_to_owned().map(File::from),
            _ => {}
        }
    }
    OpenOptions::new().append(true).open(path)
}

/// The file that a chain of links leads to, whether or not it exists.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = path.parent().unwrap_or(Path::new("")).join(next),
            Err(_) => return Ok(path),
        }
    }
    fs::canonicalize(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_draft_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ter");
        write_atomically(&path, b"old").unwrap();
        Draft::create(&path).unwrap().write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_is_held_is_tried_again_but_not_for_ever() {
        let after = |failures: usize, kind: io::ErrorKind| {
            let mut results = std::iter::repeat_n(kind, failures);
            let is_held = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
            retry(|| results.next().map_or(Ok(()), |kind| Err(kind.into())), is_held, drop)
                .map_err(|error| error.kind())
        };
        assert_eq!(after(3, io::ErrorKind::WouldBlock), Ok(()));
        assert_eq!(after(usize::MAX, io::ErrorKind::WouldBlock), Err(io::ErrorKind::ResourceBusy));
        assert_eq!(after(1, io::ErrorKind::StorageFull), Err(io::ErrorKind::StorageFull));
    }

    #[test]
    fn folders_and_read_only_files_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(write_atomically(folder.path(), b"").unwrap_err().kind(), io::ErrorKind::IsADirectory);

        let path = folder.path().join("a.ter");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write_atomically(&path, b"new").unwrap_err().kind(), io::ErrorKind::PermissionDenied);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link, circle] = ["file", "link", "circle"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        symlink("circle", &circle).unwrap();
        assert!(write_atomically(&circle, b"").is_err());
    }
}
