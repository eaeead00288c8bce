:h2 res=4760 id=level.Help for Level
:i2 refid=options.Level
:i1.Ladder of levels
:p.Select :hp2.Level:ehp2. to choose among all twelve levels. Each wins most of its games against
the one below, but not all. The new level takes over the game on the board at once.
:dl compact tsize=12.
:dt.:hp2.1 to 5:ehp2.
:dd.See only their own move. Each has learned a lesson that the one before has not. Level 2 is
Beginner.
:dt.:hp2.6 to 9:ehp2.
:dd.Know every lesson, and look ever further ahead. Level 6 is Advanced, and level 9 is Master.
:dt.:hp2.10 to 12:ehp2.
:dd.Judge the board by patterns that the program learned by playing against itself. Level 12 is
:link reftype=hd refid=champion.Champion:elink..
:edl.
:p.Levels 1 to 9 are played by the classic engine, which weighs mobility, corners and edges as
:link reftype=hd refid=strategy.a person does:elink.. The last three in the list are the
:link reftype=hd refid=opponent_1994.1994 opponent:elink..
:p.You can also take a :link reftype=hd refid=handicap.handicap:elink., or let the level
:link reftype=hd refid=follow_results.follow your results:elink..

:h2 res=4761 id=handicap.Help for Handicap corners
:i2 refid=options.Handicap corners
:i1.Handicap
:p.With a handicap, you begin each game against the computer with one to four corners already yours.
They are given in the order a1, h8, h1, a8. If you have not moved yet, the game on the board begins
again with them.
:p.There is no handicap between two people, in a game from a given opening, or in the 1994 face.

:h2 res=4762 id=follow_results.Help for Follow my results
:i2 refid=options.Follow my results
:p.Select :hp2.Follow my results:ehp2. to have the level go up by one after you win, and down by one
after you lose. It soon settles where you win about half of your games.
:p.The level stays after a draw, and after a win with hints, take-backs or a change of players. The
1994 opponent does not follow your results.
