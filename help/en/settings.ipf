:h2 res=4605 id=settings.Help for Settings
:i2 refid=options.Settings
:i1.Settings notebook
:i1.Preferences
:p.Select :hp2.Settings:ehp2. to open the Settings notebook. It has these pages:
:ul compact.
.* only modern
:li.:link reftype=hd refid=players.Players:elink.
:li.:link reftype=hd refid=clock_page.Clock:elink.
:li.:link reftype=hd refid=board_page.Board:elink.
.* end only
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

:h3 res=4614 id=board_page.Choosing what the board shows
:i1.Coordinates
:i1.Screen saver
:i1.Flip of the discs
:p.:hp2.Player panels:ehp2. shows the :link reftype=hd refid=panels.panel:elink. on each side of the board, and
:hp2.Coordinates:ehp2. the letters of the columns and the numbers of the rows.
:p.There are three marks for the discs: a plus on the last move, a dash on each disc that it turned,
and a preview, in which the discs that a move on the cursor's square would turn have both colors.
:p.:hp2.Flip of the discs:ehp2. sets how fast they turn over after a move. With :hp2.Off:ehp2. they
change color at once.
:p.Unless :hp2.Keep the screen awake during a game:ehp2. is checked, your screen saver is left
alone.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4201 id=panels.Help for Player panels
:i1.Player panels
:i1.Tournament score
:p.Check :hp2.Player panels:ehp2. to show the panel on each side of the board. From the
top, a panel has:
:ul compact.
:li.The color, on a title bar that is lit while it is that side's turn
:li.The name of the player
:li.The number of discs on the board
:li.The time left, in a timed game
:li.A progress bar, while the computer thinks
:li.A tray of the discs not yet played
:eul.
:p.While the notebook is open, the panels fold into two strips above it.
:p.When a game ends with empty squares, tournaments give them to the winner. That score then follows
the count, in parentheses.

:h3 res=4611 id=look_page.Choosing the look
:p.Select a :link reftype=hd refid=scheme.scheme:elink. from the palette. Below it are the
:link reftype=hd refid=background.background:elink., the :link reftype=hd refid=scale.scale:elink. and the
:link reftype=hd refid=native_frame.frame:elink. of the window.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4612 id=scheme.Help for Scheme
:i1.Scheme
:i1.Colors
.* only modern
:i1.Tournament colors
.* end only
:p.Click a scheme in the palette, or go to it with the arrow
keys, and the windows take it on at once. :hp2.OK:ehp2. keeps it.
:ul compact.
:li.:hp2.Color:ehp2. has blue and red &piece.s on a gray board, as in 1994.
.* only modern
:li.:hp2.Tournament:ehp2. has black and white discs on a green board.
.* end only
:li.:hp2.Monochrome:ehp2. and :hp2.LCD:ehp2. have two colors, dark on light.
:li.:hp2.Reverse:ehp2., :hp2.Amber:ehp2., :hp2.Green:ehp2. and :hp2.Gas plasma:ehp2. have two
colors, light on dark. Black's &piece.s are the dark ones with a light rim.
:eul.
:p.The sides are called Blue and Red in the first scheme, and Black and White in all others.
:p.:link reftype=hd refid=monochrome.Monochrome:elink. switches between color and
two colors.

:h3 res=4206 id=scale.Help for Scale
:i1.Scale
:p.Select :hp2.Scale:ehp2. to choose how many dots of your display make one dot of Othello.
:hp2.Automatic:ehp2. takes the largest scale at which a window of 640 by 480 fits. If the scale that you chose
is too large for the display, the largest that fits is used.

:h3 res=4207 id=native_frame.Help for Native frame
:i1.Native frame
:p.Check :hp2.Native frame:ehp2. if your desktop will not move or size the window by its OS/2
border and title bar. The desktop then draws its own, and the system-menu button goes to the left
end of the action bar.

:h3 res=4603 id=sound_dialog.Choosing the sounds
:i1.Beeps
:i1.Volume
:p.Choose which events beep, and how loudly.
:p.Highlight one of the :hp2.Events:ehp2., and select a beep or no sound for it under
:hp2.Sounds:ehp2.. Set the :hp2.Volume:ehp2. with the slider. The push button with the arrow plays
the highlighted event; from the keyboard, press Alt+A. The :hp2.Sound is on:ehp2. check box turns all of
them on or off.
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..

:h3 res=4690 id=language_page.Choosing the language
:i1.Language
:i1.German
:p.Select the language of the menus, the dialogs, the messages and this help. When you
select :hp2.OK:ehp2., every window changes at once.
:p.The first choice follows the language of your system. If Othello does not speak that, it speaks
English. To choose for one run only, start Othello with :hp2.--language en:ehp2. or
:hp2.--language de:ehp2..
.* only modern
:p.Files, letters and network play are the same in every language, so you can play someone who has
chosen another.
.* end only
:p.This is a page of the :link reftype=hd refid=settings.Settings notebook:elink..
