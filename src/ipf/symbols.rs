//! The characters that IPF source writes as `&name.`.

const NAMED: [(&str, char); 27] = [
    ("amp", '&'),
    ("apos", '\''),
    ("asterisk", '*'),
    ("Beta", 'ß'),
    ("bsl", '\\'),
    ("cc", 'ç'),
    ("Cc", 'Ç'),
    ("cdq", '"'),
    ("colon", ':'),
    ("comma", ','),
    ("csq", '\''),
    ("deg", '°'),
    ("eq", '='),
    ("gt", '>'),
    ("lbrk", '['),
    ("lpar", '('),
    ("lt", '<'),
    ("odq", '"'),
    ("osq", '\''),
    ("per", '.'),
    ("plus", '+'),
    ("rbl", '\u{a0}'),
    ("rbrk", ']'),
    ("rpar", ')'),
    ("slash", '/'),
    ("sqbul", '■'),
    ("tilde", '~'),
];

/// A vowel is followed by a letter for its accent: `&ue.` is ü.
const VOWELS: &str = "aeiouAEIOU";
const ACCENTS: [(char, &str); 4] =
    [('e', "äëïöüÄËÏÖÜ"), ('a', "áéíóúÁÉÍÓÚ"), ('g', "àèìòùÀÈÌÒÙ"), ('c', "âêîôûÂÊÎÔÛ")];

pub fn character(name: &str) -> Option<char> {
    NAMED
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, found)| found)
        .or_else(|| accented(name))
}

fn accented(name: &str) -> Option<char> {
    let &[vowel, accent] = name.as_bytes() else { return None };
    let (_, letters) = ACCENTS.iter().find(|(letter, _)| *letter == char::from(accent))?;
    letters.chars().nth(VOWELS.find(char::from(vowel))?)
}
