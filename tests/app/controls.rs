//! Controls by themselves, outside any dialog.

use pm_othello::gfx::{Color, Font, Framebuffer, Painter, Point, Rect, Size};
use pm_othello::pm::control::{
    CheckBox, Column, DropDown, EntryField, ListBox, Notebook, PushButton, RadioGroup, Response,
    Slider, SpinButton, State, ValueSet,
};
use pm_othello::pm::input::{Button, Input, Key, Modifiers};
use pm_othello::pm::theme::Theme;

use crate::sight;

type PaintControl<'a> = &'a dyn Fn(&mut Painter, State);

const AREA: Rect = Rect::new(0, 0, 270, 300);

fn painted(theme: &Theme, paint: impl FnOnce(&mut Painter)) -> Framebuffer {
    let mut picture = Framebuffer::new(AREA.size());
    picture.painter().fill(AREA, theme.face);
    paint(&mut picture.painter());
    picture
}

fn notebook() -> Notebook {
    Notebook::new(["~Moves", "~Graph", "G~ames"])
}

#[test]
fn a_notebook_is_turned_by_the_keys_on_its_tabs() {
    let mut notebook = notebook();
    let keys =
        [Key::Down, Key::End, Key::PageDown, Key::Down, Key::PageUp, Key::Up, Key::Char('g')];
    let pages = keys.map(|key| {
        notebook.handle(&Input::key(key), AREA);
        notebook.page()
    });
    assert_eq!(pages, [1, 2, 2, 0, 0, 2, 1]);
    assert_eq!(notebook.handle(&Input::key(Key::Enter), AREA), Response::Chosen);
}

#[test]
fn a_page_keeps_its_keys_unless_alt_is_held() {
    let mut notebook = notebook();
    assert_eq!(notebook.handle_from_page(&Input::key(Key::PageDown)), Response::Ignored);
    notebook.handle_from_page(&Input::chord(Modifiers::ALT, Key::PageDown));
    assert_eq!(notebook.page(), 1);
    assert_eq!(notebook.handle_from_page(&Input::chord(Modifiers::ALT, Key::Up)), Response::Chosen);
}

#[test]
fn a_notebook_is_turned_by_its_tabs_and_its_page_buttons() {
    let mut notebook = notebook();
    let picture =
        painted(&Theme::COLOR, |it| notebook.paint(it, &Theme::COLOR, AREA, State::Normal));
    notebook.handle(&Input::press(sight::find(&picture, "Games")[0].0.center()), AREA);
    assert_eq!(notebook.page(), 2);
    let page = notebook.page_area(AREA);
    let previous = page.origin().offset(page.width - 33, page.height + 10);
    notebook.handle(&Input::press(previous), AREA);
    notebook.handle(&Input::release(previous), AREA);
    assert_eq!(notebook.page(), 1);
}

#[test]
fn a_notebook_of_the_size_it_asks_for_leaves_its_page_blank() {
    for notebook in [notebook(), notebook().compact()] {
        let area = notebook.size_for(Size::new(150, 200)).into();
        let picture =
            painted(&Theme::MONO, |it| notebook.paint(it, &Theme::MONO, area, State::Focused));
        let (page, blank) = (notebook.page_area(area), painted(&Theme::MONO, |_| ()));
        assert_eq!(page.size(), Size::new(150, 200));
        assert!(page.points().all(|at| picture.pixel(at) == blank.pixel(at)));
    }
}

/// Dots round a short label change 40 pixels, and are lost at 1x.
#[test]
fn in_monochrome_the_focus_changes_hundreds_of_pixels_of_any_control() {
    let (theme, line, block) = (&Theme::MONO, Rect::new(9, 9, 120, 26), Rect::new(9, 9, 200, 120));
    let list = ListBox::new(["Beep", "Silence"]);
    let controls: [PaintControl; 11] = [
        &|it, state| CheckBox::new("Sound", true).paint(it, theme, line, state),
        &|it, state| DropDown::new(["A"], 0).paint(it, theme, line, state),
        &|it, state| EntryField::new("").paint(it, theme, line, state),
        &|it, state| list.paint(it, theme, block, state, ListBox::STORED),
        &|it, state| list.clone().selecting(1).paint(it, theme, block, state, ListBox::STORED),
        &|it, state| notebook().paint(it, theme, AREA, state),
        &|it, state| PushButton::new("OK").paint(it, theme, line, state),
        &|it, state| RadioGroup::new(["Off"], 0).paint(it, theme, line, state),
        &|it, state| Slider::new(0..=9, 4).paint(it, theme, line, state),
        &|it, state| SpinButton::new(0..=9, 4).paint(it, theme, line, state),
        &|it, state| ValueSet::new(["LCD"], 1, Size::new(40, 30)).paint(it, theme, block, state),
    ];
    for (index, paint) in controls.into_iter().enumerate() {
        let [without, with] =
            [State::Normal, State::Focused].map(|state| painted(theme, |it| paint(it, state)));
        let changed = AREA.points().filter(|&at| without.pixel(at) != with.pixel(at)).count();
        assert!(changed > 250, "control {index} changes {changed} pixels");
    }
}

#[test]
fn full_columns_are_further_apart_than_words() {
    for first in [Column::new("", 0), Column::new("", 0).right()] {
        let columns = [first.with_room_for(["37"]), Column::new("", 0)];
        let list = ListBox::new(["37\te6"]).columns(columns);
        let picture = painted(&Theme::MONO, |it| {
            list.paint(it, &Theme::MONO, AREA, State::Normal, ListBox::STORED)
        });
        let [number, square] = ["37", "e6"].map(|text| sight::find(&picture, text)[0].0);
        assert!(
            square.x - number.right() > 3 * Font::SYSTEM.width(" ") / 2,
            "{number:?} {square:?}"
        );
    }
}

/// A hundred rows, in the room for five and three quarters of a sixth.
fn long_list() -> (ListBox, Rect) {
    let list = ListBox::new((0..100).map(|row| format!("Row {row}:")));
    (list, Rect::new(0, 0, 200, ListBox::height_for(5) + 12))
}

fn rows_on_show(list: &ListBox, area: Rect) -> Vec<usize> {
    list.visible_rows(area).map(|(row, _)| row).collect()
}

#[test]
fn a_list_opens_with_its_selection_in_the_middle_but_keys_scroll_it_by_a_row() {
    let (list, area) = long_list();
    let mut list = list.selecting(50);
    assert_eq!(rows_on_show(&list, area), [48, 49, 50, 51, 52, 53]);
    for _ in 0..3 {
        list.handle(&Input::key(Key::Down), area, ListBox::STORED);
    }
    assert_eq!(rows_on_show(&list, area), [49, 50, 51, 52, 53, 54]);
}

#[test]
fn a_row_that_is_cut_off_shows_and_can_be_double_clicked() {
    let (mut list, area) = long_list();
    assert_eq!(rows_on_show(&list, area.trim(0, 0, 0, 8)), [0, 1, 2, 3, 4], "but not a sliver");
    let theme = &Theme::MONO;
    let picture = painted(theme, |it| list.paint(it, theme, area, State::Normal, ListBox::STORED));
    let at = Point::new(12, area.bottom() - 8);
    let mut strip = Rect::new(4, at.y - 3, 40, 6).points();
    assert!(strip.any(|at| picture.pixel(at) == Some(Color::Black)));
    let (button, modifiers) = (Button::Left, Modifiers::empty());
    let second = Input::ButtonDown { button, at, clicks: 2, modifiers };
    let [.., last] = [Input::press(at), Input::release(at), second]
        .map(|input| list.handle(&input, area, ListBox::STORED));
    assert_eq!((last, list.selection()), (Response::Chosen, Some(5)));
}

#[test]
fn in_monochrome_the_frame_of_a_selected_row_keeps_clear_of_the_letters() {
    let list = ListBox::new(["Berg"]).font(Font::SMALL).selecting(0);
    let theme = &Theme::MONO;
    let picture = painted(theme, |it| list.paint(it, theme, AREA, State::Normal, ListBox::STORED));
    assert!(sight::reads(&picture, "Berg"));
}

#[test]
fn an_underline_is_clear_of_every_tail() {
    for font in [Font::SYSTEM, Font::SMALL] {
        for letter in "gjpqyQa".chars() {
            let mut picture = Framebuffer::new(Size::new(font.advance(letter), 16));
            picture.painter().underlined_letter(Point::ZERO, letter, font, Color::White);
            let rows = picture.pixels().chunks(font.advance(letter) as usize);
            let inked = rows.map(|row| row.iter().filter(|&&it| it == Color::White).count());
            let from_below: Vec<usize> = inked.rev().skip_while(|&count| count == 0).collect();
            assert_eq!(from_below[..2], [font.advance(letter) as usize, 0], "{letter} {font:?}");
        }
    }
}
