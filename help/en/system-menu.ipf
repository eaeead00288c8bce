:h1 res=5000 id=system_menu.Help for the system menu
:i1 id=system.System menu
:p.The button at the left end of a title bar opens the system menu, whose choices act on the window
as a whole. From the keyboard, press Shift+Esc. Alt+Spacebar and the keys beside the choices work
too, unless your desktop keeps them for itself.
:sl compact.
:li.:link reftype=hd refid=restore.Restore:elink.
:li.:link reftype=hd refid=move.Move:elink.
:li.:link reftype=hd refid=size.Size:elink.
:li.:link reftype=hd refid=minimize.Minimize:elink.
:li.:link reftype=hd refid=maximize.Maximize:elink.
:li.:link reftype=hd refid=close.Close:elink.
:li.:link reftype=hd refid=window_list.Window list:elink.
:esl.

:h2 res=5001 id=restore.Help for Restore
:i2 refid=system.Restore
:p.Select :hp2.Restore:ehp2. to give a maximized window its earlier size and place again.

:h2 res=5002 id=move.Help for Move
:i2 refid=system.Move
:p.Select :hp2.Move:ehp2. to shift the window with the arrow keys. A halftoned frame shows where it
is going, and with Ctrl it goes one dot at a time. Press Enter when it is where you want it, or Esc
to put it back.
:p.With the mouse, drag the title bar. Under Wayland that is the only way, and :hp2.Move:ehp2. is
grayed except in full screen.

:h2 res=5003 id=size.Help for Size
:i2 refid=system.Size
:p.Select :hp2.Size:ehp2. to make the window larger or smaller with the arrow keys. The title bar
shows the size. Press Enter to keep it, or Esc for the old one.
:p.With the mouse, drag an edge or a corner of the border.

:h2 res=5004 id=minimize.Help for Minimize
:i2 refid=system.Minimize
:p.Select :hp2.Minimize:ehp2. to put the window out of the way without closing it. The button with
the small square, near the right end of the title bar, does the same. In
:link reftype=hd refid=full_screen.full screen:elink. the window becomes an icon on the desktop.

:h2 res=5005 id=maximize.Help for Maximize
:i2 refid=system.Maximize
:p.Select :hp2.Maximize:ehp2. to make the window as large as it can be. The button with the large
square, at the right end of the title bar, does the same.

:h2 res=5006 id=close.Help for Close
:i2 refid=system.Close
:p.Select :hp2.Close:ehp2. to close the window, or double-click the system-menu button. Closing the
game window ends the program; closing the help window leaves the game as it is.
