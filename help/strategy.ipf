.* The comment above each diagram gives the moves that lead to it, and the tests replay them.
:h1 res=5200 id=strategy.How to win
:i1 id=strategy.Strategy
:p.Only the count at the end matters. Until then, having many discs means little, because most of
them can still be turned over. Good players look for discs that will last, and for moves.
:p.Squares are named by column and row, from a1 at the top left to h8 at the bottom right. In the
diagrams, Black (B) is the side that moves first, blue on a color display, and White (W) is red.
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
:li.:link reftype=hd refid=x_squares.Stay off the X-squares:elink.
:li.:link reftype=hd refid=mobility.Leave your opponent few moves:elink.
:eol.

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
:p.Next: :link reftype=hd refid=mobility.Mobility:elink.

:h2 res=5203 id=mobility.Mobility
:i2 refid=strategy.Mobility
:i1.Mobility
:p.Nobody plays an X-square willingly, but a player who has a legal move must make it. So try to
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
the X-square g7, at the star. Black then takes the corner h8.
:p.To gain mobility:
:ul compact.
:li.Turn over few discs early in the game.
:li.Keep your discs on the inside, away from empty squares.
:li.Leave a wall of opposing discs unbroken: it gives moves to you alone.
:eul.
:p.Back to :link reftype=hd refid=strategy.How to win:elink.
