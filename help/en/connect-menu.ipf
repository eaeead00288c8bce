:h1 res=4500 id=connect_menu.Help for Connect
:i1 id=connect.Connect
:p.The choices under :hp2.Connect:ehp2., on the Game menu, let you play someone at another computer,
:link reftype=hd refid=network.over a network:elink. or :link reftype=hd refid=mail.by mail:elink..
Neither needs a server or an account.

:h2 res=4501 id=network.Playing over a network
:i1.Network play
:p.One player selects :link reftype=hd refid=host.Host:elink., and tells the other the code that then
appears. The other selects :link reftype=hd refid=join.Join:elink., picks the game from the list and
types the code. Both need the same release of Othello, and both computers store the game.
:p.The clocks of a timed game wait until one of you selects :hp2.Start:ehp2. and the other agrees.
:p.To take back a move, to pause or to resume, select the usual choice. The other player is asked
below the board, and answers with Y or N, or declines by moving. Their clock stands still while they
are asked for a take-back. Hints and move values are off until the game is over.
:p.If the connection drops, or either of you closes Othello, connect again in the same way. The host
should have the interrupted game on the board. It goes on from the same position and clocks.
:p.The moves and names are encrypted, and the code itself never crosses the network. Whoever knows the
code can take the seat, so tell it only to your opponent.

:h2 res=4502 id=host.Help for Host
:i2 refid=connect.Host
:p.Select :hp2.Host:ehp2. to wait for another player. Type your name, and choose your color and the
time. To take up an interrupted game instead, leave :hp2.Go on with the interrupted game on the
board:ehp2. checked.
:p.Under :hp2.Who may join:ehp2., select :hp2.The local network:ehp2. if the other player is at
another computer. Change the :hp2.Port:ehp2. only if another program is using it.
:p.While you wait on the local network, the game is announced there by a number and your computer's
address. Your name and the code are not announced.
:p.A box then shows the code and your addresses, with the likeliest first. :hp2.Copy:ehp2. puts an
invitation with the code and that address on the clipboard.
:p.Othello accepts connections only from then until you select :hp2.Cancel:ehp2. or
:link reftype=hd refid=disconnect.Disconnect:elink., and only from a caller who knows the code.

:h2 res=4503 id=join.Help for Join
:i2 refid=connect.Join
:p.Select :hp2.Join:ehp2. to take your seat in a game that someone is hosting. The list shows the
:hp2.Games on the local network:ehp2., each with the number that its host sees. Select one, and type
the :hp2.Code:ehp2. that the host has told you, and your name. Capital and small letters are the same
in a code.
:p.A game on another network is not listed, and some routers and firewalls hide the list. Then type
the host's :hp2.Address:ehp2., which is a number such as 192.168.1.20, an IPv6 address, or the name of the
computer. If the host has sent you an invitation, paste all of it into either field.

:h2 res=4504 id=rematch.Help for Rematch
:i2 refid=connect.Rematch
:p.Select :hp2.Rematch:ehp2., when a network game is over, to offer another with the colors
exchanged.

:h2 res=4505 id=disconnect.Help for Disconnect
:i2 refid=connect.Disconnect
:p.Select :hp2.Disconnect:ehp2. to end the connection. Going to another game, or closing Othello,
ends it too. An unfinished game is kept, and the two of you can :link reftype=hd refid=network.go on
with it:elink. later.

:h2 res=4506 id=mail.Playing by mail
:i2 refid=connect.New game by mail
:i1.Mail, playing by
:p.Select :hp2.New game by mail:ehp2., type both names and choose your color. Make your move, if it
is your turn, and then select :link reftype=hd refid=send_move.Send move:elink..
:p.When the answer comes, copy the whole message and select
:link reftype=hd refid=paste.Paste:elink., or save it and :link reftype=hd refid=open.open:elink.
it. Othello finds the game in the library and enters the move. It does not matter if the mail
program has wrapped or quoted the letter, or left older ones below it. A first letter begins the
game on the other computer.
:p.A letter that is old, that has been entered already, or that alters earlier moves changes
nothing, and a message says why.

:h2 res=4507 id=send_move.Help for Send move
:i2 refid=connect.Send move
:p.Select :hp2.Send move:ehp2. to write a short letter with the board and the moves so far. Select
:hp2.Clipboard:ehp2. to paste it into a message, or :hp2.File:ehp2. to attach it to one. Othello
itself sends no mail. The letter calls the sides Black and White, and adds your colors if they differ.
The last letter of a game names the winner.
:p.After this, your move can no longer be taken back. If the letter is lost, just send it again.
