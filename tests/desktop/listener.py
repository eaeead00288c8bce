"""Plays a whole game of Othello as a screen reader would: through AT-SPI, with no pixel and no key.

The program is already running, on the session bus that the environment names. Each announcement
is printed as a line, and the last line is the names of the 64 squares.
"""

import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import pyatspi
from gi.repository import Atspi, Gio, GLib

T = TypeVar("T")
TIMEOUT_SECONDS = 30
announcements: list[str] = []


def until(what: str, ask: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if answer := ask():
                return answer
        except GLib.Error:
            pass  # An element went away while it was being read.
        time.sleep(0.005)
    raise TimeoutError(f"waited in vain for {what}, after {announcements[-3:]}")


def switch_on() -> None:
    """Says that a screen reader has started, as Orca does."""
    value = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
        value, None, Gio.DBusCallFlags.NONE, -1,
    )


def descendants(element: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    """Leaves out the inside of the board."""
    for child in element:
        if child is not None:
            yield child
            if child.getRoleName() != "table":
                yield from descendants(child)


def find(role: str, name: str) -> Atspi.Accessible:
    def search() -> list[Atspi.Accessible]:
        everything = descendants(pyatspi.Registry.getDesktop(0))
        return [it for it in everything if it.getRoleName() == role and it.name == name]

    return until(f"the {role} {name!r}", search)[-1]


def activate(element: Atspi.Accessible) -> None:
    element.queryAction().doAction(0)


def play(square: Atspi.Accessible) -> None:
    count = len(announcements)
    activate(square)
    until("the move to be announced", lambda: len(announcements) > count)


def main() -> None:
    switch_on()
    pyatspi.Registry.registerEventListener(
        lambda event: announcements.append(event.any_data), "object:announcement"
    )
    squares = [square for row in find("table", "Board") for square in row]

    def name(square: Atspi.Accessible) -> str:
        square.clearCache()
        return str(square.name)

    def legal_move() -> Atspi.Accessible:
        return until("a legal move", lambda: [it for it in squares if "legal move" in name(it)])[0]

    play(legal_move())
    until("the reply", lambda: "Red played" in announcements[-1])

    # The computer leaves a person time to follow its move, so the whole game is between two people.
    activate(find("menu", "Game"))
    activate(find("menu item", "New"))
    activate(find("menu", "Options"))
    activate(find("menu item", "Settings"))
    activate(find("combo box", "Second player"))
    activate(find("list item", "Person"))
    field = find("entry", "Name")
    until("the name to be enabled", lambda: field.getState().contains(pyatspi.STATE_ENABLED))
    field.queryEditableText().setTextContents("Zoë")
    until("the name", lambda: field.queryText().getText(0, -1) == "Zoë")
    activate(find("push button", "OK"))
    find("label", "Red, Zoë, 2 discs")

    while not any(word in announcements[-1] for word in ("won by", "draw")):
        play(legal_move())
    print(*announcements, ";".join(name(square) for square in squares), sep="\n")


if __name__ == "__main__":
    main()
