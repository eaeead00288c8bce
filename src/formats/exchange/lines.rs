//! The lines of a text, for readers that look ahead and must know where they are.

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub rest: &'a str,
}

impl<'a> Lines<'a> {
    pub const fn new(text: &'a str) -> Lines<'a> {
        Lines { rest: text }
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// Passes over blank lines, at no cost for each.
    pub fn skip_blank(&mut self) {
        let blank = self.rest.bytes().position(|byte| !byte.is_ascii_whitespace());
        self.rest = match blank {
            Some(0) => self.rest,
            Some(length) => &self.rest[self.rest[..length].rfind('\n').map_or(0, |at| at + 1)..],
            None => "",
        };
    }

    /// The next line that is not blank.
    pub fn next_filled(&mut self) -> Option<&'a str> {
        self.skip_blank();
        self.next()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        // Most lines are too short for a faster search to pay.
        let end = self.rest.bytes().position(|byte| byte == b'\n');
        let line = &self.rest[..end.unwrap_or(self.rest.len())];
        self.rest = end.map_or("", |end| &self.rest[end + 1..]);
        Some(line)
    }
}
