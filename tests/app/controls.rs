//! Controls by themselves, outside any dialog.

use pm_othello::gfx::{Framebuffer, Painter, Rect, Size};
use pm_othello::pm::control::{Notebook, Response, State};
use pm_othello::pm::input::{Input, Key, Modifiers};
use pm_othello::pm::theme::Theme;

use crate::sight;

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
