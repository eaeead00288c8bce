:h1 res=5010 id=full_screen.Help for Full screen
:i1 id=fullscreen.Full screen
:p.Select :hp2.Full screen:ehp2., or press :hp2.Alt+Enter:ehp2., to fill your display with an OS/2
:link reftype=hd refid=desktop.desktop:elink. on which the game and this help are windows. Othello
remembers the choice.
:p.To leave, do any of these&colon.
:ul compact.
:li.Press Alt+Enter again.
:li.Double-click the :hp2.Leave full screen:ehp2. icon. While a window covers that icon, there is a
button of the same name on a title bar or in a corner.
:li.Select :hp2.Full screen:ehp2. again.
:eul.
:p.The desktop takes the largest scale that leaves at least 640 by 480 dots, so :hp2.Scale:ehp2. and
:hp2.Native frame:ehp2. are grayed meanwhile.

:h2 res=5011 id=desktop.The desktop
:i2 refid=fullscreen.Desktop
:p.In :link reftype=hd refid=full_screen.full screen:elink., click a window to bring it to the
front. Drag its title bar to move it, or its border to size it. A minimized window becomes an icon
at the bottom of the desktop.
:p.Double-click an icon to open it. Click the desktop with the right mouse button for its menu,
where :hp2.Shut down:ehp2. ends Othello.
:dl compact break=all tsize=4.
:dt.:hp2.Ctrl+Esc:ehp2.
:dd.Opens the :link reftype=hd refid=window_list.Window List:elink..
:dt.:hp2.Alt+Esc:ehp2.
:dd.Goes round the game, the help window and the desktop.
:dt.:hp2.Arrow keys, or a first letter:ehp2.
:dd.On the desktop, select an icon.
:dt.:hp2.Enter:ehp2.
:dd.Opens the selected icon.
:dt.:hp2.Esc:ehp2.
:dd.Goes from the desktop back to the game.
:dt.:hp2.Shift+F10:ehp2.
:dd.Opens the menu of the desktop.
:dt.:hp2.Alt+Enter:ehp2.
:dd.Leaves full screen.
:edl.
:p.Your own desktop may keep Ctrl+Esc and Alt+Esc for itself. The Window List is also on each
:link reftype=hd refid=system_menu.system menu:elink..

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
