:h1 res=4360 id=database.Help for Database
:i1 id=database.Database
:i2 refid=library.Database
:p.The database holds other people's games, apart from your library, so that you can see
:link reftype=hd refid=games_page.what they played:elink. in any position. It is empty until you
:link reftype=hd refid=getting_games.get games:elink. and add them.
:p.Select :hp2.Database:ehp2. to list its sources: the files and directories that you have added.
:dl compact break=all tsize=4.
:dt.:hp2.Add file:ehp2.
:dd.Adds the games of a file, in any format that :link reftype=hd refid=open.Open:elink. reads, or
of all the files in a zip file.
:dt.:hp2.Add directory:ehp2.
:dd.Adds the games of every file in a directory and below it.
:dt.:hp2.Remove:ehp2.
:dd.Takes the games of the highlighted sources out of the database. A game stays if another source
has it too.
:edl.
:p.The games are copied, so the files are not needed afterwards. When a file has grown or been
corrected, add it or its directory again: its games replace those that it gave before.
:p.A game that several files have counts once. It is the same game if the moves are the same, and the
files agree on the players, the event and the date, as far as both know them.
:p.If you select :hp2.Cancel:ehp2., or the disk is full, or the program is ended meanwhile, the
database stays as it was.

:h2 res=4361 id=getting_games.Where to get games
:i2 refid=database.Where to get games
:i1.WTHOR
:i1.Tournament games
:p.The French Othello Federation keeps a collection of well over 100,000 tournament games, which go
back to 1977. It is called WTHOR, and can be had free of charge at this address&colon.
:p.www.ffothello.org/informatique/la-base-wthor
:ol compact.
:li.Download the years that you want. Each is a file such as WTH_1994.wtb, perhaps in a zip file.
:li.Download the lists of players and tournaments too, WTHOR.JOU and WTHOR.TRN. Without them the
games have no names, and Othello says so.
:li.Put all these files in one directory.
:li.On the :hp2.Game:ehp2. menu select :hp2.Library:ehp2. and :hp2.Database:ehp2., and then
:hp2.Add directory:ehp2..
:eol.
:p.Games that you have saved from a playing site can be added in the same way.

:h2 res=4362 id=games_page.Help for Games from here
:i2 refid=database.Games from here
:i2 refid=library.Games from here
:i1.Games page
:p.Select :hp2.Games from here:ehp2. to open the notebook at its :hp2.Games:ehp2. page. It follows
the board, and shows the games of the :link reftype=hd refid=database.database:elink. that reached
this position, in any orientation and by any order of moves.
:p.The upper list has each move that was played next, the commonest first, with its number of games.
The bar shows how they ended: from the left, the wins of the side that began, the draws, and the
other side's wins. At the right is the mean score: by how many discs the side that played the move
went on to win or lose. The numbers and bars are on the squares too, where k stands for thousands. Press
Enter or double-click to try the move as a :link reftype=hd refid=variations.variation:elink..
:p.The lower list has the games, the newest first. Press Enter, double-click or select
:hp2.Show:ehp2. to :link reftype=hd refid=database_game.study one:elink..
:p.Below the lists are the details of the highlighted move or game. Tab goes from one list to the
other, and the Left and Right arrow keys walk through the game on the board.
:link reftype=hd refid=find_games.Find:elink. narrows the search, or turns it to your own games.
:p.Against the computer, seeing the moves at your turn counts as a hint in the
:link reftype=hd refid=record.Record:elink.. The page stays empty while you play over the network.

:h2 res=4363 id=find_games.Help for Find games
:i2 refid=database.Find games
:i1.Player, games of a
:p.Select :hp2.Find:ehp2. on the Games page to choose which games it counts and lists.
:dl compact break=all tsize=4.
:dt.:hp2.Look in:ehp2.
:dd.The database, or the games of your own library.
:dt.:hp2.Player:ehp2., :hp2.Event:ehp2.
:dd.Type any parts of the name, in any order. Case and accents do not matter.
:dt.:hp2.Matches:ehp2.
:dd.The players whose names match, each with the number of games. Select one to see that player
alone. Otherwise the games of all of them are counted together.
:dt.:hp2.Playing:ehp2.
:dd.The side that this player had.
:dt.:hp2.Years from:ehp2., :hp2.to:ehp2.
:dd.The first and the last year. Leave either empty for no limit.
:dt.:hp2.All games:ehp2.
:dd.Counts every game again.
:edl.
:p.To see all the games of a player, go to the :link reftype=hd refid=walking.first position:elink..

:h2 res=4364 id=database_game.Studying a game of the database
:i2 refid=database.Studying a game
:p.A game that you open from the Games page comes to the board at the position that you were looking
at, turned to match. You can walk through it, try moves, review it and save it to a file.
:p.If you only look at it, it is not copied to your library. If you try other moves, it joins the
library with them when you leave it.
:hp2.Back:ehp2. returns to your own game, where you left it.
:p.:hp2.Keep:ehp2. or :hp2.Duplicate:ehp2. adds the game to your library at once, with all that you have
tried. So does writing a comment, changing its details or playing on in it, so that your work is not
lost.
:p.A game of your own library is opened as it was played, and the
:link reftype=hd refid=turn_board.board is turned:elink. to match.
