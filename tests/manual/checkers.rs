//! What the build refuses in `help/` and `resources/`, and the line that it names.

use pm_othello::ipf::{self, Environment, IpfError};
use pm_othello::resource::art::{BitmapArt, FontArt};

const FONT: &str = "height 2\nascent 1\nunderline 1\n// Braces.\nglyphs a { }\n#. # #\n.# . .\n";

#[derive(Default)]
struct Strict(Vec<String>);

impl Environment for Strict {
    fn include(&mut self, _name: &str) -> Result<String, String> {
        Ok("\n:odd.".to_owned())
    }

    fn report(&mut self, error: IpfError) {
        self.0.push(error.to_string());
    }

    fn can_draw(&self, character: char) -> bool {
        character.is_ascii()
    }
}

fn errors(source: &str) -> Vec<String> {
    let mut strict = Strict::default();
    ipf::parse("a", &format!(":userdoc.{source}\n:euserdoc."), &mut strict).unwrap();
    strict.0
}

#[test]
fn each_slip_in_the_help_is_reported_on_its_line() {
    for (text, error) in [
        (":link reftype=hd res=9.x:elink.", "a:2: dead link: no panel has res=9"),
        ("\n:link reftype=hd refid=B.x:elink.", "a:3: dead link: no panel has id=b"),
        (":link res=1.x:elink.", "a:2: dead link: it needs reftype=hd or fn, and res= or refid="),
        (":h1 res=1.B", "a:2: res=1 is used twice"),
        (":h1 id=ONE.B", "a:2: id=one is used twice"),
        (":h1 res=70000.B", "a:2: res= takes a number up to 65535"),
        (":i2 refid=none.B", "a:2: the refid of this :i2. names no :i1."),
        (":bold.x", "a:2: unknown tag :bold."),
        ("&dash.", "a:2: unknown symbol &dash."),
        (".sp", "a:2: unknown control word .sp"),
        ("5 €", "a:2: the font has no '€'"),
        (".im b", "b:2: unknown tag :odd."),
        (":hp2.x\n:h1.B", "a:2: :hp2. is not closed by :ehp2."),
        (":ul.\n:li.x\n:eol.", "a:2: :ul. is not closed by :eul."),
        (":link reftype=hd res=1.x", "a:2: :link. is not closed by :elink."),
        ("x\n:edl.", "a:3: :edl. closes nothing"),
    ] {
        assert_eq!(errors(&format!(":h1 res=1 id=one.A\n{text}")), [error]);
    }
    assert_eq!(errors("\nLost\n:h1.A"), ["a:2: this text comes before the first heading"]);
    assert!(errors(":h1 res=1.A\n:link reftype=hd res=1 auto.:hp2.x:ehp2.").is_empty());
}

#[test]
fn a_picture_is_read_by_its_letters() {
    let art = BitmapArt::parse("\u{feff}// A note.\r\nhot 1 0\r\n\r\n#_\r\n.B \r\n").unwrap();
    let rows = vec![vec![Some(0), None], vec![Some(15), Some(1)]];
    assert_eq!(art, BitmapArt { hot_spot: (1, 0), rows });
}

#[test]
fn each_slip_in_a_picture_is_refused_with_its_line() {
    for (source, fault) in [
        ("// Nothing.", "1: the picture has no rows"),
        ("##\n\n#", "3: this row has 1 pixels, the first 2"),
        ("##\n#z", "2: 'z' is not one of the colo"),
        ("\nhot 2 0\n##", "2: `hot` takes the column and row of a pixel in the picture"),
    ] {
        let said = BitmapArt::parse(source).unwrap_err().to_string();
        assert!(said.starts_with(fault), "{said}");
    }
}

#[test]
fn each_slip_in_a_font_is_refused_with_its_line() {
    assert_eq!(FontArt::parse(FONT).unwrap().glyphs[&'a'].rows, [0b01, 0b10]);
    for (old, new, fault) in [
        ("height 2", "height 17", "1: expected `height` and a number up to 16"),
        ("ascent 1", "ascent 3", "2: expected `ascent` and a number up to 2"),
        ("glyphs", "letters", "5: expected `glyphs`"),
        ("a {", "a U+0061", "5: U+0061 is drawn twice"),
        ("a {", "a bc", "5: bc is not a character"),
        (".# . .\n", "", "5: this block has 1 rows, not 2"),
        (".# . .", ".# .", "7: this row has 2 glyphs, not 3"),
        (".# . .", ".#. . .", "7: .#. has 3 pixels, the row above 2"),
        (".# . .", ".x . .", "7: 'x' is neither # nor ."),
    ] {
        assert_eq!(FontArt::parse(&FONT.replace(old, new)).unwrap_err().to_string(), fault);
    }
}
