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
:p.In a network game, the other player must agree.

:h2 res=4102 id=redo.Help for Redo
:i2 refid=edit.Redo
:p.Select :hp2.Redo:ehp2. to bring back what Undo took away. A different move puts an end to that.

:h2 res=4103 id=copy.Help for Copy and Copy position
:i2 refid=edit.Copy
:p.Select :hp2.Copy:ehp2. to place the moves of the game on the clipboard as a transcript, such as
f5d6c3. A transcript has the main line alone, and the message below the board says what was left
out.
:p.Select :hp2.Copy position:ehp2. for the position on the board instead, as 64 squares and the side
to move.

:h2 res=4110 id=copy_as.Help for Copy as
:i2 refid=edit.Copy as
:i1.Diagrams
:p.Select :hp2.Copy as:ehp2. for text to put in a message or in another program.
:dl tsize=20.
:dt.:hp2.Board diagram:ehp2.
:dd.The position on the board in eight rows, with X for the side that moved first.
:dt.:hp2.Numbered diagram:ehp2.
:dd.The moves that lead to that position, each as a number on its square.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.The whole game, with its variations, comments and details.
:edl.
:p.:link reftype=hd refid=paste.Paste:elink. reads all four.
:link reftype=hd refid=save_as.Save as:elink. makes a picture of either diagram.

:h2 res=4104 id=paste.Help for Paste
:i2 refid=edit.Paste
:p.Select :hp2.Paste:ehp2. to bring in a game, a position or a
:link reftype=hd refid=mail.letter:elink. from the clipboard. Any text that
:link reftype=hd refid=open.Open:elink. reads will do. The game that you were playing stays in the
library.

:h2 res=4111 id=comment.Help for Comment
:i2 refid=edit.Comment
:i1.Comments
:p.Select :hp2.Comment:ehp2. to write about the move that led to the position on the board, in the
main line or in a variation. Before the first move, the comment is on the whole game. The
:link reftype=hd refid=move_list.Moves page:elink. shows it.
:p.Lines wrap by themselves, and Enter begins a new one. Select :hp2.OK:ehp2., or press Ctrl+Enter,
to keep the comment. To remove it, select :hp2.Clear:ehp2. first.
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
:p.Type the date with the year first: 1994-01-28, 1994-01 or 1994.
:p.A game that stops early can be given a :hp2.Result:ehp2.: a score, or only who won. Equal scores
make a draw. That ends the game, and :hp2.Not finished:ehp2. opens it again. A result that you give
here does not count in your record against the computer.
:p.The result cannot be changed if the board or the clock has decided it, or in a game by network or
mail.

:h1 res=4200 id=view_menu.Help for View
:i1 id=view.View menu
:p.The choices on the :hp2.View:ehp2. menu decide what the window shows, and how.

:h2 res=4201 id=panels.Help for Player panels
:i2 refid=view.Player panels
:i1.Tournament score
:p.Select :hp2.Player panels:ehp2. to hide or show the panel on each side of the board. From the
top, a panel has:
:ul compact.
:li.The color, on a title bar that is lit while it is that side's turn
:li.The name of the player
:li.The number of discs on the board
:li.The time left
:li.A progress bar, while the computer thinks
:li.A tray of the discs not yet played
:eul.
:p.While the notebook is open, the panels fold into two strips above it.
:p.When a game ends with empty squares, tournaments give them to the winner. That score then follows
the count, in parentheses.

:h2 res=4202 id=coordinates.Help for Coordinates
:i2 refid=view.Coordinates
:p.Select :hp2.Coordinates:ehp2. to show the letters of the columns and the numbers of the rows.

:h2 res=4203 id=legal_moves.Help for Legal moves
:i2 refid=view.Legal moves
:p.Select :hp2.Legal moves:ehp2. to have a dot on each square that you may take.

:h2 res=4204 id=turn_board.Help for Turn board and Orientation
:i2 refid=view.Turn board
:i2 refid=view.Orientation
:p.Select :hp2.Turn board:ehp2. to see the board from the opposite side, with h8 at the top left.
:p.Select :hp2.Orientation:ehp2. for a quarter turn or a mirror image, to match a diagram or a real
board. Each choice starts from the board as you see it, and :hp2.Upright:ehp2. puts a1 back at the
top left.
:p.The squares keep their names, and the game is not changed.

:h2 res=4205 id=monochrome.Help for Monochrome
:i2 refid=view.Monochrome
:p.Select :hp2.Monochrome:ehp2. to draw everything in two colors only. Blue becomes black, and red
becomes white.
.* only modern
:p.The two colors are black and white, or those of the last such
:link reftype=hd refid=scheme.scheme:elink. that you chose. Ctrl+Shift+M does the same as this
choice.
.* end only

:h2 res=4206 id=scale.Help for Scale
:i2 refid=view.Scale
:p.Select :hp2.Scale:ehp2. to choose how many dots of your display make one dot of Othello.
:hp2.Automatic:ehp2. takes the largest scale at which a window of 640 by 480 fits. A scale that is
too large for the display is grayed, and if it was chosen before, the largest that fits is used.

:h2 res=4207 id=native_frame.Help for Native frame
:i2 refid=view.Native frame
:p.Select :hp2.Native frame:ehp2. if your desktop will not move or size the window by its OS/2
border and title bar. The desktop then draws its own, and the system-menu button goes to the left
end of the action bar.

:h2 res=4208 id=classic_face.Help for 1994 face
:i2 refid=view.1994 face
:p.Select :hp2.1994 face:ehp2. to have the program as it was in 1994, with its three menus, its
board and its opponent. You are always blue there, whoever starts.
.* only modern
Games are still kept in the library.
.* end only
:p.A game against the computer goes on, with the 1994 opponent. For any game that the 1994 program
could not have played, a new one is begun.
:p.To come back, select :hp2.1994 face:ehp2. on the :link reftype=hd refid=system_menu.system
menu:elink., which also has :hp2.Monochrome:ehp2., :hp2.Scale:ehp2., :hp2.Native frame:ehp2. and
:hp2.Full screen:ehp2. meanwhile.
