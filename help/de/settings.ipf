:h2 res=4605 id=settings.Hilfe für Einstellungen
:i2 refid=options.Einstellungen
:i1.Einstellungen
:p.:hp2.Einstellungen:ehp2. öffnet das Notizbuch mit den Einstellungen. Es hat diese Seiten:
:ul compact.
.* only modern
:li.:link reftype=hd refid=players.Spieler:elink.
:li.:link reftype=hd refid=clock_page.Uhr:elink.
:li.:link reftype=hd refid=board_page.Brett:elink.
.* end only
:li.:link reftype=hd refid=look_page.Aussehen:elink.
:li.:link reftype=hd refid=sound_dialog.Ton:elink.
:li.:link reftype=hd refid=language_page.Sprache:elink.
:eul.
:p.Zum Blättern klicken Sie auf ein Register oder auf einen der Pfeile am Fuß der Seite. Auf der
Tastatur drücken Sie Alt mit dem unterstrichenen Buchstaben des Registers oder Alt+Bild ab und
Alt+Bild auf. Alt+Auf führt zum Register, wo die Pfeiltasten umblättern, und Alt+Ab zurück auf die
Seite.
:p.:hp2.Widerrufen:ehp2. setzt die Seite auf den Stand beim Öffnen des Notizbuchs zurück,
:hp2.Standard:ehp2. auf die Voreinstellung. Mit :hp2.OK:ehp2. übernehmen Sie alle Seiten, mit
:hp2.Abbruch:ehp2. bleibt alles, wie es war.

:h3 res=4606 id=players.Die Spieler wählen
:i1.Zu zweit spielen
:i1.Computer gegen sich selbst
:i1.Spielernamen
:p.Für jede Seite spielt entweder ein Mensch an diesem Computer, der Computer auf einer Spielstufe
oder ein
:link reftype=hd refid=mail.Fernpartner:elink.. Für Menschen können Sie einen Namen eintragen, in
beliebiger Schrift.
:p.Zwei Menschen wechseln sich an derselben Maus oder Tastatur ab. Spielt der Computer beide Seiten,
zieht er in einem Tempo, dem Sie folgen können.
:p.Neue Spieler übernehmen die Partie auf dem Brett, sofern sie nicht beendet oder eine Netzpartie
ist, und spielen jede neue Partie. Berichtigen Sie die Namen in einer Partie aus einer Datei oder
einem Brief, ändert das nur diese Partie.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..

:h3 res=4610 id=clock_page.Die Uhren stellen
:p.Kreuzen Sie :hp2.Mit Bedenkzeit:ehp2. an, um :link reftype=hd refid=clocks.mit Uhr:elink. zu
spielen, und geben Sie an, wie viele Minuten jede Seite für alle ihre Züge hat und wie viele
Sekunden sie nach jedem Zug dazubekommt. Das gilt für neue
Partien und auch für die Partie auf dem Brett, wenn sie noch am Anfang steht oder bis dorthin
zurückgenommen wurde. Was davon zutrifft, sagt die Zeile am Fuß der Seite.
:p.Die Sekunden für :link reftype=hd refid=champion.Champion:elink. gelten ab seinem nächsten Zug.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..

:h3 res=4614 id=board_page.Wählen, was das Brett zeigt
:i1.Koordinaten
:i1.Bildschirmschoner
:i1.Umdrehen der Steine
:p.:hp2.Spielertafeln:ehp2. zeigt die :link reftype=hd refid=panels.Tafeln:elink. zu beiden Seiten des Bretts,
:hp2.Koordinaten:ehp2. die Buchstaben der Spalten und die Nummern der Reihen.
:p.Für die Steine gibt es drei Zeichen: ein Plus auf dem letzten Zug, einen Strich auf jedem Stein, den
er umgedreht hat, und eine Vorschau. Sie zeigt die Steine zweifarbig, die ein Zug auf das Feld unter
dem Cursor umdrehen würde.
:p.:hp2.Steine umdrehen:ehp2. bestimmt, wie schnell sich die Steine nach einem Zug drehen. Bei
:hp2.Sofort:ehp2. wechseln sie ohne Animation die Farbe.
:p.Ihren Bildschirmschoner unterdrückt Othello nur, wenn :hp2.Kein Bildschirmschoner während der
Partie:ehp2. angekreuzt ist.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..

:h3 res=4201 id=panels.Hilfe für Spielertafeln
:i1.Spielertafeln
:i1.Turnierwertung
:p.Mit :hp2.Spielertafeln:ehp2. blenden Sie die Tafeln zu beiden Seiten des Bretts aus oder ein.
Eine Tafel zeigt von oben nach unten:
:ul compact.
:li.Die Farbe, in einer Titelleiste, die hervorgehoben ist, solange diese Seite am Zug ist
:li.Den Namen des Spielers
:li.Die Zahl seiner Steine auf dem Brett
:li.Die Restzeit, in einer Partie mit Bedenkzeit
:li.Einen Fortschrittsbalken, solange der Computer rechnet
:li.Den Vorrat an Steinen, die noch nicht gesetzt sind
:eul.
:p.Ist das Notizbuch geöffnet, schrumpfen die Tafeln zu zwei Streifen darüber.
:p.Bleiben am Ende einer Partie Felder leer, werden sie im Turnier dem Sieger gutgeschrieben. Diese
Wertung steht dann in Klammern hinter der Zahl der Steine.

:h3 res=4611 id=look_page.Das Aussehen wählen
:p.Wählen Sie ein :link reftype=hd refid=scheme.Farbschema:elink. aus der Palette. Darunter folgen der
:link reftype=hd refid=background.Hintergrund:elink., die :link reftype=hd refid=scale.Vergrößerung:elink. und der
:link reftype=hd refid=native_frame.Rahmen:elink. des Fensters.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..

:h3 res=4612 id=scheme.Hilfe für Farbschema
:i1.Farbschema
:i1.Farben
.* only modern
:i1.Turnierfarben
.* end only
:p.Klicken Sie in der Palette auf ein Farbschema, oder steuern Sie
es mit den Pfeiltasten an, und die Fenster nehmen es sofort an. Mit :hp2.OK:ehp2. behalten Sie es.
:ul compact.
:li.:hp2.Farbe:ehp2. hat blaue und rote Steine auf grauem Brett, wie 1994.
.* only modern
:li.:hp2.Turnier:ehp2. hat schwarze und weiße Steine auf grünem Brett.
.* end only
:li.:hp2.Monochrom:ehp2. und :hp2.LCD:ehp2. haben zwei Farben, dunkel auf hell.
:li.:hp2.Invers:ehp2., :hp2.Bernstein:ehp2., :hp2.Grün:ehp2. und :hp2.Plasma:ehp2. haben zwei
Farben, hell auf dunkel. Die Steine von Schwarz sind die dunklen mit hellem Rand.
:eul.
:p.Im ersten Farbschema heißen die Seiten Blau und Rot, in allen anderen Schwarz und Weiß.
:p.:link reftype=hd refid=monochrome.Monochrom:elink. wechselt zwischen farbig und
zweifarbig.

:h3 res=4206 id=scale.Hilfe für Vergrößerung
:i1.Vergrößerung
:p.Unter :hp2.Vergrößerung:ehp2. legen Sie fest, wie viele Punkte Ihres Bildschirms einen Bildpunkt
von Othello ergeben. :hp2.Automatisch:ehp2. nimmt die stärkste Vergrößerung, bei der ein Fenster von
640 mal 480 Punkten noch Platz hat. Ist die gewählte Vergrößerung für den Bildschirm zu groß, gilt die
stärkste, die passt.

:h3 res=4207 id=native_frame.Hilfe für Systemrahmen
:i1.Systemrahmen
:p.Wählen Sie :hp2.Systemrahmen:ehp2., wenn sich das Fenster auf Ihrem System nicht über den Rahmen
und die Titelleiste von OS/2 verschieben oder in der Größe ändern lässt. Das System zeichnet dann
seinen eigenen Rahmen, und die Schaltfläche für das Systemmenü rückt an das linke Ende der
Menüleiste.

:h3 res=4603 id=sound_dialog.Die Töne wählen
:i1.Signaltöne
:i1.Lautstärke
:p.Hier legen Sie fest, bei welchen Ereignissen ein Signalton erklingt
und wie laut.
:p.Markieren Sie eines der :hp2.Ereignisse:ehp2., und wählen Sie dafür unter :hp2.Klänge:ehp2. den
Signalton oder keinen Ton. Die :hp2.Lautstärke:ehp2. stellen Sie mit dem Schieberegler ein. Die
Schaltfläche mit dem Pfeil spielt den Ton des markierten Ereignisses ab, ebenso Alt+I. Das
Markierungsfeld :hp2.Ton:ehp2. schaltet alle Töne ein oder aus.
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..

:h3 res=4690 id=language_page.Die Sprache wählen
:i1.Sprache
:i1.Englisch
:i1.Language
:p.Wählen Sie die Sprache der Menüs, der Dialoge, der Meldungen und dieser Hilfe.
Sobald Sie :hp2.OK:ehp2. wählen, stellen sich alle Fenster um.
:p.Der erste Eintrag folgt der Sprache Ihres Systems. Kennt Othello diese nicht, benutzt es
Englisch. Soll die Wahl nur bis zum Programmende gelten, starten Sie Othello mit
:hp2.--language de:ehp2. oder :hp2.--language en:ehp2..
.* only modern
:p.Dateien, Briefe und das Spiel im Netz sind in jeder Sprache gleich. Sie können also gegen
jemanden spielen, der eine andere gewählt hat.
.* end only
:p.Diese Seite gehört zu den :link reftype=hd refid=settings.Einstellungen:elink..
