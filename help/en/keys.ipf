:h3 res=2129 id=keys.Keys help
:i1 id=keys.Keys
:i2 refid=keys.In the game
.* A key that the 1994 face lacks goes between the comments "only modern" and "end only".
:p.:hp2.CONTROL KEYS:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.Arrow keys:ehp2.
:dd.Go to the next square in that direction, and on from one edge of the board to the other.
:dt.:hp2.Home, End:ehp2.
:dd.Go to the top left square, or to the bottom right one.
:dt.:hp2.A letter, then a digit:ehp2.
:dd.Goes to the square of that name. For example, type f and then 5.
:dt.:hp2.Enter, Spacebar:ehp2.
:dd.Makes your move on the square. The Enter key of the keypad does the same.
.* only modern
When no disc can be placed, it presses the push button below the board that has a dark border.
:dt.:hp2.Tab, Shift+Tab:ehp2.
:dd.Go to the next legal move, or to the previous one. Tab and Enter are enough to play a whole
game.
:dt.:hp2.Typing ahead:ehp2.
:dd.You need not wait for the computer: what you type is played when it has moved. A move that is
not legal by then is refused, with all that you typed after it. Esc drops what you have typed.
:dt.:hp2.F6, Shift+F6:ehp2.
:dd.Go from the board to the :link reftype=hd refid=move_list.notebook:elink., to the push buttons
below it, and back. There an underlined letter works without Alt. Esc returns to the board. On the
board, it leaves an :link reftype=hd refid=exercise.exercise:elink..
.* end only
:edl.
:p.:hp2.SHORTCUT KEYS:ehp2.
:p.A shortcut key works whenever its choice is on the menus and is not grayed.
.* The build makes this file from resources/menus/game.ron.
.im game.keys
:p.:hp2.HELP KEYS:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.F1:ehp2.
:dd.Shows help for the highlighted menu choice, for the dialog or page you are in, or for the game.
:dt.:hp2.Esc:ehp2.
:dd.Goes back one help panel. On the first panel that you viewed, closes the help window.
:dt.:hp2.Alt+F4:ehp2.
:dd.Closes the help window if you are in it, and otherwise ends the program.
:dt.:hp2.Alt+F6:ehp2.
:dd.Switches between the help window and the game.
:edl.
:p.See also :link reftype=hd refid=viewer_keys.Keys in the help window:elink..
:p.:hp2.SYSTEM KEYS:ehp2.
:p.These keys belong to your desktop, which may give them other work.
:dl compact break=all tsize=4.
:dt.:hp2.Alt+Esc:ehp2.
:dd.In :link reftype=hd refid=full_screen.full screen:elink., brings up the next window.
:dt.:hp2.Ctrl+Esc:ehp2.
:dd.In full screen, brings up the :link reftype=hd refid=window_list.Window List:elink..
:edl.
:p.:hp2.WINDOW KEYS:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.F10 or Alt:ehp2.
:dd.Goes to the action bar, or leaves it.
:dt.:hp2.Arrow keys, Home, End:ehp2.
:dd.Move the highlight through the menus.
:dt.:hp2.Enter:ehp2.
:dd.Selects the highlighted choice.
:dt.:hp2.Underlined letter:ehp2.
:dd.On the action bar or in a pull-down, selects the choice that has this letter.
:dt.:hp2.Alt+Underlined letter:ehp2.
:dd.Selects a choice on the action bar directly.
.* only modern
It also presses a push button below or beside the board, wherever the focus is.
.* end only
:dt.:hp2.Esc:ehp2.
:dd.Closes a pull-down, or leaves the action bar.
:dt.:hp2.Shift+Esc or Alt+Spacebar:ehp2.
:dd.Opens the :link reftype=hd refid=system_menu.system menu:elink..
:dt.:hp2.Alt+F5:ehp2.
:dd.Restores the window.
:dt.:hp2.Alt+F7, Alt+F8:ehp2.
:dd.Move the window, or size it.
:dt.:hp2.Alt+F9, Alt+F10:ehp2.
:dd.Minimize the window, or maximize it. Alt+F11 minimizes it too.
:edl.
:p.:hp2.DIALOG KEYS:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.Tab, Shift+Tab:ehp2.
:dd.Go to the next control, or to the previous one.
:dt.:hp2.Arrow keys:ehp2.
:dd.Move within a group of buttons, a list, a slider or an entry field.
:dt.:hp2.Spacebar:ehp2.
:dd.Presses a push button, or switches a check box.
:dt.:hp2.Alt+Underlined letter:ehp2.
:dd.Selects the control that has this letter.
:dt.:hp2.Enter:ehp2.
:dd.Presses the push button with the dark border.
:dt.:hp2.Esc:ehp2.
:dd.Cancels the dialog.
.* only modern
:dt.:hp2.Alt+PgUp, Alt+PgDn:ehp2.
:dd.Turn the pages of a notebook.
:dt.:hp2.Alt+Up, Alt+Down:ehp2.
:dd.Go from a page of a notebook to its tab, and back.
.* end only
:edl.
:p.:hp2.ON A MAC:ehp2.
:p.Both Control and Command serve as Ctrl, and Option as Alt.
:dl compact break=all tsize=4.
:dt.:hp2.Control+H or Command+Shift+H:ehp2.
:dd.Is Ctrl+H, since the Mac keeps Command+H for itself. The same holds for M, Q and W.
:dt.:hp2.Control+Option+Underlined letter:ehp2.
:dd.Selects a control from within an entry field, where Option alone types a character.
:edl.
