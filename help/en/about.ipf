:h1 res=2100 id=about.About Othello
:i1 id=about.About Othello
:i1.Rules of the game
:p.Othello is a game for two players. It uses a board of 8 by 8 squares and 64 &piece.s, each red on
one face and blue on the other (black and white on a monochrome display). The game opens with four
&piece.s on the four center squares, each color on a diagonal.
:p.The players take turns, each adding one &piece. to an empty square. The square must touch an
opposing &piece. along a row, a column or a diagonal. Further along that same line there must be a
&piece. of your own, with nothing but opposing &piece.s, and no gap, in between. The &piece.s that
you enclose in this way are turned over and become yours.
:p.A &piece. never leaves its square, but it can change color again and again.
:p.When one move encloses &piece.s in several directions, every one of those lines is turned over.
Only the &piece. just placed can capture. Those that come to be enclosed in another way, for
example because a neighbor was turned over, stay as they are.
:p.A player who has no legal move must pass, and goes on passing until there is one.
:p.The game is over when the 64 squares are full or neither player has a move. Whoever then shows
more &piece.s wins.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=playing.Playing the game:elink.
:li.:link reftype=hd refid=keys.Keys help:elink.
:li.:link reftype=hd refid=note.Note:elink.
:li.:link reftype=hd refid=copyright.Copyright notice:elink.
.* only modern
:li.:link reftype=hd refid=display.The game window:elink.
:li.:link reftype=hd refid=strategy.How to win:elink.
.* end only
:esl.

:h1 res=2126 id=playing.Playing the game
:i1.Playing the game
:i1.Placing a &piece.
:i1.Passing
:p.To begin a game, select :hp2.New:ehp2. on the :hp2.Game:ehp2. menu. The :hp2.Options:ehp2. menu
offers the levels of play
.* only modern
:hp2.Beginner:ehp2., :hp2.Advanced:ehp2., :hp2.Master:ehp2. and :hp2.Champion:ehp2., and more under
:link reftype=hd refid=level.Level:elink..
.* end only
.* only face_1994
:hp2.Beginner:ehp2., :hp2.Advanced:ehp2. and :hp2.Master:ehp2..
.* end only
A check mark stands to the left of the one in use.
:p.With the mouse, point to an empty square. Where a move is allowed the pointer turns into a
cross, and a click of the left mouse button places your &piece. there.
:p.With the keyboard, go to the square with the arrow keys or type its name, such as f5, and then
press Enter or the Spacebar.
.* only modern
Tab goes to the next legal move.
.* end only
:p.A message tells you whenever you or the computer must pass.
:p.If you would like a good move suggested, select :hp2.Hint:ehp2.. To let the computer open the
game, select :hp2.Computer starts:ehp2..

:h1 res=2127 id=note.Note
:i1.Monochrome display
:i1.Mouse, playing without a
:p.On a monochrome display, blue &piece.s are shown in black and red &piece.s in white.
:p.Othello does not need a mouse or any other pointing device. The arrow keys reach every square of
the board.

:h1 res=2128 id=copyright.Copyright notice
:i1.Copyright notice
:p.This program is a new work, published under the MIT License. Its code, its pictures and the text
of this help were made for it.
:p.It is a tribute to :hp2.Othello Version 1.0:ehp2. from the :hp2.Entertainment Pack for
OS/2:ehp2., which Peter Wansch released in Vienna, Austria, on January 28, 1994. That program is
Copyright (C) Peter Wansch, 1994, with all rights reserved. This is not that program, and its author
has had no part in it.
.* only modern
:p.Many of the added features follow :hp2.Othello for Newton:ehp2..
.* end only
:p.Othello and OS/2 are trademarks of their owners.
