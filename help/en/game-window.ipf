:h1 res=4000 id=display.The game window
:i1.Display
:i1.Advisory message
:p.To move, click a square that has a dot. From the keyboard, go there with the arrow keys or Tab, or
type its name, and press Enter. :link reftype=hd refid=about.About Othello:elink. has the rules.
:p.Above the board stands the name of the game: its number, and when it was begun. Below it a message
says what has just been played, and whose turn it is. The push buttons beside the message are
whatever comes next, such as Hint and Undo. Alt with the underlined letter presses one, and so does
Enter if it has a dark border.
:p.For the program as it was in 1994, select :link reftype=hd refid=face_1994.1994 face:elink. on the View menu.
:p.Blue moves first. Game files, other Othello programs and the other
:link reftype=hd refid=scheme.schemes:elink. call that side Black, and the other White.
:p.Each mark on the board has a shape of its own. Those on the discs are switched on and off in
:link reftype=hd refid=board_page.Settings:elink..
:dl compact break=all tsize=4.
:dt.:hp2.A plus on a disc:ehp2.
:dd.The last move.
:dt.:hp2.A dash on a disc:ehp2.
:dd.The last move turned it.
:dt.:hp2.Four corner brackets:ehp2.
:dd.The cursor, which follows the :link reftype=hd refid=keys.keys:elink. and the mouse.
:dt.:hp2.A disc of both colors:ehp2.
:dd.A move on the cursor's square would turn it.
:dt.:hp2.A dot:ehp2.
:dd.A :link reftype=hd refid=legal_moves.legal move:elink..
:dt.:hp2.A star:ehp2.
:dd.The :link reftype=hd refid=hint.hint:elink..
:edl.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=panels.Help for Player panels:elink.
:li.:link reftype=hd refid=clocks.Playing with clocks:elink.
:li.:link reftype=hd refid=thinking.While the computer thinks:elink.
:li.:link reftype=hd refid=library_menu.Help for Library:elink.
:li.:link reftype=hd refid=network.Playing over a network:elink.
:li.:link reftype=hd refid=mail.Playing by mail:elink.
:esl.

:h2 res=4001 id=clocks.Playing with clocks
:i1.Clocks
:i1.Time limit
:p.A game has no time limit unless you check :hp2.Timed game:ehp2. in
:link reftype=hd refid=clock_page.Settings:elink.. Each side then has 30 minutes for all its
moves, or as many as you set. You can also have some seconds added to a side's time after each of
its moves. A pass gains none, and taking back a move takes back its seconds too.
:p.A timed game waits until you select :link reftype=hd refid=start.Start:elink.. Whoever runs out
of time loses. The computer shares out its own time so that it does not.
:p.The clocks stop when you :link reftype=hd refid=pause.pause:elink. the game, go to another game
or close Othello. Time during which your computer is asleep is not counted.

:h2 res=4002 id=thinking.While the computer thinks
:i1.Thinking, while the computer is
:p.A bar on the computer's panel shows how far it has come. You can use every menu meanwhile, and
:link reftype=hd refid=move_now.Move now:elink. ends its thought.
:p.If it has thought for three seconds or more and you are about to leave the game, a message box
asks what to do:
:dl break=all tsize=4.
:dt.:hp2.Let it finish:ehp2.
:dd.Waits for the move, and then does what you asked.
:dt.:hp2.Stop thinking:ehp2.
:dd.Does what you asked at once. The computer thinks again when you return to the game.
:dt.:hp2.Cancel:ehp2.
:dd.Stays in the game.
:edl.
