:h1 res=5010 id=full_screen.Help for Full screen
:i1 id=fullscreen.Full screen
:p.Select :hp2.Full screen:ehp2., or press :hp2.Alt+Enter:ehp2., to fill your display with an OS/2
:link reftype=hd refid=desktop.desktop:elink. on which the game and this help are windows. Othello
remembers the choice.
:p.To leave, do any of these&colon.
:ul compact.
:li.Press Alt+Enter again.
:li.Double-click the :hp2.Leave full screen:ehp2. icon. While a window covers that icon, there is a
button of the same name in a free corner, or at the end of a menu bar.
:li.Select :hp2.Full screen:ehp2. again.
:eul.
:p.The desktop takes the largest scale that leaves at least 640 by 480 dots, so :hp2.Scale:ehp2. and
:hp2.Native frame:ehp2. are grayed meanwhile.

:h2 res=5011 id=desktop.The desktop
:i2 refid=fullscreen.Desktop
:p.In :link reftype=hd refid=full_screen.full screen:elink., click a window to bring it to the
front. Drag its title bar to move it, or its border to size it. A minimized window becomes an icon
at the bottom of the desktop.
:p.Double-click an :link reftype=hd refid=desktop_icons.icon:elink. to open it. The right mouse
button opens the menu of an icon, or on an empty spot that of the desktop, where
:link reftype=hd refid=shut_down.Shut down:elink. ends Othello.
:dl compact break=all tsize=4.
:dt.:hp2.Ctrl+Esc:ehp2.
:dd.Opens the :link reftype=hd refid=window_list.Window List:elink..
:dt.:hp2.Alt+Esc:ehp2.
:dd.Goes round the game, the help window and the desktop.
:dt.:hp2.Arrow keys, or a first letter:ehp2.
:dd.On the desktop, select an icon. After the Spacebar, none is selected.
:dt.:hp2.Enter:ehp2.
:dd.Opens the selected icon.
:dt.:hp2.Shift+F10:ehp2.
:dd.Opens the menu of the selected icon, or of the desktop if none is selected.
:dt.:hp2.F10:ehp2.
:dd.Opens the menu of the desktop.
:dt.:hp2.Alt+underlined letter:ehp2.
:dd.Goes to the front window, and selects what has that letter there.
:dt.:hp2.Esc:ehp2.
:dd.Goes from the desktop back to the game.
:dt.:hp2.Alt+Enter:ehp2.
:dd.Leaves full screen.
:edl.
:p.Your own desktop may keep Ctrl+Esc and Alt+Esc for itself. The Window List is also on each
:link reftype=hd refid=system_menu.system menu:elink..

:h2 res=5014 id=desktop_icons.The icons of the desktop
:i2 refid=fullscreen.Icons
:i1.Shredder
:i1.Master Help Index
:dl compact break=all tsize=4.
:dt.:hp2.Othello:ehp2.
:dd.Brings the game to the front.
:dt.:hp2.Information:ehp2.
:dd.Explains :link reftype=hd refid=desktop.the desktop:elink..
:dt.:hp2.Master Help Index:ehp2.
:dd.Lists the subjects of this help.
:dt.:hp2.Shredder:ehp2.
:dd.Lists the games that you have deleted, so that you can bring one back.
:edl.
:p.Press the right mouse button or Shift+F10 for the menu of an icon. :hp2.Open:ehp2. does what a
double click does, and :hp2.Close:ehp2. closes the window that the icon stands for.
:p.Drag an icon with either mouse button to move it. With the keyboard, select :hp2.Move:ehp2. or
press Alt+F7, use the arrow keys, and press Enter. The icon stays where it was if you press Esc, or
drop it on a window or on another icon.
:p.Othello remembers where the icons are. :hp2.Arrange:ehp2., on the menu of the desktop, puts them
all back in their first places.

:h2 res=5015 id=shut_down.Help for Shut down
:i2 refid=fullscreen.Shut down
:p.Select :hp2.Shut down:ehp2. on the menu of the desktop, and then :hp2.OK:ehp2., to close all its
windows and end Othello. Your computer stays on, and your game is kept for the next time.

:h2 res=5012 id=window_list.Help for Window list
:i2 refid=fullscreen.Window List
:p.In :link reftype=hd refid=full_screen.full screen:elink., select :hp2.Window list:ehp2. or press
Ctrl+Esc to see the desktop and each open window in a list. Double-click a line, or select it and
press Enter, to go there. Going to the desktop minimizes the windows that hide its icons. Esc puts
the list away.
:p.Press the right mouse button or Shift+F10 for the menu of the selected line&colon.
:dl compact break=all tsize=4.
:dt.:hp2.Show:ehp2.
:dd.Brings the window to the front.
:dt.:hp2.Minimize:ehp2.
:dd.Makes it an icon.
:dt.:hp2.Tile, Cascade:ehp2.
:dd.:link reftype=hd refid=arrange.Arrange:elink. the windows.
:dt.:hp2.Close:ehp2.
:dd.Closes it, as the Delete key does. Closing the game ends Othello.
:edl.

:h2 res=5013 id=arrange.Help for Tile and Cascade
:i2 refid=fullscreen.Tile and Cascade
:p.Select :hp2.Tile:ehp2. to share the whole desktop between the game and the help window, side by
side.
:p.Select :hp2.Cascade:ehp2. to give them their first sizes, one over the other, with both title
bars in sight.
