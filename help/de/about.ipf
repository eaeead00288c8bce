:h1 res=2100 id=about.Über Othello
:i1 id=about.Über Othello
:i1.Spielregeln
:i1.Regeln
:p.Othello ist ein Spiel für zwei Personen. Gespielt wird auf einem Brett von 8 mal 8 Feldern mit 64
Steinen, die auf einer Seite rot und auf der anderen blau sind (auf einem monochromen Bildschirm
schwarz und weiß). Zu Beginn liegen vier Steine auf den vier Feldern in der Mitte, jede Farbe auf
einer Diagonalen.
:p.Die Spieler setzen abwechselnd je einen Stein auf ein leeres Feld. Dieses Feld muss waagerecht,
senkrecht oder diagonal an einen gegnerischen Stein grenzen. Weiter hinten auf derselben Linie muss
ein eigener Stein liegen, und dazwischen dürfen nur gegnerische Steine sein, ohne Lücke. Die Steine,
die Sie so einschließen, werden umgedreht und gehören dann Ihnen.
:p.Ein Stein verlässt sein Feld nie, kann aber immer wieder die Farbe wechseln.
:p.Schließt ein Zug Steine in mehreren Richtungen ein, werden alle diese Linien umgedreht.
Einschließen kann aber nur der Stein, der gerade gesetzt wurde. Steine, die auf andere Weise
zwischen gegnerische geraten, etwa weil ein Nachbar umgedreht wurde, bleiben, wie sie sind.
:p.Wer keinen gültigen Zug hat, muss passen, und zwar so lange, bis er wieder einen hat.
:p.Die Partie ist zu Ende, wenn alle 64 Felder besetzt sind oder keiner der Spieler mehr ziehen
kann. Es gewinnt, wer dann mehr Steine seiner Farbe auf dem Brett hat.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=playing.Spielverlauf:elink.
:li.:link reftype=hd refid=keys.Hilfe für Tasten:elink.
:li.:link reftype=hd refid=note.Anmerkung:elink.
:li.:link reftype=hd refid=copyright.Copyright:elink.
.* only modern
:li.:link reftype=hd refid=display.Das Spielfenster:elink.
:li.:link reftype=hd refid=strategy.So gewinnen Sie:elink.
.* end only
:esl.

:h1 res=2126 id=playing.Spielverlauf
:i1.Spielverlauf
:i1.Stein setzen
:i1.Passen
:p.Um eine Partie zu beginnen, wählen Sie :hp2.Neu:ehp2. im Menü :hp2.Spiel:ehp2.. Im Menü
:hp2.Optionen:ehp2. stehen die Spielstufen
.* only modern
:hp2.Anfänger:ehp2., :hp2.Fortgeschrittener:ehp2., :hp2.Meister:ehp2. und :hp2.Champion:ehp2. zur
Wahl, weitere unter :link reftype=hd refid=level.Spielstufe:elink..
.* end only
.* only face_1994
:hp2.Anfänger:ehp2., :hp2.Fortgeschrittener:ehp2. und :hp2.Meister:ehp2. zur Wahl.
.* end only
Die eingestellte Stufe trägt links ein Häkchen.
:p.Mit der Maus zeigen Sie auf ein leeres Feld. Wo ein Zug erlaubt ist, wird der Mauszeiger zum
Kreuz, und ein Klick mit der linken Maustaste setzt Ihren Stein dorthin.
:p.Mit der Tastatur steuern Sie das Feld über die Pfeiltasten an oder tippen seinen Namen, etwa f5,
und drücken dann die Eingabetaste oder die Leertaste.
.* only modern
Tab führt zum nächsten möglichen Zug.
.* end only
:p.Eine Meldung sagt Ihnen, wenn Sie oder der Computer passen müssen.
:p.Mit :hp2.Hinweis:ehp2. lassen Sie sich einen guten Zug vorschlagen. Soll der Computer die Partie
eröffnen, wählen Sie :hp2.Computer beginnt:ehp2..

:h1 res=2127 id=note.Anmerkung
:i1.Monochromer Bildschirm
:i1.Maus, Spielen ohne
:p.Auf einem monochromen Bildschirm erscheinen die blauen Steine schwarz und die roten weiß.
:p.Für Othello brauchen Sie weder eine Maus noch ein anderes Zeigegerät. Mit den Pfeiltasten
erreichen Sie jedes Feld des Bretts.

:h1 res=2128 id=copyright.Copyright
:i1.Copyright
:p.Dieses Programm ist ein neues Werk und steht unter der MIT-Lizenz. Sein Code, seine Bilder und
der Text dieser Hilfe sind eigens dafür entstanden.
:p.Es ist eine Hommage an :hp2.Othello Version 1.0:ehp2. aus dem :hp2.Entertainment Pack for
OS/2:ehp2., das Peter Wansch am 28. Januar 1994 in Wien veröffentlicht hat. Für jenes Programm gilt:
Copyright (C) Peter Wansch, 1994, alle Rechte vorbehalten. Das vorliegende Programm ist ein anderes,
und Peter Wansch war daran nicht beteiligt.
.* only modern
:p.Viele der zusätzlichen Funktionen haben :hp2.Othello for Newton:ehp2. zum Vorbild.
.* end only
:p.Othello und OS/2 sind Marken ihrer jeweiligen Inhaber.
