//! Checks that tags such as `:hp2.` have their end tags. The parser copes with a missing one, but
//! in our own help it is a mistake that the build should report.

use super::environment::{IpfError, Location};
use super::lexer::Tag;

const PAIRED: &str = "caution cgraphic dl hp1 hp2 hp3 hp4 hp5 hp6 hp7 hp8 hp9 lines link nt ol \
                      parml sl table ul warning xmp";

/// The tags that are open, innermost last.
#[derive(Debug, Default)]
pub struct PairedTags(Vec<(&'static str, Location)>);

impl PairedTags {
    /// # Errors
    /// If it is an end tag, and not that of the innermost open tag.
    pub fn take(&mut self, tag: &Tag, location: &Location) -> Result<(), IpfError> {
        let paired = |name: &str| PAIRED.split(' ').find(|&paired| paired == name);
        if let Some(name) = paired(&tag.name).filter(|_| !tag.attributes.has("auto")) {
            self.0.push((name, location.clone()));
        } else if let Some(name) = tag.name.strip_prefix('e').and_then(paired) {
            match self.0.pop() {
                Some((open, _)) if open == name => {}
                Some(open) => return Err(unclosed(open)),
                None => return Err(location.error(format!(":e{name}. closes nothing"))),
            }
        }
        Ok(())
    }

    /// # Errors
    /// If a tag is still open.
    pub fn end_panel(&mut self) -> Result<(), IpfError> {
        self.0.drain(..).next().map_or(Ok(()), |open| Err(unclosed(open)))
    }
}

fn unclosed((name, location): (&str, Location)) -> IpfError {
    location.error(format!(":{name}. is not closed by :e{name}."))
}
