:h1 res=2113 id=options_menu.Help for Options
:i1 id=options.Options menu
:i1.Level of play
:p.The choices on the :hp2.Options:ehp2. menu set the level of play, decide who moves first, and turn the sound on and off.
.* only modern
The rest is in the :link reftype=hd refid=settings.Settings notebook:elink..
.* end only

:h2 res=2114 id=beginner.Help for Beginner
:i2 refid=options.Beginner
:p.Select :hp2.Beginner:ehp2. to play at the lowest level on the menu.
.* only modern
:link reftype=hd refid=level.Level:elink. has an easier one, and others in between.
.* end only

:h2 res=2115 id=advanced.Help for Advanced
:i2 refid=options.Advanced
:p.Select :hp2.Advanced:ehp2. to play at the level between Beginner and Master.

:h2 res=2116 id=master.Help for Master
:i2 refid=options.Master
:p.Select :hp2.Master:ehp2. to play at the level above Advanced.

:h2 res=4601 id=champion.Help for Champion
:i2 refid=options.Champion
:p.Select :hp2.Champion:ehp2. for the strongest play. The computer uses all its processors, thinks
for up to two seconds a move unless you set another time in
:link reftype=hd refid=clock_page.Settings:elink., and plays perfectly once it can see to the end of
the game in that time. It knows the common openings, and takes longest over hard moves.

:h2 res=4760 id=level.Help for Level
:i2 refid=options.Level
:i1.Ladder of levels
:p.Select :hp2.Level:ehp2. to choose among all twelve levels. Each wins most of its games against
the one below, but not all. The new level takes over the game on the board at once.
:dl compact tsize=12.
:dt.:hp2.1 to 5:ehp2.
:dd.See only their own move. Each knows more of the game than the one before. Level 2 is
Beginner.
:dt.:hp2.6 to 9:ehp2.
:dd.Look ever further ahead. Level 6 is Advanced, and level 9 is Master.
:dt.:hp2.10 to 12:ehp2.
:dd.Judge the board by patterns that the program learned by playing against itself. Level 12 is
:link reftype=hd refid=champion.Champion:elink..
:edl.
:p.Levels 1 to 9 are played by the classic engine, which weighs mobility, corners and edges as
:link reftype=hd refid=strategy.a person does:elink.. The last three in the list are the
:link reftype=hd refid=opponent_1994.1994 opponent:elink..
:p.You can also take a :link reftype=hd refid=handicap.handicap:elink., or let the level
:link reftype=hd refid=follow_results.follow your results:elink..

:h3 res=4761 id=handicap.Help for Handicap corners
:i2 refid=options.Handicap corners
:i1.Handicap
:p.With a handicap, you begin each game against the computer with one to four corners already yours.
They are given in the order a1, h8, h1, a8. If you have not moved yet, the game on the board begins
again with them.
:p.There is no handicap between two people, in a game from a given opening, or in the 1994 face.

:h3 res=4762 id=follow_results.Help for Follow my results
:i2 refid=options.Follow my results
:p.Select :hp2.Follow my results:ehp2. to have the level go up by one after you win, and down by one
after you lose. But it stays if your latest games at that other level were the more one-sided. So it
soon settles where you win about half of your games.
:p.The level stays after a draw, and after a win with hints, take-backs or a change of players. The
1994 opponent does not follow your results.

:h3 res=4602 id=opponent_1994.The 1994 opponent
:i2 refid=options.1994 opponent
:p.The last three levels in the list play just as Beginner, Advanced and Master did in 1994. They
look two, three and four moves ahead, but are not in order of strength. While one of them plays, the
levels on the Options menu choose among the three.

:h2 res=2117 id=player_starts.Help for Player starts
:i2 refid=options.Player starts
:p.Select :hp2.Player starts:ehp2. to begin a game in which the opening move is yours.

:h2 res=2118 id=computer_starts.Help for Computer starts
:i2 refid=options.Computer starts
:p.Select :hp2.Computer starts:ehp2. to begin a game in which the opening move is the computer's.

:h2 res=4604 id=background.Help for Background color
:i2 refid=options.Background color
:p.Select one of the sixteen colors to change what the board lies on.
.* only modern
The choice is on the Look page of the :link reftype=hd refid=settings.Settings notebook:elink.. In two colors the ground is always plain.
.* end only
.* only face_1994
On a monochrome display each is a shade of gray.
.* end only

:h2 res=2119 id=sound.Help for Sound
:i2 refid=options.Sound
:p.Select :hp2.Sound:ehp2. to silence the beeps, or to hear them again.
