:h2 res=4770 id=record.Help for Record
:i1.Record of your results
:p.Select :hp2.Record:ehp2. to see how you have done against the computer. It is worked out from the
finished games in the library, so a game that you delete leaves the record too. Games from a
position that was set up, or from more than twelve given moves, do not count.
:p.The graph has a mark for each game, from the oldest at the left, as high as its
:link reftype=hd refid=level.level:elink.. A disc is a win, a ring is a draw, and a cross is a loss.
:hp2.By level:ehp2. adds up wins, draws and losses (W-D-L); in the score, a draw counts half.
:p.Select a game in the graph or in :hp2.Games:ehp2., and then :hp2.Open:ehp2., to put it on the
board. If the graph cannot hold every game, it turns to the one that you select.
:p.A game with help has a box round its mark, and the list says what the help was&colon.
:dl compact tsize=20.
:dt.:hp2.hints:ehp2.
:dd.You saw a hint, an explanation or the values of the moves before the game was over.
:dt.:hp2.take-backs:ehp2.
:dd.You took a move back and played on.
:dt.:hp2.players changed:ehp2.
:dd.You changed the level or the sides after the game had begun.
:dt.:hp2.corners:ehp2.
:dd.You had a :link reftype=hd refid=handicap.handicap:elink..
:edl.
:p.Select :hp2.Only games without help:ehp2. to leave those games out. If several people have played
under their own names, :hp2.Player:ehp2. shows the games of one.
