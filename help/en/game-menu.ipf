:h1 res=2110 id=game_menu.Help for Game
:i1 id=game.Game menu
:p.The choices on the :hp2.Game:ehp2. menu begin a new game and suggest a good move.
.* only modern
The others open and save files, lead to the library and to other players, run the clocks and resign.
.* end only

:h2 res=2111 id=new.Help for New
:i2 refid=game.New
:p.Select :hp2.New:ehp2. to set up the board for another game.
.* only modern
The old one stays in the :link reftype=hd refid=library_menu.library:elink., unless nobody had moved
in it.
.* end only

:h2 res=4010 id=new_from.Help for New from
:i2 refid=game.New from
:p.Select :hp2.New from:ehp2. to begin a game in another way than the usual:
:sl compact.
:li.:link reftype=hd refid=balanced_start.A balanced opening, or one from a list:elink.
:li.:link reftype=hd refid=openings.A named opening:elink.
:li.:link reftype=hd refid=set_up.A position that you set up:elink.
:li.:link reftype=hd refid=enter_game.A game that you enter from its scoresheet:elink.
:esl.

:h3 res=4011 id=balanced_start.Starting from a balanced opening
:i2 refid=game.Balanced opening
:i1.XOT openings
:p.Select :hp2.A balanced opening:ehp2. to begin a new game eight moves in, from a position that favors
neither side. The computer looks for one.
:p.Select :hp2.A list:ehp2. to have the opening drawn from a file of yours, such as an XOT list, which has
an opening on each line.

:h3 res=4131 id=openings.Starting from a named opening
:i2 refid=game.Openings
:p.Select :hp2.A named opening:ehp2. for a list of the openings that have names. Each comes before those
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

:h3 res=4133 id=enter_game.Entering a game
:i2 refid=game.Enter a game
:i1.Scoresheet
:p.Select :hp2.Enter a game:ehp2. to write down a game that was played elsewhere. You move for both
sides, with no clock and no reply, and the settings stay as they are. Passes are made for you.
:p.Click each square, or type it and press Enter. Moves that you
:link reftype=hd refid=paste.paste:elink. go on from the position on the board. Give the names and
the date in :link reftype=hd refid=game_details.Game details:elink..
:p.If a move on the sheet is refused, an earlier one was probably written wrongly. Select
:hp2.Find slip:ehp2. below the board to :link reftype=hd refid=replace_move.look for it:elink..

:h3 res=4132 id=set_up.Setting up a position
:i2 refid=game.Set up a position
:i1.Position, setting up a
:p.Select :hp2.A position:ehp2. to change the position on the board freely. Your game waits
as it is. :hp2.Play:ehp2. begins a new game from the position, in which the first move is yours, and
:hp2.Cancel:ehp2. or Esc brings your game back.
:dl compact break=all tsize=4.
:dt.:hp2.A click, Enter or Spacebar:ehp2.
:dd.Places a disc on an empty square, or turns the disc that is there. Choose on the notebook's page
what is placed. Drag to do the same to more squares.
:dt.:hp2.The right button, or Delete:ehp2.
:dd.Removes a disc.
:dt.:hp2.X, O and -:ehp2.
:dd.Give the square a disc of the first side, one of the second, or none, and go on to the next
square. So you can press Home and type a diagram in. Backspace goes back.
:dt.:hp2.To move:ehp2.
:dd.Chooses whose turn it is.
:dt.:hp2.Clear, Standard:ehp2.
:dd.Empty the board, or leave the four discs with which a game begins.
:dt.:hp2.Rotate, Mirror:ehp2.
:dd.Move the discs a quarter turn to the right, or from left to right.
:dt.:hp2.Swap:ehp2.
:dd.Turns every disc, and gives the other side the move.
:dt.:hp2.Undo, Redo:ehp2.
:dd.Step through your changes. If you have canceled, set up a position again and select Redo to get
yours back.
:edl.
:p.The underlined letters of the page work from the board too. :hp2.Paste:ehp2. and
:hp2.Open:ehp2. bring a position in to be changed. If a diagram does not say whose turn it is, you
are asked.
:p.The message below the board says what is wrong with a position, and a cross marks the square.
You cannot play while a center square is empty or the side to move has no move. If a disc is cut off
from the rest, or had nothing to turn, you are asked first, since you may be giving corners as a
handicap.

:h2 res=4012 id=open.Help for Open
:i2 refid=game.Open
:i1.Files, opening
:p.Select :hp2.Open:ehp2. to bring in games from a file. You can also drop the file on the window,
or give its name when you start Othello.
:p.Othello reads transcripts such as f5d6c3, also as lists, scoresheets and tables; GGF, SGF and PGN
files; the games of Othello Quest, Othello Sensei and Egaroucid, and its own stored games;
WTHOR databases; positions written as 64 squares or drawn as a
board; and :link reftype=hd refid=mail.letters:elink.. It tells them apart by their content, and
finds them in a zip, gzip or bzip2 file, a saved mail or a web page too. A remark, and a mark such as ! or ?,
becomes a comment; no move is taken from it. Lines such as Black&colon. and Date&colon. above or below the
moves become the game's details.
:p.A single game joins the library at once, as a game between two people. A file with several opens
in a :link reftype=hd refid=game_list.list:elink.. A game with an illegal move is left out, and a
message names the game, the move and the square. If it is the only game, you can keep it up to
that move. A file can be up to 64 MiB long.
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
:dd.That position. Both pictures give the players, the score and whose move it is, and are large enough
to print.
:edl.
:p.If the type cannot hold all of the game, the message below the board says what was left out.
:p.Once a game has been :link reftype=hd refid=analyze.reviewed:elink., you can check :hp2.Add the
review's values and better moves:ehp2.. In the file, each mistake then has a comment that says what it
cost, and the better move as a variation. The game in the library is not changed.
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

:h2 res=4016 id=explain.Help for Explain
:i2 refid=game.Explain
:p.Select :hp2.Explain:ehp2. and :hp2.Best move:ehp2. for a hint with its :link reftype=hd refid=reasons.reason:elink.,
which is given below the board and marked on it. You can then point at any other legal move to have
that :link reftype=hd refid=explain_move.explained:elink. too.

:h3 res=4406 id=explain_move.Having a move explained
:i2 refid=game.Explain, this move
:p.Select :hp2.This move:ehp2. to learn what the move under the pointer or the cursor is worth,
and why. A click on a legal square with the right mouse button does the same.
:p.From then on, each legal move that you point at is explained, until the position changes. Tab
takes the cursor from one legal move to the next.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=reasons.Reading an explanation:elink.
:li.:link reftype=hd refid=explain.Help for Explain:elink.
:esl.

:h3 res=4407 id=reasons.Reading an explanation
:i1.Explanations
:i1.Marks on the board
:p.An explanation weighs the best move against a rival: the move that you asked about, a corner that
the best move passes up, or the next best move. It says how many discs lie between them, what the
worse move does wrong, and what the other side then does about it. It blames the move only for what
the better one avoids. A figure without :hp1.about:ehp1. is exact, and :hp1.should:ehp1. marks a
forecast. Moves less than 2 discs apart are about equal.
:p.The line below the board has as much of it as fits. The whole is on the notebook's
:hp2.Why:ehp2. page, with the meaning of the marks on show and a push button for the lesson that
teaches the point. :link reftype=hd refid=show_me.Show me:elink. plays it out on the board.
:p.A mark appears only on the position that it is about:
:dl compact break=all tsize=4.
:dt.:hp2.Star:ehp2.
:dd.The best move
:dt.:hp2.Cross:ehp2.
:dd.The worse move
:dt.:hp2.Equals sign:ehp2.
:dd.A move that is about as good as the best
:dt.:hp2.Diamond:ehp2.
:dd.The corner at stake
:dt.:hp2.Box:ehp2.
:dd.A move that is counted, or that the worse move allows
:dt.:hp2.Filled corners:ehp2.
:dd.A stable disc: it can never be turned
:dt.:hp2.Rays:ehp2.
:dd.A frontier disc: it lies next to an empty square
:dt.:hp2.Dashed border:ehp2.
:dd.The region of empty squares, or the edge, that is meant
:edl.
:p.A :hp1.safe move:ehp1. is not next to an empty corner, and opens no corner to the other side. A
:hp1.wedge:ehp1. is a disc between two opposing ones on an edge. A region is :hp1.odd:ehp1. or
:hp1.even:ehp1. by its number of empty squares. An :hp1.outer:ehp1. disc lies next to an empty
square, and a :hp1.quiet:ehp1. move turns no such disc.

:h3 res=4490 id=show_me.Having the moves shown
:i1.Show me
:p.Select :hp2.Show me:ehp2., beside an explanation, to see it on the board. The play that is
expected after the worse move is shown one move at a time, and then that after the better move.
Afterwards the board is as it was, and nothing is added to your game. A running clock is paused.
:p.The moves go on by themselves, until you take a step of your own:
:dl break=all tsize=4.
:dt.:hp2.Next (Enter or Ctrl+Right):ehp2.
:dd.Shows the next move.
:dt.:hp2.Back (Ctrl+Left):ehp2.
:dd.Shows the move before. The mouse wheel goes both ways.
:dt.:hp2.Stop (Esc):ehp2.
:dd.Comes back at once.
:edl.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=reasons.Reading an explanation:elink.
:esl.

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
:p.Select :hp2.Pause:ehp2. to stop the clocks and the computer, and :hp2.Resume:ehp2. to go on. In a timed game the
push button below the board does the same. Enter resumes any game that is paused.
:p.In a network game, the other player must agree to each.

:h2 res=4020 id=resign.Help for Resign
:i2 refid=game.Resign
:p.Select :hp2.Resign:ehp2. to give up the game. Between two people at this computer, it is the side
to move that resigns.
:p.:link reftype=hd refid=undo.Undo:elink. withdraws a resignation, except in a game over the
network or by mail.
