.* The comment above each diagram gives the moves that lead to it, and the tests replay them.
.* An inform link begins the lesson whose number is its res.
:h1 res=5200 id=strategy.How to win
:i1 id=strategy.Strategy
:p.Only the count at the end matters. Until then, having many discs means little, because most of
them can still be turned over. Good players look for discs that will last, and for moves.
:p.Squares are named by column and row, from a1 at the top left to h8 at the bottom right. The side
that moves first is called Black, and the other White. On a color display, the diagrams show Black's
discs in blue and White's in red.
This is the start, with a star on each of Black's four moves:
.* moves:
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - * - - - -
4 - - * W B - - -
5 - - - B W * - -
6 - - - - * - - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Three ideas will win you many games:
:ol compact.
:li.:link reftype=hd refid=corners.Take the corners:elink.
:li.:link reftype=hd refid=mobility.Leave your opponent few moves:elink.
:li.:link reftype=hd refid=x_squares.Stay off the X-squares:elink.
:eol.
:p.And these will win you the close ones:
:sl compact.
:li.:link reftype=hd refid=frontier.The frontier:elink.
:li.:link reftype=hd refid=opening_play.The opening:elink.
:li.:link reftype=hd refid=edges.Edges and wedges:elink.
:li.:link reftype=hd refid=tempo.Tempo:elink.
:li.:link reftype=hd refid=parity.Parity:elink.
:li.:link reftype=hd refid=counting.Counting an ending:elink.
:esl.
:p.Each idea has :link reftype=hd refid=lessons.lessons:elink. with positions to play. The first two
are about the rules:
:sl compact.
:li.:link reftype=inform res=1.Lesson 1: The aim and the moves:elink.
:li.:link reftype=inform res=2.Lesson 2: Passing and the end:elink.
:esl.

:h2 res=5201 id=corners.Corners
:i2 refid=strategy.Corners
:i1.Corners
:i1.Stable discs
:p.No line passes through a corner, so a disc there can never be enclosed. It is :hp1.stable:ehp1.,
yours to the end of the game. It also makes stable every disc that joins it in an unbroken row
along the edge.
.* moves: c4 c3 d3 e3 c2 b1 c1 b2 a1 b4 a2
:cgraphic grid.
  a b c d e f g h
1 B B B - - - - -
2 B B B - - - - -
3 - - W W W - - -
4 - W W W W - - -
5 - - - B W - - -
6 - - - - - - - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.White has more discs here, 8 to 7, but any of them may yet be lost. Black's discs on a1, b1,
c1 and a2 are safe for good, and Black can build outward from them.
:p.You can reach a corner only across an opposing disc next to it. That is why the squares around
an empty corner are so dangerous.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=3.Lesson 3: Corners:elink.
:li.:link reftype=inform res=10.Lesson 10: Stable discs:elink.
:esl.
:p.Next: :link reftype=hd refid=mobility.Mobility:elink.

:h2 res=5203 id=mobility.Mobility
:i2 refid=strategy.Mobility
:i1.Mobility
:p.Nobody gives up a corner willingly, but a player who has a legal move must make it. So try to
keep many moves for yourself and to leave your opponent few. The number of moves that a player has
is called :hp1.mobility:ehp1..
.* moves: f5 d6 c6 f4 f3 e3 c4 g3 e6 e7 f6 c7 d7 c5 d3 c3 d8 f7 e8 f8 g8
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - W W W W W -
4 - - W W B W - -
5 - - W W B W - -
6 - - W W B W - -
7 - - W W W B * -
8 - - - B B B B -
:ecgraphic.
:p.White leads by 17 discs to 8, and is in deep trouble. It is White's turn, and the only move is
g7, at the star. Black then takes the corner h8.
:p.To gain mobility:
:ul compact.
:li.Turn over few discs early in the game.
:li.Keep your discs on the inside, away from empty squares.
:li.Leave a wall of opposing discs unbroken: it gives moves to you alone.
:eul.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=4.Lesson 4: Less is more:elink.
:li.:link reftype=inform res=5.Lesson 5: Mobility:elink.
:esl.
:p.Next: :link reftype=hd refid=x_squares.X-squares and C-squares:elink.

:h2 res=5202 id=x_squares.X-squares and C-squares
:i2 refid=strategy.X-squares
:i1.X-squares
:i1.C-squares
:p.The square diagonally next to a corner is called an :hp1.X-square:ehp1., and the two beside the
corner on the edges are :hp1.C-squares:ehp1..
.* moves:
:cgraphic grid.
  a b c d e f g h
1 - C - - - - C -
2 C X - - - - X C
3 - - - - - - - -
4 - - - W B - - -
5 - - - B W - - -
6 - - - - - - - -
7 C X - - - - X C
8 - C - - - - C -
:ecgraphic.
:p.While the corner is empty, an X-square is the worst place on the board. Your opponent needs only
one disc on the long diagonal to take the corner across it. C-squares are less risky, but call for
care.
:p.Below, White has just played b2. Black has a disc on e5, and so can take the corner a1, at the
star, turning over b2, c3 and d4.
.* moves: f5 f4 c3 c4 f3 f6 d6 b2
:cgraphic grid.
  a b c d e f g h
1 * - - - - - - -
2 - W - - - - - -
3 - - W - - B - -
4 - - W W B B - -
5 - - - B B B - -
6 - - - B - W - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Once a corner is taken, its X-square and C-squares are no longer special.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=6.Lesson 6: X-squares:elink.
:li.:link reftype=inform res=7.Lesson 7: C-squares:elink.
:esl.
:p.Next: :link reftype=hd refid=frontier.The frontier:elink.

:h2 res=5204 id=frontier.The frontier
:i2 refid=strategy.Frontier
:i1.Frontier
:i1.Quiet moves
:p.A disc beside an empty square is a :hp1.frontier:ehp1. disc. Your opponent can play only next to
those, so the shorter your frontier, the fewer moves you offer. A :hp1.quiet:ehp1. move turns only
discs that are shut in on all sides.
.* moves: f5 f6 e6 d6 c5 c4 c6 b4 c7 g4 e7 d8 e8 f8 d7
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - - - - - -
4 - W W W B - W -
5 - - W B B W - -
6 - - B B B W - -
7 - - B B W * - -
8 - - - W W W - -
:ecgraphic.
:p.White's quiet move is f7, at the star. It turns e6 and d5, and neither touches an empty square.
Black then has 9 moves; after anything else, 11 or more.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=8.Lesson 8: The frontier:elink.
:esl.
:p.Next: :link reftype=hd refid=opening_play.The opening:elink.

:h2 res=5209 id=opening_play.The opening
:i2 refid=strategy.The opening
:p.For the first dozen moves, stay in the center: the sixteen squares from c3 to f6. Turn over few
discs, and keep them together on the inside. A side that sits in the middle has moves all around
it, while the other has to spread outward.
:p.There is no need to learn openings by heart, and no hurry to reach an edge.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=9.Lesson 9: The opening:elink.
:esl.
:p.Next: :link reftype=hd refid=edges.Edges and wedges:elink.

:h2 res=5205 id=edges.Edges and wedges
:i2 refid=strategy.Edges and wedges
:i1.Edges
:i1.Wedges
:i1.Unbalanced edge
:p.A disc on an edge can be turned only along that edge. One that is played between two opposing
discs is a :hp1.wedge:ehp1.. It is hard to get at, and it is a base from which to take a corner.
:p.That is the weakness of an :hp1.unbalanced:ehp1. edge, five discs in a line from a C-square.
Below, Black had such an edge from h3 to h7. White offered the corner by playing g2, and Black has
just taken it.
.* moves: c4 e3 f4 c5 e2 c3 e6 f5 g4 e7 d7 f3 d3 g3 f2 f7 b4 b3 f6 d6 d2 g6 a3 c8 g5 h4 h6 h5 h3 e1 f1 c1 h7 d1 c2 g1 g7 g2 h1
:cgraphic grid.
  a b c d e f g h
1 - - W W W W W B
2 - - B B B W B *
3 B B B B W B W B
4 - B W B B B W B
5 - - W W B B W B
6 - - - W W B B B
7 - - - W W W B B
8 - - W - - - - -
:ecgraphic.
:p.White now wedges in at h2, at the star, and from there can take h8 with the five discs between.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=11.Lesson 11: Edges:elink.
:li.:link reftype=inform res=12.Lesson 12: Wedges:elink.
:li.:link reftype=inform res=13.Lesson 13: Unbalanced edges:elink.
:esl.
:p.Next: :link reftype=hd refid=tempo.Tempo:elink.

:h2 res=5206 id=tempo.Tempo
:i2 refid=strategy.Tempo
:i1.Tempo
:p.In the middle of a game most moves open new ones for your opponent. A move that opens none is as
good as a pass, and is said to gain a :hp1.tempo:ehp1.. Whoever runs out of them first must break a
wall, or play beside a corner.
.* moves: c4 c3 d3 e3 f4 f5 f3 b5 e2 g3 d2 c2 e6 e1 h3 f1 f6 g5 g4
:cgraphic grid.
  a b c d e f g h
1 - - - - W W - -
2 - - W W W - - -
3 - - W W W B B B
4 - - W B B B B *
5 - W - B B B W -
6 - - - - B B - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.White plays h4, at the star. Black is left with 6 moves, all of which were there before.
:p.A corner can be a move in hand too. If your opponent can neither take it nor shut you out of it,
first play where you both want to, and keep the corner for later.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=14.Lesson 14: Tempo:elink.
:li.:link reftype=inform res=15.Lesson 15: When a corner can wait:elink.
:esl.
:p.Next: :link reftype=hd refid=parity.Parity:elink.

:h2 res=5207 id=parity.Parity
:i2 refid=strategy.Parity
:i1.Parity
:p.Near the end, the empty squares fall into separate regions. The last move in a region is worth
having, since no reply there can turn its discs back. So play into regions with an odd number of
squares, and leave the even ones to your opponent. This is called :hp1.parity:ehp1..
.* moves: c4 e3 f3 c3 d3 c5 d6 e6 b5 b3 c6 f4 b6 a5 a4 a3 b4 e2 d2 g4 f1 c2 c1 e7 d7 b2 f2 d8 h5 g3 f6 f7 a1 h4 a2 a7 a6 g5 h3 b7 a8 c7 b8 c8 g8 f5 h6 g7 h8 b1 d1 e1 g6 h7 e8 h2 h1
:cgraphic grid.
  a b c d e f g h
1 B W W W W B - B
2 B W W W W B - B
3 B B W W W B W B
4 B W B B W W W B
5 B B W W W W B B
6 B W B W B B B B
7 B B W B B B W B
8 B B B B B * B B
:ecgraphic.
:p.White plays f8, at the star, and Black must start the region of two. White moves last in both, and
wins by 4. Starting with g1 or g2 would lose.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=16.Lesson 16: Parity:elink.
:esl.
:p.Next: :link reftype=hd refid=counting.Counting an ending:elink.

:h2 res=5208 id=counting.Counting an ending
:i2 refid=strategy.Counting an ending
:i1.Counting
:p.The last few moves can be worked out exactly. Keep a running total of your own discs: add those
that you place and turn, and take away those that your opponent turns. On a full board, 33 wins.
.* moves: e6 f6 f5 f4 f3 c5 c6 e3 b5 d7 f2 c3 d3 d2 b3 g3 g4 f1 d6 h3 e1 c4 e2 a3 g5 h4 e7 g6 b2 e8 f7 a6 a5 f8 g7 d1 c1 c2 h5 a4 b1 c7 b6 b4 h2 h8 h7 h6 b8 a7 g1 h1 g2 c8 g8 a8 a2 a1
:cgraphic grid.
  a b c d e f g h
1 W W W W W W W W
2 W W B W W B B W
3 W B W B B B B W
4 W W B B B B B W
5 W W W B B B B W
6 W W W B B W B W
7 W * W W W B B W
8 W W W * W W B W
:ecgraphic.
:p.Black has 23 discs, and is to move. Playing b7 adds 8, but White's d8 takes 8 away again. Playing
d8 adds only 6, but White must then pass, and b7 adds 6 more. That makes 35, and a win.
:p.Try it on the board:
:sl compact.
:li.:link reftype=inform res=17.Lesson 17: Counting an ending:elink.
:esl.
:p.For more practice, try the :link reftype=hd refid=puzzles.puzzles:elink..
:p.Back to :link reftype=hd refid=strategy.How to win:elink.
