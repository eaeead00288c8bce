//! Product information, at the size and in the arrangement of the 1994 dialog.

use super::{Dialog, Logic, Reply};
use crate::gfx::bitmaps;
use crate::manual::topic;
use crate::pm::control::{Label, PushButton};
use crate::pm::form::{Form, FormEvent, Layout, Picture};
use crate::session::Session;
use crate::text::{about, button};

struct ProductInformation;

pub fn product_information() -> Dialog {
    let mut form = Form::new(about::title(), topic::PRODUCT_INFORMATION_DIALOG);
    let icon = form.add(Picture([&bitmaps::ICON, &bitmaps::ICON_MONO]));
    let name = format!("{}\n{}", about::name(), about::version(env!("CARGO_PKG_VERSION")));
    let name = form.add(Label::wrapped(name));
    let credit = form.add(Label::wrapped(about::credit()).centered());
    let ok = form.add(PushButton::new(button::ok()).as_default());
    form.set_topic(ok, topic::OK);
    let help = form.add(PushButton::new(button::help()));
    form.help_with(help);
    let heading = Layout::row().with(icon).gap(13).stretched(name);
    let buttons = Layout::row().with(ok).gap(15).with(help);
    form.lay_out(
        Layout::column()
            .with(heading.margins(7, 6, -3, 0))
            .gap(18)
            .with(Layout::of(credit).at_least(251, 32).margins(-6, 0, -6, 0))
            .gap(16)
            .with(buttons.margins(37, 0, 37, 2)),
    );
    Dialog::new(form, ProductInformation)
}

impl Logic for ProductInformation {
    fn react(&mut self, _: &mut Form, event: FormEvent, _: &Session) -> Reply {
        if let FormEvent::Pressed(_) = event { Reply::Close } else { Reply::Stay }
    }
}
