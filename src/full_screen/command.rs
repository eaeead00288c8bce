//! All that the desktop's icons, menus and Window List can ask for.

use crate::app::Window;
use crate::manual::topic;
use crate::pm::chrome::WindowCommand::{self, Close, Maximize, Move, Restore, Size};

include!(concat!(env!("OUT_DIR"), "/desktop_menus.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesktopCommand {
    WindowList,
    Tile,
    Cascade,
    Help(u16),
    HelpIndex,
    LeaveFullScreen,
    /// Asks first.
    ShutDown,
    /// Brings a window to the front, from its icon if it is minimized.
    Show(Window),
    DeletedGames,
    /// Puts every icon back in its first place.
    ArrangeIcons,

    /// These four act on the selected icon.
    OpenIcon,
    IconHelp,
    MoveIcon,
    CloseIcon,

    /// These three act on the selected row of the Window List.
    ShowSelected,
    MinimizeSelected,
    CloseSelected,
    /// From the system menu of the Window List itself.
    ListFrame(WindowCommand),
}
