//! Cuts IPF source into text, symbols, tags and control lines. Nothing is an error here: what
//! does not make a tag or a symbol is text.

/// How far the period that closes a tag or a symbol is looked for.
const LONGEST_TAG: usize = 512;
const LONGEST_SYMBOL: usize = 32;

#[derive(Debug)]
pub enum Token<'a> {
    Text(&'a str),
    Symbol(&'a str),
    Tag(Tag<'a>),
    /// A line that starts with a period, with its line end.
    Control {
        word: String,
        rest: &'a str,
    },
    LineEnd,
}

#[derive(Debug)]
pub struct Tag<'a> {
    /// In lower case.
    pub name: String,
    pub attributes: Attributes<'a>,
}

/// Keys and their values; a flag has an empty one.
#[derive(Debug, Default)]
pub struct Attributes<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Attributes<'a> {
    /// Reads up to the first period or colon outside quotes, and returns the rest as well.
    pub fn read(mut text: &'a str) -> (Attributes<'a>, &'a str) {
        let ends_word = |c: char| c.is_whitespace() || matches!(c, '.' | ':' | '=');
        let word = |text: &'a str| text.split_at(text.find(ends_word).unwrap_or(text.len()));
        let mut pairs = Vec::new();
        loop {
            let (key, rest) = word(text.trim_start());
            if key.is_empty() {
                return (Attributes(pairs), rest);
            }
            let (value, rest) = match rest.trim_start().strip_prefix('=').map(str::trim_start) {
                Some(value) => quoted(value).unwrap_or_else(|| word(value)),
                None => ("", rest),
            };
            pairs.push((key, value));
            text = rest;
        }
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.get(flag).is_some()
    }

    pub fn is(&self, key: &str, value: &str) -> bool {
        self.get(key).is_some_and(|found| found.eq_ignore_ascii_case(value))
    }
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|first| matches!(first, '\'' | '"'))?;
    text[1..].split_once(quote)
}

/// Yields each token with the number of the line it starts on.
pub struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    at_line_start: bool,
}

impl<'a> Lexer<'a> {
    /// Lines must end in a line feed alone.
    pub fn new(source: &'a str) -> Lexer<'a> {
        Lexer { rest: source, line: 1, at_line_start: true }
    }

    /// For the rest of a control line, which cannot hold another.
    pub fn within_line(text: &'a str) -> Lexer<'a> {
        Lexer { at_line_start: false, ..Lexer::new(text) }
    }

    /// The next token and its length.
    fn peek(&self) -> Option<(Token<'a>, usize)> {
        let special = match self.rest.chars().next()? {
            '\n' => Some((Token::LineEnd, 1)),
            '.' if self.at_line_start => control(self.rest),
            ':' => tag(self.rest),
            '&' => symbol(self.rest),
            _ => None,
        };
        special.or_else(|| {
            let mut later = self.rest.bytes().skip(1);
            let end = later.position(|byte| matches!(byte, b'\n' | b':' | b'&'));
            let length = end.map_or(self.rest.len(), |end| end + 1);
            Some((Token::Text(&self.rest[..length]), length))
        })
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let (token, length) = self.peek()?;
        let (taken, rest) = self.rest.split_at(length);
        let line = self.line;
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        (self.rest, self.at_line_start) = (rest, taken.ends_with('\n'));
        Some((line, token))
    }
}

fn control(text: &str) -> Option<(Token<'_>, usize)> {
    let line = text.split_inclusive('\n').next()?;
    let (word, rest) = match line.strip_prefix(".*") {
        Some(comment) => ("*", comment),
        None => line[1..].split_at(name_length(&line[1..], LONGEST_SYMBOL)),
    };
    let token = Token::Control { word: word.to_ascii_lowercase(), rest: rest.trim() };
    (!word.is_empty()).then_some((token, line.len()))
}

fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let end = (0..=LONGEST_TAG.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let inside = &text[1..end];
    let (name, rest) = inside.split_at(name_length(inside, LONGEST_SYMBOL));
    if !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || !rest.starts_with(|next: char| next == '.' || next.is_whitespace())
    {
        return None;
    }
    let (attributes, rest) = Attributes::read(rest);
    let length = end - rest.strip_prefix('.')?.len();
    Some((Token::Tag(Tag { name: name.to_ascii_lowercase(), attributes }), length))
}

fn symbol(text: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = text[1..].split_at(name_length(&text[1..], LONGEST_SYMBOL));
    (!name.is_empty() && rest.starts_with('.')).then_some((Token::Symbol(name), name.len() + 2))
}

fn name_length(text: &str, limit: usize) -> usize {
    text.bytes().take(limit).take_while(u8::is_ascii_alphanumeric).count()
}
