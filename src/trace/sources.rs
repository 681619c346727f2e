//! Finding the source files that a page shows.

use std::path::{Path, PathBuf};

pub struct Sources {
    /// The file that the user named.
    pub main: Option<PathBuf>,
    /// The roots of trees of packages.
    pub roots: Vec<PathBuf>,
}

/// A class names its own source file, and a page is for sharing, so only what is surely source code goes in one.
fn is_source(file: &str) -> bool {
    const EXTENSIONS: [&str; 6] = ["java", "j", "kt", "scala", "groovy", "clj"];
    !file.contains('/') && file.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
}

impl Sources {
    /// The text of the file that a class in `package` names. A package's name has no dots, so stays below a root.
    pub fn read(&self, package: &str, file: &str) -> Option<String> {
        let main = self.main.iter().filter(|main| main.file_name() == Path::new(file).file_name()).cloned();
        let roots = self.roots.iter().filter(|_| is_source(file));
        let others = roots.flat_map(|root| [root.join(package).join(file), root.join(file)]);
        let bytes = main.chain(others).filter(|path| path.is_file()).find_map(|path| std::fs::read(path).ok())?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}
