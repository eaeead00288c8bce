:h1 res=4200 id=view_menu.Help for View
:i1 id=view.View menu
:p.The choices on the :hp2.View:ehp2. menu decide what the window shows, and how.

:h2 res=4201 id=panels.Help for Player panels
:i2 refid=view.Player panels
:i1.Tournament score
:p.Select :hp2.Player panels:ehp2. to hide or show the panel on each side of the board. From the
top, a panel has:
:ul compact.
:li.The color, on a title bar that is lit while it is that side's turn
:li.The name of the player
:li.The number of discs on the board
:li.The time left
:li.A progress bar, while the computer thinks
:li.A tray of the discs not yet played
:eul.
:p.While the notebook is open, the panels fold into two strips above it.
:p.When a game ends with empty squares, tournaments give them to the winner. That score then follows
the count, in parentheses.

:h2 res=4202 id=coordinates.Help for Coordinates
:i2 refid=view.Coordinates
:p.Select :hp2.Coordinates:ehp2. to show the letters of the columns and the numbers of the rows.

:h2 res=4203 id=legal_moves.Help for Legal moves
:i2 refid=view.Legal moves
:p.Select :hp2.Legal moves:ehp2. to have a dot on each square that you may take.

:h2 res=4204 id=turn_board.Help for Turn board and Orientation
:i2 refid=view.Turn board
:i2 refid=view.Orientation
:p.Select :hp2.Turn board:ehp2. to see the board from the opposite side, with h8 at the top left.
:p.Select :hp2.Orientation:ehp2. for a quarter turn or a mirror image, to match a diagram or a real
board. Each choice starts from the board as you see it, and :hp2.Upright:ehp2. puts a1 back at the
top left.
:p.The squares keep their names, and the game is not changed.

:h2 res=4951 id=read_out.Help for Read out
:i2 refid=view.Read out
:p.Select a choice of :hp2.Read out:ehp2. to put a fact into words. It shows below
the board, and a :link reftype=hd refid=screen_reader.screen reader:elink. says it.
:dl compact tsize=6.
:dt.:hp2.F2:ehp2.
:dd.The score.
:dt.:hp2.F3:ehp2.
:dd.The time that each side has left.
:dt.:hp2.F4:ehp2.
:dd.The last move, and the discs that it turned.
:dt.:hp2.F5:ehp2.
:dd.The legal moves.
:dt.:hp2.F7:ehp2.
:dd.The row of the square that you are on.
:dt.:hp2.F8:ehp2.
:dd.Its column.
:dt.:hp2.F9:ehp2.
:dd.Its diagonals.
:edl.
:p.A row, a column or a diagonal is read as its discs and its legal moves. The other squares are
empty.
:p.The keys work in the 1994 face too. There they show nothing, and only a screen reader answers.

:h2 res=4205 id=monochrome.Help for Monochrome
:i2 refid=view.Monochrome
:p.Select :hp2.Monochrome:ehp2. to draw everything in two colors only. Blue becomes black, and red
becomes white.
.* only modern
:p.The two colors are black and white, or those of the last such
:link reftype=hd refid=scheme.scheme:elink. that you chose.
.* end only

:h2 res=4206 id=scale.Help for Scale
:i2 refid=view.Scale
:p.Select :hp2.Scale:ehp2. to choose how many dots of your display make one dot of Othello.
:hp2.Automatic:ehp2. takes the largest scale at which a window of 640 by 480 fits. A scale that is
too large for the display is grayed, and if it was chosen before, the largest that fits is used.

:h2 res=4207 id=native_frame.Help for Native frame
:i2 refid=view.Native frame
:p.Select :hp2.Native frame:ehp2. if your desktop will not move or size the window by its OS/2
border and title bar. The desktop then draws its own, and the system-menu button goes to the left
end of the action bar.

:h2 res=4208 id=face_1994.Help for 1994 face
:i2 refid=view.1994 face
:p.Select :hp2.1994 face:ehp2. to have the program as it was in 1994, with its three menus, its
board and its opponent. You are always blue there, whoever starts.
.* only modern
Games are still kept in the library.
.* end only
:p.A game against the computer goes on, with the 1994 opponent. For any game that the 1994 program
could not have played, a new one is begun.
:p.To come back, select :hp2.1994 face:ehp2. on the :link reftype=hd refid=system_menu.system
menu:elink., which also has :hp2.Monochrome:ehp2., :hp2.Scale:ehp2., :hp2.Native frame:ehp2. and
:hp2.Full screen:ehp2. meanwhile.
