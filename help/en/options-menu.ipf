:h1 res=2113 id=options_menu.Help for Options
:i1 id=options.Options menu
:i1.Level of play
:p.The choices on the :hp2.Options:ehp2. menu set the level of play, decide who moves first, and
turn the sound on and off.
.* only modern
There are :link reftype=hd refid=more_options.more choices:elink. for the players, the clocks and
the background.
.* end only

:h2 res=2114 id=beginner.Help for Beginner
:i2 refid=options.Beginner
:p.Select :hp2.Beginner:ehp2. to play at the lowest level on the menu. At each higher level, the
computer takes more time to work out its move.
.* only modern
:link reftype=hd refid=level.Level:elink. has an easier one, and others in between.
.* end only

:h2 res=2115 id=advanced.Help for Advanced
:i2 refid=options.Advanced
:p.Select :hp2.Advanced:ehp2. to play at the level between Beginner and Master. At each higher
level, the computer takes more time to work out its move.

:h2 res=2116 id=master.Help for Master
:i2 refid=options.Master
:p.Select :hp2.Master:ehp2. to play at the level above Advanced. At each higher level, the computer
takes more time to work out its move.

:h2 res=2117 id=player_starts.Help for Player starts
:i2 refid=options.Player starts
:p.Select :hp2.Player starts:ehp2. to begin a game in which the opening move is yours.

:h2 res=2118 id=computer_starts.Help for Computer starts
:i2 refid=options.Computer starts
:p.Select :hp2.Computer starts:ehp2. to begin a game in which the opening move is the computer's.

:h2 res=2119 id=sound.Help for Sound
:i2 refid=options.Sound
:p.Select :hp2.Sound:ehp2. to silence the beeps, or to hear them again.
