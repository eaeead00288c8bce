:h1 res=4400 id=review_menu.Help for Study
:i1 id=review.Study menu
:p.The choices on the :hp2.Study:ehp2. menu look back through a game, weigh its moves, find
:link reftype=hd refid=games_page.others like it:elink. and :link reftype=hd refid=train_menu.train:elink. you.
Looking never changes the game.

:h2 res=4401 id=walking.Help for Go to
:i2 refid=review.Walking through a game
:i1.Openings, names of
:p.Select :hp2.Move back:ehp2. and :hp2.Move forward:ehp2. to go through the game a move at a time,
or :hp2.First position:ehp2. and :hp2.Last position:ehp2. to go to either end. The mouse wheel walks
too. The message below the board gives the number of the move and the name of the opening.
:p.If you place a disc in an earlier position, you follow the game or begin a
:link reftype=hd refid=variations.variation:elink..

:h2 res=4430 id=variations.Help for Variation
:i2 refid=review.Variation
:i1.Variations
:i1.Main line
:p.The moves that were really played are the main line. To try another, walk back and play it. That
begins a variation, which is stored with the game and changes neither its result nor its clocks. In
the last position, select :hp2.Try moves:ehp2. first.
:p.In a variation you move for both sides. Select :hp2.Computer's reply:ehp2., or press R, to have
the best move played. :hp2.Undo:ehp2. takes back a move that you have just tried.
:p.Select :hp2.Main line:ehp2., or press Esc, to return to where you left it.
:hp2.Next variation:ehp2. and :hp2.Previous variation:ehp2. go round the alternatives to the move on
show, or else to the nearest move that has any.
:p.On the :link reftype=hd refid=move_list.Moves:elink. page a variation is set in, below the move
that it replaces, and is folded into one row while you are elsewhere. A star marks a move with a
comment.
:p.A game can have 100,000 moves in its variations. In a network game there are none until it is
over.

:h2 res=4431 id=promote.Help for Promote and Delete
:i2 refid=review.Promote
:p.Select :hp2.Promote:ehp2. to put the variation on show before its alternatives. If it leaves the
main line, it becomes the main line: the game then ends as the variation does, and the old moves are
kept as a variation. The main line of a game over the network or by mail cannot be replaced.
:p.Select :hp2.Delete:ehp2. to remove the variation on show, from its first move.
:p.:link reftype=hd refid=undo.Undo:elink. reverses either, until you play on in the game or leave
it.

:h2 res=4432 id=play_on.Help for Play on from here
:i2 refid=review.Play on from here
:p.Select :hp2.Play on from here:ehp2. to begin a new game against the computer from the position on
show. You have the side to move, and the game that you came from is kept as it was.

:h2 res=4403 id=move_values.Help for Move values
:i2 refid=review.Move values
:p.Select :hp2.Move values:ehp2. to have a number on every legal square: by how many discs
the side to move can expect to win or lose after playing there. The best is underlined.
:p.The numbers are estimates, and go on improving until they are proved to the end of the game. A
proved one is in reverse video. The message below the board says how far the work has come, and
:link reftype=hd refid=think.Think without limit:elink. shows more of it.

:h2 res=4420 id=think.Help for Think without limit
:i2 refid=review.Think without limit
:i1.Solving a position
:p.Select :hp2.Think without limit:ehp2. to have the computer look ever further ahead from the
position on the board, until it has proved the value of every move. The notebook's
:hp2.Lines:ehp2. page shows who is ahead, the three best moves with the play that follows them, and
how far the work has come.
:p.:hp1.Red by about 4:ehp1. is a forecast of the final margin. A side that :hp1.wins:ehp1. is proved to win
by that many discs, if both play perfectly. The result is proved first, and then the other moves.
That takes seconds with 22 empty squares, and two or three times as long with each one more.
:dl compact break=all tsize=4.
:dt.:hp2.Walk:ehp2.
:dd.Adds the selected line to the game as a variation, and makes its first move. The Right and Left
arrow keys, or the wheel over the page, then go along it. Enter and a double click do the same.
:dt.:hp2.Add:ehp2.
:dd.Adds the line, and stays where you are.
:dt.:hp2.Halt, Think:ehp2.
:dd.Halt keeps what has been found, and Think goes on. Another position is thought about afresh.
:edl.
:p.The :link reftype=hd refid=move_values.values on the board:elink. come from the same work, so
:hp2.Move values:ehp2. switches it off altogether. The computer's own move, a hint and a review
come first. A game over the network gets no advice until it is over.

:h2 res=4404 id=analyze.Help for Review game
:i2 refid=review.Review game
:i1.Mistakes
:i1.Graph page
:p.Select :hp2.Review game:ehp2. to have every move weighed against the best one. The notebook
turns to its :hp2.Graph:ehp2. page. First verdicts show at once, and are refined over some seconds,
from the last move to the first. You can look through the game meanwhile. :hp2.Cancel:ehp2. or Esc
stops the work, and :hp2.Review game:ehp2. goes on from there. The result is stored with the game,
and a review that is out of date is refined when you open the game.
:p.In a game of your own, the page lists the three mistakes that did most harm to your chances, with
their kind and their cost in discs. Below them it names your habit&colon. the kind of mistake that
harmed you most in the whole game.
:dl compact tsize=14.
:dt.:hp2.Try again:ehp2.
:dd.Lets you look for a better move in each of the three positions.
:dt.:hp2.Lesson:ehp2.
:dd.Opens the lesson on your habit.
:dt.:hp2.Show all:ehp2.
:dd.Lists every mistake of both sides, with what they have cost each side up to the position on the
board. :hp2.Worst 3:ehp2. goes back.
:dt.:hp2.Deeper:ehp2.
:dd.Reviews the game again, looking two moves further. You can do that twice. It may take minutes.
:edl.
:p.The graph rises while the side that moved first is ahead, and falls while the other is. A tick
above or below it is a mistake by that side, and an arrowhead is the one that decided the game, if
one did. The line above the graph says who is ahead in the position on the board. As in a
tournament, squares that stay empty count for the winner.
:p.The last 24 moves are worked out exactly. An earlier move is a mistake if it costs about 3 discs
or more. What the :link reftype=hd refid=think.Lines page:elink. proves about a move of the game
enters the review. The :link reftype=hd refid=move_list.move list:elink. shows the costs too.
:p.Click a mistake in the list, or click or drag in the graph, to see the position before that move.
While the page has the focus, these keys work:
:dl compact tsize=14.
:dt.Up, Down
:dd.The previous or next mistake
:dt.Left, Right
:dd.One move back or forward
:dt.Home, End
:dd.The first or last mistake
:dt.Enter
:dd.The mistake that decided the game, or else the costliest
:edl.

:h2 res=4405 id=mistakes.Help for Next mistake and Previous mistake
:i2 refid=review.Next mistake
:i2 refid=review.Previous mistake
:p.Once the game has been :link reftype=hd refid=analyze.reviewed:elink., select :hp2.Next
mistake:ehp2. or :hp2.Previous mistake:ehp2. to see the position in which a mistake was made. The
move played has a cross, and the better one is marked like a hint. The message below the board says
what the move cost and :link reftype=hd refid=reasons.why:elink..
