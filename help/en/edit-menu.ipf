:h1 res=4100 id=edit_menu.Help for Edit
:i1 id=edit.Edit menu
:p.The choices on the :hp2.Edit:ehp2. menu take moves back, exchange games with other programs
through the clipboard, and change what is written about a game.

:h2 res=4101 id=undo.Help for Undo
:i2 refid=edit.Undo
:i1.Taking back a move
:p.Select :hp2.Undo:ehp2. to take back the last move that a person made, with any replies by the
computer. It works across passes, while the computer thinks, and after the end of the game.
:p.Straight after you have duplicated, deleted or moved games, or
:link reftype=hd refid=import.added several:elink., it undoes that instead. While you
are :link reftype=hd refid=walking.walking through a game:elink., it walks back.
:p.A game that has been played to its end is never cut.
If you go back from the end of your own game and play
on, the old ending stays as a :link reftype=hd refid=variations.variation:elink., and your record
keeps the first result. In a game from a file, or one that two people have played to its end here,
Undo only walks back, and another move begins a variation.
:p.In a network game, the other player must agree.

:h2 res=4102 id=redo.Help for Redo
:i2 refid=edit.Redo
:p.Select :hp2.Redo:ehp2. to bring back what Undo took away. A different move puts an end to that.

:h2 res=4103 id=copy.Help for Copy
:i2 refid=edit.Copy
:p.Select :hp2.Copy:ehp2. to place the moves of the game on the clipboard as a transcript, such as
f5d6c3. A transcript has one line alone: the variation on show, or else the main line. The message
below the board says what was left out.

:h2 res=4110 id=copy_as.Help for Copy as
:i2 refid=edit.Copy as
:i1.Diagrams
:p.Select :hp2.Copy as:ehp2. for text to put in a message or in another program.
:dl break=all tsize=4.
:dt.:hp2.Position:ehp2.
:dd.The position on the board in one line, as 64 squares and the side to move.
:dt.:hp2.Board diagram:ehp2.
:dd.The position on the board in eight rows, with X for the side that moved first.
:dt.:hp2.Numbered diagram:ehp2.
:dd.The moves that lead to that position, each as a number on its square.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.The whole game, with its variations, comments and details.
:edl.
:p.:link reftype=hd refid=paste.Paste:elink. reads all of them.
:link reftype=hd refid=save_as.Save as:elink. makes a picture of either diagram.

:h2 res=4104 id=paste.Help for Paste
:i2 refid=edit.Paste
:p.Select :hp2.Paste:ehp2. to bring in a game, a position or a
:link reftype=hd refid=mail.letter:elink. from the clipboard. Any text that
:link reftype=hd refid=open.Open:elink. reads will do. The game that you were playing stays in the
library.
:p.In a game that you :link reftype=hd refid=enter_game.enter:elink. or have opened, moves that fit
the position on the board go on from there. In the first position of a game, you are asked whether they
are a variation of it.

:h2 res=4113 id=replace_move.Help for Replace move
:i2 refid=edit.Replace move
:i1.Slips, mending
:p.Go to the position after a move that was written wrongly, and select :hp2.Replace move:ehp2.. The
list has the other moves that were legal there, and says how many of the later moves each would keep.
The small board shows where the game would then stand.
:p.If you do not know where the slip is, enter the sheet until a move is refused, and select
:hp2.Find slip:ehp2. below the board. The list then has every change to one move that makes the whole
sheet legal. Likely slips come first, such as a neighboring square.
:p.Select a row and :hp2.OK:ehp2.. Comments go with their moves, and Undo brings the old line back.
That line also stays as a :link reftype=hd refid=variations.variation:elink. if later moves no longer
fit, or if it came from a file.
:p.The choice is gray in a game against the computer or someone elsewhere.

:h2 res=4111 id=comment.Help for Comment
:i2 refid=edit.Comment
:i1.Comments
:p.Select :hp2.Comment:ehp2. to write about the move that led to the position on the board, in the
main line or in a variation. Before the first move, the comment is on the whole game. The
:link reftype=hd refid=move_list.Moves page:elink. shows it.
:p.Lines wrap by themselves, and Enter begins a new one. Select :hp2.OK:ehp2., or press Ctrl+Enter,
to keep the comment. To remove it, select :hp2.Clear:ehp2. first. If you leave in another way, you
are asked whether to keep what you have written.
:p.Drag, or hold Shift with the arrow keys, to mark text. Ctrl+Ins copies it, Shift+Del cuts it and
Shift+Ins pastes; so do Ctrl+C, Ctrl+X and Ctrl+V. Ctrl+Z undoes a change.
:p.Comments stay in the library, and go into SGF and PGN files. An opponent on the network or by
mail never sees them.

:h2 res=4112 id=game_details.Help for Game details
:i2 refid=edit.Game details
:i1.Names, correcting
:i1.Result, stating
:p.Select :hp2.Game details:ehp2. to see or correct the names, event, date and result of the game on
the board. The names in a network game can be changed once it is over.
:p.Type the date with the year first: 1994-01-28, 1994-01 or 1994. A date that was not clear in
the game's file stands as it was typed there, until you correct it.
:p.:hp2.Other details:ehp2. lists whatever else the file said, such as the site, the round, ratings,
and the value and time of each move. These stay with the game, and are saved with it.
:p.A game that stops early can be given a :hp2.Result:ehp2.: a score, or only who won. Equal scores
make a draw. That ends the game, and :hp2.Unfinished:ehp2. opens it again. A result that you give
here does not count in your record against the computer.
:p.The result cannot be changed if the board or the clock has decided it, or in a game by network or
mail.
