//! Every dialog in a language with longer words.
//!
//! A phrase is found only if all its pixels show and no others lie among them. In monochrome every
//! line has the colour of the text, so that whatever is cut, covered or crossed is missed.

use pm_othello::pm::label;
use pm_othello::text::{
    self, Catalogue, Phrase, about, button, details, files, game, help, library, mail, net,
    openings, settings, training,
};

use crate::W;
use crate::driver::Driver;

/// English, with each phrase about half as long again.
fn longer_catalogue() -> &'static Catalogue {
    crate::catalogue::made_up(|_, phrase| {
        let padding = "und noch ein wenig mehr".chars().take(2 + phrase.len() / 3);
        format!("{phrase} {}x", padding.collect::<String>())
    })
}

#[track_caller]
fn check(open: impl Fn(&mut Driver), phrases: &[Phrase]) {
    text::set_system(longer_catalogue());
    let mut driver = Driver::with(&["--mono"]);
    open(&mut driver);
    for phrase in phrases {
        driver.expect(&label::plain(phrase()));
    }
}

fn keys(keys: &str) -> impl Fn(&mut Driver) {
    move |driver| driver.keys(keys)
}

#[test]
fn the_players_page() {
    let phrases: &[Phrase] = &[
        settings::players,
        settings::first_player,
        settings::first_name,
        settings::second_player,
        settings::default,
        settings::from_this_game,
    ];
    check(keys("[Settings...]"), phrases);
}

#[test]
fn the_clock_page() {
    let phrases: &[Phrase] =
        &[settings::game_clock, settings::timed, settings::minutes, settings::champion_seconds];
    check(keys("[Settings...] Alt+t"), phrases);
}

#[test]
fn the_look_page() {
    let phrases: &[Phrase] = &[
        settings::tournament,
        settings::mono,
        settings::plasma,
        settings::background,
        settings::native_frame,
    ];
    check(keys("[Settings...] Alt+l"), phrases);
}

#[test]
fn the_board_page() {
    let phrases: &[Phrase] = &[
        settings::coordinates,
        settings::turned_discs,
        settings::flip,
        settings::flip_quick,
        settings::keep_awake,
    ];
    check(keys("[Settings...] Alt+b"), phrases);
}

#[test]
fn the_sound_page() {
    let phrases: &[Phrase] = &[
        settings::events,
        settings::sounds,
        settings::disc_placed,
        settings::no_sound,
        settings::volume,
        button::help,
    ];
    check(keys("[Settings...] Alt+s"), phrases);
}

#[test]
fn host() {
    let phrases: &[Phrase] = &[
        net::your_name,
        net::you_play,
        net::timed,
        net::minutes,
        net::increment,
        net::who_may_join,
        net::this_computer,
        net::local_network,
        net::port,
        net::host,
    ];
    check(keys("[Host...] Alt+t"), phrases);
}

#[test]
fn the_choosers_of_lessons_and_puzzles() {
    check(keys("[Lessons...]"), &[training::lesson, training::positions_done, training::start]);
    check(keys("[Puzzles...]"), &[training::subject, training::result, training::grade]);
}

#[test]
fn join() {
    check(
        keys("[Join...]"),
        &[
            net::nearby_games,
            net::looking,
            net::address,
            net::code,
            net::your_name,
            net::join,
            button::help,
        ],
    );
}

#[test]
fn game_by_mail() {
    check(
        keys("[New game by mail...]"),
        &[mail::title, net::your_name, mail::opponent, net::you_play],
    );
}

#[test]
fn the_file_dialog() {
    let phrases: &[Phrase] = &[
        files::save_name,
        files::file_type,
        files::transcript,
        files::drive,
        files::file,
        files::directory,
        files::save,
        files::new_folder,
        button::help,
    ];
    check(keys("Ctrl+s"), phrases);
}

#[test]
fn a_new_directory() {
    check(keys("Ctrl+s Alt+w"), &[files::parent, files::new_name, files::create, button::help]);
}

#[test]
fn a_comment() {
    check(keys("Ctrl+j"), &[details::on_game, details::comment_keys, details::clear, button::help]);
}

#[test]
fn game_details() {
    check(keys("Ctrl+i"), &[details::event, details::result, details::unfinished, button::help]);
}

#[test]
fn the_overview() {
    let open = |driver: &mut Driver| {
        driver.place("f5");
        driver.keys("Ctrl+l");
    };
    let phrases: &[Phrase] = &[
        library::filter,
        library::sort_by,
        pm_othello::text::overview::date,
        library::score,
        library::state,
        library::unfinished,
        library::duplicate,
        library::move_button,
        button::help,
    ];
    check(open, phrases);
}

#[test]
fn the_games_of_a_file() {
    let phrases: &[Phrase] =
        &[library::filter, files::number, files::result, files::event, files::select_all];
    check(|driver| driver.paste(&format!("{W}\n\nf5d6c3\n")), phrases);
}

#[test]
fn the_openings() {
    let phrases: &[Phrase] =
        &[openings::name, openings::moves, openings::first_move, openings::play, openings::study];
    check(keys("[A named opening...]"), phrases);
}

#[test]
fn search_in_help() {
    let phrases: &[Phrase] =
        &[help::search_for, help::this_section, help::all_sections, help::the_index, help::search];
    check(keys("F1 Ctrl+s"), phrases);
}

#[test]
fn print_in_help() {
    check(keys("F1 Alt+p"), &[help::this_section, help::the_contents, help::print]);
}

#[test]
fn product_information() {
    check(keys("[Product information...]"), &[about::title, about::name, button::ok, button::help]);
}

#[test]
fn a_message_box() {
    let open = |driver: &mut Driver| {
        driver.place("f5");
        driver.menu("Resign");
    };
    check(open, &[game::ask_resign, button::yes, button::no, button::help]);
}
