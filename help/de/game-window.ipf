:h1 res=4000 id=display.Das Spielfenster
:i1.Spielfenster
:i1.Meldung unter dem Brett
:p.Um zu ziehen, klicken Sie auf ein Feld mit einem Punkt. Oder Sie steuern das Feld mit den
Pfeiltasten, mit Tab oder durch Tippen seines Namens an und drücken die Eingabetaste. Die Regeln
stehen unter :link reftype=hd refid=about.Über Othello:elink..
:p.Über dem Brett steht der Name der Partie: ihre Nummer und wann sie begonnen wurde. Unter dem
Brett sagt eine Meldung, was gerade gespielt wurde und wer am Zug ist. Die Schaltflächen daneben
bieten die nächsten Schritte an, etwa Hinweis und Widerrufen. Sie wählen sie mit Alt und dem
unterstrichenen Buchstaben, die dunkel umrandete auch mit der Eingabetaste.
:p.Das Programm, wie es 1994 war, erhalten Sie mit :link reftype=hd refid=face_1994.Fassung von 1994:elink. im Menü Anzeige.
:p.Blau zieht zuerst. In Partiedateien, in anderen Othello-Programmen und in den übrigen
:link reftype=hd refid=scheme.Farbschemas:elink. heißt diese Seite Schwarz und die andere Weiß.
:p.Jede Markierung auf dem Brett hat ihre eigene Form. Die auf den Steinen schalten Sie in den
:link reftype=hd refid=board_page.Einstellungen:elink. ein und aus.
:dl compact break=all tsize=4.
:dt.:hp2.Ein Plus auf einem Stein:ehp2.
:dd.Der letzte Zug.
:dt.:hp2.Ein Strich auf einem Stein:ehp2.
:dd.Der letzte Zug hat ihn umgedreht.
:dt.:hp2.Vier Winkel:ehp2.
:dd.Der Cursor, der den :link reftype=hd refid=keys.Tasten:elink. und der Maus folgt.
:dt.:hp2.Ein zweifarbiger Stein:ehp2.
:dd.Ein Zug auf das Feld unter dem Cursor würde ihn umdrehen.
:dt.:hp2.Ein Punkt:ehp2.
:dd.Ein :link reftype=hd refid=legal_moves.möglicher Zug:elink..
:dt.:hp2.Ein Stern:ehp2.
:dd.Der :link reftype=hd refid=hint.Hinweis:elink..
:edl.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=panels.Hilfe für Spielertafeln:elink.
:li.:link reftype=hd refid=clocks.Mit Uhr spielen:elink.
:li.:link reftype=hd refid=thinking.Während der Computer rechnet:elink.
:li.:link reftype=hd refid=library_menu.Hilfe für Archiv:elink.
:li.:link reftype=hd refid=network.Im Netz spielen:elink.
:li.:link reftype=hd refid=mail.Fernpartien spielen:elink.
:esl.

:h2 res=4001 id=clocks.Mit Uhr spielen
:i1.Uhren
:i1.Bedenkzeit
:p.Eine Partie hat nur dann ein Zeitlimit, wenn Sie in den
:link reftype=hd refid=clock_page.Einstellungen:elink. :hp2.Mit Bedenkzeit:ehp2. ankreuzen. Jede
Seite hat dann für alle ihre Züge 30 Minuten oder die Zeit, die Sie einstellen. Auf Wunsch erhält
sie nach jedem Zug einige Sekunden Zuschlag. Fürs Passen gibt es keinen, und mit einem Zug wird auch
sein Zuschlag zurückgenommen.
:p.Eine Partie mit Bedenkzeit beginnt erst, wenn Sie :link reftype=hd refid=start.Start:elink.
wählen. Wer die Zeit überschreitet, verliert. Der Computer teilt sich seine Zeit so ein, dass ihm
das nicht passiert.
:p.Die Uhren stehen, wenn Sie eine :link reftype=hd refid=pause.Pause:elink. machen, zu einer
anderen Partie wechseln oder Othello schließen. Solange Ihr Computer im Ruhezustand ist, läuft keine
Zeit ab.

:h2 res=4002 id=thinking.Während der Computer rechnet
:i1.Rechnen des Computers
:p.Ein Balken auf der Tafel des Computers zeigt, wie weit er ist. Sie können inzwischen alle Menüs
benutzen; :link reftype=hd refid=move_now.Sofort ziehen:elink. beendet das Rechnen.
:p.Rechnet er schon drei Sekunden oder länger, wenn Sie die Partie verlassen wollen, fragt Othello
nach:
:dl break=all tsize=4.
:dt.:hp2.Zug abwarten:ehp2.
:dd.Wartet auf den Zug und führt dann Ihren Befehl aus.
:dt.:hp2.Nicht warten:ehp2.
:dd.Führt Ihren Befehl sofort aus. Der Computer rechnet von Neuem, wenn Sie zur Partie zurückkehren.
:dt.:hp2.Abbruch:ehp2.
:dd.Bleibt in der Partie.
:edl.
