:h1 res=4950 id=screen_reader.Playing with a screen reader
:i1.Screen reader
:p.Othello tells your screen reader about its menus, its dialogs, the board and this help. There is
nothing to switch on.
:p.The board is a table. The arrow keys go from square to square, and each square says its name and
what is on it, such as "f5, legal move". Tab goes to the next legal move, and Enter makes it. You
can also type f, then 5, then Enter.
:p.You are told the discs that your move turned, the reply and what that turned, a pass, why a move
was refused, a hint, and the result. In a timed game you are told when a minute is left, then 30
seconds, then 10. The keys of :link reftype=hd refid=read_out.Read out:elink. tell you the rest.
:p.In this help, the Down and Up keys read the next paragraph and the previous one. Tab goes from
link to link, and Enter follows one. A diagram is read as a list of its discs.
:p.This works with Orca on Linux. The screen readers of Windows and macOS are told the same, but
have not been tried.
