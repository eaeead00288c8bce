:h1 res=4700 id=train_menu.Training
:i1 id=train.Training
:p.The lessons, the puzzles, your own mistakes, the practice of openings and the coach help you to play
better. All are on the :hp2.Study:ehp2. menu.

:h2 res=4701 id=lessons.Help for Lessons
:i2 refid=train.Lessons
:i1.Lessons
:p.Select :hp2.Lessons:ehp2. for a course that leads from the rules to counting an ending. Select a
lesson in the list, and then :hp2.Start:ehp2.. It begins at the first of its positions that you have
not done.
:p.The idea is explained beside the board, and the question is below it. Play your answer on the
board. If it is wrong you are told why, and can try again. Until you move, a dashed border marks the
squares that the lesson is about; the end of the explanation says which they are.
:p.Each lesson ends with the offer of a game, against the highest level that the course so far is
enough to beat. Select :hp2.Play:ehp2. to begin that game, or :hp2.Next lesson:ehp2. to go on.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=exercise.Working through an exercise:elink.
:li.:link reftype=hd refid=strategy.How to win:elink.
:esl.

:h2 res=4702 id=puzzles.Help for Puzzles
:i2 refid=train.Puzzles
:i1.Puzzles
:p.Select :hp2.Puzzles:ehp2. to practice endings and the middle game. Select a :hp2.Kind:ehp2., a
puzzle in the list, and then :hp2.Start:ehp2..
:p.The middle-game puzzles are sorted by the lessons that they practice, and that lesson's idea is
shown beside the board. In each, one move is clearly the best.
:p.In each ending, exactly one move wins. The five grades go from three empty squares to fourteen.
After your first move you play the game out, and the computer defends perfectly. Any move that
still wins is accepted. One that lets the win slip is stopped, and the reply that punishes it is
shown.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=exercise.Working through an exercise:elink.
:li.:link reftype=hd refid=counting.Counting an ending:elink.
:esl.

:h2 res=4703 id=retry_mistakes.Help for Retry my mistakes
:i2 refid=train.Retry my mistakes
:p.Select :hp2.Retry my mistakes:ehp2. for a second chance at the positions in which you went wrong.
They come from the games in the library that you have :link reftype=hd refid=analyze.had
reviewed:elink., the latest game first. Small slips in the opening are left out.
:p.:hp2.Mine:ehp2. lists the moves that you made yourself. If a game has other names, select the side
that you want to practice, and all of its mistakes are listed.
:p.The better move is hidden. Play it, or any move that is as good. After each try you are told what
the worse move does wrong, and the :hp2.Why:ehp2. page has the whole
:link reftype=hd refid=reasons.explanation:elink..
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=exercise.Working through an exercise:elink.
:esl.

:h2 res=4705 id=practice.Help for Practice openings
:i2 refid=train.Practice openings
:i1.Openings, practicing
:p.Select :hp2.Practice openings:ehp2. to play your prepared moves from memory, while the computer
plays the other side. Select where the lines come from, your side and the last move to ask for, and
then :hp2.Start:ehp2..
:dl break=all tsize=4.
:dt.A game of the library
:dd.Keep your lines as the :link reftype=hd refid=variations.variations:elink. of one game. To add
the opening of another game, copy that game, go to the first position of your own, and paste.
:dt.A named opening
:dd.You need prepare nothing, and learn the best-known lines.
:dt.The games in the database
:dd.The computer plays each move as often as it was played, and any move that was played is right for
you. Select :hp2.Find:ehp2. to prepare for one opponent.
:edl.
:p.You may play a line whichever way round you like, and reach it by another order of moves. After a
move that is in none of the lines, you are told the prepared move and what yours costs.
:hp2.Try again:ehp2. takes it back. :hp2.Next:ehp2. begins another line, and :hp2.Play it out:ehp2.
goes on in a new game against the chosen level.
:p.With a game or a named opening, the computer steers toward the moves that you have missed. Once you
know such a move, it rests for a day, and then for ever longer.
:p.Related information:
:sl compact.
:li.:link reftype=hd refid=exercise.Working through an exercise:elink.
:esl.

:h2 res=4704 id=exercise.Working through an exercise
:i2 refid=train.Working through an exercise
:i1.Exercises
:p.A lesson, a puzzle, a retried mistake or a practiced opening takes the place of your game for a
while. The game waits as it was, with its clocks stopped, and nothing is added to the library.
:p.Place discs as you do in a game. These push buttons do the rest:
:dl break=all tsize=4.
:dt.:hp2.Answer (Ctrl+H):ehp2.
:dd.Marks the right move.
:dt.:hp2.Try again (Ctrl+Z):ehp2.
:dd.Takes back your last move. After a wrong move, Enter does the same.
:dt.:hp2.Next:ehp2.
:dd.Goes on to the next exercise. After a right answer, Enter does the same.
:dt.:hp2.Back to the game (Esc):ehp2.
:dd.Leaves the exercise. So does starting or opening another game.
:edl.
:p.Your progress is stored at once. An exercise counts as :hp2.Solved with help:ehp2. if you needed
the answer or a second try; solve it afresh to make it :hp2.Solved:ehp2..
:p.There are no exercises while you are connected to another player.

:h2 res=4408 id=coach.Help for Coach
:i2 refid=train.Coach
:i1.Coach
:p.Select :hp2.Coach:ehp2. to have each of your moves weighed before play
goes on. After one that matters, the game pauses and the coach
:link reftype=hd refid=reasons.explains:elink. it.
:p.What matters depends on your opponent: a loss of 18 discs against levels 1 to 3, of 14 up to level
6 or between two people, of 10 up to level 9, and of 6 above that. Each time, the coach asks for 4
discs more, and it stops a game three times at most. It speaks once more if a move is proved to
throw away a win or a draw.
:p.Select :hp2.Take back:ehp2., or press T, to try again. Select :hp2.Play on:ehp2., or press P or
Esc, to keep the move. The coach does not stop you twice for the same move, and the clocks stand
while it speaks.
:p.There is no coach in a game over the network or by mail.

:h2 res=4770 id=record.Help for Record
:i1.Record of your results
:p.Select :hp2.Record:ehp2. to see how you have done against the computer. It is worked out from the
finished games in the library, so a game that you delete leaves the record too. Games from a
position that was set up, or from more than twelve given moves, do not count.
:p.The graph has a mark for each game, from the oldest at the left, as high as its
:link reftype=hd refid=level.level:elink.. A disc is a win, a ring is a draw, and a cross is a loss.
:hp2.By level:ehp2. adds up wins, draws and losses (W-D-L); in the score, a draw counts half.
:p.Once a game has been :link reftype=hd refid=analyze.reviewed:elink., a bar behind its mark shows
the :hp2.Discs lost:ehp2. through your mistakes, on the scale at the right. As you improve, the bars
get shorter, even in games that you lose.
:p.The first time that you lose two games in a row, buttons below the board offer an easier level,
the coach and the lessons.
:p.Select a game in the graph or in :hp2.Games:ehp2., and then :hp2.Open:ehp2., to put it on the
board. If the graph cannot hold every game, it turns to the one that you select.
:p.A game with help has a box round its mark, and the list says what the help was&colon.
:dl compact break=all tsize=4.
:dt.:hp2.hints:ehp2.
:dd.You saw a hint, an explanation, a warning of the coach, the values of the moves or the moves of
the Games page before the game was over.
:dt.:hp2.take-backs:ehp2.
:dd.You took a move back and played on.
:dt.:hp2.players changed:ehp2.
:dd.You changed the level or the sides after the game had begun.
:dt.:hp2.corners:ehp2.
:dd.You had a :link reftype=hd refid=handicap.handicap:elink..
:edl.
:p.Select :hp2.Only games without help:ehp2. to leave those games out. If several people have played
under their own names, :hp2.Player:ehp2. shows the games of one.
