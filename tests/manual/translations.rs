//! What the build refuses in the words of any language, and how plurals are chosen.

use pm_othello::ipf::{self, Book, Environment};
use pm_othello::resource::art::FontArt;
use pm_othello::resource::language::{Catalogue, Entry, TextKind, plural, template};
use pm_othello::resource::menus::{Labels, MenuTable};

const MENUS: &str = r#"(sets: ["modern", "face_1994"], system: [], bar: [
    (label: "~Game", help: "a", rows: [
        (label: "~New", run: "A", keys: ["Ctrl+Shift+N", "PgDn"], help: "new"),
        (label: "~Open...", run: "B", help: "b", only: "modern"),
    ]),
])"#;

/// Each file's name, and its phrases in English and in German.
const FILES: [(&str, &str, &str); 6] = [
    ("language", r#""plurals": "en""#, r#""plurals": "de""#),
    (
        "game",
        r#""won": "{side} won by {discs}.""#,
        r#""won": "Mit {discs} {discs|Stein|Steinen} siegt {side}.""#,
    ),
    (
        "key_name",
        r#""with_ctrl": "Ctrl+{key}", "with_shift": "Shift+{key}", "page_down": "PgDn",
        "either": "{first} or {second}""#,
        r#""with_ctrl": "Strg+{key}", "with_shift": "Umschalt+{key}", "page_down": "Bild ab",
        "either": "{first} oder {second}""#,
    ),
    (
        "menus/game",
        "",
        "\"Game\": \"~Spiel\",\n\"Game/New\": \"~Neu\",\n\"Game/Open\": \"Ö~ffnen...\",",
    ),
    ("lessons/01", "", "\"text\": \"Eins\n    zwei\n\n    drei\""),
    ("opening_names", "", r#""Cow": "Kuh""#),
];

fn font() -> FontArt {
    FontArt::parse(include_str!("../../resources/fonts/system.txt")).unwrap()
}

fn english() -> Catalogue {
    let mut catalogue = Catalogue::default();
    for (file, phrases, _) in FILES {
        catalogue.add_phrases("en", file, &format!("{{{phrases}}}")).unwrap();
    }
    for set in ["modern", "face_1994"] {
        Labels { table: "game", set }.add(&mut catalogue, &MenuTable::parse(MENUS).unwrap(), MENUS);
    }
    for (file, key, kind) in [
        ("lessons/01", "text", TextKind::Prose),
        ("opening_names", "Cow", TextKind::Name),
        ("opening_names", "Tiger", TextKind::Name),
    ] {
        let [file, key, words, path] = [file, key, key, ""].map(String::from);
        catalogue.add(Entry { file, key, kind, words, path, line: 1 });
    }
    catalogue
}

/// The German files, with one change.
fn german(old: &str, new: &str) -> Result<Catalogue, Vec<String>> {
    let files = FILES.map(|(file, _, it)| (file.to_owned(), format!("{{{it}}}").replace(old, new)));
    let translated = english().translate("de", &files, &font());
    translated.map_err(|faults| faults.iter().map(ToString::to_string).collect())
}

#[test]
fn a_whole_translation_has_each_text_in_the_place_of_the_english() {
    let german = german("", "").unwrap();
    let words: Vec<&str> = german.entries[6..].iter().map(|it| it.words.as_str()).collect();
    let menus = ["~Spiel", "~Neu", "Ö~ffnen...", "~Spiel", "~Neu"];
    assert_eq!(words, [&menus[..], &["Eins zwei\n\ndrei", "Kuh", "Tiger"]].concat());

    let labels = Labels { table: "game", set: "modern" };
    assert_eq!(
        labels.key_list(&german, &MenuTable::parse(MENUS).unwrap()),
        ":dt.:hp2.Strg+Umschalt+N oder Bild ab:ehp2.\n:dd.:link reftype=hd refid=new.Neu:elink.\n"
    );
}

#[test]
fn each_slip_in_a_translation_is_refused_with_its_file_and_line() {
    for (old, new, fault) in [
        ("\"Game\": \"~Spiel\",", "", "menus/game.ron:1: Game: missing; the English is \"~Game\""),
        (FILES[1].2, "", "game.ron:1: won: missing; the English is \"{side} won by {discs}.\""),
        (FILES[4].2, "", "lessons/01.ron:1: text: missing; the English is \"text\""),
        ("\"won\"", "\"lost\": \"\",\"won\"", "game.ron:1: lost: English has no such text"),
        ("Cow", "Kow", "opening_names.ron:1: Kow: English has no such text"),
        (
            "{side}",
            "Rot",
            "game.ron:1: won: the placeholders are [{discs}], but in English [{discs} {side}]",
        ),
        (
            "~Neu",
            "~Neu {x}",
            "menus/game.ron:2: Game/New: the placeholders are [{x}], but in English []",
        ),
        ("|Steinen", "", "game.ron:1: won: the plural of {discs} needs 2 forms"),
        (r#""de""#, r#""pl""#, "game.ron:1: won: the plural of {discs} needs 3 forms"),
        (
            r#""de""#,
            r#""tlh""#,
            "language.ron:1: plurals: \"tlh\" is not a language's code such as de",
        ),
        (
            "Ö~ffnen",
            "Öff~nen",
            "menus/game.ron:3: Game/Open: menus/game/Game/New has the mnemonic n too",
        ),
        (
            "~Neu",
            "Neu~",
            "menus/game.ron:2: Game/New: a label has one ~, before a letter or a digit",
        ),
        ("Kuh", "Корова", "opening_names.ron:1: Cow: the system font has no 'К'"),
        ("zwei", "二", "lessons/01.ron:1: text: the system font has no '二'"),
        ("{side}", "{side", "game.ron:1: won: a brace has no partner"),
    ] {
        assert_eq!(german(old, new).unwrap_err(), [format!("de/{fault}")]);
    }
}

#[test]
fn each_slip_in_the_english_is_refused_with_its_line() {
    let check = |entry: &str| {
        let mut catalogue = Catalogue::default();
        let added = catalogue.add_phrases("en", "a", &format!("{{\n\"a\": \"a\",\n{entry},\n}}"));
        added.err().or(catalogue.faults(&font()).pop().map(|it| it.fault)).map(|it| it.to_string())
    };
    assert_eq!(check(r#""b": "{{{aa}}}{a}{aa}""#), None);
    for (entry, fault) in [
        (r#""a": "a""#, "3: a is defined twice"),
        (r#""Big": "a""#, "3: \"Big\" is not a name in snake_case"),
        (r#""b": "ж""#, "3: b: the system font has no 'ж'"),
        (r#""b": "{a""#, "3: b: a brace has no partner"),
        (r#""b": "{}""#, "3: b: \"\" is not a name in snake_case"),
        (r#""b": 5"#, "3: Expected string"),
    ] {
        assert_eq!(check(entry).unwrap(), fault);
    }
}

#[test]
fn labels_that_are_on_show_together_cannot_share_a_mnemonic() {
    let faults = |groups: &str, buttons: &str| {
        let mut english = Catalogue::default();
        english.add_phrases("en", "a", r#"{"x": "~X", "y": "~Y", "z": "~Z"}"#).unwrap();
        if let Err(fault) = english.add_groups(&format!("{{{groups}}}")) {
            return fault.to_string();
        }
        let [x, y, z] = buttons.split(' ').collect::<Vec<_>>()[..] else { panic!("{buttons}") };
        let file = ("a".to_owned(), format!(r#"{{"x": "{x}", "y": "{y}", "z": "{z}"}}"#));
        let faults = english.translate("de", &[file], &font()).err().unwrap_or_default();
        faults.iter().map(|it| it.fault.message.as_str()).collect()
    };
    for (groups, buttons, fault) in [
        ("", "~a ~b ~A", "z: a/x has the mnemonic a too"),
        (r#""one": "a/ x y""#, "~a ~b ~a", ""),
        (r#""one": "a/ x y|z""#, "~a ~b ~b", ""),
        (r#""one": "a/ x y|z""#, "~ä ~b ~Ä", "z: a/x has the mnemonic ä too"),
        (r#""one": "a/ x", "two": "@one a/ y""#, "~a ~a c", "y: a/x has the mnemonic a too"),
        (r#""one": "keys=ab a/ y""#, "~a ~b c", "y: the key b has other work there"),
        (r#""one": "a/ w""#, "a b c", "1: a/w is unknown"),
        (r#""one": "@two""#, "a b c", "1: @two is unknown"),
    ] {
        assert_eq!(faults(groups, buttons), fault, "{groups}");
    }
}

#[test]
fn plurals_follow_the_rule_of_the_language() {
    let [polish, french, japanese] = ["pl", "fr", "ja"].map(|it| plural::Plurals::of(it).unwrap());
    let form_for = |value: &str| polish.form(value.parse().unwrap());
    let say = |n: u32| template::fill("{n|plik|# pliki|# plików}", |_| n.to_string(), form_for);
    let said = [0, 1, 2, 5, 12, 22, 112].map(say).join(", ");
    assert_eq!(said, "0 plików, plik, 2 pliki, 5 plików, 12 plików, 22 pliki, 112 plików");
    assert_eq!([0, 1, 2, 1_000_000].map(|n| french.form(n)), [0, 0, 1, 1]);
    assert_eq!((polish.count_forms(), japanese.count_forms(), japanese.form(1)), (3, 1, 0));
}

fn book(panels: &str) -> Book {
    struct NoFiles;
    impl Environment for NoFiles {
        fn include(&mut self, name: &str) -> Result<String, String> {
            Err(name.to_owned())
        }
    }
    ipf::parse("a", &format!(":userdoc.\n{panels}\n:euserdoc."), &mut NoFiles).unwrap()
}

#[test]
fn a_translated_help_must_have_the_same_panels_in_the_same_order() {
    let english = book(":h1 res=1 id=a.A\n:h2 res=2.B\n:h2.C");
    let differences = |panels| ipf::differences(&english, &book(panels)).join("; ");
    assert_eq!(differences(":h1 res=1 id=a.X\n:h2 res=2.Y\n:h2.Z"), "");
    for (panels, fault) in [
        (":h1 res=1 id=a.X\n:h2.Z", "panel :h2 res=2.B is missing"),
        (":h1 res=1 id=a.X\n:h2 res=2.Y", "the end stands where English has panel :h2.C"),
        (":h1 res=1 id=a.X\n:h2 res=2.Y\n:h2.Z\n:h1 id=d.W", "English has no panel :h1 id=d.W"),
        (
            ":h1 res=1 id=a.X\n:h1 res=2.Y\n:h2.Z",
            "panel :h1 res=2.Y stands where English has panel :h2 res=2.B",
        ),
    ] {
        assert_eq!(differences(panels), fault);
    }
}

#[test]
fn the_index_is_in_the_order_of_a_dictionary() {
    let index = book(":h1.A\n:i1.Zug\n:i1.Übung\n:i1.Maße\n:i1.Uhr\n:i1.Mast\n:i1.ändern").index;
    let entries: Vec<&str> = index.iter().map(|entry| entry.text.as_str()).collect();
    assert_eq!(entries, ["ändern", "Maße", "Mast", "Übung", "Uhr", "Zug"]);
}
