:h1 res=2110 id=game_menu.Help for Game
:i1 id=game.Game menu
:p.The choices on the :hp2.Game:ehp2. menu begin a new game and suggest a good move.
.* only modern
The others open and save files, run the clocks and resign.
.* end only

:h2 res=2111 id=new.Help for New
:i2 refid=game.New
:p.Select :hp2.New:ehp2. to set up the board for another game.
.* only modern
The old one stays in the :link reftype=hd refid=library_menu.library:elink., unless nobody had moved
in it.
.* end only

:h2 res=4011 id=balanced_start.Help for Balanced start
:i2 refid=game.Balanced start
:i1.XOT openings
:p.Select :hp2.Balanced start:ehp2. to begin a new game eight moves in, from a position that favors
neither side.
:dl break=all tsize=4.
:dt.:hp2.Random opening:ehp2.
:dd.The computer looks for such a position.
:dt.:hp2.From a list:ehp2.
:dd.One opening is drawn from a file of yours, such as an XOT list, which has an opening on each
line.
:edl.

:h2 res=4131 id=openings.Help for Openings
:i2 refid=game.Openings
:p.Select :hp2.Openings:ehp2. for a list of the openings that have names. Each comes before those
that continue it, and the small board shows where it leads. The list opens at the opening of your
game.
:dl compact break=all tsize=4.
:dt.:hp2.Filter:ehp2.
:dd.Type part of a name, or moves without spaces, such as f5d6c3.
:dt.:hp2.First move:ehp2.
:dd.The four first moves are mirror images. Choose the one that you play.
:dt.:hp2.Play:ehp2.
:dd.Begins a new game from the opening, with your usual opponent and clock.
:dt.:hp2.Study:ehp2.
:dd.Puts the opening on the board, where you move for both sides and no clock runs.
:edl.
:p.Either way the game that you were playing stays in the library.

:h2 res=4012 id=open.Help for Open
:i2 refid=game.Open
:i1.Files, opening
:p.Select :hp2.Open:ehp2. to bring in games from a file. You can also drop the file on the window,
or give its name when you start Othello.
:p.Othello reads transcripts such as f5d6c3, also in tables and inside other text; GGF, SGF and PGN
files; the games of Othello Quest, Othello Sensei and Egaroucid, and its own stored games;
WTHOR databases; positions written as 64 squares or drawn as a
board; and :link reftype=hd refid=mail.letters:elink.. It tells them apart by their content, and
finds them in a zip, gzip or bzip2 file, a saved mail or a web page too. A remark in brackets after a move,
and a mark such as ! or ?, becomes a comment.
:p.A single game joins the library at once, as a game between two people. A file with several opens
in a :link reftype=hd refid=game_list.list:elink.. A game with an illegal move is left out, and a
message names the game, the move and the square. A file can be up to 64 MiB long.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=file_dialog.Choosing a file:elink.
:esl.

:h3 res=4013 id=game_list.Choosing games from a file
:p.Type in the :hp2.Filter:ehp2. field to list only the games that have all of those words in their
names, result or event.
:p.Select a game to see its last position. To select several, hold Shift, or add single games with
Ctrl, the Spacebar or the right mouse button. :hp2.Select all:ehp2. takes every game that is listed.
:p.Select :hp2.Open:ehp2. to :link reftype=hd refid=import.add the selected games to the
library:elink..
:p.For a file of 500 games or more there is also :hp2.Add to database:ehp2.. It puts the whole file
in the :link reftype=hd refid=database.database:elink., whatever is selected, and leaves the library
for your own games.

:h2 res=4014 id=save_as.Help for Save as
:i2 refid=game.Save as
:i1.Files, saving
:i1.Picture of the board
:p.You need not save a game to keep it: the :link reftype=hd refid=library_menu.library:elink. does
that. Select :hp2.Save as:ehp2. to write a copy for another program.
:p.Under :hp2.Type of file:ehp2., select one of these. If the name that you type ends in the
extension of another, that decides the type.
:dl break=all tsize=4.
:dt.:hp2.Transcript:ehp2.
:dd.The moves of the main line.
:dt.:hp2.GGF:ehp2.
:dd.Also the names, event, date and result.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.Also the variations and comments.
:dt.:hp2.Numbered diagram:ehp2.
:dd.A picture of the moves that lead to the position on the board, each with its number.
:dt.:hp2.Picture of the board:ehp2.
:dd.That position.
:edl.
:p.If the type cannot hold all of the game, the message below the board says what was left out.
:p.Once a game has been :link reftype=hd refid=analyze.reviewed:elink., you can check :hp2.Add the
review's values and better moves:ehp2.. In the file, each move then has a comment that says who is
ahead, and each mistake has the better move as a variation. The game in the library is not changed.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=file_dialog.Choosing a file:elink.
:esl.

:h3 res=4015 id=file_dialog.Choosing a file
:i1.File dialog
:p.Type a name and press Enter, or double-click a name in the :hp2.File:ehp2. list. :hp2.Type of
file:ehp2. decides which files are listed.
:p.To go to another directory, double-click it in the :hp2.Directory:ehp2. list, highlight it and
press Enter, or type its name. :hp2.Drive:ehp2. leads to the top of the disk, to your home directory
and to removable media.
:p.You are asked before an existing file is replaced.
:p.When you save, or choose a store, you can make a :link reftype=hd refid=new_folder.new
directory:elink..

:h3 res=4613 id=new_folder.Making a directory
:i1.Directory, new
:p.Select :hp2.New directory:ehp2., type a name and select :hp2.Create:ehp2.. The directory is made
inside the one that is open, and the file dialog goes into it. If it exists already, the dialog just
goes there.

:h2 res=2112 id=hint.Help for Hint
:i2 refid=game.Hint
:p.Select :hp2.Hint:ehp2. to have a good move pointed out to you. The cursor goes to it, so that
Enter plays it.
.* only modern
:p.Hints come from a strong search, whatever the level of your opponent. There are none during a
network game.
.* end only

:h2 res=4016 id=explain.Help for Explain hint
:i2 refid=game.Explain hint
:p.Select :hp2.Explain hint:ehp2. for a hint with its :link reftype=hd refid=reasons.reason:elink.,
which is given below the board and marked on it. You can then point at any other legal move to have
that :link reftype=hd refid=explain_move.explained:elink. too.

:h2 res=4017 id=move_now.Help for Move now
:i2 refid=game.Move now
:p.Select :hp2.Move now:ehp2. to make the computer play the best move that it has found so far.

:h2 res=4018 id=start.Help for Start
:i2 refid=game.Start
:p.Select :hp2.Start:ehp2. to set the :link reftype=hd refid=clocks.clocks:elink. of a timed game
going. The push button below the board does the same, and so does Enter.

:h2 res=4019 id=pause.Help for Pause and Resume
:i2 refid=game.Pause
:i2 refid=game.Resume
:p.Select :hp2.Pause:ehp2. to stop the clocks and the computer, and :hp2.Resume:ehp2. to go on. The
push button below the board does the same, and so does Enter while the game is paused.
:p.In a network game, the other player must agree to each.

:h2 res=4020 id=resign.Help for Resign
:i2 refid=game.Resign
:p.Select :hp2.Resign:ehp2. to give up the game. Between two people at this computer, it is the side
to move that resigns.
:p.:link reftype=hd refid=undo.Undo:elink. withdraws a resignation, except in a game over the
network or by mail.
