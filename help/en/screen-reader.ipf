.* Playing without sight.

:h1 res=4950 id=screen_reader.Playing with a screen reader
:i1 id=screen_reader.Screen reader
:i2 refid=screen_reader.Playing with one
:p.Othello tells your screen reader about its menus, its dialogs, the board and this help. There is
nothing to switch on.
:p.The board is a table. The arrow keys go from square to square, and each square says its name and
what is on it, such as "f5, legal move". Tab goes to the next legal move, and Enter makes it. You can
also type f, then 5, then Enter.
:p.You are told the discs that your move turned, the reply and what that turned, a pass, why a move
was refused, a hint, and the result. In a timed game you are told when a minute is left, then 30
seconds, then 10. The keys of :link reftype=hd refid=read_out.Read out:elink. tell you the rest.
:p.In this help, the Down and Up keys read the next paragraph and the previous one. Tab goes from link
to link, and Enter follows one. A diagram is read as a list of its discs.
:p.All this has been tried with Orca 43 and 48 on Linux. The programs for Windows and macOS describe their
windows in the same way, but have not been tried with NVDA, JAWS, Narrator or VoiceOver.

:h2 res=4951 id=read_out.Help for Read out
:i2 refid=screen_reader.Read out
:p.Select a choice of :hp2.Read out:ehp2., on the View menu, to put a fact into words. It shows below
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
:p.A row, a column or a diagonal is read as its discs and its legal moves. The other squares are empty.
:p.The keys work in the 1994 face too. There they show nothing, and only a screen reader answers.
