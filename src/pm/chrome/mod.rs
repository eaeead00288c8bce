//! All of a top-level window but its client: border, title bar, system menu and action bar.

mod zones;

pub use self::zones::{Zone, Zones};
use super::control::Response;
use super::control::press::Press;
use super::description::{Element, Role};
use super::frame::{self, Border, Frame, Style, TITLE_HEIGHT, TitleButton};
use super::input::Input;
use super::menu::{Anchors, BAR_HEIGHT, MenuBar, Menus, Reaction, Status, StatusOf};
use super::theme::Theme;
use super::tracking::{self, Step};
use crate::gfx::{Painter, Point, Rect, Size};

/// The choices of a system menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    Restore,
    Move,
    Size,
    Minimize,
    Maximize,
    Close,
    WindowList,
}

/// What only the desktop can do to a window. Distances are in the window's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowRequest {
    Minimize,
    Maximize,
    Restore,
    /// One step of Move or Size, for a real window.
    MoveBy(Point),
    Resize(Size),
    /// In full screen the desktop does all of Move or Size, with a tracking frame.
    TrackMove,
    TrackSize,
    WindowList,
}

/// The buttons at the right of a title bar.
#[derive(Clone, Default)]
pub(super) struct TitleButtons([Press; 3]);

impl TitleButtons {
    pub(super) fn handle(&mut self, input: &Input, frame: &Frame) -> Reaction<WindowCommand> {
        for (button, area) in frame.buttons() {
            match (self.0[button as usize].track(input, area), button, frame.border) {
                (Response::Ignored, ..) => continue,
                (Response::Pressed, TitleButton::Minimize | TitleButton::Hide, _) => {
                    return Reaction::Run(WindowCommand::Minimize);
                }
                (Response::Pressed, _, Border::Hidden) => {
                    return Reaction::Run(WindowCommand::Restore);
                }
                (Response::Pressed, ..) => return Reaction::Run(WindowCommand::Maximize),
                _ => return Reaction::Handled,
            }
        }
        Reaction::Ignored
    }

    pub(super) fn pressed(&self) -> Option<TitleButton> {
        let mut buttons =
            [TitleButton::Minimize, TitleButton::Hide, TitleButton::Maximize].into_iter();
        buttons.find(|&button| self.0[button as usize].is_down())
    }
}

/// The window is being moved or sized with the arrow keys.
#[derive(Clone, Copy)]
enum Tracking {
    Move { so_far: Point },
    Size { before: Size },
}

#[derive(Clone)]
pub struct Chrome<C: 'static> {
    pub menu: MenuBar<C>,
    pub size: Size,
    pub is_active: bool,
    pub is_maximized: bool,
    /// The desktop draws the border and the title bar.
    pub has_native_frame: bool,
    /// The window is on the program's own desktop.
    pub is_full_screen: bool,
    /// The real desktop lets the program move the window.
    pub is_movable: bool,
    pub theme: &'static Theme,
    style: Style,
    buttons: TitleButtons,
    tracking: Option<Tracking>,
}

impl<C: Copy> Chrome<C> {
    pub fn new(menus: &'static Menus<C>, style: Style, size: Size) -> Self {
        Self {
            menu: MenuBar::new(menus),
            size,
            is_active: true,
            is_maximized: false,
            has_native_frame: false,
            is_full_screen: false,
            is_movable: true,
            theme: &Theme::COLOR,
            style,
            buttons: TitleButtons::default(),
            tracking: None,
        }
    }

    fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn frame(&self) -> Option<Frame> {
        let border = if self.is_maximized { Border::Hidden } else { Border::Sizing };
        let mut style = self.style;
        // On the program's own desktop even help can be minimized, since it leaves an icon there.
        if self.is_full_screen && style.buttons == [TitleButton::Maximize] {
            style.buttons = &[TitleButton::Minimize, TitleButton::Maximize];
        }
        (!self.has_native_frame).then_some(Frame { area: self.bounds(), border, style })
    }

    /// The action bar and the client.
    pub fn body(&self) -> Rect {
        self.frame().map_or(self.bounds(), |frame| frame.body())
    }

    fn bar_height(&self) -> i32 {
        let button = if self.has_native_frame { TITLE_HEIGHT } else { 0 };
        self.menu.bar_height(self.body().width - button)
    }

    pub fn client(&self) -> Rect {
        self.body().split_top(self.bar_height()).1
    }

    /// The part of the action bar to the right of its last item.
    pub fn spare_bar(&self) -> Rect {
        self.menu.spare_bar(self.anchors().bar)
    }

    /// Under a native frame, the system-menu button stands at the left of the action bar.
    fn anchors(&self) -> Anchors {
        let strip = self.body().split_top(self.bar_height()).0;
        let (system_button, bar) = match self.frame() {
            Some(frame) => (frame.system_button(), strip),
            None => {
                let (column, bar) = strip.split_left(TITLE_HEIGHT);
                (column.split_top(BAR_HEIGHT).0, bar)
            }
        };
        Anchors { bar, system_button, bounds: self.bounds(), names_swatches: self.theme.is_mono }
    }

    /// The parts of the frame by which the desktop may move and size the window. There are none
    /// while a menu is open, since a click anywhere must then reach the menu and close it.
    pub fn zones(&self) -> Zones {
        let frame = self.frame().filter(|_| !self.menu.is_in_use() && self.tracking.is_none());
        frame.map(|frame| Zones::new(&frame)).unwrap_or_default()
    }

    pub fn status(&self, command: WindowCommand) -> Status {
        Status::enabled_if(match command {
            WindowCommand::Restore => self.is_maximized,
            WindowCommand::Move if !self.is_movable && !self.is_full_screen => false,
            WindowCommand::Move | WindowCommand::Size | WindowCommand::Maximize => {
                !self.is_maximized
            }
            WindowCommand::Minimize | WindowCommand::Close => true,
            WindowCommand::WindowList => self.is_full_screen,
        })
    }

    /// Carries out a choice of the system menu, and returns what the desktop has to do for it.
    /// Close does nothing here: the window's owner handles it.
    pub fn run(&mut self, command: WindowCommand) -> Option<WindowRequest> {
        self.tracking = match command {
            WindowCommand::Restore => return Some(WindowRequest::Restore),
            WindowCommand::Minimize => return Some(WindowRequest::Minimize),
            WindowCommand::Maximize => return Some(WindowRequest::Maximize),
            WindowCommand::WindowList => return Some(WindowRequest::WindowList),
            WindowCommand::Move if self.is_full_screen => return Some(WindowRequest::TrackMove),
            WindowCommand::Size if self.is_full_screen => return Some(WindowRequest::TrackSize),
            WindowCommand::Move => Some(Tracking::Move { so_far: Point::ZERO }),
            WindowCommand::Size => Some(Tracking::Size { before: self.size }),
            WindowCommand::Close => None,
        };
        None
    }

    pub const fn is_tracking(&self) -> bool {
        self.tracking.is_some()
    }

    /// Takes every input while the window is being moved or sized.
    pub fn track(&mut self, input: &Input) -> Option<WindowRequest> {
        let (step, tracking) = (tracking::step(input)?, self.tracking.take()?);
        match (step, tracking) {
            (Step::Keep, _) => None,
            (Step::Undo, Tracking::Size { before }) => Some(WindowRequest::Resize(before)),
            (Step::Undo, Tracking::Move { so_far }) => {
                Some(WindowRequest::MoveBy(Point::ZERO - so_far))
            }
            (Step::By(distance), Tracking::Move { so_far }) => {
                self.tracking = Some(Tracking::Move { so_far: so_far + distance });
                Some(WindowRequest::MoveBy(distance))
            }
            (Step::By(Point { x, y }), Tracking::Size { .. }) => {
                self.tracking = Some(tracking);
                Some(WindowRequest::Resize(Size::new(self.size.width + x, self.size.height + y)))
            }
        }
    }

    /// Handles clicks on the minimize and maximize buttons, and a double click on the title.
    pub fn handle_title_bar(&mut self, input: &Input) -> Reaction<WindowCommand> {
        let Some(frame) = self.frame().filter(|_| !self.menu.is_in_use()) else {
            return Reaction::Ignored;
        };
        match *input {
            Input::ButtonDown { at, clicks: 2, .. } if frame.title().contains(at) => {
                let is_maximized = self.is_maximized;
                Reaction::Run(if is_maximized {
                    WindowCommand::Restore
                } else {
                    WindowCommand::Maximize
                })
            }
            _ => self.buttons.handle(input, &frame),
        }
    }

    pub fn handle_menus(&mut self, input: &Input, status: StatusOf<C>) -> Reaction<C> {
        self.menu.handle(input, self.anchors(), status)
    }

    /// Describes the whole window for a screen reader. The last of `dialogs` is on top.
    pub fn describe(
        &self,
        title: &str,
        status: StatusOf<C>,
        client: Vec<Element>,
        dialogs: Vec<Element>,
    ) -> Element {
        let (count, is_in_menu) = (dialogs.len(), self.menu.is_in_use());
        let is_tracking = self.is_tracking();
        let menu =
            self.menu.layout(self.anchors()).describe(status).covered_if(count > 0 || is_tracking);
        let client =
            client.into_iter().map(|it| it.covered_if(count > 0 || is_in_menu || is_tracking));
        let buttons = self.frame().into_iter().flat_map(|frame| frame.describe());
        let dialogs = (1..).zip(dialogs).map(|(number, it)| it.covered_if(number < count));
        let instructions = self.instructions().and_then(|it| Element::label(&it, self.bounds()));
        Element::new(Role::Window, title, self.bounds())
            .with([menu])
            .with(client)
            .with(buttons.map(|it| it.covered_if(is_in_menu || is_tracking)))
            .with(dialogs)
            .with(instructions.map(|it| it.focused_if(true)))
    }

    /// What stands in place of the title while the window is moved or sized.
    fn instructions(&self) -> Option<String> {
        let size = matches!(self.tracking?, Tracking::Size { .. }).then_some(self.size);
        Some(tracking::title(size))
    }

    /// Paints the frame and the menus. Call it after painting the client, since open menus lie over
    /// that. While a dialog is open (`is_on_top` is false), the title bar looks inactive.
    pub fn paint(&self, painter: &mut Painter, title: &str, is_on_top: bool, status: StatusOf<C>) {
        let (theme, anchors) = (self.theme, self.anchors());
        let instructions = self.instructions();
        if let Some(frame) = self.frame() {
            let title = instructions.as_deref().unwrap_or(title);
            frame.paint(painter, theme, title, self.is_active && is_on_top, self.buttons.pressed());
        }
        if self.has_native_frame && anchors.bar.height > BAR_HEIGHT {
            // What a bar of several rows leaves below the system-menu button.
            let below = anchors.system_button.offset(0, BAR_HEIGHT);
            frame::paint_raised(
                painter,
                theme,
                Rect { height: anchors.bar.height - BAR_HEIGHT, ..below },
            );
        }
        let is_down = self.menu.is_system_menu_in_use();
        frame::paint_system_button(painter, theme, anchors.system_button, self.style, is_down);
        let menus = self.menu.layout(anchors);
        menus.paint_bar(&mut painter.clipped(anchors.bar), theme);
        menus.paint_menus(painter, theme, status);
        if let Some(instructions) = instructions {
            if self.has_native_frame {
                let title = self.bounds().inset(frame::BORDER).split_top(TITLE_HEIGHT).0;
                frame::paint_title(painter, theme, title, &instructions, true);
            }
            tracking::paint(painter, self.bounds());
        }
    }
}
