:h1 res=4130 id=study.Studying positions
:i1 id=study.Studying
:p.You can begin a game from a :link reftype=hd refid=openings.named opening:elink. or from a
:link reftype=hd refid=set_up.position of your own:elink., and have the computer
:link reftype=hd refid=think.think:elink. about any position for as long as you like.

:h2 res=4131 id=openings.Help for Openings
:i2 refid=study.Openings
:i2 refid=game.Openings
:p.Select :hp2.Openings:ehp2. for a list of the openings that have names. Each comes before those
that continue it, and the small board shows where it leads. The list opens at the opening of your
game.
:dl compact break=all tsize=4.
:dt.:hp2.Filter:ehp2.
:dd.Type part of a name, or moves without spaces, such as f5d6c3.
:dt.:hp2.First move:ehp2.
:dd.The four first moves are mirror images. Choose the one that you play.
:dt.:hp2.Play:ehp2.
:dd.Begins a new game from the opening, with your usual opponent and clock.
:dt.:hp2.Study:ehp2.
:dd.Puts the opening on the board, where you move for both sides and no clock runs.
:edl.
:p.Either way the game that you were playing stays in the library.

:h2 res=4132 id=set_up.Help for Set up a position
:i2 refid=study.Setting up a position
:i2 refid=edit.Set up a position
:i1.Position, setting up a
:p.Select :hp2.Set up a position:ehp2. to change the position on the board freely. Your game waits
as it is. :hp2.Play:ehp2. begins a new game from the position, in which the first move is yours, and
:hp2.Cancel:ehp2. or Esc brings your game back.
:dl compact break=all tsize=4.
:dt.:hp2.A click, Enter or Spacebar:ehp2.
:dd.Places a disc on an empty square, or turns the disc that is there. Choose on the notebook's page
what is placed. Drag to do the same to more squares.
:dt.:hp2.The right button, or Delete:ehp2.
:dd.Removes a disc.
:dt.:hp2.X, O and -:ehp2.
:dd.Give the square a disc of the first side, one of the second, or none, and go on to the next
square. So you can press Home and type a diagram in. Backspace goes back.
:dt.:hp2.To move:ehp2.
:dd.Chooses whose turn it is.
:dt.:hp2.Clear, Start:ehp2.
:dd.Empty the board, or leave the four discs with which a game begins.
:dt.:hp2.Rotate, Mirror:ehp2.
:dd.Move the discs a quarter turn to the right, or from left to right.
:dt.:hp2.Swap:ehp2.
:dd.Turns every disc, and gives the other side the move.
:dt.:hp2.Undo, Redo:ehp2.
:dd.Step through your changes. If you have canceled, set up a position again and select Redo to get
yours back.
:edl.
:p.The underlined letters of the page work from the board too. :hp2.Paste:ehp2. and
:hp2.Open:ehp2. bring a position in to be changed. If a diagram does not say whose turn it is, you
are asked.
:p.The message below the board says what is wrong with a position, and a cross marks the square.
You cannot play while a center square is empty or the side to move has no move. If a disc is cut off
from the rest, or had nothing to turn, you are asked first, since you may be giving corners as a
handicap.

:h2 res=4420 id=think.Help for Think without limit
:i2 refid=study.Thinking without limit
:i2 refid=review.Think without limit
:i1.Solving a position
:p.Select :hp2.Think without limit:ehp2. to have the computer look ever further ahead from the
position on the board, until it has proved the value of every move. The notebook's
:hp2.Lines:ehp2. page shows who is ahead, the three best moves with the play that follows them, and
how far the work has come.
:p.A side that :hp1.leads:ehp1. is estimated to be ahead. One that :hp1.wins:ehp1. is proved to win
by that many discs, if both play perfectly. The result is proved first, and then the other moves.
That takes seconds with 22 empty squares, and two or three times as long with each one more.
:dl compact break=all tsize=4.
:dt.:hp2.Walk:ehp2.
:dd.Adds the selected line to the game as a variation, and makes its first move. The Right and Left
arrow keys, or the wheel over the page, then go along it. Enter and a double click do the same.
:dt.:hp2.Add:ehp2.
:dd.Adds the line, and stays where you are.
:dt.:hp2.Stop, Think:ehp2.
:dd.Stop keeps what has been found, and Think goes on. Another position is thought about afresh.
:edl.
:p.The :link reftype=hd refid=move_values.values on the board:elink. come from the same work, so
:hp2.Show move values:ehp2. switches it off altogether. The computer's own move, a hint and an
analysis come first. A game over the network gets no advice until it is over.
