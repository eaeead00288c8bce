:h1 res=4300 id=library_menu.Help for Library
:i1 id=library.Library
:p.Every game is stored after every move, and the last one is on the board again when you start
Othello.
:p.The choices under :hp2.Library:ehp2., on the Game menu, find, copy, delete and move these games.

:h2 res=4301 id=overview.Help for Overview
:i2 refid=library.Overview
:p.Select :hp2.Overview:ehp2. to list the games of the library. The small board shows the
highlighted game, and :hp2.Open:ehp2. puts it on the big one.
:p.:hp2.Date:ehp2. is when a game was played, if that is known. The line below the list has the day
on which it came into the library, and the whole of the event. It also says when a large
library is still being read.
:p.The state of a game by mail says whose turn it is: :hp2.Your move:ehp2., :hp2.To be sent:ehp2. or
:hp2.Their move:ehp2..
:p.Type in the :hp2.Filter:ehp2. field to list only the games that have all of those words. Select a
column under :hp2.Sort by:ehp2., or click its heading; a second click reverses the order. In the
list, Ctrl+1 to Ctrl+7 do the same as those clicks.
:p.To select several games, drag over them or hold Shift. Ctrl with a click, the right mouse button
or the Spacebar adds or drops a single game, and Ctrl with the arrow keys moves on without changing
the selection. :hp2.Select all:ehp2., or Ctrl+A, takes every game that is listed.
:p.:hp2.Duplicate:ehp2., :hp2.Delete:ehp2. and :hp2.Move:ehp2. act on the selected games.
:hp2.Undo:ehp2. reverses the last of them, or the last :link reftype=hd refid=import.import:elink..
:hp2.Save as:ehp2. writes the selected games as one file.

:h2 res=4302 id=leafing.Help for Previous game and Next game
:i2 refid=library.Previous game
:i2 refid=library.Next game
:p.Select :hp2.Previous game:ehp2. or :hp2.Next game:ehp2. to leaf through the library by number. A
game with a clock, or with the computer to move, waits for
:link reftype=hd refid=pause.Resume:elink..

:h2 res=4303 id=duplicate.Help for Duplicate
:i2 refid=library.Duplicate
:p.Select :hp2.Duplicate:ehp2. to go on in a copy of the game, so that you can try another line of
play. :link reftype=hd refid=undo.Undo:elink. removes the copy until you have played in it.

:h2 res=4304 id=delete.Help for Delete
:i2 refid=library.Delete
:p.Select :hp2.Delete:ehp2. to move the game from the library to the
:link reftype=hd refid=deleted_games.deleted games:elink.. Straight afterwards,
:link reftype=hd refid=undo.Undo:elink. brings it back.

:h2 res=4308 id=deleted_games.Help for Deleted games
:i2 refid=library.Deleted games
:i1.Restoring a game
:p.Select :hp2.Deleted games:ehp2., or :hp2.Deleted:ehp2. in the Overview, to list the games that you
have deleted from any store. They are kept until you remove them here.
:p.Select some, and then :hp2.Restore:ehp2., to put them into the store that is open.
:hp2.Empty:ehp2. removes all of them for good, and asks first.

:h2 res=4305 id=move_to_store.Moving games to another store
:i2 refid=library.Moving games
:p.A store is a directory of games, on a memory stick for example. In the
:link reftype=hd refid=overview.Overview:elink., select games, :hp2.Move:ehp2. and then a directory. A
game leaves this store only when it is safe in the other. :hp2.Undo:ehp2. brings it back.

:h2 res=4306 id=open_store.Using another store
:i2 refid=library.Stores
:p.In the :link reftype=hd refid=overview.Overview:elink., select :hp2.Store:ehp2. and then a
directory, to use the games in it as the library. New
games are kept there too, and the name of the directory shows above the board.
:p.Select :hp2.Home store:ehp2. to return to the games that Othello keeps for you.

:h2 res=4310 id=import.Adding games to the library
:i2 refid=library.Adding games
:i1.Importing games
:p.The games that you :link reftype=hd refid=open.open:elink. or
:link reftype=hd refid=paste.paste:elink. join the library. The message below the board counts only
those that are safe on the disk.
:p.A game that the library has already is skipped. That is one with the same moves, unless it brings
other names, another event, date or result, or comments or variations that differ.
:p.Straight after you have added several games, :link reftype=hd refid=undo.Undo:elink. removes them
again. The :hp2.Undo:ehp2. push button of the :link reftype=hd refid=overview.Overview:elink. does
so later too, and for a single game. A game that you have changed in the meantime stays.
:p.If Othello ends in the middle of an import, it tells you at the next start how many of the games
are there. You can keep or delete them. Import the same games again, and only the rest are added.

:h2 res=4311 id=transfer.While many games are stored
:i2 refid=library.Progress
:p.A bar shows how far Othello has come when it adds, duplicates, deletes or moves many games.
:hp2.Cancel:ehp2. stops the work. What has been done stays done, until you select
:link reftype=hd refid=undo.Undo:elink..
:p.If the disk is full or refuses the work twice, a message says how many games are left. Make room
and select :hp2.Retry:ehp2., or select :hp2.Cancel:ehp2. to leave those games as they were.

:h2 res=4307 id=storage.When a game cannot be stored or read
:i1.Disk full
:i1.Damaged files
:p.If the disk is full, or its directory is read-only, you are told once and can play on. Othello
tries again after each move.
.* only modern
:link reftype=hd refid=save_as.Save as:elink. can put a copy somewhere else meanwhile.
.* end only
:p.When you close Othello, it tries once more, and waits for anything that is still being stored.
:hp2.Close now:ehp2. does not wait. If games would still be lost, it says how many and asks first.
:p.A file that is damaged is set aside under a name that ends in :hp2.damaged:ehp2., and the other
games open as usual. A file from a newer version of Othello is left as it is.
:p.If the directory of your games disappears while Othello runs, you are told, and Othello stores
the games and settings that it still has there again.
:p.Two copies of Othello can share their games. If both play on in the same game, the second to move
gets a new number for it, so that neither line is lost.
