//! Games in CSV, as spreadsheets save it.

use crate::{TIGER, check, records};

#[test]
fn any_delimiter_quoting_and_title_give_the_same_games() {
    for file in [
        "black,white,moves\n\"Lee, Ann\",b4,f5d6c3d3c4\n",
        "Club games\n\nBlack Player;White Player;Moves\n;;\nLee, Ann;b4;F5 D6 C3 D3 C4\n",
        "moves\ttranscript\twhite\tblack\n5\tf5d6c3d3c4\tb4\tLee, Ann\n",
        "black,white,moves\n\"Lee, Ann\",b4,f5,d6,c3,d3,c4\nblack,white,moves\n",
        "black,white,note,moves\n\"Lee, Ann\",b4,\"two\nlines, f5f6\",\"f5d6c3\nd3c4\"\n",
    ] {
        check(file, &[TIGER]);
        let names = records(file).remove(0).names;
        assert_eq!([names.black, names.white], ["Lee, Ann", "b4"], "{file}");
    }
}

#[test]
fn a_bad_row_does_not_cost_the_rest() {
    let illegal = "game 2, move 2: a1 is not a legal move for White";
    check("id,moves\n1,f5d6\n2,f5a1\n3,f5f6", &["f5d6", "f5f6", illegal]);
    let short = "game 2: the record is cut short";
    check("id,who,moves\n1,a,f5d6\n2,f5f4\n3,c,f5f6", &["f5d6", "f5f6", short]);
}

#[test]
fn a_stray_quote_does_not_swallow_later_rows() {
    let open = |game| format!("game {game}: a quotation mark in its row is not closed");
    check("id,moves\n1,\"f5d6\n2,f5f4\n3,f5f6", &["f5f4", "f5f6", &open(1)]);
    check("id,who,moves\n1,a,f5d6\n2,\"b,f5f4\n3,c,f5f6", &["f5d6", "f5f6", &open(2)]);
}

fn dates(spellings: &[&str]) -> Vec<String> {
    let rows: String = spellings.iter().map(|date| format!("{date};f5d6\n")).collect();
    let games = records(format!("date;moves\n{rows}"));
    games.iter().map(|game| game.date.map(|it| it.to_string()).unwrap_or_default()).collect()
}

#[test]
fn a_date_is_read_in_every_sure_spelling() {
    for spelling in [
        "2024-03-25",
        "2024.03.25_12:33:18.MST",
        "2024-3-25 11:13 EST",
        "2024年3月25日",
        "20240325",
        "25/03/2024",
        "3/25/2024",
        "25 Mar 2024",
        "25-Mar-24",
        "25th March 2024",
        "2024-03-25T10:15:00.000Z",
        "March 25, 2024",
        "Mon Mar 25 12:00:00 2024",
        "45376",
        "1711368000",
    ] {
        assert_eq!(dates(&[spelling]), ["2024-03-25"], "{spelling}");
    }
}

#[test]
fn a_month_is_read_by_its_german_name() {
    let year = "Januar Februar März April Mai Juni Juli August September Oktober November Dezember";
    for (month, name) in (1..).zip(year.split(' ')) {
        assert_eq!(dates(&[&format!("3. {name} 1994")]), [format!("1994-{month:02}-03")]);
    }
    assert_eq!(
        dates(&["7. Jänner 1994", "7. Mrz. 1994", "7. MÄRZ 1994", "Okt. 1994", "7-Dez-1994"]),
        ["1994-01-07", "1994-03-07", "1994-03-07", "1994-10", "1994-12-07"]
    );
}

#[test]
fn a_number_beside_an_unknown_word_is_no_month() {
    for spelling in ["3 maggio 1994", "3. V. 1994", "Round 3 1994", "1994 május 3", "3 мая 1994"]
    {
        assert_eq!(dates(&[spelling]), ["1994"], "{spelling}");
    }
}

#[test]
fn a_date_keeps_only_what_is_sure() {
    assert_eq!(dates(&["05/03/2024", "2024.03.??", "soon"]), ["2024", "2024-03", ""]);
    assert_eq!(dates(&["05.03.2024"]), ["2024-03-05"]);
}

#[test]
fn one_sure_date_settles_the_order_of_its_column() {
    assert_eq!(dates(&["05/03/2024", "25/11/2024"]), ["2024-03-05", "2024-11-25"]);
    assert_eq!(dates(&["05/03/2024", "11/25/2024"]), ["2024-05-03", "2024-11-25"]);
}

#[test]
fn the_padding_of_a_fixed_width_export_is_no_part_of_a_name() {
    let games = crate::records("black,white,moves\nAnn Lee\0,Ben,f5d6c3\n");
    assert_eq!(games[0].names.black, "Ann Lee");
}
