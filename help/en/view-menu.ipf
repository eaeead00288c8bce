:h1 res=4200 id=view_menu.Help for View
:i1 id=view.View menu
:p.The choices on the :hp2.View:ehp2. menu decide what the window shows, and how.

:h2 res=4402 id=move_list.Help for Notebook
:i2 refid=view.Notebook
:i1.Move list
:p.Select :hp2.Notebook:ehp2. to open or close the notebook beside the board. Its :hp2.Moves:ehp2.
page lists the moves and :link reftype=hd refid=variations.variations:elink. under the name of the
opening. Click a move to see the position after it, drag the slider, or turn the wheel. Double-click
a move, or press Enter on it, to edit its :link reftype=hd refid=comment.comment:elink..
:p.The four small push buttons below the notebook go to the first position, a move back, a move forward
and to the last position. In a wide window, the moves stay on show beside the other pages.
:p.F6 takes the keyboard to the page, where Up, Down, PgUp, PgDn, Home and End go through the rows,
and Left and Right along the line on show. Alt+PgDn and Alt+PgUp turn the pages, Tab goes to the
tabs and back, and Esc returns to the board.

:h2 res=4203 id=legal_moves.Help for Legal moves
:i2 refid=view.Legal moves
:p.Select :hp2.Legal moves:ehp2. to have a dot on each square that you may take.

:h2 res=4204 id=turn_board.Help for Orientation
:i1.Turning the board
:i2 refid=view.Orientation
:p.Select :hp2.Half turn:ehp2. to see the board from the opposite side, with h8 at the top left.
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
:p.The two colors are black and white, or those of the last such
:link reftype=hd refid=scheme.scheme:elink. that you chose.

:h2 res=4208 id=face_1994.Help for 1994 face
:i2 refid=view.1994 face
:p.Select :hp2.1994 face:ehp2. to have the program as it was in 1994, with its three menus, its
board and its opponent. You are always blue there, whoever starts. Each face keeps its own size.
.* only modern
Games are still kept in the library.
.* end only
:p.A game against the computer goes on, with the 1994 opponent. For any game that the 1994 program
could not have played, a new one is begun.
:p.To come back, select :hp2.1994 face:ehp2. on the :link reftype=hd refid=system_menu.system
menu:elink., which also has :hp2.Monochrome:ehp2., :hp2.Full screen:ehp2. and :hp2.Settings:ehp2. meanwhile.
