:h2 res=4404 id=analyze.Help for Analyze game
:i2 refid=review.Analyze game
:i1.Mistakes
:i1.Graph page
:p.Select :hp2.Analyze game:ehp2. to have every move weighed against the best one. The notebook turns
to its :hp2.Graph:ehp2. page, which fills in over some seconds. You can look through the game
meanwhile. :hp2.Cancel:ehp2. or Esc stops the work, and :hp2.Analyze game:ehp2. goes on from there.
The result is stored with the game.
:p.The graph rises while the side that moved first is ahead, and falls while the other is. A tick
above or below it is a mistake by that side, and an arrowhead is the one that decided the game. The
line above the graph says who is ahead in the position on the board.
:p.The list has each mistake and the discs that it lost; so does the
:link reftype=hd refid=move_list.move list:elink.. The last 20 moves are worked out exactly. An earlier
move is listed if it loses about 3 discs or more, and only after a deeper search has confirmed that.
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
:p.Once the game has been :link reftype=hd refid=analyze.analyzed:elink., select
:hp2.Next mistake:ehp2. or :hp2.Previous mistake:ehp2. to see the position in which a mistake was made.
The move played has a cross, and the better one is marked like a hint. The message below the board
says what the move cost and :link reftype=hd refid=reasons.why:elink..

:h2 res=4406 id=explain_move.Help for Explain move
:i2 refid=review.Explain move
:p.Select :hp2.Explain move:ehp2. to learn what the move under the pointer or the cursor is worth, and
why. A click on a legal square with the right mouse button does the same.
:p.From then on, each legal move that you point at is explained, until the position changes. Tab
takes the cursor from one legal move to the next.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=reasons.Reading an explanation:elink.
:li.:link reftype=hd refid=explain.Help for Explain hint:elink.
:esl.

:h2 res=4407 id=reasons.Reading an explanation
:i1.Explanations
:i1.Marks on the board
:p.An explanation weighs the best move against a rival: the move that you asked about, a corner that
the best move passes up, or the next best move. It says how many discs lie between them, gives a
reason that is large enough to matter, and says who is ahead. A figure without :hp1.about:ehp1. is
exact. Moves less than 2 discs apart are about equal.
:p.A row of squares, such as c4 e3 f6, is the play that is expected, with the sides taking turns.
The marks on the board are these:
:dl compact tsize=20.
:dt.Halftone disc
:dd.The best move
:dt.Cross
:dd.The worse move
:dt.Ring
:dd.A move that is about as good as the best
:dt.Numbered discs
:dd.The moves that are expected to follow
:dt.Diamond
:dd.The corner at stake
:dt.Box
:dd.A move that would then be possible
:dt.Filled corners
:dd.A disc that would be stable: it can never be turned
:dt.Rays
:dd.A disc that would be on the frontier: next to an empty square
:dt.Dashed border
:dd.The region of empty squares, or the edge, that is meant
:edl.
:p.A :hp1.safe move:ehp1. is not next to an empty corner, and opens no corner to the other side. A
:hp1.wedge:ehp1. is a disc between two opposing ones on an edge. A region is :hp1.odd:ehp1. or
:hp1.even:ehp1. by its number of empty squares.
