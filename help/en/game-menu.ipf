:h1 res=2110 id=game_menu.Help for Game
:i1 id=game.Game menu
:p.The choices on the :hp2.Game:ehp2. menu begin a new game and suggest a good move.
.* only modern
There are :link reftype=hd refid=more_game.more choices:elink. for files, clocks and resigning.
.* end only

:h2 res=2111 id=new.Help for New
:i2 refid=game.New
:p.Select :hp2.New:ehp2. to set up the board for another game.

:h2 res=2112 id=hint.Help for Hint
:i2 refid=game.Hint
:p.Select :hp2.Hint:ehp2. to have a good move pointed out to you.
