:h1 res=4600 id=more_options.More choices on the Options menu
:p.These choices are on the :link reftype=hd refid=options_menu.Options:elink. menu. Of them, the
:link reftype=hd refid=classic_face.1994 face:elink. has only :hp2.Background color:ehp2..

:h2 res=4601 id=champion.Help for Champion
:i2 refid=options.Champion
:p.Select :hp2.Champion:ehp2. for the strongest play. The computer uses all its processors, thinks
for up to two seconds a move unless you set another time in
:link reftype=hd refid=clock_page.Settings:elink., and plays the end of the game perfectly.
It knows the common openings, and takes longest over hard moves.

:h2 res=4602 id=opponent_1994.Help for 1994 opponent
:i2 refid=options.1994 opponent
:p.Select :hp2.1994 opponent:ehp2. to have Beginner, Advanced and Master play just as they did in
1994. They look two, three and four moves ahead, but are not in order of strength. There was no
Champion then.

:h2 res=4604 id=background.Help for Background color
:i2 refid=options.Background color
:p.Select :hp2.Background color:ehp2., and then one of the sixteen colors, to change what the board
lies on. On a monochrome display each is a shade of gray.
