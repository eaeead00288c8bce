//! Product information, at the size and in the arrangement of the 1994 dialog.

use super::{Dialog, Logic, Reply};
use crate::gfx::{Point, Rect, Size, bitmaps};
use crate::manual::topic;
use crate::pm::control::{Label, PushButton};
use crate::pm::form::{Form, FormEvent, Picture};
use crate::session::Session;
use crate::text::{about, button};

const CLIENT: Size = Size::new(255, 150);

struct ProductInformation;

pub fn product_information() -> Dialog {
    let mut form = Form::new(about::title(), CLIENT, topic::PRODUCT_INFORMATION_DIALOG);
    form.add(Picture([&bitmaps::ICON, &bitmaps::ICON_MONO]), Rect::new(15, 14, 32, 32));
    let name = format!("{}\n{}", about::name(), about::version(env!("CARGO_PKG_VERSION")));
    form.add(Label::wrapped(name), Rect::new(60, 14, 190, 32));
    form.add(Label::wrapped(about::credit()).centered(), Rect::new(2, 64, CLIENT.width - 4, 32));
    let place = |x| Rect::at(Point::new(x, 112), PushButton::SIZE);
    let ok = form.add(PushButton::new(button::ok()).as_default(), place(45));
    form.set_topic(ok, topic::OK);
    let help = form.add(PushButton::new(button::help()), place(135));
    form.help_with(help);
    Dialog::new(form, ProductInformation)
}

impl Logic for ProductInformation {
    fn react(&mut self, _: &mut Form, event: FormEvent, _: &Session) -> Reply {
        if let FormEvent::Pressed(_) = event { Reply::Close } else { Reply::Stay }
    }
}
