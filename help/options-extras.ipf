:h1 res=4600 id=more_options.More choices on the Options menu
:p.These choices are on the :link reftype=hd refid=options_menu.Options:elink. menu. Of them, the
:link reftype=hd refid=classic_face.1994 face:elink. has only :hp2.Background color:ehp2..

:h2 res=4601 id=champion.Help for Champion
:i2 refid=options.Champion
:p.Select :hp2.Champion:ehp2. for the strongest play. The computer uses all its processors, thinks
for two seconds a move unless you set another time in
:link reftype=hd refid=preferences.Preferences:elink., and plays the end of the game perfectly.

:h2 res=4602 id=opponent_1994.Help for 1994 opponent
:i2 refid=options.1994 opponent
:p.Select :hp2.1994 opponent:ehp2. to have Beginner, Advanced and Master play just as they did in
1994. They look two, three and four moves ahead, but are not in order of strength. There was no
Champion then.

:h2 res=4603 id=sound_dialog.Help for Sound settings
:i2 refid=options.Sound settings
:i1.Volume
:p.Select :hp2.Sound settings:ehp2. to choose which events beep, and how loudly.
:p.Highlight one of the :hp2.Events:ehp2., and select a beep or no sound for it under
:hp2.Sounds:ehp2.. Set the :hp2.Volume:ehp2. with the slider. The push button with the arrow plays
the highlighted event; from the keyboard, press Alt+P. The :hp2.Sound:ehp2. check box turns all of
them on or off.

:h2 res=4604 id=background.Help for Background color
:i2 refid=options.Background color
:p.Select :hp2.Background color:ehp2., and then one of the sixteen colors, to change what the board
lies on. On a monochrome display each is a shade of gray.

:h2 res=4605 id=preferences.Help for Preferences
:i2 refid=options.Preferences
:i1.Screen saver
:p.Select :hp2.Preferences:ehp2. to choose:
:ul compact.
:li.:link reftype=hd refid=players.Who plays:elink. each side
:li.Whether games are :link reftype=hd refid=clocks.timed:elink.
:li.How long :link reftype=hd refid=champion.Champion:elink. thinks
:li.Whether the screen is kept awake during a game; otherwise your screen saver is left alone
:li.Whether there is :link reftype=hd refid=sound.sound:elink.
:eul.
:p.Select :hp2.OK:ehp2. to apply the choices, or :hp2.Cancel:ehp2. to leave everything as it was.

:h3 res=4606 id=players.Choosing the players
:i1.Two players
:i1.Computer against itself
:i1.Names of players
:p.Each side is played by a person at this computer, by the computer at a level, or by a
:link reftype=hd refid=mail.mail correspondent:elink.. People can have names, in any script.
:p.Two people take turns with the same mouse or keyboard. When the computer plays both sides, it
goes at a pace that you can follow.
:p.New players take over the game on the board, unless it is finished, and play each new
game. Correcting the names in a game from a file or a letter changes that game alone.
