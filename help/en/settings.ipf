:h2 res=4605 id=settings.Help for Settings
:i2 refid=options.More settings
:i1.Settings notebook
:i1.Preferences
:p.Select :hp2.More settings:ehp2. to open the Settings notebook. It has five pages:
:ul compact.
:li.:link reftype=hd refid=players.Players:elink.
:li.:link reftype=hd refid=clock_page.Clock:elink.
:li.:link reftype=hd refid=look_page.Look:elink.
:li.:link reftype=hd refid=sound_dialog.Sound:elink.
:li.:link reftype=hd refid=language_page.Language:elink.
:eul.
:p.To turn to a page, click its tab or an arrow at the foot of the page. From the keyboard, press
Alt with the underlined letter of the tab, or Alt+PgDn and Alt+PgUp. Alt+Up goes to the tab, where
the arrow keys turn the pages, and Alt+Down goes back into the page.
:p.:hp2.Undo:ehp2. sets the page back to how it was when the notebook opened, and
:hp2.Default:ehp2. to how it is for a new user. Select :hp2.OK:ehp2. to apply all the pages, or
:hp2.Cancel:ehp2. to leave everything as it was.

:h3 res=4606 id=players.Choosing the players
:i1.Two players
:i1.Computer against itself
:i1.Names of players
:p.Each side is played by a person at this computer, by the computer at a level, or by a
:link reftype=hd refid=mail.mail correspondent:elink.. People can have names, in any script.
:p.Two people take turns with the same mouse or keyboard. When the computer plays both sides, it
goes at a pace that you can follow.
:p.New players take over the game on the board, unless it is finished or played over the network,
and play each new game. Correcting the names in a game from a file or a letter changes that game
alone.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4610 id=clock_page.Setting the clocks
:p.Check :hp2.Timed game:ehp2. to play with :link reftype=hd refid=clocks.clocks:elink., and give
the minutes that each side has for all its moves, and any seconds that are added after each.
This holds for new games, and for the game on the
board while it is at its start or has been taken back there. The line at the foot of the page says
which.
:p.The seconds that :link reftype=hd refid=champion.Champion:elink. thinks hold from its next move.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4611 id=look_page.Choosing the look
:i1.Screen saver
:i1.Flip of the discs
:p.Select a :link reftype=hd refid=scheme.scheme:elink. from the palette.
:p.:hp2.Flip of the discs:ehp2. sets how fast they turn over after a move. With :hp2.Off:ehp2. they
change color at once.
:p.Unless :hp2.Keep the screen awake during a game:ehp2. is checked, your screen saver is left
alone.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4612 id=scheme.Help for Scheme
:i2 refid=view.Scheme
:i1.Colors
:i1.Tournament colors
:p.Select :hp2.Scheme:ehp2. to open the palette of schemes. Click one, or go to it with the arrow
keys, and the windows take it on at once. :hp2.OK:ehp2. keeps it.
:ul compact.
:li.:hp2.Color:ehp2. has blue and red discs on a gray board, as in 1994.
:li.:hp2.Tournament:ehp2. has black and white discs on a green board.
:li.:hp2.Monochrome:ehp2. and :hp2.LCD:ehp2. have two colors, dark on light.
:li.:hp2.Reverse:ehp2., :hp2.Amber:ehp2., :hp2.Green:ehp2. and :hp2.Gas plasma:ehp2. have two
colors, light on dark. Black's discs are the dark ones with a light rim.
:eul.
:p.The sides are called Blue and Red in the first scheme, and Black and White in all others.
:p.:link reftype=hd refid=monochrome.Monochrome:elink., on the View menu, switches between color and
two colors.

:h3 res=4603 id=sound_dialog.Help for Sound settings
:i2 refid=options.Sound settings
:i1.Volume
:p.Select :hp2.Sound settings:ehp2. to choose which events beep, and how loudly.
:p.Highlight one of the :hp2.Events:ehp2., and select a beep or no sound for it under
:hp2.Sounds:ehp2.. Set the :hp2.Volume:ehp2. with the slider. The push button with the arrow plays
the highlighted event; from the keyboard, press Alt+P. The :hp2.Sound:ehp2. check box turns all of
them on or off.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4690 id=language_page.Choosing the language
:i1.Language
:i1.German
:p.Select the language of the menus, the dialogs, the messages, the lessons and this help. When you
select :hp2.OK:ehp2., every window changes at once.
:p.The first choice follows the language of your system. If Othello does not speak that, it speaks
English. To choose for one run only, start Othello with :hp2.--language en:ehp2. or
:hp2.--language de:ehp2..
:p.Files, letters and network play are the same in every language, so you can play someone who has
chosen another.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..
